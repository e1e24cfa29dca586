//! Keeping the process's memory close to what its jobs have reserved.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use crate::budget::{MIB, Memory};

/// A block of this size gets pages of its own. A stream's chunks are smaller, and reuse theirs.
const LARGE_BLOCK: usize = MIB;

/// Each arena grows to a peak of its own, so a small server can afford only one.
const MEMORY_PER_ARENA: usize = 100 * MIB;

/// The gaps are given back once they may be one part in this many of the memory.
const GAP_SHARE: usize = 8;

/// Makes glibc give large blocks back to the system as soon as they are freed.
///
/// Left alone, it raises its thresholds to the largest block freed so far, and each thread's arena
/// then keeps up to 64 MiB. Under a mix of large requests, that adds some 250 MiB to the peak.
/// It also makes eight arenas for each core, whose gaps no other thread can use.
///
/// Call it before any other thread starts.
pub fn return_freed_memory(threads: usize, memory: usize) {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    for (parameter, value) in [
        (libc::M_MMAP_THRESHOLD, LARGE_BLOCK),
        (libc::M_TRIM_THRESHOLD, 2 * LARGE_BLOCK),
        (libc::M_ARENA_MAX, (memory / MEMORY_PER_ARENA).clamp(1, threads + 1)),
    ] {
        // SAFETY: it takes plain numbers, and no other thread can be allocating yet.
        unsafe { libc::mallopt(parameter, value as i32) };
    }
}

/// The gaps that small blocks leave stay in memory, though the ledger has let them go, and a large
/// block cannot use them.
#[derive(Debug, Default)]
pub(super) struct Gaps {
    /// The most that was reserved since they were last given back.
    peak: AtomicUsize,
}

impl Gaps {
    /// Call it before `account` reserves `bytes` more.
    pub fn make_room(&self, account: &Memory, bytes: usize) {
        let reserved = account.reserved();
        let freed = self.peak.fetch_max(reserved, Relaxed).saturating_sub(reserved);
        if account.held() + bytes >= LARGE_BLOCK && freed > account.capacity() / GAP_SHARE {
            self.peak.store(reserved, Relaxed);
            #[cfg(all(target_os = "linux", target_env = "gnu"))]
            // SAFETY: it takes a plain number, locks each arena, and touches only free blocks.
            unsafe {
                libc::malloc_trim(0);
            }
        }
    }
}
