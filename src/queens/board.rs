//! A queens problem: the board's size, the queens already on it and the forbidden squares.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The largest board.
pub const MAX_N: u32 = 10_000_000;

/// A square, counted from 0 with row 0 at the top. In JSON it is `[row, col]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(u32, u32)", into = "(u32, u32)")]
pub struct Square {
    pub row: u32,
    pub col: u32,
}

impl From<(u32, u32)> for Square {
    fn from((row, col): (u32, u32)) -> Self {
        Self { row, col }
    }
}

impl From<Square> for (u32, u32) {
    fn from(square: Square) -> Self {
        (square.row, square.col)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.row, self.col)
    }
}

/// Why a board cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("n must be from 1 to {MAX_N}, not {0}")]
    Size(u32),
    #[error("{field}: {square} is off the board; rows and columns run from 0 to {last}")]
    OffBoard { field: &'static str, square: Square, last: u32 },
}

/// A board whose fixed queens lie on it and do not attack each other.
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
    pub fn new(
        n: u32,
        mut fixed: Vec<Square>,
        mut blocked: Vec<Square>,
    ) -> Result<Self, BoardError> {
        if !(1..=MAX_N).contains(&n) {
            return Err(BoardError::Size(n));
        }
        for (field, squares) in [("fixed", &mut fixed), ("blocked", &mut blocked)] {
            if let Some(&square) = squares.iter().find(|square| square.row.max(square.col) >= n) {
                return Err(BoardError::OffBoard { field, square, last: n - 1 });
            }
            squares.sort_unstable();
            squares.dedup();
        }
        Ok(Self { n, fixed, blocked })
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
}
