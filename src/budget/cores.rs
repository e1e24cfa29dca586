//! Lending idle cores to long computations.

use std::panic::resume_unwind;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// The cores of one process. Clones draw on the same ones.
///
/// A computation always has the thread that it was called on. It borrows more only from cores
/// that no other computation is spread over, so a busy server does not multiply its threads.
#[derive(Clone, Debug)]
pub struct Cores {
    total: usize,
    busy: Arc<AtomicUsize>,
}

impl Cores {
    /// A pool of `total` cores, and at least one.
    pub fn new(total: usize) -> Self {
        Self { total: total.max(1), busy: Arc::default() }
    }

    /// The most threads that one computation can get.
    pub fn total(&self) -> usize {
        self.total
    }

    /// Runs `work(0)` on this thread and `work(1)`, `work(2)`, ... on whichever cores are idle.
    ///
    /// Returns the results in that order. There may be no idle core, so `work(0)` must be able
    /// to finish alone. Starting a thread takes tens of microseconds: keep tiny jobs out.
    pub fn spread<T: Send>(&self, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
        let loan = self.borrow();
        thread::scope(|scope| {
            let work = &work;
            // A thread that the system refuses is as good as a core that is busy.
            let spawn =
                |index| thread::Builder::new().spawn_scoped(scope, move || work(index)).ok();
            let helpers: Vec<_> = (1..loan.threads).map_while(spawn).collect();
            let own = work(0);
            let lent = helpers
                .into_iter()
                .map(|helper| helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
            std::iter::once(own).chain(lent).collect()
        })
    }

    fn borrow(&self) -> Loan<'_> {
        let share = |busy: usize| self.total.saturating_sub(busy).max(1);
        let before =
            self.busy.update(Ordering::Relaxed, Ordering::Relaxed, |busy| busy + share(busy));
        Loan { cores: self, threads: share(before) }
    }
}

/// Gives its cores back when dropped, after a panic too.
struct Loan<'a> {
    cores: &'a Cores,
    threads: usize,
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        self.cores.busy.fetch_sub(self.threads, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_idle_cores_are_lent() {
        let cores = Cores::new(3);
        assert_eq!(cores.spread(|_| cores.spread(|index| index)), [[0], [0], [0]]);
        assert_eq!(cores.spread(|index| index), [0, 1, 2]);
    }
}
