//! Keeping something that grows within its budget.

use crate::budget::{Budget, Reservation, Shortage, Stopped};

/// This much needs no reservation. Larger ones stay as far ahead of what is used.
const HEADROOM: usize = 128 << 10;

/// Why there is no trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TraceError {
    /// The budget ended first.
    #[error("{why} after {calls} calls")]
    Stopped {
        /// How it ended.
        why: Stopped,
        /// The calls made until then.
        calls: u64,
    },
    /// The events did not fit in the budget's memory.
    #[error(transparent)]
    Memory(#[from] Shortage),
}

/// Polls a budget for something that grows by small steps, and holds its memory.
#[derive(Debug)]
pub(super) struct Meter {
    budget: Budget,
    pub memory: Reservation,
}

impl Meter {
    pub fn new(budget: &Budget) -> Self {
        Self { budget: budget.clone(), memory: Reservation::default() }
    }

    /// Says whether to go on, after `calls` calls.
    pub fn check(&self, calls: u64) -> Result<(), TraceError> {
        self.budget.check().map_err(|why| TraceError::Stopped { why, calls })
    }

    /// Makes sure that `bytes` are reserved, and some for the next steps.
    #[inline]
    pub fn cover(&mut self, bytes: usize) -> Result<(), Shortage> {
        if bytes <= self.memory.bytes().max(HEADROOM) {
            return Ok(());
        }
        self.memory.resize(bytes + HEADROOM, |more| self.budget.reserve(more))
    }
}
