//! Independent draws, each uniform over all solutions.

mod chain;
mod mixing;
#[cfg(test)]
mod tests;

use std::time::Duration;

use self::chain::Chain;
use self::mixing::sweeps_to_mix;
use super::error::{StatisticsError, ensure_at_most, unless_too_long};
use super::pace::Pace;
use super::parts;
use super::repeat::repeat;
use crate::budget::Budget;
use crate::queens::enumerator::{Enumerator, draw};
use crate::queens::frontier::{self, FrontierCounter};
use crate::queens::memory::reserve;
use crate::queens::solve::{CompletionCounter, is_countable, solve};
use crate::queens::{Board, SearchError};
use crate::random::derive_seed;

/// The most rows without a fixed queen for [`sample`]. One draw then takes seconds.
pub const MAX_CHAIN_ROWS: u32 = 100_000;

/// About a second of counting. It covers empty boards up to n = 17.
const EXACT_NODES: u64 = 1 << 28;

/// How long a board that the chain cannot take may be counted for, if the budget has no deadline.
const PATIENCE: Duration = Duration::from_secs(3600);

/// Some solutions, drawn with replacement.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    /// Each as the column of every row's queen. There are none only if the board has none.
    pub solutions: Vec<Vec<u32>>,
    /// Whether the draws come from a count. If not, their uniformity rests on a chain's mixing.
    pub exact: bool,
}

/// Draws `limit` solutions of `board`, independently, and each with the same chance.
///
/// The draws depend on `board` and `seed` alone, and a larger `limit` only adds to them.
///
/// ```
/// use queenside::budget::Budget;
/// use queenside::queens::{Board, sample};
///
/// let (board, budget) = (Board::empty(8)?, Budget::default());
/// let draws = sample(&board, 200, 1, &budget)?;
/// assert!(draws.exact && draws.solutions.len() == 200);
/// assert!(!sample(&Board::empty(50)?, 1, 1, &budget)?.exact);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn sample(
    board: &Board,
    limit: usize,
    seed: u64,
    budget: &Budget,
) -> Result<Sample, StatisticsError> {
    ensure_at_most("the rows that a sample has to fill", board.free_rows(), MAX_CHAIN_ROWS)?;
    let _memory = reserve(Sample::bytes(board, limit), budget)?;
    let exact = |solutions| Sample { solutions, exact: true };
    if solve(board, 0, budget)?.is_none() {
        return Ok(exact(Vec::new()));
    }
    if is_countable(board, EXACT_NODES, budget)? {
        return Ok(exact(by_count(board, limit, seed, budget)?));
    }
    match sweeps_to_mix(board, budget)? {
        Some(sweeps) => {
            Ok(Sample { solutions: by_chain(board, sweeps, limit, seed, budget)?, exact: false })
        }
        None => {
            let budget = budget.within(budget.remaining().unwrap_or(PATIENCE));
            let solutions = unless_too_long(by_count(board, limit, seed, &budget))?;
            solutions.map(exact).ok_or(StatisticsError::Unmixed)
        }
    }
}

impl Sample {
    /// The memory that `limit` draws from `board` take.
    pub fn bytes(board: &Board, limit: usize) -> usize {
        /// A draw's vector, its rank and its place in the order, while they are sorted.
        const OVERHEAD: usize = 96;
        limit.saturating_mul(board.n() as usize * size_of::<u32>() + OVERHEAD)
    }
}

fn by_count(
    board: &Board,
    limit: usize,
    seed: u64,
    budget: &Budget,
) -> Result<Vec<Vec<u32>>, SearchError> {
    fn from(
        enumerator: &impl Enumerator,
        limit: usize,
        seed: u64,
        budget: &Budget,
    ) -> Result<Vec<Vec<u32>>, SearchError> {
        let counts = parts::counts(enumerator, budget)?;
        let _memory = reserve(enumerator.scratch_bytes() + size_of_val(&*counts), budget)?;
        Ok(draw(enumerator, &counts, limit, seed, budget)?)
    }
    if frontier::suits(board) {
        from(&FrontierCounter::new(board), limit, seed, budget)
    } else {
        from(&CompletionCounter::new(board, budget)?, limit, seed, budget)
    }
}

/// Each draw has a chain of its own, so that the draws are independent however well they mix.
fn by_chain(
    board: &Board,
    sweeps: u64,
    limit: usize,
    seed: u64,
    budget: &Budget,
) -> Result<Vec<Vec<u32>>, SearchError> {
    let pace = Pace::start(budget);
    let (solutions, failure) = repeat(0..limit, Chain::bytes(board), budget, |index| {
        // The draws that other threads have under way count as done, so this errs on the low side.
        let time_left = pace.elapsed(budget).mul_f64((limit - index) as f64 / (index + 1) as f64);
        pace.check(Some(time_left), budget)?;
        let mut chain = Chain::new(board, derive_seed(seed, index as u64), budget)?;
        for _ in 0..sweeps {
            chain.sweep(u64::MAX, budget)?;
        }
        chain.into_solution(budget)
    });
    failure.map_or(Ok(solutions), Err)
}
