//! The sources that find one solution at a time, on boards of any size.

use std::sync::Arc;

use super::Start;
use super::source::{Solutions, Source};
use crate::budget::{Budget, Reservation};
use crate::queens::frontier::has_smaller_image;
use crate::queens::memory::reserve;
use crate::queens::solve::{Cursor, LexSolutions, RandomSolutions};
use crate::queens::{Board, SearchError};

/// Lexicographic order on boards too large, or too sparse, for the frontier kernel.
pub(super) struct Lexicographic {
    search: LexSolutions,
    n: u32,
    unique: bool,
    /// No solution that is still to come has its first queen further left.
    first_col: u32,
}

impl Lexicographic {
    pub fn new(board: Arc<Board>, after: Vec<u32>, unique: bool) -> Self {
        let first_col = after.first().map_or(0, |col| col + u32::from(after.len() == 1));
        Self { n: board.n(), search: LexSolutions::new(board, after), unique, first_col }
    }
}

impl Source for Lexicographic {
    fn fetch(&mut self, _: usize, budget: &Budget) -> Result<Option<Solutions<'_>>, SearchError> {
        // From the middle of the first row on, every solution has a smaller mirror image.
        if self.unique && 2 * self.first_col >= self.n {
            return Ok(None);
        }
        let filter = Filter::new(self.unique, self.n, budget)?;
        let Some(cols) = self.search.next(budget)? else { return Ok(None) };
        self.first_col = cols[0];
        Ok(Some(filter.apply(cols)))
    }

    fn leap(&mut self, offset: &mut u64, budget: &Budget) -> Result<(), SearchError> {
        if self.unique { Ok(()) } else { self.search.skip(offset, budget) }
    }

    fn position(&self) -> Start {
        Start::Lex { after: self.search.after() }
    }
}

/// Random order, on any board.
pub(super) struct Shuffled {
    search: RandomSolutions,
    n: u32,
    unique: bool,
    seed: u64,
}

impl Shuffled {
    pub fn new(board: Arc<Board>, seed: u64, cursor: Cursor, unique: bool) -> Self {
        Self { n: board.n(), search: RandomSolutions::new(board, seed, cursor), unique, seed }
    }
}

impl Source for Shuffled {
    fn fetch(&mut self, _: usize, budget: &Budget) -> Result<Option<Solutions<'_>>, SearchError> {
        let filter = Filter::new(self.unique, self.n, budget)?;
        Ok(self.search.next(budget)?.map(|cols| filter.apply(cols)))
    }

    fn position(&self) -> Start {
        Start::Random { seed: self.seed, cursor: self.search.cursor() }
    }
}

/// Applies `unique`. It is made before the search, so that a shortage of memory loses no solution.
struct Filter(Option<Reservation>);

impl Filter {
    fn new(unique: bool, n: u32, budget: &Budget) -> Result<Self, SearchError> {
        Ok(Self(unique.then(|| reserve(n as usize * size_of::<u32>(), budget)).transpose()?))
    }

    fn apply(self, cols: &[u32]) -> Solutions<'_> {
        let is_image = self.0.is_some() && has_smaller_image(cols, &mut vec![0; cols.len()]);
        if is_image { Solutions::Many(&[]) } else { Solutions::One(cols) }
    }
}
