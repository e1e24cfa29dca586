//! Keeping the process's memory close to what its jobs have reserved.

/// Makes glibc give large blocks back to the system as soon as they are freed.
///
/// Left alone, it raises its thresholds to the largest block freed so far, and each thread's arena
/// then keeps up to 64 MiB. Under a mix of large requests, that adds some 250 MiB to the peak.
/// It also makes eight arenas for each core, whose gaps no other thread can use.
///
/// Call it before any other thread starts.
pub fn return_freed_memory(threads: usize) {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    for (parameter, value) in [
        // Both are above a stream's chunks, so that those reuse their pages.
        (libc::M_MMAP_THRESHOLD, 1 << 20),
        (libc::M_TRIM_THRESHOLD, 2 << 20),
        (libc::M_ARENA_MAX, threads as i32 + 1),
    ] {
        // SAFETY: it takes plain numbers, and no other thread can be allocating yet.
        unsafe { libc::mallopt(parameter, value) };
    }
}
