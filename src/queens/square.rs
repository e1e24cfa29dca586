//! A square of the board.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A square, counted from 0 with row 0 at the top. In JSON it is `[row, col]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(u32, u32)", into = "(u32, u32)")]
pub struct Square {
    /// From the top.
    pub row: u32,
    /// From the left.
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

/// The squares of a solution, whose element `row` is the column of that row's queen.
pub fn squares_of(solution: &[u32]) -> impl Iterator<Item = Square> + Clone {
    solution.iter().zip(0..).map(|(&col, row)| Square { row, col })
}

/// The last prefix, in lexicographic order, before all solutions that start with `prefix`.
///
/// It is empty if nothing comes before them.
pub fn prefix_before(mut prefix: Vec<u32>) -> Vec<u32> {
    while prefix.pop_if(|col| *col == 0).is_some() {}
    if let Some(col) = prefix.last_mut() {
        *col -= 1;
    }
    prefix
}
