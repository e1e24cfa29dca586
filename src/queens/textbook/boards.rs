//! The four board types. Each counts the cells, flags or words that it touches.

use std::ops::Range;

use crate::trace::{Listing, Setter};

/// The largest board. Its tree has 27 million calls, and each further row multiplies that by six.
pub const MAX_N: u32 = 14;

const SIDE: usize = MAX_N as usize;
const DIAGONALS: usize = 2 * SIDE - 1;

/// A board that is filled from the top, one queen to a row.
pub trait Squares {
    /// The same in Python.
    const LISTING: Listing;

    fn new(n: usize) -> Self;

    /// The first column from `from` on where `row`'s queen would be safe.
    fn first_safe(&mut self, row: usize, from: usize) -> Option<usize>;

    fn place(&mut self, row: usize, col: usize);

    /// Takes back the last queen placed.
    fn remove(&mut self, row: usize, col: usize);

    fn checks(&self) -> u64;

    /// What it knows of the board, now that `row` is the first without a queen.
    fn show_state<'a>(&self, _row: usize, data: Setter<'a>) -> Setter<'a> {
        data
    }

    /// Where it had to look to test `cols` of `row`, if that is not plain from its state.
    fn show_search<'a>(&self, _row: usize, _cols: Range<usize>, data: Setter<'a>) -> Setter<'a> {
        data
    }
}

/// The columns in line with `col`, `distance` rows away: straight on, to the left, to the right.
fn in_line(n: usize, col: usize, distance: usize) -> impl Iterator<Item = usize> {
    [col, col.wrapping_sub(distance), col + distance].into_iter().filter(move |&col| col < n)
}

/// Knows only where the queens are, and looks for an attacker each time that it is asked.
pub struct Scan {
    n: usize,
    has_queen: [[bool; SIDE]; SIDE],
    checks: u64,
}

impl Scan {
    /// Tells `look_at` of each square that it reads.
    fn is_attacked(&self, row: usize, col: usize, mut look_at: impl FnMut([usize; 2])) -> bool {
        (1..=row).any(|distance| {
            in_line(self.n, col, distance).any(|col| {
                look_at([row - distance, col]);
                self.has_queen[row - distance][col]
            })
        })
    }

    fn set(&mut self, row: usize, col: usize, has_queen: bool) {
        self.checks += 1;
        self.has_queen[row][col] = has_queen;
    }
}

impl Squares for Scan {
    const LISTING: Listing = Listing::new(include_str!("python/queens_scan.py"));

    fn new(n: usize) -> Self {
        Self { n, has_queen: [[false; SIDE]; SIDE], checks: 0 }
    }

    fn first_safe(&mut self, row: usize, from: usize) -> Option<usize> {
        let mut checks = self.checks;
        let safe = (from..self.n).find(|&col| !self.is_attacked(row, col, |_| checks += 1));
        self.checks = checks;
        safe
    }

    fn show_search<'a>(&self, row: usize, cols: Range<usize>, data: Setter<'a>) -> Setter<'a> {
        let mut scanned = Vec::new();
        for col in cols {
            self.is_attacked(row, col, |square| scanned.push(square));
        }
        data.set("scanned", scanned)
    }

    fn place(&mut self, row: usize, col: usize) {
        self.set(row, col, true);
    }

    fn remove(&mut self, row: usize, col: usize) {
        self.set(row, col, false);
    }

    fn checks(&self) -> u64 {
        self.checks
    }
}

/// Keeps a count of each square's attackers: one look to ask, but many to place or remove.
pub struct Marks {
    n: usize,
    attackers: [[i8; SIDE]; SIDE],
    checks: u64,
}

impl Marks {
    fn mark_rows_below(&mut self, row: usize, col: usize, change: i8) {
        for distance in 1..self.n - row {
            in_line(self.n, col, distance).for_each(|col| {
                self.checks += 1;
                self.attackers[row + distance][col] += change;
            });
        }
    }
}

impl Squares for Marks {
    const LISTING: Listing = Listing::new(include_str!("python/queens_marks.py"));

    fn new(n: usize) -> Self {
        Self { n, attackers: [[0; SIDE]; SIDE], checks: 0 }
    }

    fn first_safe(&mut self, row: usize, from: usize) -> Option<usize> {
        (from..self.n).find(|&col| {
            self.checks += 1;
            self.attackers[row][col] == 0
        })
    }

    fn place(&mut self, row: usize, col: usize) {
        self.mark_rows_below(row, col, 1);
    }

