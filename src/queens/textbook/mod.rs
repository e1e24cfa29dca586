//! N-Queens as it is taught: one backtracking routine over four ways of finding a safe square.
//!
//! All four walk the same tree and so give the same events. They differ in `checks`, the number of
//! cells, flags or words that they read and write on the way, and in the data that they keep.
//!
//! ```
//! use queenside::budget::Budget;
//! use queenside::queens::Board;
//! use queenside::queens::textbook::{Options, trace};
//! use queenside::trace::Window;
//!
//! let run = trace(&Board::empty(8)?, Options::default(), Window::NONE, &Budget::default())?;
//! assert_eq!((run.outcome.solutions, run.totals().calls), (92, 2057));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod backtracker;
mod boards;

use serde::{Deserialize, Serialize};

use super::board::Board;
use crate::budget::Budget;
use crate::trace::{Trace, TraceError, Window, record};
use backtracker::{Backtracker, Routine};
pub use boards::MAX_N;
use boards::{Arrays, Bits, Marks, Scan, Squares};

/// How the search tells whether a square is attacked: `scan` searches the board, `marks` counts each
/// square's attackers, `arrays` (the default) keeps a flag for each line, and `bits` uses masks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "service", schema(as = QueensMethod))]
pub enum Method {
    /// Searches the two-dimensional board for attackers.
    Scan,
    /// Counts each square's attackers as queens come and go.
    Marks,
    /// Keeps a free flag for each column and each diagonal.
    #[default]
    Arrays,
    /// Keeps a row's attacked squares as the bits of three words.
    Bits,
}

/// What a search found, and what it cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct QueensOutcome {
    /// The number of solutions.
    pub solutions: u64,
    /// The cells, flags or words that the method read or wrote.
    pub checks: u64,
}

/// How to search, and what to show.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// The way to find safe squares.
    pub method: Method,
    /// Whether to stop at the first solution.
    pub first: bool,
    /// Whether events show the method's own data.
    pub data: bool,
}

/// Searches `board` from the top row down, and keeps the events in `window`.
///
/// # Panics
/// If the board has more than [`MAX_N`] rows.
pub fn trace(
    board: &Board,
    options: Options,
    window: Window,
    budget: &Budget,
) -> Result<Trace<QueensOutcome>, TraceError> {
    assert!(board.n() <= MAX_N, "the textbook boards have at most {MAX_N} rows");
    let trace_with = match options.method {
        Method::Scan => trace_with::<Scan>,
        Method::Marks => trace_with::<Marks>,
        Method::Arrays => trace_with::<Arrays>,
        Method::Bits => trace_with::<Bits>,
    };
    trace_with(board, options, window, budget)
}

fn trace_with<S: Squares>(
    board: &Board,
    Options { first, data, .. }: Options,
    window: Window,
    budget: &Budget,
) -> Result<Trace<QueensOutcome>, TraceError> {
    let routine = Routine::for_search(board, first);
    record(&[routine.listing, S::LISTING], window, budget, |recorder| {
        let mut search = Backtracker::<S>::new(board, first, data, recorder);
        let solutions = search.solve_from(0)?;
        Ok(QueensOutcome { solutions, checks: search.squares.checks() })
    })
}

#[cfg(test)]
mod tests;
