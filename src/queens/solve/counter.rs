//! Counting the completions of a board of any size.

use super::complete::{Backtracker, Effort, Halt};
use super::strategy::whole_search;
use crate::budget::{Budget, Stopped};
use crate::queens::counter::Counter;
use crate::queens::{Board, SearchError};

/// A search tree with no more leaves than this is one part: splitting it would cost more.
const SMALL_TREE: u64 = 1 << 14;

/// How many parts a larger tree has, roughly.
const PARTS: usize = 1 << 10;

/// Counts with the complete search, on the free rows and columns only.
pub struct CompletionCounter {
    /// `None` if the board plainly has no solution.
    search: Option<Backtracker>,
    /// The queens that each part starts from.
    parts: Vec<Vec<u32>>,
}

impl CompletionCounter {
    /// Splits the count of `board` into parts.
    pub fn new(board: &Board, budget: &Budget) -> Result<Self, SearchError> {
        let Some(search) = whole_search(board, budget)? else {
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
}

impl Counter for CompletionCounter {
    type Scratch = Option<Backtracker>;

    fn parts(&self) -> u64 {
        self.parts.len() as u64
    }

    fn scratch_bytes(&self) -> usize {
        self.search.as_ref().map_or(0, |search| search.position.cover().search_bytes())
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

    fn forecast(&self, budget: &Budget) -> Result<Option<f64>, Stopped> {
        let split = self.search.as_ref().filter(|_| self.parts.len() > 1);
        split.map(|search| search.clone().forecast(budget)).transpose()
    }
}
