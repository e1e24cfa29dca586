//! A ledger of the memory that requests may use.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::JobError;

/// Bytes in a mebibyte.
pub const MIB: usize = 1 << 20;

/// A fixed amount of memory, promised to jobs before they allocate it. Clones share the ledger.
#[derive(Clone, Debug)]
pub struct Memory {
    capacity: usize,
    reserved: Arc<AtomicUsize>,
}

impl Memory {
    pub fn new(capacity: usize) -> Self {
        Self { capacity, reserved: Arc::default() }
    }

    /// The bytes that can be reserved in all.
    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// The bytes reserved now.
    pub fn reserved(&self) -> usize {
        self.reserved.load(Ordering::Relaxed)
    }

    /// Refuses a need that could not be met even if nothing else were running.
    pub fn ensure_possible(&self, needed: usize) -> Result<(), JobError> {
        if needed > self.capacity {
            return Err(JobError::TooBig { needed, capacity: self.capacity });
        }
        Ok(())
    }

    /// Sets `bytes` aside until the reservation is dropped.
    pub fn reserve(&self, bytes: usize) -> Result<Reservation, JobError> {
        let mut reservation = Reservation { memory: self.clone(), bytes: 0 };
        reservation.grow(bytes).map(|()| reservation)
    }
}

/// Memory set aside for one job.
#[derive(Debug)]
pub struct Reservation {
    memory: Memory,
    bytes: usize,
}

impl Reservation {
    /// Sets `bytes` more aside.
    pub fn grow(&mut self, bytes: usize) -> Result<(), JobError> {
        let Memory { capacity, ref reserved } = self.memory;
        let needed = self.bytes.saturating_add(bytes);
        self.memory.ensure_possible(needed)?;
        let add = |reserved: usize| Some(reserved + bytes).filter(|&sum| sum <= capacity);
        reserved
            .try_update(Ordering::Relaxed, Ordering::Relaxed, add)
            .map_err(|_| JobError::MemoryInUse)?;
        self.bytes = needed;
        Ok(())
    }

    /// Moves up to `bytes` of this reservation into a new one.
    pub fn split(&mut self, bytes: usize) -> Self {
        let bytes = bytes.min(self.bytes);
        self.bytes -= bytes;
        Self { memory: self.memory.clone(), bytes }
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.memory.reserved.fetch_sub(self.bytes, Ordering::Relaxed);
    }
}
