//! The complete search: it finds every solution, or proves that there is none.
//!
//! A board becomes a [`Cover`] problem: choose open squares so that each required row and column
//! has exactly one, and no other line more than one. The search makes every forced move, and then
//! branches on the line that has few squares left and has often run out of them.
//!
//! Near the root it works on lists, which hold any number of lines, and looks for pigeonholes
//! (`hall`). Once the lines are few and short it packs them into vector registers (`packed`,
//! `kernel`), and that is where a hard board spends its time.

mod batch;
mod cover;
mod effort;
mod find;
mod hall;
mod kernel;
mod packed;
mod position;
mod search;

pub use batch::{Batch, Survey};
pub use cover::{Cover, max_squares};
pub use effort::{Effort, Halt};
pub use position::Branches;
pub use search::Search;

use crate::queens::Board;

/// The most memory that a cover of `board` takes, with its searches on `threads` threads.
pub fn memory_needed(board: &Board, threads: usize) -> usize {
    // Bytes for each square and each line: in the cover, and in each copy of a search.
    const COVER: (usize, usize) = (48, 8);
    const SEARCH: (usize, usize) = (12, 40);

    let squares = max_squares(board);
    let lines = (4 * squares).min(6 * board.n() as usize);
    let bytes = |(per_square, per_line)| per_square * squares + per_line * lines;
    let per_thread = bytes(SEARCH) + packed::memory_needed(board.free_rows() as usize);
    bytes(COVER) + bytes(SEARCH) + threads * per_thread + batch::memory_needed(board)
}
