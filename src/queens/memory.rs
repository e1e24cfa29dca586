//! Reserving the memory that a search is about to allocate.

use crate::budget::{Budget, Reservation, Shortage};

/// Any work may take this much without asking.
const FREE_BYTES: usize = 256 * 1024;

/// Sets `bytes` aside, unless they are too few to matter.
pub fn reserve(bytes: usize, budget: &Budget) -> Result<Reservation, Shortage> {
    if bytes <= FREE_BYTES { Ok(Reservation::default()) } else { budget.reserve(bytes) }
}
