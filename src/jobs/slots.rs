//! Waiting briefly for a slot or for memory, before refusing.

use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, sleep, timeout};

use crate::api::Problem;
use crate::budget::{Memory, Reservation, Shortage};

/// A queue that has not moved for this long is not a burst: the server is full.
const PATIENCE: Duration = Duration::from_secs(1);

/// The longest wait in a queue that keeps moving.
const LONGEST_WAIT: Duration = Duration::from_secs(10);

/// The ledger has no lock and tells nobody when memory is freed, so a waiter looks this often.
const LOOK_EVERY: Duration = Duration::from_millis(10);

/// A number of places, handed out in the order of asking.
#[derive(Debug)]
pub(super) struct Slots {
    /// What they are for, in the plural.
    name: &'static str,
    count: usize,
    free: Arc<Semaphore>,
    handed_on: AtomicU64,
}

impl Slots {
    pub fn new(name: &'static str, count: usize) -> Self {
        Self { name, count, free: Arc::new(Semaphore::new(count)), handed_on: 0.into() }
    }

    pub fn taken(&self) -> usize {
        self.count - self.free.available_permits()
    }

    pub fn try_take(&self) -> Option<OwnedSemaphorePermit> {
        self.free.clone().try_acquire_owned().ok()
    }

    /// Waits for as long as it takes. For places that nobody holds for long.
    pub async fn take_in_turn(&self) -> OwnedSemaphorePermit {
        self.free.clone().acquire_owned().await.expect("it is never closed")
    }

    /// Waits for as long as the queue moves.
    pub async fn take(&self) -> Result<OwnedSemaphorePermit, Problem> {
        let (started, mut turn) = (Instant::now(), pin!(self.take_in_turn()));
        loop {
            let before = self.handed_on.load(Ordering::Relaxed);
            if let Ok(slot) = timeout(PATIENCE, &mut turn).await {
                self.handed_on.fetch_add(1, Ordering::Relaxed);
                return Ok(slot);
            }
            if self.handed_on.load(Ordering::Relaxed) == before || started.elapsed() >= LONGEST_WAIT
            {
                return Err(self.full());
            }
        }
    }

    pub fn full(&self) -> Problem {
        Problem::full(self.name)
    }
}

/// Reserves `bytes`, and waits briefly if others hold them.
pub(super) async fn reserve(memory: &Memory, bytes: usize) -> Result<Reservation, Shortage> {
    let started = Instant::now();
    loop {
        match memory.reserve(bytes) {
            Err(Shortage::InUse) if started.elapsed() < PATIENCE => sleep(LOOK_EVERY).await,
            outcome => return outcome,
        }
    }
}
