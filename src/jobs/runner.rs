//! Running a job on a blocking thread, and what else can be asked of the pool.

use std::sync::Arc;

use tokio::sync::OwnedSemaphorePermit;

use super::pool::{Capacity, Pool, THREAD_BYTES};
use super::slots;
use super::ticket::{Lane, Ticket};
use crate::api::Problem;
use crate::budget::{Budget, Memory, Reservation, Shortage};

/// Runs jobs. Clones share the capacity.
#[derive(Clone)]
pub struct Jobs(Arc<Pool>);

/// A stream's place among the open ones.
pub struct StreamSlot {
    _slot: OwnedSemaphorePermit,
    _thread: Reservation,
}

impl Jobs {
    pub fn new(capacity: Capacity) -> Self {
        Self(Arc::new(Pool::new(capacity)))
    }

    /// Runs `work` in `spawn_blocking`, with a budget that has no deadline.
    ///
    /// The budget is cancelled if this future is dropped, or when the server stops.
    pub async fn run<T: Send + 'static>(
        &self,
        lane: Lane,
        work: impl FnOnce(Budget) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let ticket = Ticket::issue(self.0.clone(), lane).await;
        let budget = ticket.budget();
        let guard = Abandon(ticket.clone(), budget.clone());
        if self.0.stopping.is_cancelled() {
            budget.cancel();
        }
        // The closure outlives a dropped future, so it is the closure that gives the place back.
        let mut task = tokio::task::spawn_blocking(move || ticket.run(|| work(budget)));
        let outcome = match self.0.stopping.run_until_cancelled(&mut task).await {
            Some(outcome) => outcome,
            None => {
                drop(guard);
                task.await
            }
        };
        outcome.unwrap_or_else(|_| Err(Problem::fault()))
    }

    /// Admits a stream. It may stay open for long, so it is refused before small work would be.
    pub async fn open_stream(&self) -> Result<StreamSlot, Problem> {
        let slot = self.0.streams.take().await?;
        let memory = self.0.for_long_work(&self.0.memory.new_account());
        Ok(StreamSlot { _slot: slot, _thread: slots::reserve(&memory, THREAD_BYTES).await? })
    }

    /// What `account` may draw on for `bytes` more of a request's head or body.
    pub fn memory_for_input(&self, account: &Memory, bytes: usize) -> Memory {
        self.0.for_input(account, bytes)
    }

    /// Sets `bytes` more of a request's body aside, and waits briefly if others hold them.
    pub async fn reserve_input(
        &self,
        account: &Memory,
        bytes: usize,
    ) -> Result<Reservation, Problem> {
        self.0.gaps.make_room(account, bytes);
        Ok(slots::reserve(&self.memory_for_input(account, bytes), bytes).await?)
    }

    /// Refuses a need that an idle server could not meet.
    pub fn ensure_possible(&self, bytes: usize) -> Result<(), Shortage> {
        self.0.for_long_work(&self.0.memory).ensure_possible(bytes)
    }

    /// Notes a new connection, so that long work gives way before a burst's requests arrive.
    pub fn expect_request(&self) {
        self.0.traffic.arrive();
    }

    /// The memory that jobs draw on.
    pub fn memory(&self) -> &Memory {
        &self.0.memory
    }

    /// How many long jobs hold a slot.
    pub fn long_jobs(&self) -> usize {
        self.0.long_jobs.taken()
    }

    /// How many jobs are waiting for a slot or for memory.
    pub fn waiting_jobs(&self) -> usize {
        self.0.waiting_room.taken()
    }

    /// How many streams are open.
    pub fn open_streams(&self) -> usize {
        self.0.streams.taken()
    }

    /// The computations that are competing for the cores, light ones apart.
    pub fn competitors(&self) -> usize {
        self.0.competitors()
    }

    /// Cancels every computation, now and from now on.
    pub fn stop(&self) {
        self.0.stopping.cancel();
    }
}

/// Cancels a job when dropped, whether it is running or waiting.
struct Abandon(Arc<Ticket>, Budget);

impl Drop for Abandon {
    fn drop(&mut self) {
        self.1.cancel();
        self.0.stop_waiting();
    }
}
