//! The vector frontier: backtracking on thousands of partial boards at once, for n up to 32.
//!
//! A [`Grid`] holds the squares that are still open. The [`Kernel`] counts or lists a grid's
//! solutions, and a [`FrontierCounter`] splits a board into grids. `docs/frontier.md` has the method.

mod borders;
mod burnside;
mod counter;
mod grid;
mod kernel;
mod plan;
mod sweep;
mod symmetry;
#[cfg(test)]
pub(crate) mod testing;

pub use burnside::unique_from_total;
pub use counter::FrontierCounter;
pub use grid::Grid;
pub use kernel::{Kernel, MAX_LISTED_SOLUTIONS, SCRATCH_BYTES};
pub use plan::MAX_LISTED_ROWS;
pub use symmetry::{UNPLACED, has_smaller_image};

use super::Board;

/// The largest board whose rows fit a vector lane.
pub const MAX_N: u32 = u32::BITS;

/// The length of an array with an element for each row.
const MAX_ROWS: usize = MAX_N as usize;

/// The two methods tie, as measured, when this share of the free rows' squares is open.
const SPARSE: f64 = 0.47;

/// Whether the kernel is the faster way through `board`'s solutions. It depends on nothing else.
///
/// The kernel takes rows from the top. Where many rows are free and most squares closed, a search
/// that always takes the tightest line visits so many fewer boards that vectors cannot make up.
pub fn suits(board: &Board) -> bool {
    let is_dense = |grid: Grid| {
        let sparse_breadth: f64 =
            grid.free_rows().map(|_| SPARSE * grid.missing() as f64).product();
        grid.missing() <= MAX_LISTED_ROWS || grid.breadth() >= sparse_breadth
    };
    board.n() <= MAX_N && Grid::new(board).is_none_or(is_dense)
}

/// The positions of a mask's set bits, lowest first.
fn bits(mut mask: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros())?;
        mask &= mask - 1;
        Some(lowest)
    })
}

/// A mask with a bit for each of `n` lines.
fn all_lines(n: u32) -> u32 {
    u32::MAX >> (MAX_N - n)
}
