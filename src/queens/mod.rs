//! N-Queens: boards with constraints, and the ways to count, list and complete them.

mod board;

pub mod count;
pub mod frontier;
pub mod textbook;

pub use board::{Board, BoardError, MAX_N, Square};
