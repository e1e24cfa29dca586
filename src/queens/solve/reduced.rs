//! What is left of a board once its queens have taken their lines.

use crate::queens::lines::{LineSet, bits, lines_through};
use crate::queens::{Board, Square};

/// The squares of a line that are examined at once, one to a bit.
const SPAN: u32 = u64::BITS;

/// Where each span of rows, and of columns, starts that may hold a free one.
pub struct Spans {
    n: u32,
    rows: Vec<u32>,
    columns: Vec<u32>,
}

impl Spans {
    /// The spans that cross a row or a column.
    pub fn across(&self, line: u32) -> &[u32] {
        if line < self.n { &self.columns } else { &self.rows }
    }
}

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

    /// The memory that one takes before queens are added.
    pub fn bytes(n: u32) -> usize {
        2 * LineSet::bytes(n)
    }

    /// Adds a queen on an open square.
    pub fn add(&mut self, queen: Square) {
        for line in lines_through(self.board.n(), queen) {
            self.taken.insert(line);
        }
        self.added.push(queen);
    }

    #[must_use]
    pub fn with(mut self, queens: impl IntoIterator<Item = Square>) -> Self {
        queens.into_iter().for_each(|queen| self.add(queen));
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

    /// The free rows and then the free columns.
    pub fn free_lines(&self) -> impl Iterator<Item = u32> {
        self.taken.absent(0..2 * self.board.n())
    }

    pub fn spans(&self) -> Spans {
        let n = self.board.n();
        let [rows, columns] = [0, n].map(|first| {
            let starts = (0..n).step_by(SPAN as usize);
            starts.filter(|&start| !self.taken.window(first + start) != 0).collect()
        });
        Spans { n, rows, columns }
    }

    /// The open squares of a free row or column, in order.
    pub fn open_along(&self, line: u32, spans: &Spans) -> impl Iterator<Item = Square> {
        spans.across(line).iter().flat_map(move |&start| self.open_in_span(line, start))
    }

    /// The open squares of a free row or column among the [`SPAN`] from `start` on.
    #[inline]
    pub fn open_in_span(&self, line: u32, start: u32) -> impl Iterator<Item = Square> {
        let n = self.board.n();
        let at = move |index| match line.checked_sub(n) {
            Some(col) => Square { row: index, col },
            None => Square { row: line, col: index },
        };
        let len = SPAN.min(n - start);
        let [row, col, rising, falling] = lines_through(n, at(start));
        let window = |first| self.taken.window(first);
        let is_row = line < n;
        let closed = if is_row {
            // Along a row, the numbers of the falling diagonals go down.
            let falling = window(falling + 1 - len).reverse_bits() >> (SPAN - len);
            window(col) | falling | self.blocked_from(at(start))
        } else {
            window(row) | window(falling)
        };
        bits(!(closed | window(rising)) & u64::MAX >> (SPAN - len))
            .map(move |offset| at(start + offset))
            .filter(move |&square| is_row || !self.is_blocked(square))
    }

    /// The blocked squares among `first` and those that follow it in its row and span.
    #[inline]
    fn blocked_from(&self, first: Square) -> u64 {
        if !self.rows_with_blocks.contains(first.row) {
            return 0;
        }
        let blocked = self.board.blocked();
        blocked[blocked.partition_point(|&square| square < first)..]
            .iter()
            .take_while(|square| square.row == first.row && square.col < first.col + SPAN)
            .fold(0, |mask, square| mask | 1 << (square.col - first.col))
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
