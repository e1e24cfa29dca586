//! One pass over a query's solutions.

use super::ordered::Ordered;
use super::source::{SmallestImages, Solutions, Source};
use super::{Query, Start};
use crate::budget::Budget;
use crate::queens::solve::{LexSolutions, RandomSolutions};
use crate::queens::{Board, SearchError, frontier};

/// The solutions of `board` in lexicographic order, each as the column of every row's queen.
///
/// ```
/// use queenside::budget::Budget;
/// use queenside::queens::{Board, solutions};
///
/// let all: Result<Vec<_>, _> = solutions(&Board::empty(4)?, &Budget::default()).collect();
/// assert_eq!(all?, [[1, 3, 0, 2], [2, 0, 3, 1]]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solutions<'a>(
    board: &Board,
    budget: &'a Budget,
) -> impl Iterator<Item = Result<Vec<u32>, SearchError>> + use<'a> {
    Listing::new(Query::all(board.clone())).one_by_one(budget)
}

/// The solutions of a query. It can be paused at any point, and resumed here or elsewhere.
///
/// ```
/// use queenside::budget::Budget;
/// use queenside::queens::Board;
/// use queenside::queens::list::{Cursor, Listing, Query, Start};
///
/// let start = Start::Random { seed: 7, cursor: Cursor::default() };
/// let query = Query { start, unique: true, ..Query::all(Board::empty(8)?) };
/// assert_eq!(Listing::new(query).one_by_one(&Budget::default()).count(), 12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Listing {
    /// Its `offset` counts down as solutions are passed over.
    query: Query,
    source: Box<dyn Source>,
}

impl Listing {
    /// Sets a listing up. No search starts yet, and it holds next to no memory.
    pub fn new(query: Query) -> Self {
        let Query { board, start, unique, .. } = query.clone();
        let n = board.n();
        let filtered = |source| -> Box<dyn Source> {
            if unique { Box::new(SmallestImages { source, n }) } else { source }
        };
        let source = match start {
            Start::Lex { after } if frontier::suits(&board) => {
                Box::new(Ordered::new(&board, &after, unique))
            }
            Start::Lex { after } => filtered(Box::new(LexSolutions::new(board, after))),
            Start::Random { seed, cursor } => {
                filtered(Box::new(RandomSolutions::new(board, seed, cursor)))
            }
        };
        Self { query, source }
    }

    /// Up to `wanted` more solutions, and perhaps none yet. `None` once there are no more.
    ///
    /// After an error nothing is lost, and it may be called again.
    pub fn fetch(
        &mut self,
        wanted: usize,
        budget: &Budget,
    ) -> Result<Option<Solutions<'_>>, SearchError> {
        let Query { board, offset, .. } = &mut self.query;
        budget.check()?;
        if *offset > 0 {
            self.source.leap(offset, budget)?;
        }
        if *offset == 0 {
            return self.source.fetch(wanted, budget);
        }
        let wanted = usize::try_from(*offset).unwrap_or(usize::MAX);
        let Some(passed) = self.source.fetch(wanted, budget)? else { return Ok(None) };
        *offset -= passed.count(board.n()) as u64;
        Ok(Some(Solutions::Many(&[])))
    }

    /// The query that goes on from here.
    ///
    /// Its `start` moves with the search, even while that finds nothing, and never moves back.
    /// So a chain of queries whose starts all differ comes to the end of the list.
    pub fn rest(&self) -> Query {
        let Query { board, offset, unique, .. } = &self.query;
        Query {
            board: board.clone(),
            start: self.source.position(),
            offset: *offset,
            unique: *unique,
        }
    }

    /// The remaining solutions, each as the column of every row's queen. An error ends them.
    pub fn one_by_one(
        self,
        budget: &Budget,
    ) -> impl Iterator<Item = Result<Vec<u32>, SearchError>> {
        let mut listing = Some(self);
        std::iter::from_fn(move || {
            loop {
                let columns = match listing.as_mut()?.fetch(1, budget).transpose()? {
                    Ok(Solutions::Many([])) => continue,
                    Ok(Solutions::Many(columns)) => columns.iter().map(|&col| col.into()).collect(),
                    Ok(Solutions::One(columns)) => columns.to_vec(),
                    Err(error) => {
                        listing = None;
                        return Some(Err(error));
                    }
                };
                return Some(Ok(columns));
            }
        })
    }
}
