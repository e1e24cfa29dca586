//! Adding up a counter's parts on all the cores that are idle and have memory to work in.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use super::{MAX_SHARDS, Progress, Shard};
use crate::budget::{Budget, Stopped};
use crate::queens::SearchError;
use crate::queens::counter::Counter;
use crate::queens::memory::reserve;

/// How often a count that is short of threads looks for cores that have become idle.
const REGROUP_EVERY: Duration = Duration::from_secs(1);

/// Forecasts are too rough to refuse a count of under an hour by.
const MIN_FORECAST_CORE_SECONDS: f64 = 3600.0;

/// A longer count is out of reach: each of the most shards that it can have would take a year.
pub const REACH_CORE_SECONDS: f64 = MAX_SHARDS as f64 * 365.25 * 86_400.0;

/// The total of a shard's parts. A count that is stopped gives no number at all.
///
/// `progress` hands out the parts, and so serves one count only.
pub fn tally(
    counter: &impl Counter,
    shard: Shard,
    progress: &Progress,
    budget: &Budget,
) -> Result<u64, SearchError> {
    let _memory = reserve(counter.scratch_bytes(), budget)?;
    let walk = shard.walk(counter.parts());
    let wanted = walk.len().min(budget.cores().total() as u64) as usize;
    let forecast_pace = match counter.forecast(budget)? {
        Some(REACH_CORE_SECONDS..) => return Err(SearchError::OutOfReach),
        Some(whole @ MIN_FORECAST_CORE_SECONDS..) => {
            Some(whole / counter.parts() as f64 / wanted.max(1) as f64)
        }
        _ => None,
    };
    let total = AtomicU64::new(progress.begin(walk.len(), forecast_pace));

    let count_while = |go_on: &dyn Fn() -> bool| {
        let (mut scratch, mut subtotal) = (counter.scratch(), 0_u64);
        while go_on()
            && let position = progress.claim()
            && let Some(part) = walk.part(position)
        {
            budget.check()?;
            let count = counter.count_part(part, &mut scratch, budget)?;
            progress.finish(position, count);
            subtotal = subtotal.wrapping_add(count);
        }
        total.fetch_add(subtotal, Ordering::Relaxed);
        Ok::<_, Stopped>(())
    };
    if wanted <= 1 {
        count_while(&|| true)?;
    }
    while progress.done() < 1.0 {
        let (started, threads) = (Instant::now(), AtomicUsize::new(0));
        let go_on =
            || threads.load(Ordering::Relaxed) >= wanted || started.elapsed() < REGROUP_EVERY;
        let outcomes = budget.cores().spread(|thread| {
            threads.fetch_add(1, Ordering::Relaxed);
            if thread == 0 {
                count_while(&go_on)
            } else if thread < wanted
                && let Ok(_memory) = reserve(counter.scratch_bytes(), budget)
            {
                count_while(&go_on)
            } else {
                Ok(())
            }
        });
        outcomes.into_iter().collect::<Result<(), _>>()?;
    }
    Ok(total.into_inner())
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;
    use crate::budget::{Cores, MIB, Memory};
    use crate::queens::count::Checkpoint;

    /// Part `i` counts `i`, and notes how far the count had come.
    #[derive(Default)]
    struct Triangle {
        parts: u64,
        progress: Progress,
        done: Mutex<Vec<f64>>,
    }

    impl Counter for Triangle {
        type Scratch = ();

        fn parts(&self) -> u64 {
            self.parts
        }

        fn scratch_bytes(&self) -> usize {
            MIB
        }

        fn scratch(&self) {}

        fn count_part(&self, part: u64, (): &mut (), _: &Budget) -> Result<u64, Stopped> {
            self.done.lock().unwrap().push(self.progress.done());
            Ok(part)
        }
    }

    fn run(parts: u64, budget: &Budget) -> Result<(u64, Vec<f64>), SearchError> {
        let triangle = Triangle { parts, ..Triangle::default() };
        let total = tally(&triangle, Shard::WHOLE, &triangle.progress, budget)?;
        Ok((total, triangle.done.into_inner().unwrap()))
    }

    #[test]
    fn every_part_is_counted_once_by_as_many_threads_as_have_memory() {
        for (parts, mib) in [(0, 2), (1, 2), (2, 3), (1000, 1), (1000, 2), (1000, 9)] {
            let budget = Budget::new(Cores::new(3)).with_memory(Memory::new(mib * MIB));
            assert_eq!(run(parts, &budget).unwrap().0, (0..parts).sum::<u64>());
        }
    }

    #[test]
    fn a_resumed_count_does_only_the_parts_that_are_left() {
        let counter = Triangle { parts: 100, ..Triangle::default() };
        let subtotal = (0..60).filter_map(|position| Shard::WHOLE.walk(100).part(position)).sum();
        let progress = Progress::resuming(Checkpoint { parts: 60, subtotal });
        assert_eq!(tally(&counter, Shard::WHOLE, &progress, &Budget::new(Cores::new(3))), Ok(4950));
        assert_eq!(progress.checkpoint(), Checkpoint { parts: 100, subtotal: 4950 });
        assert_eq!(counter.done.into_inner().unwrap().len(), 40);
    }

    #[test]
    fn progress_rises_with_each_part() {
        assert_eq!(run(3, &Budget::single_threaded()).unwrap().1, [0.25, 0.5, 0.75]);
    }

    #[test]
    fn a_stopped_count_gives_no_total() {
        let budget = Budget::new(Cores::new(2)).within(Duration::from_millis(5));
        assert_eq!(run(1 << 32, &budget), Err(Stopped::OutOfTime.into()));
    }
}
