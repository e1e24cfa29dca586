//! The solution that a seed picks: a uniform draw where that is quick, or else what a search finds.

use super::countable::is_countable;
use super::counter::CompletionCounter;
use super::reduced::Reduced;
use super::strategy::{checked, fill};
use crate::budget::{Budget, Stopped};
use crate::queens::enumerator::{Enumerator, draw};
use crate::queens::frontier::{self, FrontierCounter};
use crate::queens::memory::reserve;
use crate::queens::{Board, SearchError};

/// About a millisecond of counting. It covers empty boards up to n = 13.
const UNIFORM_NODES: u64 = 1 << 18;

/// One solution, checked, or `None` if it is proved that there is none.
///
/// The answer depends on `board` and `seed` alone, never on the CPU or the number of threads.
/// Seed 0 takes the quickest way to any solution. Other seeds give each solution the same chance if
/// the board can be counted in a millisecond or so. For larger ones, see
/// [`sample`](crate::queens::sample).
///
/// ```
/// use queenside::budget::Budget;
/// use queenside::queens::{Board, Square, solve};
///
/// let (corner, budget) = (vec![Square { row: 0, col: 0 }], Budget::default());
/// assert_eq!(solve(&Board::new(6, corner.clone(), vec![])?, 0, &budget)?, None);
/// assert!(solve(&Board::new(600, corner, vec![])?, 0, &budget)?.is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(board: &Board, seed: u64, budget: &Budget) -> Result<Option<Vec<u32>>, SearchError> {
    if seed == 0 || !is_countable(board, UNIFORM_NODES, budget)? {
        return find(board, seed, budget);
    }
    let _memory =
        reserve(board.n() as usize * size_of::<u32>() + Reduced::bytes(board.n()), budget)?;
    let solution = if frontier::suits(board) {
        draw_one(&FrontierCounter::new(board), seed, budget)?
    } else {
        draw_one(&CompletionCounter::new(board, budget)?, seed, budget)?
    };
    checked(solution, board, budget)
}

/// The solution that a search comes to first. `seed` varies it, but some are far likelier than others.
pub fn find(board: &Board, seed: u64, budget: &Budget) -> Result<Option<Vec<u32>>, SearchError> {
    fill(Reduced::new(board), seed, budget)
}

fn draw_one(
    enumerator: &impl Enumerator,
    seed: u64,
    budget: &Budget,
) -> Result<Option<Vec<u32>>, SearchError> {
    let _memory = reserve(enumerator.scratch_bytes(), budget)?;
    let mut scratch = enumerator.scratch();
    let count = |part| Ok((part, enumerator.count_part(part, &mut scratch, budget)?));
    let counts = (0..enumerator.parts()).map(count).collect::<Result<Vec<_>, Stopped>>()?;
    drop(scratch);
    Ok(draw(enumerator, &counts, 1, seed, budget)?.pop())
}
