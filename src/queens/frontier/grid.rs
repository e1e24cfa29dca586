//! The open squares of a board, as one mask for each row.

use super::masks::{MAX_N, MAX_ROWS, all_lines, bits};
use super::symmetry::Symmetry;
use crate::queens::{Board, Square};

/// A partly filled board on which every forced queen has been placed.
///
/// Fixed queens, blocked squares, prefixes and symmetry classes all take this one form.
/// Operations return `None` when they leave a row or a column with no open square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    n: u32,
    /// A bit for each row that has no queen yet.
    free_rows: u32,
    /// Each row's open columns. In a row with a queen, that is her column alone.
    open: [u32; MAX_ROWS],
}

impl Grid {
    /// The grid of `board`.
    ///
    /// # Panics
    /// If the board is larger than [`MAX_N`].
    pub fn new(board: &Board) -> Option<Self> {
        let n = board.n();
        assert!(n <= MAX_N, "a grid has at most {MAX_N} rows");
        let mut grid = Self { n, free_rows: all_lines(n), open: [0; MAX_ROWS] };
        grid.open[..n as usize].fill(all_lines(n));
        grid.without(board.blocked().iter().copied())?.with_queens(board.fixed().iter().copied())
    }

    /// The number of rows, and of columns.
    pub fn n(&self) -> u32 {
        self.n
    }

    /// The rows that have no queen yet, from the top.
    pub fn free_rows(&self) -> impl Iterator<Item = u32> + use<> {
        bits(self.free_rows)
    }

    /// How many rows have no queen yet.
    pub fn missing(&self) -> usize {
        self.free_rows.count_ones() as usize
    }

    /// The open columns of `row`, from the left.
    pub fn choices(&self, row: u32) -> impl Iterator<Item = u32> + use<> {
        bits(self.open(row))
    }

    /// How many open squares `row` has.
    pub(super) fn width(&self, row: u32) -> u32 {
        self.open(row).count_ones()
    }

    /// The open columns of `row`, as a mask.
    pub(super) fn open(&self, row: u32) -> u32 {
        self.open[row as usize]
    }

    /// The columns that have no queen yet, as a mask.
    pub(super) fn free_cols(&self) -> u32 {
        self.free_rows().fold(0, |cols, row| cols | self.open(row))
    }

    /// The column of the queen in `row`, if it has one.
    pub fn queen(&self, row: u32) -> Option<u32> {
        (self.free_rows >> row & 1 == 0).then(|| self.open(row).trailing_zeros())
    }

    /// The leftmost open square of the first free row.
    pub fn first_open_square(&self) -> Option<Square> {
        self.free_rows().next().map(|row| Square { row, col: self.open(row).trailing_zeros() })
    }

    /// The ways to pick an open square in each row.
    pub(super) fn breadth(&self) -> f64 {
        self.free_rows().map(|row| f64::from(self.width(row))).product()
    }

    /// A rough measure of the kernel's work on this grid: a unit is some ten nanoseconds.
    pub fn effort(&self) -> f64 {
        /// Of a row's open squares, about one in this many outlasts the queens above it.
        const THINNING: f64 = 5.0;
        self.free_rows().map(|row| f64::from(self.width(row)) / THINNING).product()
    }

    /// Whether every queen of `solution` stands on an open square.
    pub fn admits(&self, solution: &[u32]) -> bool {
        solution.iter().zip(&self.open).all(|(col, open)| open >> col & 1 == 1)
    }

    /// A board with the same solutions.
    pub fn to_board(self) -> Board {
        let fixed = (0..self.n).filter_map(|row| Some(Square { row, col: self.queen(row)? }));
        let free_cols = self.free_cols();
        let blocked = self
            .free_rows()
            .flat_map(|row| bits(free_cols & !self.open(row)).map(move |col| Square { row, col }));
        Board::new(self.n, fixed.collect(), blocked.collect()).expect("a grid is a legal board")
    }

    /// Each row's first open column, which in a row with a queen is hers.
    pub fn first_choices(&self) -> [u8; MAX_ROWS] {
        self.open.map(|open| open.trailing_zeros() as u8)
    }

    /// The grid with queens on `squares` too, and then all those that they force.
    pub fn with_queens(mut self, squares: impl IntoIterator<Item = Square>) -> Option<Self> {
        for square in squares {
            self.place(square)?;
        }
        while let Some(square) = self.forced_square()? {
            self.place(square)?;
        }
        Some(self)
    }

    /// The grid with `squares` closed, and then the queens that this forces.
    pub fn without(mut self, squares: impl IntoIterator<Item = Square>) -> Option<Self> {
        for Square { row, col } in squares {
            self.open[row as usize] &= !(1 << col);
            if self.open(row) == 0 {
                return None;
            }
        }
        self.with_queens([])
    }

    /// The same squares on a turned or reflected board.
    pub(super) fn image(&self, symmetry: Symmetry) -> Self {
        let mut image = Self { n: self.n, free_rows: 0, open: [0; MAX_ROWS] };
        for row in 0..self.n {
            for col in self.choices(row) {
                let square = symmetry.apply(Square { row, col }, self.n);
                image.open[square.row as usize] |= 1 << square.col;
                image.free_rows |= (self.free_rows >> row & 1) << square.row;
            }
        }
        image
    }

    fn place(&mut self, Square { row, col }: Square) -> Option<()> {
        let queen = 1 << col;
        if self.open(row) & queen == 0 {
            return None;
        }
        for (other, open) in (0..self.n).zip(&mut self.open) {
            let distance = row.abs_diff(other);
            *open &= !(queen | queen << distance | queen >> distance);
        }
        self.open[row as usize] = queen;
        self.free_rows &= !(1 << row);
        Some(())
    }

    /// The last open square of some free row or column; the outer `None` if a line has none.
    fn forced_square(&self) -> Option<Option<Square>> {
        let (mut once, mut twice) = (0_u32, 0);
        for row in self.free_rows() {
            let open = self.open(row);
            if open & open.checked_sub(1)? == 0 {
                return Some(Some(Square { row, col: open.trailing_zeros() }));
            }
            twice |= once & open;
            once |= open;
        }
        (once.count_ones() == self.free_rows.count_ones()).then(|| {
            let col = bits(once & !twice).next()?;
            let row = self.free_rows().find(|&row| self.open(row) >> col & 1 == 1)?;
            Some(Square { row, col })
        })
    }
}
