//! A queens problem: the board's size, the queens already on it and the forbidden squares.

use super::conflicts::{Conflict, conflicts};
use super::square::{Square, squares_of};
use crate::budget::{Budget, Stopped};

/// The largest board.
pub const MAX_N: u32 = 10_000_000;

/// Why a board cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    /// The size is out of range.
    #[error("n must be from 1 to {MAX_N}, not {0}")]
    Size(u32),
    /// A square is outside the board.
    #[error("{field}: {square} is off the board; rows and columns run from 0 to {last}")]
    OffBoard {
        /// The list that it is in.
        field: &'static str,
        /// The first such square.
        square: Square,
        /// The board's last row.
        last: u32,
    },
    /// Two fixed queens attack each other.
    #[error(
        "fixed: the queens on {} and {} attack each other along a {}; move or remove one",
        .0.squares[0], .0.squares[1], .0.kind
    )]
    Attack(Conflict),
    /// A square is both fixed and blocked.
    #[error("fixed: the queen on {0} stands on a blocked square; take it out of fixed or blocked")]
    FixedOnBlocked(Square),
}

/// A board whose fixed queens stand on allowed squares and do not attack each other.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    n: u32,
    fixed: Vec<Square>,
    blocked: Vec<Square>,
}

impl Board {
    /// An `n` by `n` board with no constraints.
    pub fn empty(n: u32) -> Result<Self, BoardError> {
        Self::new(n, Vec::new(), Vec::new())
    }

    /// A board with queens on `fixed`, where no queen may go on `blocked`.
    ///
    /// Both are sets: their order does not matter, and nor does naming a square twice.
    pub fn new(
        n: u32,
        mut fixed: Vec<Square>,
        mut blocked: Vec<Square>,
    ) -> Result<Self, BoardError> {
        if !(1..=MAX_N).contains(&n) {
            return Err(BoardError::Size(n));
        }
        for (field, squares) in [("fixed", &mut fixed), ("blocked", &mut blocked)] {
            ensure_on_board(n, field, squares.iter().copied())?;
            squares.sort_unstable();
            squares.dedup();
        }
        let board = Self { n, fixed, blocked };
        if let Some(conflict) = conflicts(n, board.fixed.iter().copied(), 1).pop() {
            return Err(BoardError::Attack(conflict));
        }
        match board.fixed.iter().find(|&&queen| board.is_blocked(queen)) {
            Some(&queen) => Err(BoardError::FixedOnBlocked(queen)),
            None => Ok(board),
        }
    }

    /// The number of rows, and of columns.
    pub fn n(&self) -> u32 {
        self.n
    }

    /// The queens already placed, by row.
    pub fn fixed(&self) -> &[Square] {
        &self.fixed
    }

    /// The forbidden squares, by row and then by column.
    pub fn blocked(&self) -> &[Square] {
        &self.blocked
    }

    /// Whether nothing is fixed or blocked, so that the board has all eight symmetries.
    pub fn is_plain(&self) -> bool {
        self.fixed.is_empty() && self.blocked.is_empty()
    }

    /// Whether `square` is forbidden.
    pub fn is_blocked(&self, square: Square) -> bool {
        self.blocked.binary_search(&square).is_ok()
    }

    /// The column of the fixed queen in `row`, if it has one.
    pub fn fixed_in(&self, row: u32) -> Option<u32> {
        let index = self.fixed.binary_search_by_key(&row, |queen| queen.row).ok()?;
        Some(self.fixed[index].col)
    }

    /// The memory that the lists of squares take.
    pub fn bytes(&self) -> usize {
        (self.fixed.len() + self.blocked.len()) * size_of::<Square>()
    }

    /// How many rows have no fixed queen.
    pub fn free_rows(&self) -> u32 {
        self.n - self.fixed.len() as u32
    }

    /// Whether `solution` fills this board, with its fixed queens and off its blocked squares.
    ///
    /// On a huge board that takes long enough to be worth cancelling.
    pub fn admits(&self, solution: &[u32], budget: &Budget) -> Result<bool, Stopped> {
        let has_queen = |square: &Square| solution[square.row as usize] == square.col;
        let queens = squares_of(solution).take_while(|_| !budget.is_cancelled());
        let is_admitted = solution.len() == self.n as usize
            && solution.iter().all(|&col| col < self.n)
            && self.fixed.iter().all(has_queen)
            && !self.blocked.iter().any(has_queen)
            && conflicts(self.n, queens, 1).is_empty();
        if budget.is_cancelled() { Err(Stopped::Cancelled) } else { Ok(is_admitted) }
    }
}

/// Refuses the first of `squares` that is off an `n` by `n` board, as a fault of `field`.
pub fn ensure_on_board(
    n: u32,
    field: &'static str,
    mut squares: impl Iterator<Item = Square>,
) -> Result<(), BoardError> {
    match squares.find(|square| square.row.max(square.col) >= n) {
        Some(square) => Err(BoardError::OffBoard { field, square, last: n - 1 }),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn board(n: u32, fixed: &[(u32, u32)], blocked: &[(u32, u32)]) -> Result<Board, BoardError> {
        let squares = |pairs: &[(u32, u32)]| pairs.iter().copied().map(Square::from).collect();
        Board::new(n, squares(fixed), squares(blocked))
    }

    #[test]
    fn attacking_queens_are_named() {
        let error = board(8, &[(5, 5), (0, 3), (1, 1)], &[]).unwrap_err().to_string();
        assert!(error.contains("1:1 and 5:5 attack each other along a diagonal"), "{error}");
    }

    #[test]
    fn a_queen_may_not_stand_on_a_blocked_square() {
        let refusal = BoardError::FixedOnBlocked(Square { row: 2, col: 3 });
        assert_eq!(board(8, &[(2, 3)], &[(0, 0), (2, 3)]), Err(refusal));
    }

    #[test]
    fn a_repeated_square_counts_once() {
        assert_eq!(board(8, &[(2, 3), (2, 3)], &[]).unwrap().free_rows(), 7);
    }

    #[test]
    fn only_whole_legal_solutions_are_admitted() {
        let budget = Budget::single_threaded();
        let admits = |board: &Board, solution: &[u32]| board.admits(solution, &budget).unwrap();
        let plain = board(4, &[], &[]).unwrap();
        assert!(admits(&plain, &[1, 3, 0, 2]));
        for wrong in [&[1, 3, 0][..], &[1, 3, 0, 4], &[1, 3, 2, 0], &[1, 3, 0, 3]] {
            assert!(!admits(&plain, wrong), "{wrong:?}");
        }
        assert!(!admits(&board(4, &[(0, 2)], &[]).unwrap(), &[1, 3, 0, 2]));
        assert!(!admits(&board(4, &[], &[(3, 2)]).unwrap(), &[1, 3, 0, 2]));
    }
}
