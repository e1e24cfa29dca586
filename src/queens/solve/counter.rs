//! Counting the completions of a board of any size.

use std::ops::RangeInclusive;

use fearless_simd::Level;

use super::complete::{Effort, Halt, Search, counting_memory};
use super::strategy::{Unfinished, memory_needed, whole_search};
use crate::budget::{Budget, Stopped};
use crate::queens::Board;
use crate::queens::count::Counter;

/// A search tree with no more leaves than this is one part: splitting it would cost more.
const SMALL_TREE: u64 = 1 << 14;

/// How many parts a larger tree has, roughly.
const PARTS: usize = 1 << 10;

/// Forecasts are too rough to refuse a count of under an hour by, and end before milliseconds overflow.
const FORECAST_SECONDS: RangeInclusive<f64> = 3600.0..=1e15;

/// Counts with the complete search, on the free rows and columns only.
pub struct CompletionCounter {
    /// `None` if the board plainly has no solution.
    search: Option<Search>,
    /// The queens that each part starts from.
    parts: Vec<Vec<u32>>,
}

impl CompletionCounter {
    /// The most bytes that setting up and counting on `threads` threads takes.
    pub fn memory_needed(board: &Board, threads: usize) -> usize {
        memory_needed(board, threads).max(counting_memory(board, threads))
    }

    /// Splits the count of `board` into parts.
    pub fn new(board: &Board, level: Level, budget: &Budget) -> Result<Self, Unfinished> {
        let Some(search) = whole_search(board, level, budget)? else {
            return Ok(Self { search: None, parts: Vec::new() });
        };
        // Trials run on a copy, so that what they learn has no say in the numbering of parts.
        let mut trial = search.clone();
        let small = trial.explore(&mut Effort::new(SMALL_TREE, budget), &mut |_| Ok(()));
        let parts = if Halt::finished(small)? {
            vec![Vec::new()]
        } else if trial.find(budget)?.is_none() {
            // Looking for one solution has proofs that counting lacks.
            Vec::new()
        } else {
            search.clone().split(vec![Vec::new()], PARTS, budget)?
        };
        Ok(Self { search: Some(search), parts })
    }

    /// Roughly the core-seconds of a count so long that the pace of its parts cannot be measured.
    pub fn forecast_core_seconds(&self, budget: &Budget) -> Result<Option<f64>, Stopped> {
        let Some(mut search) = self.search.clone().filter(|_| self.parts.len() > 1) else {
            return Ok(None);
        };
        let seconds = search.forecast(budget)?;
        Ok((seconds >= *FORECAST_SECONDS.start()).then(|| seconds.min(*FORECAST_SECONDS.end())))
    }
}

impl Counter for CompletionCounter {
    type Scratch = Option<Search>;

    fn parts(&self) -> u64 {
        self.parts.len() as u64
    }

    fn scratch(&self) -> Self::Scratch {
        self.search.clone()
    }

    fn count_part(
        &self,
        part: u64,
        scratch: &mut Self::Scratch,
        budget: &Budget,
    ) -> Result<u64, Stopped> {
        let Some(search) = scratch else { return Ok(0) };
        let mut count = 0;
        let explored = search.under(&self.parts[part as usize], |search| {
            search.explore(&mut Effort::new(u64::MAX, budget), &mut |_| {
                count += 1;
                Ok(())
            })
        });
        Halt::finished(explored).map(|_| count)
    }
}
