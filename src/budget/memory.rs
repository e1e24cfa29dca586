//! A ledger of the memory that computations may use.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Bytes in a mebibyte.
pub const MIB: usize = 1 << 20;

/// Why memory could not be reserved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Shortage {
    /// It may be free later.
    #[error("other requests hold the memory that this one needs; try again shortly")]
    InUse,
    /// It would not fit even if nothing else were running.
    #[error(
        "this request needs {} MiB of memory, and at most {} MiB can be had; \
         ask for less, or raise --memory-mb",
        needed.div_ceil(MIB), capacity / MIB
    )]
    TooBig {
        /// The bytes asked for.
        needed: usize,
        /// The most bytes that can be had.
        capacity: usize,
    },
}

/// A fixed amount of memory, promised to computations before they allocate it.
/// Clones share the ledger.
#[derive(Clone, Debug)]
pub struct Memory {
    capacity: usize,
    reserved: Arc<AtomicUsize>,
}

impl Memory {
    /// A ledger of `capacity` bytes.
    pub fn new(capacity: usize) -> Self {
        Self { capacity, reserved: Arc::default() }
    }

    /// The same ledger, for users who must leave its last `bytes` to others.
    #[must_use]
    pub fn leaving(&self, bytes: usize) -> Self {
        Self { capacity: self.capacity.saturating_sub(bytes), ..self.clone() }
    }

    /// The bytes that can be reserved in all.
    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// The bytes reserved now.
    pub fn reserved(&self) -> usize {
        self.reserved.load(Ordering::Relaxed)
    }

    /// The bytes that could be reserved now.
    pub fn free(&self) -> usize {
        self.capacity.saturating_sub(self.reserved())
    }

    /// Refuses a need that could not be met even if nothing else were running.
    pub fn ensure_possible(&self, needed: usize) -> Result<(), Shortage> {
        if needed > self.capacity {
            return Err(Shortage::TooBig { needed, capacity: self.capacity });
        }
        Ok(())
    }

    /// Sets `bytes` aside until the reservation is dropped.
    pub fn reserve(&self, bytes: usize) -> Result<Reservation, Shortage> {
        self.ensure_possible(bytes)?;
        let add = |reserved: usize| reserved.checked_add(bytes).filter(|&sum| sum <= self.capacity);
        self.reserved
            .try_update(Ordering::Relaxed, Ordering::Relaxed, add)
            .map_err(|_| Shortage::InUse)?;
        Ok(Reservation { ledger: Some(self.reserved.clone()), bytes })
    }
}

/// Memory set aside until this is dropped. The default is none.
#[derive(Debug, Default)]
#[must_use]
pub struct Reservation {
    ledger: Option<Arc<AtomicUsize>>,
    bytes: usize,
}

impl Reservation {
    /// The bytes set aside.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Makes this `bytes` in all. If it has to grow, `reserve` is asked for the difference, and
    /// must draw on the same ledger each time.
    pub fn resize(
        &mut self,
        bytes: usize,
        reserve: impl FnOnce(usize) -> Result<Self, Shortage>,
    ) -> Result<(), Shortage> {
        if bytes <= self.bytes {
            drop(Self { ledger: self.ledger.clone(), bytes: self.bytes - bytes });
        } else {
            self.ledger = reserve(bytes - self.bytes)
                .map_err(|shortage| match shortage {
                    Shortage::TooBig { capacity, .. } => {
                        Shortage::TooBig { needed: bytes, capacity }
                    }
                    Shortage::InUse => shortage,
                })?
                .ledger
                .take();
        }
        self.bytes = bytes;
        Ok(())
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        if let Some(ledger) = &self.ledger {
            ledger.fetch_sub(self.bytes, Ordering::Relaxed);
        }
    }
}
