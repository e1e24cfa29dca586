//! The squares that a board leaves open, as a row of bits for each row that needs a queen.

use crate::queens::Board;
use crate::queens::lines::bits;

/// The columns in one word of a row.
pub const WORD: usize = u64::BITS as usize;

/// The open squares of the free rows, in the order that they are filled.
pub struct OpenSquares {
    n: usize,
    rows: Vec<usize>,
    masks: Vec<u64>,
}

impl OpenSquares {
    pub fn new(board: &Board) -> Self {
        let n = board.n() as usize;
        let mut rows: Vec<_> = (0..n).filter(|&row| board.fixed_in(row as u32).is_none()).collect();
        // The last rows are the hard ones to fill, and those at the edges keep the most choice.
        rows.sort_by_key(|&row| (2 * row + 1).abs_diff(n));
        let mut open = Self { n, masks: vec![0; rows.len() * n.div_ceil(WORD)], rows };

        let mut is_taken = vec![false; open.lines()];
        for queen in board.fixed() {
            for first in open.first_lines(queen.row as usize) {
                is_taken[first + queen.col as usize] = true;
            }
        }
        for (step, &row) in open.rows.iter().enumerate() {
            let firsts = open.first_lines(row);
            let mask = &mut open.masks[step * n.div_ceil(WORD)..];
            for col in (0..n).filter(|col| firsts.iter().all(|first| !is_taken[first + col])) {
                mask[col / WORD] |= 1 << (col % WORD);
            }
            let blocked = board.blocked();
            let blocked = &blocked[blocked.partition_point(|square| (square.row as usize) < row)..];
            for square in blocked.iter().take_while(|square| square.row as usize == row) {
                mask[square.col as usize / WORD] &= !(1 << (square.col as usize % WORD));
            }
        }
        open
    }

    /// The memory that those of `board` take.
    pub fn bytes(board: &Board) -> usize {
        board.free_rows() as usize * (board.n() as usize).div_ceil(WORD) * size_of::<u64>()
    }

    pub fn n(&self) -> usize {
        self.n
    }

    /// The words in a row.
    pub fn words(&self) -> usize {
        self.n.div_ceil(WORD)
    }

    /// How many numbers the columns and the diagonals take together. The columns come first.
    pub fn lines(&self) -> usize {
        5 * self.n
    }

    /// The free rows, in order.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> {
        let masks = self.masks.chunks_exact(self.words());
        self.rows.iter().zip(masks).map(|(&row, mask)| Row { firsts: self.first_lines(row), mask })
    }

    fn first_lines(&self, row: usize) -> [usize; 3] {
        [0, self.n + row, 4 * self.n - 1 - row]
    }
}

/// A row that needs a queen.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// The column and the two diagonals of its first square. Each next square has the next three.
    pub firsts: [usize; 3],
    /// A bit for each open square.
    pub mask: &'a [u64],
}

impl Row<'_> {
    /// Calls `visit` with the column of each open square.
    #[inline(always)]
    pub fn for_each_open(self, mut visit: impl FnMut(usize)) {
        for (word, &mask) in self.mask.iter().enumerate() {
            bits(mask).for_each(|bit| visit(word * WORD + bit as usize));
        }
    }

    /// The column and the two diagonals through the square in `col`.
    #[inline(always)]
    pub fn lines(self, col: usize) -> [usize; 3] {
        self.firsts.map(|first| first + col)
    }
}
