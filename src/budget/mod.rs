//! What a solver may spend: time, cores, memory, and its caller's patience.

mod cores;
mod memory;
mod supervisor;

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::available_parallelism;
use std::time::{Duration, Instant};

use fearless_simd::Level;

pub use cores::Cores;
pub use memory::{MIB, Memory, Reservation, Shortage};
pub use supervisor::Supervisor;

/// Why a solver gave up before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Stopped {
    /// The deadline passed.
    #[error("out of time")]
    OutOfTime,
    /// Nobody wants the answer any more.
    #[error("cancelled")]
    Cancelled,
}

/// A deadline, a cancel flag, and a share of the cores and the memory. Clones share them.
///
/// The default has no deadline, every core and any amount of memory.
///
/// Every solver calls [`Budget::check`] at least once a millisecond or so.
#[derive(Clone, Debug)]
pub struct Budget {
    deadline: Option<Instant>,
    cancelled: Arc<AtomicBool>,
    cores: Cores,
    memory: Memory,
    simd: Level,
    supervisor: Option<Arc<dyn Supervisor>>,
}

impl Default for Budget {
    fn default() -> Self {
        Self::new(Cores::new(available_parallelism().map_or(1, NonZero::get)))
    }
}

impl Budget {
    /// A budget with no deadline.
    pub fn new(cores: Cores) -> Self {
        Self {
            deadline: None,
            cancelled: Arc::default(),
            cores,
            memory: Memory::new(usize::MAX),
            simd: Level::new(),
            supervisor: None,
        }
    }

    /// A budget with no deadline that stays on the calling thread.
    pub fn single_threaded() -> Self {
        Self::new(Cores::new(1))
    }

    /// The same budget, ending `timeout` from now unless it already ends sooner.
    #[must_use]
    pub fn within(&self, timeout: Duration) -> Self {
        let deadlines = [self.deadline, self.now().checked_add(timeout)];
        Self { deadline: deadlines.into_iter().flatten().min(), ..self.clone() }
    }

    /// The same budget, drawing on `memory`.
    #[must_use]
    pub fn with_memory(self, memory: Memory) -> Self {
        Self { memory, ..self }
    }

    /// The same budget, held to these vector instructions instead of the best that the CPU has.
    #[must_use]
    pub fn with_simd(self, simd: Level) -> Self {
        Self { simd, ..self }
    }

    /// The same budget, with `supervisor` consulted on each check and reservation.
    #[must_use]
    pub fn with_supervisor(self, supervisor: Arc<dyn Supervisor>) -> Self {
        Self { supervisor: Some(supervisor), ..self }
    }

    /// Stops every solver that runs on this budget or on a clone of it.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// Whether nobody wants the answer any more. Unlike [`Budget::check`], it reads no clock.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// Says whether to go on. It reads the clock, so hot loops call it every few thousand steps.
    pub fn check(&self) -> Result<(), Stopped> {
        let now = Instant::now();
        if self.supervisor.as_ref().is_some_and(|supervisor| !supervisor.poll(now)) {
            self.cancel();
        }
        if self.is_cancelled() {
            Err(Stopped::Cancelled)
        } else if self.deadline.is_some_and(|deadline| deadline <= self.clock(now)) {
            Err(Stopped::OutOfTime)
        } else {
            Ok(())
        }
    }

    /// The time left, if there is a deadline.
    pub fn remaining(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(self.now()))
    }

    /// The time by which deadlines are set and met. It stands still while the computation waits.
    pub fn now(&self) -> Instant {
        self.clock(Instant::now())
    }

    fn clock(&self, now: Instant) -> Instant {
        self.supervisor.as_ref().map_or(now, |supervisor| now - supervisor.waited())
    }

    /// The cores that the solver may spread over.
    pub fn cores(&self) -> &Cores {
        &self.cores
    }

    /// The vector instructions that the solver may use.
    pub fn simd(&self) -> Level {
        self.simd
    }

    /// The ledger that [`Budget::reserve`] draws on, for fitting a plan to what is free.
    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    /// Sets `bytes` aside. Call it just before allocating them, and keep the reservation as long.
    pub fn reserve(&self, bytes: usize) -> Result<Reservation, Shortage> {
        match &self.supervisor {
            Some(supervisor) => supervisor.reserve(bytes),
            None => self.memory.reserve(bytes),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_earlier_deadline_wins() {
        let spent = Budget::single_threaded().within(Duration::ZERO);
        assert_eq!(spent.within(Duration::from_secs(60)).check(), Err(Stopped::OutOfTime));
    }

    #[test]
    fn cancelling_reaches_derived_budgets() {
        let budget = Budget::single_threaded();
        let derived = budget.within(Duration::from_secs(60));
        assert_eq!(derived.check(), Ok(()));
        budget.cancel();
        assert_eq!(derived.check(), Err(Stopped::Cancelled));
    }
}