    fn remove(&mut self, row: usize, col: usize) {
        self.mark_rows_below(row, col, -1);
    }

    fn show_state<'a>(&self, _: usize, data: Setter<'a>) -> Setter<'a> {
        let rows = self.attackers[..self.n].iter().map(|row| &row[..self.n]);
        data.set("attackers", rows.collect::<Vec<_>>())
    }

    fn checks(&self) -> u64 {
        self.checks
    }
}

/// Keeps one flag for each line: `row + col` is constant along a rising diagonal, and
/// `row - col + n - 1` along a falling one.
pub struct Arrays {
    n: usize,
    column_free: [bool; SIDE],
    rising_free: [bool; DIAGONALS],
    falling_free: [bool; DIAGONALS],
    checks: u64,
}

impl Arrays {
    /// The flags of the three lines through a square. Each counts as a check when it is reached.
    fn flags(&mut self, row: usize, col: usize) -> impl Iterator<Item = &mut bool> {
        let column = &mut self.column_free[col];
        let rising = &mut self.rising_free[row + col];
        let falling = &mut self.falling_free[row + self.n - 1 - col];
        [column, rising, falling].into_iter().inspect(|_| self.checks += 1)
    }
}

impl Squares for Arrays {
    const LISTING: Listing = Listing::new(include_str!("python/queens_arrays.py"));

    fn new(n: usize) -> Self {
        Self {
            n,
            column_free: [true; SIDE],
            rising_free: [true; DIAGONALS],
            falling_free: [true; DIAGONALS],
            checks: 0,
        }
    }

    fn first_safe(&mut self, row: usize, from: usize) -> Option<usize> {
        (from..self.n).find(|&col| self.flags(row, col).all(|free| *free))
    }

    fn place(&mut self, row: usize, col: usize) {
        self.flags(row, col).for_each(|free| *free = false);
    }

    fn remove(&mut self, row: usize, col: usize) {
        self.flags(row, col).for_each(|free| *free = true);
    }

    fn show_state<'a>(&self, _: usize, data: Setter<'a>) -> Setter<'a> {
        let diagonals = 2 * self.n - 1;
        data.set("column_free", &self.column_free[..self.n])
            .set("rising_free", &self.rising_free[..diagonals])
            .set("falling_free", &self.falling_free[..diagonals])
    }

    fn checks(&self) -> u64 {
        self.checks
    }
}

/// Keeps each row's attacks as bit masks, so that one look finds the next safe square.
pub struct Bits {
    rows: [RowMasks; SIDE + 1],
    checks: u64,
}

/// Bit `col` of a mask stands for column `col` of one row.
#[derive(Clone, Copy, Default)]
struct RowMasks {
    columns: u32,
    rising: u32,
    falling: u32,
    safe: u32,
}

impl RowMasks {
    const WORDS: u64 = (size_of::<Self>() / size_of::<u32>()) as u64;
}

impl Squares for Bits {
    const LISTING: Listing = Listing::new(include_str!("python/queens_bits.py"));

    fn new(n: usize) -> Self {
        // Columns past the edge count as taken.
        let columns = u32::MAX << n;
        Self { rows: [RowMasks { columns, safe: !columns, ..RowMasks::default() }; _], checks: 0 }
    }

    fn first_safe(&mut self, row: usize, from: usize) -> Option<usize> {
        self.checks += 1;
        let safe = self.rows[row].safe & (u32::MAX << from);
        (safe != 0).then(|| safe.trailing_zeros() as usize)
    }

    fn place(&mut self, row: usize, col: usize) {
        self.checks += RowMasks::WORDS;
        let (above, queen) = (self.rows[row], 1 << col);
        let columns = above.columns | queen;
        let rising = (above.rising | queen) >> 1;
        let falling = (above.falling | queen) << 1;
        let safe = !(columns | rising | falling);
        self.rows[row + 1] = RowMasks { columns, rising, falling, safe };
    }

    /// Placing changed only the next row's masks, so there is nothing to undo.
    fn remove(&mut self, _: usize, _: usize) {}

    fn show_state<'a>(&self, row: usize, data: Setter<'a>) -> Setter<'a> {
        let (masks, on_board) = (self.rows[row], self.rows[0].safe);
        data.set("row", row)
            .set("columns", masks.columns & on_board)
            .set("rising", masks.rising)
            .set("falling", masks.falling & on_board)
            .set("safe", masks.safe)
    }

    fn checks(&self) -> u64 {
        self.checks
    }
}
