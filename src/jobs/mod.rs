//! The one bridge from async handlers to the synchronous solvers.
//!
//! A job is first admitted, or refused at once, and gets a [`Ticket`]. The ticket runs closures
//! in `spawn_blocking`, each with a [`Budget`] that ends at its deadline, when its caller stops
//! waiting, or when the server shuts down.

pub mod counts;
mod memory;
mod ticket;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

pub use memory::{MIB, Memory, Reservation};
pub use ticket::Ticket;

use crate::budget::{Budget, Cores};

/// What a job asks of the server.
#[derive(Clone, Copy, Debug)]
pub enum Load {
    /// Sure to end within about a millisecond and to need little memory. It has a lane of its
    /// own, so it is never refused and never waits behind long work.
    Light,
    /// One computation that may run until its deadline, in at most `bytes` of memory.
    Heavy { bytes: usize },
    /// A series of short computations paced by a reader, in at most `bytes` of memory.
    Stream { bytes: usize },
}

/// Why a job gave no result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum JobError {
    #[error("the server is running as many {0} as it admits; try again shortly")]
    Full(&'static str),
    #[error("other requests hold the memory that this one needs; try again shortly")]
    MemoryInUse,
    #[error(
        "this request needs {} MiB of memory, and at most {} MiB can be had; \
         ask for less, or raise --memory-mb",
        needed.div_ceil(MIB), capacity / MIB
    )]
    TooBig { needed: usize, capacity: usize },
    #[error("the solver failed; this is a fault in the server, not in the request")]
    Panicked,
}

/// How much work is admitted at once.
#[derive(Clone, Copy, Debug)]
pub struct Capacity {
    /// Cores that jobs may spread over.
    pub threads: usize,
    /// Heavy jobs.
    pub jobs: usize,
    /// Open streams.
    pub streams: usize,
    /// Bytes of memory, for all jobs together.
    pub memory: usize,
}

impl Capacity {
    /// The blocking threads that let every admitted job run without queueing for one.
    pub fn blocking_threads(&self) -> usize {
        self.jobs + 2 * self.turns()
    }

    fn turns(&self) -> usize {
        TURNS_PER_CORE * self.threads
    }
}

/// Admits jobs. Clones share the capacity.
#[derive(Clone)]
pub struct Jobs(Arc<Shared>);

struct Shared {
    capacity: Capacity,
    cores: Cores,
    memory: Memory,
    heavy_slots: Arc<Semaphore>,
    stream_slots: Arc<Semaphore>,
    light_turns: Arc<Semaphore>,
    stream_turns: Arc<Semaphore>,
    stopping: CancellationToken,
}

/// Threads per core for light jobs, and as many again for streams. With more than one, a job
/// that the scheduler has paused, or a slow chunk, does not hold up the rest of its lane.
const TURNS_PER_CORE: usize = 4;

impl Jobs {
    pub fn new(capacity: Capacity) -> Self {
        let semaphore = |permits| Arc::new(Semaphore::new(permits));
        Self(Arc::new(Shared {
            capacity,
            cores: Cores::new(capacity.threads),
            memory: Memory::new(capacity.memory),
            heavy_slots: semaphore(capacity.jobs),
            stream_slots: semaphore(capacity.streams),
            light_turns: semaphore(capacity.turns()),
            stream_turns: semaphore(capacity.turns()),
            stopping: CancellationToken::new(),
        }))
    }

    /// Admits a job, or refuses it without waiting.
    pub fn admit(&self, load: Load) -> Result<Ticket, JobError> {
        let shared = &self.0;
        let take = |slots: &Arc<Semaphore>, kind| {
            slots.clone().try_acquire_owned().map(Some).map_err(|_| JobError::Full(kind))
        };
        let (bytes, slot, turns) = match load {
            Load::Light => (0, Ok(None), Some(&shared.light_turns)),
            Load::Heavy { bytes } => (bytes, take(&shared.heavy_slots, "long jobs"), None),
            Load::Stream { bytes } => {
                (bytes, take(&shared.stream_slots, "streams"), Some(&shared.stream_turns))
            }
        };
        let memory = shared.memory.reserve(bytes)?;
        Ok(Ticket::new(self.clone(), slot?, memory, turns.cloned()))
    }

    /// Admits a job that is one computation, and runs it.
    pub async fn run<T: Send + 'static>(
        &self,
        load: Load,
        timeout: Duration,
        work: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Result<T, JobError> {
        self.admit(load)?.run(timeout, work).await
    }

    /// The most threads that one job can use.
    pub fn threads(&self) -> usize {
        self.0.capacity.threads
    }

    /// The memory that jobs draw on.
    pub fn memory(&self) -> &Memory {
        &self.0.memory
    }

    /// How many heavy jobs hold a slot.
    pub fn heavy_jobs(&self) -> usize {
        self.0.capacity.jobs - self.0.heavy_slots.available_permits()
    }

    /// How many streams are open.
    pub fn open_streams(&self) -> usize {
        self.0.capacity.streams - self.0.stream_slots.available_permits()
    }

    /// The most computations that may be competing for the cores, light ones apart.
    pub fn competitors(&self) -> usize {
        self.heavy_jobs() + self.open_streams().min(self.0.capacity.turns())
    }

    /// Cancels every computation, now and from now on.
    pub fn stop(&self) {
        self.0.stopping.cancel();
    }
}

/// A duration as the API's `_ms` fields give it: milliseconds, to three places.
pub fn milliseconds(duration: Duration) -> f64 {
    duration.as_micros() as f64 / 1e3
}

#[cfg(test)]
mod tests;
