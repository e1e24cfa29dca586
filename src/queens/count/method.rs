//! Choosing how to count a board.

use serde::{Deserialize, Serialize};

use crate::queens::join::Join;
use crate::queens::{Board, frontier};

/// A way to count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// Pairs of half-boards, for plain boards.
    Join,
    /// Backtracking on vectors, for boards of up to 32 rows that are not mostly closed.
    Frontier,
    /// Backtracking on the tightest free row or column, for any board.
    Completion,
}

impl Method {
    /// A shard's `format`. It rises if any shard of any board would hold other solutions.
    pub const fn split_version(self) -> u32 {
        match self {
            Self::Join | Self::Frontier | Self::Completion => 1,
        }
    }

    /// The fastest method for `board`. Shards rely on this depending on nothing else.
    pub fn fastest_for(board: &Board) -> Self {
        if board.is_plain() && Join::SIZES.contains(&(board.n() as usize)) {
            Self::Join
        } else if frontier::suits(board) {
            Self::Frontier
        } else {
            Self::Completion
        }
    }
}
