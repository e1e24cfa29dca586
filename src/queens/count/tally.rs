//! Adding up a counter's parts on all the cores that are free.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use super::shard::Share;
use super::{Counter, Progress, Shard};
use crate::budget::{Budget, Stopped};

/// How often a count that is short of threads looks for cores that have become idle.
const REGROUP_EVERY: Duration = Duration::from_secs(1);

/// One run over one shard of a count.
pub struct Tally<'a> {
    pub shard: Shard,
    /// The most threads to count on, and so the most scratch memories.
    pub threads: usize,
    /// Must be fresh: it hands out the parts.
    pub progress: &'a Progress,
}

impl Tally<'_> {
    /// The shard's total. A count that is stopped gives no number at all.
    pub fn run(&self, counter: &impl Counter, budget: &Budget) -> Result<u64, Stopped> {
        let share = self.shard.share_of(counter.parts());
        let wanted = self.threads.min(budget.cores().total()).min(share.len() as usize);
        self.progress.begin(share.len());
        if wanted <= 1 {
            return self.count_while(|| true, counter, &share, budget);
        }
        let mut total = 0;
        while self.progress.done() < 1.0 {
            let (started, workers) = (Instant::now(), AtomicUsize::new(0));
            let go_on =
                || workers.load(Ordering::Relaxed) >= wanted || started.elapsed() < REGROUP_EVERY;
            let subtotals = budget.cores().spread(|_| {
                let is_wanted = workers.fetch_add(1, Ordering::Relaxed) < wanted;
                if is_wanted { self.count_while(go_on, counter, &share, budget) } else { Ok(0) }
            });
            total += subtotals.into_iter().sum::<Result<u64, _>>()?;
        }
        Ok(total)
    }

    fn count_while(
        &self,
        go_on: impl Fn() -> bool,
        counter: &impl Counter,
        share: &Share,
        budget: &Budget,
    ) -> Result<u64, Stopped> {
        let mut scratch = counter.scratch();
        let mut total = 0;
        while go_on()
            && let Some(part) = share.part(self.progress.claim())
        {
            budget.check()?;
            total += counter.count_part(part, &mut scratch, budget)?;
        }
        Ok(total)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::Cores;

    /// Part `i` counts `i`.
    struct Triangle(u64);

    impl Counter for Triangle {
        type Scratch = ();

        fn parts(&self) -> u64 {
            self.0
        }

        fn scratch(&self) {}

        fn count_part(&self, part: u64, (): &mut (), _: &Budget) -> Result<u64, Stopped> {
            Ok(part)
        }
    }

    fn tally(parts: u64, threads: usize, budget: &Budget) -> Result<u64, Stopped> {
        Tally { shard: Shard::WHOLE, threads, progress: &Progress::default() }
            .run(&Triangle(parts), budget)
    }

    #[test]
    fn every_part_is_counted_once_on_any_number_of_threads() {
        for (parts, threads) in [(0, 2), (1, 2), (2, 3), (1000, 1), (1000, 2), (1000, 9)] {
            assert_eq!(tally(parts, threads, &Budget::new(Cores::new(3))), Ok((0..parts).sum()));
        }
    }

    #[test]
    fn a_stopped_count_gives_no_total() {
        let budget = Budget::new(Cores::new(2)).within(Duration::from_millis(5));
        assert_eq!(tally(1 << 32, 2, &budget), Err(Stopped::OutOfTime));
    }
}
