//! Transposition tables: what the search remembers of positions that it may meet again.

mod private;
mod shared;

use std::hash::{BuildHasher, Hash};

use foldhash::fast::FixedState;

use super::score::{Bounds, Plies};
use crate::budget::{Budget, MIB};
pub(super) use private::PrivateTable;
use shared::SharedTable;

/// The memory for proofs that outlive a request. Searches on many threads can share it.
///
/// Every other table belongs to one search, and draws on that search's [`Budget`].
#[derive(Debug)]
pub struct Tables(SharedTable);

impl Tables {
    /// Reserves `megabytes` MiB. No page is touched until a search needs it.
    ///
    /// # Panics
    ///
    /// If `megabytes` is 0, or the system refuses the reservation.
    pub fn new(megabytes: usize) -> Self {
        Self(SharedTable::new(megabytes * MIB))
    }

    /// The lasting table. It suits a game with keys of 56 bits and fewer than 127 plies, and only
    /// one game may use it. Positions with fewer than `endgame_plies` left are kept apart.
    pub(super) fn shared(&self, endgame_plies: Plies) -> impl Table<u64> {
        self.0.split_at(endgame_plies)
    }
}

/// What a search found out about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// What is known of its score.
    pub bounds: Bounds,
    /// The number of the best move found, if the table keeps moves.
    pub best: Option<u16>,
}

impl Entry {
    const MISSING: Self = Self { bounds: Bounds::UNKNOWN, best: None };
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
pub(super) fn hash(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

/// Maps a hash evenly onto `0..len`, by its high bits.
fn slot_of(hash: u64, len: usize) -> usize {
    ((u128::from(hash) * len as u128) >> u64::BITS) as usize
}

/// The number of binary digits in a count of nodes, which is all that replacement needs of it.
fn cost_of(nodes: u64) -> u8 {
    (nodes | 1).ilog2() as u8 + 1
}
