//! Choosing how to count a board.

use serde::{Deserialize, Serialize};

use super::Shard;
use crate::queens::join::Join;
use crate::queens::{Board, SearchError, frontier};

/// Below this size the frontier is faster than the join.
const JOIN_FROM_N: u32 = 13;

/// A way to count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// Pairs of half-boards, for boards of 8 to 28 rows with no fixed queen.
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

    /// The fastest method for `board`, or for a `shard` of it. It depends on nothing else.
    pub fn fastest_for(board: &Board, shard: Option<Shard>) -> Self {
        // Each blocked square costs the join about as much as the empty board does.
        let is_nearly_plain = board.blocked().len() <= board.n() as usize / 2;
        if board.n() >= JOIN_FROM_N
            && is_nearly_plain
            && Self::Join.ensure_suits(board, shard).is_ok()
        {
            Self::Join
        } else if frontier::suits(board) {
            Self::Frontier
        } else {
            Self::Completion
        }
    }

    /// Refuses a board, or a shard of it, that this method cannot count at any speed.
    pub fn ensure_suits(self, board: &Board, shard: Option<Shard>) -> Result<(), SearchError> {
        Err(SearchError::Unsuited(match self {
            Self::Join if !Join::SIZES.contains(&(board.n() as usize)) => "join counts n = 8 to 28",
            Self::Join if !board.fixed().is_empty() => "join takes no fixed queens",
            Self::Join if !board.is_plain() && shard.is_some() => {
                "join has no shards of a board with blocked squares"
            }
            Self::Frontier if board.n() > frontier::MAX_N => "frontier counts up to n = 32",
            _ => return Ok(()),
        }))
    }
}
