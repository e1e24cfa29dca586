//! Going through a count's parts as the count does, but keeping more than their sum.

use std::sync::Mutex;

use super::pace::Pace;
use crate::budget::{Budget, Stopped};
use crate::queens::SearchError;
use crate::queens::count::{Counter, Progress, Shard, tally};
use crate::queens::enumerator::Enumerator;

/// Each part that has solutions, in order, with its count.
pub fn counts(counter: &impl Counter, budget: &Budget) -> Result<Vec<(u64, u64)>, SearchError> {
    // A count that is refused can have a hundred million parts, so nothing is set up for them.
    let counts = Mutex::new(Vec::new());
    visit(counter, 0, budget, |part, _, scratch| {
        let count = counter.count_part(part, scratch, budget)?;
        if count > 0 {
            counts.lock().expect("no panic under the lock").push((part, count));
        }
        Ok(count)
    })?;
    let mut counts = counts.into_inner().expect("no panic under the lock");
    counts.sort_unstable();
    Ok(counts)
}

/// The number of solutions, and of those with a queen on each of the board's `squares`.
pub fn by_square(
    enumerator: &impl Enumerator,
    squares: usize,
    budget: &Budget,
) -> Result<(u64, Vec<u64>), SearchError> {
    visit(enumerator, squares, budget, |part, sums, scratch| {
        enumerator.tally_part(part, sums, scratch, budget)
    })
}

/// Adds up what `count_part` returns, and what it adds to the `len` sums that it is given.
fn visit<C: Counter>(
    counter: &C,
    len: usize,
    budget: &Budget,
    count_part: impl Fn(u64, &mut [u64], &mut C::Scratch) -> Result<u64, Stopped> + Sync,
) -> Result<(u64, Vec<u64>), SearchError> {
    let (sums, progress) = (Mutex::new(vec![0; len]), Progress::default());
    let pace = Pace::start(budget);
    let visitor = Visitor { counter, count_part, len, sums: &sums, progress: &progress, pace };
    let total = tally(&visitor, Shard::WHOLE, &progress, budget)?;
    Ok((total, sums.into_inner().expect("no panic under the lock")))
}

/// A counter with another way to count each part.
struct Visitor<'a, C, F> {
    counter: &'a C,
    count_part: F,
    len: usize,
    sums: &'a Mutex<Vec<u64>>,
    progress: &'a Progress,
    pace: Pace,
}

/// One thread's sums, which join the others when it is done.
struct Subtotals<'a> {
    own: Vec<u64>,
    all: &'a Mutex<Vec<u64>>,
}

impl Drop for Subtotals<'_> {
    fn drop(&mut self) {
        let mut all = self.all.lock().expect("no panic under the lock");
        all.iter_mut().zip(&self.own).for_each(|(sum, own)| *sum += own);
    }
}

impl<'a, C: Counter, F> Counter for Visitor<'a, C, F>
where
    F: Fn(u64, &mut [u64], &mut C::Scratch) -> Result<u64, Stopped> + Sync,
{
    type Scratch = (Subtotals<'a>, C::Scratch);

    fn parts(&self) -> u64 {
        self.counter.parts()
    }

    fn scratch_bytes(&self) -> usize {
        // A tally takes two numbers for each open square, beside the sums.
        self.counter.scratch_bytes() + 3 * self.len * size_of::<u64>()
    }

    fn scratch(&self) -> Self::Scratch {
        (Subtotals { own: vec![0; self.len], all: self.sums }, self.counter.scratch())
    }

    fn count_part(
        &self,
        part: u64,
        (sums, scratch): &mut Self::Scratch,
        budget: &Budget,
    ) -> Result<u64, Stopped> {
        self.pace.check(self.progress.time_left(), budget)?;
        (self.count_part)(part, &mut sums.own, scratch)
    }

    fn forecast(&self, budget: &Budget) -> Result<Option<f64>, Stopped> {
        self.counter.forecast(budget)
    }
}
