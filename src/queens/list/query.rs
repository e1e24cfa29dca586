//! Which solutions to list.

use std::sync::Arc;

use crate::queens::solve::Cursor;
use crate::queens::{Board, frontier};

/// Some of a board's solutions, in some order.
#[derive(Clone, Debug)]
pub struct Query {
    /// The board, which the listing shares.
    pub board: Arc<Board>,
    /// The order, and where in it to start.
    pub start: Start,
    /// How many to pass over, counted from `start`.
    pub offset: u64,
    /// Only the smallest of each solution's rotations and reflections. For plain boards only.
    pub unique: bool,
}

/// An order of the solutions, and a place in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    /// Lexicographic order.
    Lex {
        /// The list starts behind every solution that begins so, or at the first if this is empty.
        /// It holds at most `n` columns of the board, which may attack each other.
        after: Vec<u32>,
    },
    /// A random order, which is not uniform.
    Random {
        /// Picks the order.
        seed: u64,
        /// The place in it. The default is its start.
        cursor: Cursor,
    },
}

impl Query {
    /// All solutions of `board`, in lexicographic order.
    pub fn all(board: impl Into<Arc<Board>>) -> Self {
        let start = Start::Lex { after: Vec::new() };
        Self { board: board.into(), start, offset: 0, unique: false }
    }

    /// Whether it has more solutions than anyone can list, so that some always remain.
    pub fn is_inexhaustible(&self) -> bool {
        let is_random = matches!(self.start, Start::Random { .. });
        is_random && self.board.is_plain() && self.board.n() > frontier::MAX_N
    }
}
