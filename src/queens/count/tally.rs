//! Adding up a counter's parts on all the cores that are idle and have memory to work in.

use std::sync::atomic::{AtomicUsize, Ordering};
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
/// `progress` must be fresh, since it hands out the parts.
pub fn tally(
    counter: &impl Counter,
    shard: Shard,
    progress: &Progress,
    budget: &Budget,
) -> Result<u64, SearchError> {
    let _memory = reserve(counter.scratch_bytes(), budget)?;
    let walk = shard.walk(counter.parts());
    let wanted = walk.len().min(budget.cores().total() as u64) as usize;
    let forecast = match counter.forecast(budget)? {
        Some(REACH_CORE_SECONDS..) => return Err(SearchError::OutOfReach),
        Some(core_seconds @ MIN_FORECAST_CORE_SECONDS..) => core_seconds,
        _ => 0.0,
    };
    progress.begin(walk.len(), forecast / f64::from(shard.count()) / wanted.max(1) as f64);

    let count_while = |go_on: &dyn Fn() -> bool| {
        let (mut scratch, mut total) = (counter.scratch(), 0);
        while go_on()
            && let Some(part) = walk.part(progress.claim())
        {
            budget.check()?;
            total += counter.count_part(part, &mut scratch, budget)?;
        }
        Ok::<_, Stopped>(total)
    };
    if wanted <= 1 {
        return Ok(count_while(&|| true)?);
    }
    let mut total = 0;
    while progress.done() < 1.0 {
        let (started, threads) = (Instant::now(), AtomicUsize::new(0));
        let go_on =
            || threads.load(Ordering::Relaxed) >= wanted || started.elapsed() < REGROUP_EVERY;
        let subtotals = budget.cores().spread(|thread| {
            threads.fetch_add(1, Ordering::Relaxed);
            if thread == 0 {
                count_while(&go_on)
            } else if thread < wanted
                && let Ok(_memory) = reserve(counter.scratch_bytes(), budget)
            {
                count_while(&go_on)
            } else {
                Ok(0)
            }
        });
        total += subtotals.into_iter().sum::<Result<u64, _>>()?;
    }
    Ok(total)
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;
    use crate::budget::{Cores, MIB, Memory};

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
    fn progress_rises_with_each_part() {
        assert_eq!(run(3, &Budget::single_threaded()).unwrap().1, [0.25, 0.5, 0.75]);
    }

    #[test]
    fn a_stopped_count_gives_no_total() {
        let budget = Budget::new(Cores::new(2)).within(Duration::from_millis(5));
        assert_eq!(run(1 << 32, &budget), Err(Stopped::OutOfTime.into()));
    }
}
