//! A grid's free rows, in the form that the kernel searches.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u64x2};

use super::Grid;
use super::masks::{MAX_ROWS, bits};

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

/// The solutions that `keys` stand for, one after the other, each with a column for every row.
#[inline(always)]
pub(super) fn decode<S: Simd>(simd: S, grid: &Grid, keys: &[u64]) -> Vec<u8> {
    let n = grid.n() as usize;
    let mut col_of_rank = [0; MAX_LISTED_ROWS];
    for (slot, col) in col_of_rank.iter_mut().zip(bits(grid.free_cols())) {
        *slot = col as u8;
    }
    let col_of_rank = u8x16::from_slice(simd, &col_of_rank);
    // A free row takes its column from the key, whose ranks are unpacked last one first.
    // Any other row keeps its queen, since an index past the end selects zero.
    let (mut placed, mut sources) = (grid.first_choices(), [u8::MAX; MAX_ROWS]);
    for (row, source) in grid.free_rows().zip((0..MAX_LISTED_ROWS as u8).rev()) {
        (placed[row as usize], sources[row as usize]) = (0, source);
    }
    let mut solutions = vec![0; keys.len() * n + MAX_ROWS];
    for (index, &key) in keys.iter().enumerate() {
        let pairs: u8x16<S> = u64x2::splat(simd, key).bitcast();
        let ranks = (pairs & (MAX_LISTED_ROWS as u8 - 1)).zip_low(pairs >> RANK_BITS);
        let cols = col_of_rank.swizzle_dyn(ranks);
        for half in [0..MAX_ROWS / 2, MAX_ROWS / 2..MAX_ROWS] {
            let free = cols.swizzle_dyn_precise(u8x16::from_slice(simd, &sources[half.clone()]));
            let all = free | u8x16::from_slice(simd, &placed[half.clone()]);
            all.store_slice(&mut solutions[index * n..][half]);
        }
    }
    solutions.truncate(keys.len() * n);
    solutions
}
