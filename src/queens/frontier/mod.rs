//! The vector frontier: backtracking on thousands of partial boards at once, for n up to 32.
//!
//! A [`Grid`] holds the squares that are still open. The kernel counts or lists a grid's
//! solutions, and a [`FrontierCounter`] splits a board into grids. `docs/frontier.md` has the method.

mod borders;
mod burnside;
mod counter;
mod enumerator;
mod forecast;
mod grid;
mod kernel;
mod masks;
mod plan;
mod sweep;
mod symmetry;

pub(super) use burnside::unique_from_total;
pub use counter::FrontierCounter;
pub use grid::Grid;
pub(super) use kernel::{Kernel, MAX_LISTED_SOLUTIONS};
pub use masks::MAX_N;
pub(super) use plan::MAX_LISTED_ROWS;
pub(super) use symmetry::{UNPLACED, has_smaller_image};

use super::Board;

/// The two methods tie, as measured, when this share of the free rows' squares is open.
const SPARSE: f64 = 0.47;

/// Whether the kernel is the faster way through `board`'s solutions. It depends on nothing else.
///
/// The kernel takes rows from the top. Where many rows are free and most squares closed, a search
/// that always takes the tightest line visits so many fewer boards that vectors cannot make up.
pub(super) fn suits(board: &Board) -> bool {
    let is_dense = |grid: Grid| {
        let sparse_breadth: f64 =
            grid.free_rows().map(|_| SPARSE * grid.missing() as f64).product();
        grid.missing() <= MAX_LISTED_ROWS || grid.breadth() >= sparse_breadth
    };
    board.n() <= MAX_N && Grid::new(board).is_none_or(is_dense)
}
