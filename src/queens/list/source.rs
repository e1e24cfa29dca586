//! Where a listing's solutions come from.

use super::Start;
use crate::budget::Budget;
use crate::queens::SearchError;

/// Some solutions, in order, each as the column of every row's queen.
#[derive(Clone, Copy, Debug)]
pub enum Solutions<'a> {
    /// Any number of a small board's, one after the other.
    Many(&'a [u8]),
    /// One, of a board of any size.
    One(&'a [u32]),
}

impl Solutions<'_> {
    /// How many they are, on a board of `n` rows.
    pub fn count(self, n: u32) -> usize {
        match self {
            Self::Many(all) => all.len() / n as usize,
            Self::One(_) => 1,
        }
    }
}

/// A resumable search. After an error it is still valid, and can be asked again.
pub(super) trait Source: Send {
    /// Up to `wanted` more solutions, and perhaps none yet. `None` once there are no more.
    fn fetch(
        &mut self,
        wanted: usize,
        budget: &Budget,
    ) -> Result<Option<Solutions<'_>>, SearchError>;

    /// Passes over as many of `offset` solutions as it can without making them, and deducts those.
    fn leap(&mut self, _offset: &mut u64, _budget: &Budget) -> Result<(), SearchError> {
        Ok(())
    }

    /// Where a new source would take over.
    fn position(&self) -> Start;
}
