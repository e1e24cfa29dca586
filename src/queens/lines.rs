//! The lines along which queens attack, numbered so that one bit set covers all four directions.

use super::Square;

/// The numbers of the row, column and two diagonals through `square`, in that order.
///
/// Rows take `0..n`, columns `n..2n`, rising diagonals `2n..4n` and falling ones `4n..6n`.
#[inline]
pub fn lines_through(n: u32, Square { row, col }: Square) -> [u32; 4] {
    [row, n + col, 2 * n + row + col, 5 * n + row - col]
}

/// A set of the lines of one board.
#[derive(Clone, Debug)]
pub struct LineSet {
    words: Vec<u64>,
}

impl LineSet {
    /// No line of an `n` by `n` board.
    pub fn new(n: u32) -> Self {
        Self { words: vec![0; Self::bytes(n) / size_of::<u64>()] }
    }

    /// The memory that a set takes.
    pub fn bytes(n: u32) -> usize {
        (6 * n).div_ceil(u64::BITS) as usize * size_of::<u64>()
    }

    #[inline]
    pub fn contains(&self, line: u32) -> bool {
        self.words[(line / u64::BITS) as usize] >> (line % u64::BITS) & 1 == 1
    }

    /// Adds `line`, and says whether it was new.
    #[inline]
    pub fn insert(&mut self, line: u32) -> bool {
        let new = !self.contains(line);
        self.toggle_if(new, line);
        new
    }

    /// Adds or removes `line` if `condition` holds, without a branch.
    #[inline]
    pub fn toggle_if(&mut self, condition: bool, line: u32) {
        self.words[(line / u64::BITS) as usize] ^= u64::from(condition) << (line % u64::BITS);
    }
}
