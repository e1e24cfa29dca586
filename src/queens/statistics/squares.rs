//! How many solutions have a queen on each square.

use super::error::{StatisticsError, ensure_at_most};
use super::parts::by_square;
use crate::budget::Budget;
use crate::queens::frontier::{self, FrontierCounter};
use crate::queens::memory::reserve;
use crate::queens::solve::{CompletionCounter, solve};
use crate::queens::{Board, SearchError};

/// The largest board for [`squares`], whose answer has a number for every square.
pub const MAX_SQUARES_N: u32 = 1000;

/// Smaller boards are too quick to gain from taking their blocked squares off a plain board.
const MIN_SUBTRACTED_N: u32 = 13;

/// Exact counts of a board's solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Squares {
    n: usize,
    total: u64,
    counts: Vec<u64>,
}

impl Squares {
    /// The number of solutions. Each row and each column adds up to it.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// For each row from the top, how many solutions have its queen in each column.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[u64]> {
        self.counts.chunks_exact(self.n)
    }
}

/// Counts the solutions of `board` that have a queen on each square.
///
/// ```
/// use queenside::budget::Budget;
/// use queenside::queens::{Board, squares};
///
/// let squares = squares(&Board::empty(8)?, &Budget::default())?;
/// assert_eq!(squares.total(), 92);
/// assert_eq!(squares.rows().next().unwrap(), [4, 8, 16, 18, 18, 16, 8, 4]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn squares(board: &Board, budget: &Budget) -> Result<Squares, StatisticsError> {
    ensure_at_most("the size of a board that is counted by square", board.n(), MAX_SQUARES_N)?;
    let n = board.n() as usize;
    let _memory = reserve(n * n * size_of::<u64>(), budget)?;
    let is_nearly_plain = board.fixed().is_empty() && board.blocked().len() <= n / 2;
    if is_nearly_plain && (MIN_SUBTRACTED_N..=frontier::MAX_N).contains(&board.n()) {
        return Ok(plain_less_blocked(board, budget)?);
    }
    Ok(visit_all(board, budget)?)
}

/// Blocked squares cost a board its symmetry. It is quicker to count the plain board, and then to
/// take off each solution for the first blocked square that it uses.
fn plain_less_blocked(board: &Board, budget: &Budget) -> Result<Squares, SearchError> {
    let visit = |fixed: &[_], blocked: &[_]| {
        let board = Board::new(board.n(), fixed.to_vec(), blocked.to_vec());
        visit_all(&board.expect("a lone queen on an open square is legal"), budget)
    };
    let mut squares = visit(&[], &[])?;
    for (index, &queen) in board.blocked().iter().enumerate() {
        let lost = visit(&[queen], &board.blocked()[..index])?;
        squares.total -= lost.total;
        squares.counts.iter_mut().zip(lost.counts).for_each(|(count, lost)| *count -= lost);
    }
    Ok(squares)
}

fn visit_all(board: &Board, budget: &Budget) -> Result<Squares, SearchError> {
    let n = board.n() as usize;
    let (total, counts) = if !frontier::suits(board) {
        by_square(&CompletionCounter::new(board, budget)?, n * n, budget)?
    } else if solve(board, 0, budget)?.is_some() {
        by_square(&FrontierCounter::new(board), n * n, budget)?
    } else {
        (0, vec![0; n * n])
    };
    Ok(Squares { n, total, counts })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::budget::Cores;
    use crate::queens::testing::{self, back_ends, boards, naive_solutions, seeded};
    use crate::queens::{Square, solutions, squares_of};
    use crate::random::Rng;

    fn tally(n: u32, solutions: impl IntoIterator<Item = Vec<u32>>) -> Squares {
        let n = n as usize;
        let mut squares = Squares { n, total: 0, counts: vec![0; n * n] };
        for solution in solutions {
            squares.total += 1;
            for Square { row, col } in squares_of(&solution) {
                squares.counts[row as usize * n + col as usize] += 1;
            }
        }
        squares
    }

    fn from_the_list(board: &Board) -> Squares {
        tally(board.n(), solutions(board, &Budget::single_threaded()).map(Result::unwrap))
    }

    #[test]
    fn plain_boards_agree_with_their_lists_on_every_back_end() {
        for board in (1..=12).map(|n| Board::empty(n).unwrap()) {
            let expected = Ok(from_the_list(&board));
            back_ends().for_each(|budget| assert_eq!(squares(&board, &budget), expected));
        }
    }

    #[test]
    fn both_methods_agree_on_more_rows_than_the_kernel_lists_at_once() {
        let mut rng = Rng::with_seed(1);
        let blocked = testing::squares_where(17, |_| rng.below(15) < 7);
        let many_rows = Board::new(17, vec![], blocked).unwrap();
        let by_rows = by_square(&FrontierCounter::new(&many_rows), 17 * 17, &Budget::default());
        let budget = Budget::new(Cores::new(3));
        let by_lines =
            by_square(&CompletionCounter::new(&many_rows, &budget).unwrap(), 17 * 17, &budget);
        assert!(by_rows.as_ref().is_ok_and(|(total, _)| *total > 0));
        assert_eq!(by_rows, by_lines);
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn constrained_boards_agree_with_a_naive_solver(board in boards(1..=45)) {
            let expected = tally(board.n(), naive_solutions(&board));
            assert_eq!(squares(&board, &Budget::single_threaded()), Ok(expected));
        }
    }

    proptest! {
        #![proptest_config(seeded(6))]

        #[test]
        fn blocked_boards_agree_with_their_lists(blocked in testing::squares(12, 1..=12)) {
            let (board, budget) = (Board::new(12, vec![], blocked).unwrap(), Budget::new(Cores::new(3)));
            let expected = Ok(from_the_list(&board));
            assert_eq!(visit_all(&board, &budget), expected);
            assert_eq!(plain_less_blocked(&board, &budget), expected);
        }
    }
}
