//! A scheduler's say in a running computation.

use std::fmt::Debug;
use std::time::{Duration, Instant};

use super::memory::{Reservation, Shortage};

/// Watches one computation through its [`Budget`](super::Budget), and may hold it up.
pub trait Supervisor: Debug + Send + Sync {
    /// Called on each check, from any of the computation's threads. Returns whether it may go on.
    fn poll(&self, now: Instant) -> bool;

    /// Stands in for the budget's own ledger.
    fn reserve(&self, bytes: usize) -> Result<Reservation, Shortage>;

    /// How long the computation has had to wait so far. Its deadline moves back by as much.
    fn waited(&self) -> Duration;
}
