//! Transposition tables: what the search remembers of positions that it may meet again.

mod interface;
mod private;
mod shared;

use super::score::Plies;
use crate::budget::MIB;
pub(super) use interface::hash;
pub use interface::{Entry, Table};
pub(super) use private::PrivateTable;
use shared::SharedTable;

/// The memory for proofs that outlive a request. Searches on many threads can share it.
///
/// Every other table belongs to one search, and draws on that search's budget.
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
