//! Numbered, independent trials, on all the cores that are idle.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::budget::Budget;
use crate::queens::SearchError;
use crate::queens::memory::reserve;

/// The results of `trial` for `numbers`, in order, as far as they go without a gap; and why they
/// end there, if that is early. Results beyond a gap would favour the quicker trials.
///
/// Each thread takes `bytes` of memory.
pub fn repeat<T: Send>(
    numbers: Range<usize>,
    bytes: usize,
    budget: &Budget,
    trial: impl Fn(usize) -> Result<T, SearchError> + Sync,
) -> (Vec<T>, Option<SearchError>) {
    let next = AtomicUsize::new(numbers.start);
    let work = |thread| {
        let mut outcomes = Vec::new();
        let memory = reserve(bytes, budget);
        while (memory.is_ok() || thread == 0)
            && let number = next.fetch_add(1, Ordering::Relaxed)
            && number < numbers.end
        {
            let outcome = memory.as_ref().map_err(|&it| it.into()).and_then(|_| trial(number));
            if outcome.is_err() {
                next.store(numbers.end, Ordering::Relaxed);
            }
            outcomes.push((number, outcome));
        }
        outcomes
    };
    let by_thread = if numbers.len() > 1 { budget.cores().spread(work) } else { vec![work(0)] };
    let mut outcomes: Vec<_> = by_thread.into_iter().flatten().collect();
    outcomes.sort_unstable_by_key(|&(number, _)| number);
    let mut failure = None;
    let results =
        outcomes.into_iter().map_while(|(_, it)| it.map_err(|why| failure = Some(why)).ok());
    (results.collect(), failure)
}
