//! What is left of a board once its queens have taken their lines.

use crate::queens::lines::{LineSet, lines_through};
use crate::queens::{Board, Square};

/// A board and some queens added to its fixed ones. Lines are numbered as in [`lines_through`].
#[derive(Clone)]
pub struct Reduced<'a> {
    board: &'a Board,
    added: Vec<Square>,
    taken: LineSet,
    rows_with_blocks: LineSet,
}

impl<'a> Reduced<'a> {
    pub fn new(board: &'a Board) -> Self {
        let n = board.n();
        let (mut taken, mut rows_with_blocks) = (LineSet::new(n), LineSet::new(n));
        for line in board.fixed().iter().flat_map(|&queen| lines_through(n, queen)) {
            taken.insert(line);
        }
        for square in board.blocked() {
            rows_with_blocks.insert(square.row);
        }
        Self { board, added: Vec::new(), taken, rows_with_blocks }
    }

    /// Adds queens on open squares.
    #[must_use]
    pub fn with(mut self, queens: impl IntoIterator<Item = Square>) -> Self {
        for queen in queens {
            for line in lines_through(self.board.n(), queen) {
                self.taken.insert(line);
            }
            self.added.push(queen);
        }
        self
    }

    pub fn board(&self) -> &'a Board {
        self.board
    }

    /// The lines that the queens stand on.
    pub fn taken(&self) -> &LineSet {
        &self.taken
    }

    /// How many queens are missing.
    pub fn missing(&self) -> usize {
        self.board.free_rows() as usize - self.added.len()
    }

    pub fn free_rows(&self) -> Vec<u32> {
        self.free_from(0)
    }

    pub fn free_columns(&self) -> Vec<u32> {
        self.free_from(self.board.n())
    }

    fn free_from(&self, first: u32) -> Vec<u32> {
        let mut free = Vec::with_capacity(self.missing());
        self.taken.absent(first..first + self.board.n()).for_each(|line| free.push(line - first));
        free
    }

    #[inline]
    pub fn is_blocked(&self, square: Square) -> bool {
        self.rows_with_blocks.contains(square.row) && self.board.is_blocked(square)
    }

    /// Whether a queen may be added on `square`.
    #[inline]
    pub fn is_open(&self, square: Square) -> bool {
        let lines = lines_through(self.board.n(), square);
        !lines.iter().fold(false, |attacked, &line| attacked | self.taken.contains(line))
            && !self.is_blocked(square)
    }

    /// The open squares where a row or a column crosses `others`, which are columns or rows.
    pub fn open_along(&self, line: u32, others: &[u32]) -> impl Iterator<Item = Square> {
        let column = line.checked_sub(self.board.n());
        let crossing = move |&other| match column {
            Some(col) => Square { row: other, col },
            None => Square { row: line, col: other },
        };
        others.iter().map(crossing).filter(|&square| self.is_open(square))
    }

    /// The column of each row's queen, `more` included. Rows without a queen read 0.
    pub fn columns_with(&self, more: impl IntoIterator<Item = Square>) -> Vec<u32> {
        let mut columns = vec![0; self.board.n() as usize];
        for queen in self.board.fixed().iter().chain(&self.added).copied().chain(more) {
            columns[queen.row as usize] = queen.col;
        }
        columns
    }
}
