//! What all jobs share: threads, slots and memory.

use std::sync::Arc;

use fearless_simd::Level;
use tokio_util::sync::CancellationToken;

use super::allocator::Gaps;
use super::slots::Slots;
use super::traffic::Traffic;
use crate::budget::{Cores, MIB, Memory};

/// What the stack of a thread that waits in the middle of a job has touched.
pub(super) const THREAD_BYTES: usize = 64 * 1024;

/// Threads per core for light jobs, and as many again for streams. With more than one, a job
/// that uses its whole allowance does not hold up the rest of its lane.
const TURNS_PER_CORE: usize = 4;

/// Small work has one part in this many of the memory to itself, and at least `MIN_RESERVE`
/// unless that would be more than a quarter.
const RESERVE_SHARE: usize = 8;
const MIN_RESERVE: usize = 8 * MIB;

/// A head or a body that takes more than this is not small work.
const SMALL_INPUT_BYTES: usize = 256 * 1024;

/// How much work is admitted at once.
#[derive(Clone, Copy, Debug)]
pub struct Capacity {
    /// Cores that jobs may spread over.
    pub threads: usize,
    /// The instruction set of the vector kernels.
    pub simd: Level,
    /// Long jobs.
    pub jobs: usize,
    /// Open streams.
    pub streams: usize,
    /// Bytes of memory, for all jobs together.
    pub memory: usize,
    /// Further bytes for the threads of jobs that wait. They bound the queue.
    pub queue_memory: usize,
}

impl Capacity {
    /// The blocking threads that let every admitted job run or wait without queueing for one.
    pub fn blocking_threads(&self) -> usize {
        self.jobs + self.waiting() + self.streams + self.turns()
    }

    fn waiting(&self) -> usize {
        self.queue_memory / THREAD_BYTES
    }

    fn turns(&self) -> usize {
        TURNS_PER_CORE * self.threads
    }
}

#[derive(Debug)]
pub(super) struct Pool {
    pub cores: Cores,
    pub simd: Level,
    pub memory: Memory,
    pub gaps: Gaps,
    pub light_turns: Slots,
    pub stream_turns: Slots,
    pub long_jobs: Slots,
    pub streams: Slots,
    pub waiting_room: Slots,
    pub traffic: Arc<Traffic>,
    pub stopping: CancellationToken,
}

impl Pool {
    pub fn new(capacity: Capacity) -> Self {
        Self {
            cores: Cores::new(capacity.threads),
            simd: capacity.simd,
            memory: Memory::new(capacity.memory),
            gaps: Gaps::default(),
            light_turns: Slots::new("light jobs", capacity.turns()),
            stream_turns: Slots::new("streams", capacity.turns()),
            long_jobs: Slots::new("long jobs", capacity.jobs),
            streams: Slots::new("streams", capacity.streams),
            waiting_room: Slots::new("long jobs", capacity.waiting()),
            traffic: Arc::new(Traffic::new(capacity.threads)),
            stopping: CancellationToken::new(),
        }
    }

    pub fn competitors(&self) -> usize {
        self.long_jobs.taken() + self.stream_turns.taken()
    }

    /// All the memory but small work's own.
    pub fn for_long_work(&self, account: &Memory) -> Memory {
        account.leaving(self.reserve())
    }

    /// Small work leaves twice its own need free, so that there is always room for smaller work.
    pub fn for_small_work(&self, account: &Memory, bytes: usize) -> Memory {
        account.leaving((2 * (account.held() + bytes)).min(self.reserve() / 2))
    }

    /// A sender decides how long its input is held, so even small input gets only half the reserve.
    pub fn for_input(&self, account: &Memory, bytes: usize) -> Memory {
        if account.held() + bytes <= SMALL_INPUT_BYTES {
            account.leaving(self.reserve() / 2)
        } else {
            self.for_long_work(account)
        }
    }

    fn reserve(&self) -> usize {
        let capacity = self.memory.capacity();
        (capacity / RESERVE_SHARE).max(MIN_RESERVE.min(capacity / 4))
    }
}
