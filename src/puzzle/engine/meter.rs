//! Counts the work done, and looks at the budget now and then.

use crate::budget::{Budget, Stopped};

/// A tick takes from a tenth of a microsecond to some tens.
const TICKS_PER_CHECK: u64 = 32;

/// A clock that runs the same on every machine, so decisions may depend on it.
pub struct Meter<'a> {
    budget: &'a Budget,
    ticks: u64,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        Self { budget, ticks: 0 }
    }

    /// Counts one deduction, or one node of a search.
    #[inline]
    pub fn tick(&mut self) -> Result<(), Stopped> {
        self.ticks += 1;
        if self.ticks.is_multiple_of(TICKS_PER_CHECK) { self.budget.check() } else { Ok(()) }
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }
}
