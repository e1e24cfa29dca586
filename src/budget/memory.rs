//! A ledger of the memory that computations may use.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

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
/// Clones share the ledger and the account.
#[derive(Clone, Debug)]
pub struct Memory {
    capacity: usize,
    ledger: Arc<AtomicUsize>,
    /// The part of the ledger that one computation holds.
    account: Arc<AtomicUsize>,
}

impl Memory {
    /// A ledger of `capacity` bytes.
    pub fn new(capacity: usize) -> Self {
        Self { capacity, ledger: Arc::default(), account: Arc::default() }
    }

    /// The same ledger, with an empty account for another computation.
    #[must_use]
    pub fn new_account(&self) -> Self {
        Self { capacity: self.capacity, ledger: self.ledger.clone(), account: Arc::default() }
    }

    /// The same ledger and account, for a user who must leave the last `bytes` to others.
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
        self.ledger.load(Relaxed)
    }

    /// The bytes reserved now on this account.
    pub fn held(&self) -> usize {
        self.account.load(Relaxed)
    }

    /// The bytes that could be reserved now.
    pub fn free(&self) -> usize {
        self.capacity.saturating_sub(self.reserved())
    }

    /// Refuses `bytes` more if they could not be had even if nothing else were running.
    pub fn ensure_possible(&self, bytes: usize) -> Result<(), Shortage> {
        let needed = self.held().saturating_add(bytes);
        if needed > self.capacity {
            return Err(Shortage::TooBig { needed, capacity: self.capacity });
        }
        Ok(())
    }

    /// Sets `bytes` aside until the reservation is dropped.
    pub fn reserve(&self, bytes: usize) -> Result<Reservation, Shortage> {
        if bytes == 0 {
            return Ok(Reservation::default());
        }
        self.ensure_possible(bytes)?;
        let add = |reserved: usize| reserved.checked_add(bytes).filter(|&sum| sum <= self.capacity);
        self.ledger.try_update(Relaxed, Relaxed, add).map_err(|_| Shortage::InUse)?;
        self.account.fetch_add(bytes, Relaxed);
        Ok(Reservation { memory: Some(self.clone()), bytes })
    }
}

/// Memory set aside until this is dropped. The default is none.
#[derive(Debug, Default)]
#[must_use]
pub struct Reservation {
    memory: Option<Memory>,
    bytes: usize,
}

impl Reservation {
    /// The bytes set aside.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Makes this `bytes` in all. If it has to grow, `reserve` is asked for the difference.
    pub fn resize(
        &mut self,
        bytes: usize,
        reserve: impl FnOnce(usize) -> Result<Self, Shortage>,
    ) -> Result<(), Shortage> {
        if bytes > self.bytes {
            self.merge(reserve(bytes - self.bytes)?);
        } else {
            self.shrink_to(bytes);
        }
        Ok(())
    }

    /// Gives back all but `bytes`.
    pub fn shrink_to(&mut self, bytes: usize) {
        let freed = self.bytes.saturating_sub(bytes);
        if let Some(memory) = &self.memory {
            memory.ledger.fetch_sub(freed, Relaxed);
            memory.account.fetch_sub(freed, Relaxed);
        }
        self.bytes -= freed;
    }

    /// Takes over `more`, which must be on the same ledger, and moves to its account.
    pub fn merge(&mut self, mut more: Self) {
        let Some(memory) = more.memory.take() else { return };
        memory.account.fetch_add(self.bytes, Relaxed);
        if let Some(former) = self.memory.replace(memory) {
            former.account.fetch_sub(self.bytes, Relaxed);
        }
        self.bytes += more.bytes;
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.shrink_to(0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_that_others_hold_differs_from_memory_that_will_never_be_there() {
        let mine = Memory::new(100);
        let _theirs = mine.new_account().reserve(30).unwrap();
        let _held = mine.reserve(40).unwrap();
        assert_eq!(mine.reserve(31).err(), Some(Shortage::InUse));
        assert_eq!(mine.reserve(61).err(), Some(Shortage::TooBig { needed: 101, capacity: 100 }));
        assert_eq!(mine.leaving(1).reserve(30).err(), Some(Shortage::InUse));
        assert_eq!(mine.reserve(30).unwrap().bytes(), 30);
    }

    #[test]
    fn a_reservation_grows_on_any_account_and_gives_all_back() {
        let first = Memory::new(100);
        let second = first.new_account();
        let mut reservation = first.reserve(60).unwrap();
        reservation.resize(90, |more| second.reserve(more)).unwrap();
        assert_eq!((first.reserved(), first.held(), second.held()), (90, 0, 90));
        drop(reservation);
        assert_eq!((first.reserved(), second.held()), (0, 0));
    }
}
