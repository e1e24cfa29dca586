//! N-Queens: boards with constraints, and the ways to count, list and complete them.

mod board;
mod conflicts;
mod entry;
mod error;
mod lines;

pub mod count;
pub mod frontier;
pub mod join;
pub mod list;
pub mod solve;
pub mod textbook;

pub use board::{Board, BoardError, MAX_N, Square, ensure_on_board};
pub use conflicts::{Conflict, ConflictKind, conflicts, conflicts_memory, squares_of};
pub use entry::{count, solve};
pub use error::SearchError;
