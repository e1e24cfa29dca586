//! Transposition tables: what the search remembers of positions that it may meet again.

mod private;
mod shared;

use std::hash::{BuildHasher, Hash};
use std::sync::atomic::AtomicUsize;

use foldhash::fast::FixedState;

use super::rules::Move;
use super::score::{Bounds, Plies};
use private::PrivateTable;
use shared::SharedTable;

/// One part in this many of the memory is lent to private tables.
const PRIVATE_PART: usize = 8;

/// All the table memory of one process.
///
/// Most of it is one table of proved Connect Four bounds, which all searches share. The rest is
/// lent to single searches, for every other purpose.
#[derive(Debug)]
pub struct Tables {
    shared: SharedTable,
    lendable_bytes: AtomicUsize,
}

impl Tables {
    /// The memory that a search may need besides: two private tables that have borrowed nothing,
    /// the old copy of one that is growing, and the stack.
    pub const BYTES_PER_SEARCH: usize = 4 * private::FREE_BYTES + (2 << 20);

    /// Reserves `megabytes` MiB. No page is touched until a search needs it.
    ///
    /// # Panics
    ///
    /// If `megabytes` is 0, or the system refuses the reservation.
    pub fn new(megabytes: usize) -> Self {
        let bytes = megabytes << 20;
        let lendable = bytes.saturating_sub(shared::MIN_BYTES) / PRIVATE_PART;
        Self { shared: SharedTable::new(bytes - lendable), lendable_bytes: lendable.into() }
    }

    /// An empty table for one search. It starts tiny, and grows as the search goes on.
    pub(super) fn private<K: Copy + Eq + Hash + Send>(&self) -> PrivateTable<'_, K> {
        PrivateTable::new(&self.lendable_bytes)
    }

    /// The table that outlives requests. Its keys are Connect Four's.
    pub(super) fn shared(&self) -> &SharedTable {
        &self.shared
    }
}

/// What a search found out about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub bounds: Bounds,
    /// The best move found, if the table keeps moves.
    pub best: Option<Move>,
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
    fn make_room(&mut self, _nodes: u64) -> u64 {
        u64::MAX
    }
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
