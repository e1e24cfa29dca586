//! N-Queens: boards with constraints, and the ways to count, list and complete them.
//!
//! ```
//! use queenside::budget::Budget;
//! use queenside::queens::{self, Board, Square};
//!
//! let budget = Budget::default();
//! assert_eq!(queens::count(&Board::empty(8)?, &budget)?.total, 92);
//!
//! let board = Board::new(4, vec![Square { row: 0, col: 1 }], vec![])?;
//! assert_eq!(queens::solve(&board, 0, &budget)?, Some(vec![1, 3, 0, 2]));
//! assert_eq!(queens::solutions(&board, &budget).count(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod conflicts;
mod counter;
mod enumerator;
mod error;
mod join;
mod lines;
mod memory;
mod solve;
mod square;
#[cfg(test)]
pub(crate) mod testing;

pub mod count;
pub mod frontier;
pub mod list;
pub mod statistics;
pub mod textbook;

pub use board::{Board, BoardError, MAX_N, ensure_on_board};
pub use conflicts::{Conflict, ConflictKind, conflicts, conflicts_memory};
pub use count::count;
pub use error::SearchError;
pub use list::solutions;
pub use solve::solve;
pub use square::{Square, squares_of};
pub use statistics::{estimate, sample, squares};
