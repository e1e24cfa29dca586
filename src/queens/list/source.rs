//! Where a listing's solutions come from.

use fearless_simd::Level;

use super::ordered::Ordered;
use super::{Query, Start};
use crate::budget::Budget;
use crate::queens::frontier::{self, has_smaller_image};
use crate::queens::solve::{LexSolutions, RandomSolutions, Unfinished};

/// Some solutions, in order.
#[derive(Clone, Copy)]
pub(super) enum Solutions<'a> {
    /// Any number of a small board's, one after the other.
    Many(&'a [u8]),
    One(&'a [u32]),
}

impl Solutions<'_> {
    pub fn count(self, n: usize) -> u64 {
        match self {
            Self::Many(all) => (all.len() / n) as u64,
            Self::One(_) => 1,
        }
    }
}

/// A resumable search. After an error it is still valid, and can be asked again.
pub(super) trait Source: Send {
    /// Up to `wanted` more solutions, and perhaps none yet. `None` once there are no more.
    fn fetch(&mut self, wanted: u64, budget: &Budget) -> Result<Option<Solutions<'_>>, Unfinished>;

    /// Passes over as many of `offset` solutions as it can without making them, and deducts those.
    fn leap(&mut self, _offset: &mut u64, _budget: &Budget) -> Result<(), Unfinished> {
        Ok(())
    }

    /// Where a new source would take over, and how many solutions it would have to pass over first.
    fn position(&self) -> (Start, u64);
}

/// The best source for `query`. No search starts yet.
pub(super) fn open(query: &Query, level: Level) -> Box<dyn Source> {
    let board = query.board.clone();
    let filter = Filter { rows: query.unique.then(|| vec![0; board.n() as usize]) };
    match query.start.clone() {
        Start::Lex { after } if frontier::suits(&board) => {
            Box::new(Ordered::new(&board, &after, query.unique, level))
        }
        Start::Lex { after } => Box::new(SolverOrdered {
            search: LexSolutions::new(board, &after, level),
            filter,
            after,
            leapt: 0,
        }),
        Start::Random { seed, cursor } => Box::new(Shuffled {
            search: RandomSolutions::new(board, seed, cursor, level),
            filter,
            seed,
        }),
    }
}

/// Applies `unique` to solutions that come one at a time.
struct Filter {
    /// Working memory; `None` lets everything through.
    rows: Option<Vec<u32>>,
}

impl Filter {
    fn apply<'a>(&mut self, cols: &'a [u32]) -> Solutions<'a> {
        let refused = self.rows.as_mut().is_some_and(|rows| has_smaller_image(cols, rows));
        if refused { Solutions::Many(&[]) } else { Solutions::One(cols) }
    }
}

/// Lexicographic order on boards too large, or too sparse, for the frontier kernel.
struct SolverOrdered {
    search: LexSolutions,
    filter: Filter,
    after: Vec<u32>,
    /// The solutions behind `after` that were passed over unseen.
    leapt: u64,
}

impl Source for SolverOrdered {
    fn fetch(&mut self, _: u64, budget: &Budget) -> Result<Option<Solutions<'_>>, Unfinished> {
        // From the middle of the first row on, every solution has a smaller mirror image.
        let first_col = self.after.first().map_or(0, |&col| col as usize);
        let first_col = first_col + usize::from(self.after.len() == 1);
        if self.filter.rows.as_ref().is_some_and(|rows| 2 * first_col >= rows.len()) {
            return Ok(None);
        }
        let Some(cols) = self.search.next(budget)? else { return Ok(None) };
        cols.clone_into(&mut self.after);
        self.leapt = 0;
        Ok(Some(self.filter.apply(cols)))
    }

    fn leap(&mut self, offset: &mut u64, budget: &Budget) -> Result<(), Unfinished> {
        if self.filter.rows.is_some() {
            return Ok(());
        }
        let before = *offset;
        let outcome = self.search.skip(offset, budget);
        self.leapt += before - *offset;
        outcome
    }

    fn position(&self) -> (Start, u64) {
        (Start::Lex { after: self.after.clone() }, self.leapt)
    }
}

/// Random order, on any board.
struct Shuffled {
    search: RandomSolutions,
    filter: Filter,
    seed: u64,
}

impl Source for Shuffled {
    fn fetch(&mut self, _: u64, budget: &Budget) -> Result<Option<Solutions<'_>>, Unfinished> {
        Ok(self.search.next(budget)?.map(|cols| self.filter.apply(cols)))
    }

    fn position(&self) -> (Start, u64) {
        (Start::Random { seed: self.seed, cursor: self.search.cursor() }, 0)
    }
}
