//! Listing solutions as text, a chunk at a time.
//!
//! A [`Listing`] does nothing between two calls, so a slow reader costs it no thread, and its
//! state is small. What remains of it is again a [`Query`], which any process can take up.

mod format;
mod listing;
mod ordered;
mod pending;
mod round;
mod source;

use std::sync::Arc;

pub use format::{Format, MAX_TEXT_N};
pub use listing::{Listing, Progress, memory_needed};

use super::Board;
use super::solve::Cursor;

/// Which solutions to list.
#[derive(Clone, Debug)]
pub struct Query {
    pub board: Arc<Board>,
    pub start: Start,
    /// How many to pass over, counted from `start`.
    pub offset: u64,
    /// Only the smallest of each solution's rotations and reflections. For plain boards only.
    pub unique: bool,
    pub limit: Option<u64>,
}

/// An order of the solutions, and a place in it.
#[derive(Clone, Debug)]
pub enum Start {
    /// Lexicographic, behind every solution that begins with `after`, or from the first if that
    /// is empty. It holds at most `n` columns of the board, which may attack each other.
    Lex { after: Vec<u32> },
    /// The order that `seed` picks.
    Random { seed: u64, cursor: Cursor },
}

#[cfg(test)]
mod tests;
