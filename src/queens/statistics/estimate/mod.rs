//! The number of solutions of a board that cannot be counted.
//!
//! Each run of the [`beam`] is an unbiased estimate, and the runs are independent. So their mean is
//! the answer, and their spread gives its error.

mod beam;
mod field;
mod open;
mod runs;
#[cfg(test)]
mod tests;

use std::f64::consts::LN_10;
use std::fmt;
use std::time::Duration;

use self::beam::Beam;
use self::field::MeanField;
use self::open::OpenSquares;
use self::runs::{MIN_RUNS, Runs};
use super::error::{StatisticsError, ensure_at_most, unless_too_long};
use super::repeat::repeat;
use crate::budget::{Budget, Stopped};
use crate::queens::memory::reserve;
use crate::queens::solve::{is_countable, solve};
use crate::queens::{Board, SearchError, count};
use crate::random::{Rng, derive_seed};

/// The largest board for [`estimate`], unless it is quick to count. It takes many minutes.
pub const MAX_ESTIMATED_N: u32 = 5000;

/// Up to a tenth of a second of counting. It covers empty boards up to n = 16.
const EXACT_NODES: u64 = 1 << 25;

/// An attempt at a count may take one part in this many of the time that is left.
const PARTS_OF_TIME: u32 = 3;

/// The first beam is this wide for each free row, within these bounds.
const WIDTH_PER_ROW: usize = 16;
const MIN_WIDTH: usize = 256;
const MAX_FIRST_WIDTH: usize = 2048;

/// While runs differ too much, they start again with a beam this many times as wide.
const WIDENING: usize = 4;
const MAX_WIDTH: usize = 1 << 19;

/// The most runs between two looks at their spread.
const MAX_ROUND: usize = 1 << 10;

/// The number of a board's solutions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Estimate {
    /// It was counted. A board with no solution always has this kind.
    Exact(u64),
    /// It was estimated, and proves nothing.
    Approximate {
        /// Its logarithm to base 10.
        log10: f64,
        /// One standard error, over the estimate. The truth is within two about 95 times in 100.
        relative_error: f64,
    },
}

impl Estimate {
    /// The number's logarithm to base 10, unless it is 0.
    pub fn log10(self) -> Option<f64> {
        match self {
            Self::Exact(total) => (total > 0).then(|| (total as f64).log10()),
            Self::Approximate { log10, .. } => Some(log10),
        }
    }

    /// One standard error, over the number. It is 0 for a count.
    pub fn relative_error(self) -> f64 {
        match self {
            Self::Exact(_) => 0.0,
            Self::Approximate { relative_error, .. } => relative_error,
        }
    }
}

/// A count has all of its digits. An estimate has an exponent and three, as in `2.39e117`.
impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Exact(total) => write!(f, "{total}"),
            Self::Approximate { log10, .. } => {
                // From 9.995 on, three digits round up to the next power.
                let exponent = (log10 - 0.9995_f64.log10()).floor();
                write!(f, "{:.2}e{exponent}", 10_f64.powf(log10 - exponent))
            }
        }
    }
}

/// Counts the solutions of `board` if that is quick, and otherwise estimates their number.
///
/// An estimate improves until the budget's deadline, or until it rests on `max_runs` runs of the
/// estimator. Give at least one of the two. It always takes 32 runs, to know its error. Without a
/// deadline, the answer depends on `board`, `seed` and `max_runs` alone.
///
/// ```
/// use queenside::budget::Budget;
/// use queenside::queens::statistics::Estimate;
/// use queenside::queens::{Board, estimate};
///
/// let budget = Budget::default();
/// assert_eq!(estimate(&Board::empty(8)?, 1, 100, &budget)?, Estimate::Exact(92));
///
/// let rough = estimate(&Board::empty(27)?, 1, 100, &budget)?;
/// assert!(rough.to_string().ends_with("e17") && rough.relative_error() < 0.05);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn estimate(
    board: &Board,
    seed: u64,
    max_runs: usize,
    budget: &Budget,
) -> Result<Estimate, StatisticsError> {
    if solve(board, 0, budget)?.is_none() {
        return Ok(Estimate::Exact(0));
    }
    if is_countable(board, EXACT_NODES, budget)?
        && let Some(exact) = try_to_count(board, budget)?
    {
        return Ok(exact);
    }
    ensure_at_most("the size of a board that is estimated", board.n(), MAX_ESTIMATED_N)?;
    let _memory = reserve(MeanField::bytes(board), budget)?;
    let field = MeanField::new(OpenSquares::new(board), budget)?;
    by_beams(board, &field, seed, max_runs, budget)
}

/// Tries ever wider beams, until their runs are alike.
fn by_beams(
    board: &Board,
    field: &MeanField,
    seed: u64,
    max_runs: usize,
    budget: &Budget,
) -> Result<Estimate, StatisticsError> {
    let first_width =
        (WIDTH_PER_ROW * board.free_rows() as usize).clamp(MIN_WIDTH, MAX_FIRST_WIDTH);
    let widths = std::iter::successors(Some(first_width), |width| Some(width * WIDENING));
    for width in widths.take_while(|&width| width <= MAX_WIDTH) {
        if let Some(estimate) = from_runs(field, width, seed, max_runs, budget)? {
            return Ok(estimate);
        }
        // What makes the runs differ is a dearth of solutions, and that suits a count.
        if width == first_width
            && budget.remaining().is_some()
            && !board.is_plain()
            && let Some(exact) = try_to_count(board, budget)?
        {
            return Ok(exact);
        }
    }
    Err(StatisticsError::Unsettled)
}

fn try_to_count(board: &Board, budget: &Budget) -> Result<Option<Estimate>, SearchError> {
    let time = budget.remaining().map_or(Duration::MAX, |left| left / PARTS_OF_TIME);
    let count = unless_too_long(count(board, &budget.within(time)))?;
    Ok(count.map(|count| Estimate::Exact(count.total)))
}

/// The estimate from beams of `width`, or `None` if they differ too much to trust their spread.
fn from_runs(
    field: &MeanField,
    width: usize,
    seed: u64,
    max_runs: usize,
    budget: &Budget,
) -> Result<Option<Estimate>, StatisticsError> {
    let seed = derive_seed(seed, width as u64);
    let run = |number| {
        let mut rng = Rng::with_seed(derive_seed(seed, number as u64));
        Ok(Beam::new(field, width).run(&mut rng, budget)?)
    };
    let (mut runs, max_runs) = (Runs::default(), max_runs.max(MIN_RUNS));
    while runs.len() < max_runs {
        let end = max_runs.min(runs.len() + runs.len().clamp(MIN_RUNS, MAX_ROUND));
        let (logs, failure) = repeat(runs.len()..end, Beam::bytes(field, width), budget, run);
        logs.into_iter().for_each(|log| runs.add(log));
        match failure {
            None if runs.are_alike() => {}
            None => return Ok(None),
            Some(SearchError::Stopped(Stopped::OutOfTime)) if runs.are_alike() => break,
            Some(SearchError::Stopped(Stopped::OutOfTime)) => {
                return Err(StatisticsError::Unsettled);
            }
            Some(error) => return Err(error.into()),
        }
    }
    let (log10, relative_error) = (runs.log_mean() / LN_10, runs.relative_error());
    Ok(Some(Estimate::Approximate { log10, relative_error }))
}
