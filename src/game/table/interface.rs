//! What every table offers, and the arithmetic that they have in common.

use std::hash::{BuildHasher, Hash};

use foldhash::fast::FixedState;

use crate::budget::Budget;
use crate::game::score::{Bounds, Plies};

/// What a search found out about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// What is known of its score.
    pub bounds: Bounds,
    /// The number of the best move found, if the table keeps moves.
    pub best: Option<u16>,
}

impl Entry {
    pub(super) const MISSING: Self = Self { bounds: Bounds::UNKNOWN, best: None };
}

/// A lossy map from a position and a search depth to an [`Entry`], safe to use from many threads.
///
/// It may forget, but it never confuses two positions or two depths.
pub trait Table<K>: Sync {
    /// What is known, which may be nothing.
    fn get(&self, key: &K, depth: Plies) -> Entry;

    /// Starts fetching an entry that will probably be asked for soon.
    fn prefetch(&self, _key: &K, _depth: Plies) {}

    /// Remembers an entry that took `nodes` nodes to find. Costly entries are kept longer.
    fn put(&self, key: &K, depth: Plies, entry: Entry, nodes: u64);

    /// Makes room for a search that has visited `nodes` nodes so far. Returns the number of
    /// nodes at which to call again.
    fn make_room(&mut self, nodes: u64, budget: &Budget) -> u64;
}

/// A fast hash that is the same in every run.
pub fn hash(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

/// Maps a hash evenly onto `0..len`, by its high bits.
pub fn slot_of(hash: u64, len: usize) -> usize {
    ((u128::from(hash) * len as u128) >> u64::BITS) as usize
}

/// The number of binary digits in a count of nodes, which is all that replacement needs of it.
pub fn cost_of(nodes: u64) -> u8 {
    (nodes | 1).ilog2() as u8 + 1
}
