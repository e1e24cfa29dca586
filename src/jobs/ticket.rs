//! An admitted job's right to run.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use bytes::Bytes;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{JobError, Jobs, Reservation};
use crate::budget::Budget;

/// Holds a job's slot and memory until its last clone, and its last computation, has gone.
#[derive(Clone)]
pub struct Ticket(Arc<Admission>);

struct Admission {
    jobs: Jobs,
    _slot: Option<OwnedSemaphorePermit>,
    memory: Mutex<Reservation>,
    /// Bounds the threads of a lane whose jobs outnumber them.
    turns: Option<Arc<Semaphore>>,
}

impl Ticket {
    pub(super) fn new(
        jobs: Jobs,
        slot: Option<OwnedSemaphorePermit>,
        memory: Reservation,
        turns: Option<Arc<Semaphore>>,
    ) -> Self {
        Self(Arc::new(Admission { jobs, _slot: slot, memory: Mutex::new(memory), turns }))
    }

    /// Runs `work` on a blocking thread, with a budget that ends `timeout` after it starts.
    ///
    /// Nothing starts until the future is polled, and dropping the future cancels the budget.
    pub async fn run<T: Send + 'static>(
        self,
        timeout: Duration,
        work: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Result<T, JobError> {
        let turn = match self.0.turns.clone() {
            Some(turns) => turns.acquire_owned().await.ok(),
            None => None,
        };
        let shared = self.0.jobs.0.clone();
        let budget = Budget::new(shared.cores.clone()).within(timeout);
        let guard = CancelOnDrop(budget.clone());
        if shared.stopping.is_cancelled() {
            budget.cancel();
        }
        let mut task = tokio::task::spawn_blocking(move || {
            // The closure outlives a dropped future, so it is the closure that holds the capacity.
            let _held = (self, turn);
            work(&budget)
        });
        let outcome = match shared.stopping.run_until_cancelled(&mut task).await {
            Some(outcome) => outcome,
            None => {
                drop(guard);
                task.await
            }
        };
        outcome.map_err(|_| JobError::Panicked)
    }

    /// Turns a finished reply into a body that keeps its share of the job's memory reserved
    /// until the client has read it, so that slow readers cannot pile up large replies.
    pub fn reply(&self, body: Vec<u8>) -> Bytes {
        let share = self.0.memory.lock().expect("splitting does not panic").split(body.len());
        Bytes::from_owner(Reply { body, _share: share })
    }
}

struct CancelOnDrop(Budget);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

struct Reply {
    body: Vec<u8>,
    _share: Reservation,
}

impl AsRef<[u8]> for Reply {
    fn as_ref(&self) -> &[u8] {
        &self.body
    }
}
