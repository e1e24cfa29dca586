//! A grid's free rows, in the form that the kernel searches.

use super::{Grid, MAX_ROWS, bits};

/// A listed solution is a key of these bits for each free row: its column's rank among the free ones.
pub(super) const RANK_BITS: u32 = 4;

/// The most free rows that the kernel can list at once, since a key is one `u64`.
pub const MAX_LISTED_ROWS: usize = (u64::BITS / RANK_BITS) as usize;

/// A row that needs a queen.
#[derive(Clone, Copy, Default)]
pub(super) struct FreeRow {
    /// Where it lies on the board.
    pub index: u32,
    /// Its open squares, with the leftmost free column as bit 0.
    pub open: u32,
}

/// The free rows from the top, moved left so that they fit the narrowest lanes.
pub(super) struct Plan {
    rows: [FreeRow; MAX_ROWS],
    len: usize,
    /// The free columns, with the leftmost as bit 0.
    pub cols: u32,
}

impl Plan {
    /// The plan for a grid that has free rows; there are then at least two.
    pub fn new(grid: &Grid) -> Self {
        let cols = grid.free_cols();
        let margin = cols.trailing_zeros();
        let mut rows = [FreeRow::default(); MAX_ROWS];
        for (row, index) in rows.iter_mut().zip(grid.free_rows()) {
            *row = FreeRow { index, open: grid.open(index) >> margin };
        }
        Self { rows, len: grid.missing(), cols: cols >> margin }
    }

    pub fn rows(&self) -> &[FreeRow] {
        &self.rows[..self.len]
    }

    /// Whether every mask, and every shift from row to row, fits a lane of `lane_bits`.
    pub fn fits(&self, lane_bits: u32) -> bool {
        let height = self.rows[self.len - 1].index - self.rows[0].index;
        self.cols.ilog2().max(height) < lane_bits
    }
}

/// Appends the solution that each key stands for: a column for each row of `grid`.
pub(super) fn decode(grid: &Grid, keys: &[u64], solutions: &mut Vec<u8>) {
    let mut col_of_rank = [0; MAX_LISTED_ROWS];
    for (slot, col) in col_of_rank.iter_mut().zip(bits(grid.free_cols())) {
        *slot = col as u8;
    }
    let placed = grid.first_choices();
    for &key in keys {
        let (mut solution, mut key) = (placed, key);
        for row in grid.free_rows() {
            key = key.rotate_left(RANK_BITS);
            solution[row as usize] = col_of_rank[key as usize % MAX_LISTED_ROWS];
        }
        solutions.extend_from_slice(&solution[..grid.n() as usize]);
    }
}
