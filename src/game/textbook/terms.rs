//! What both textbook searches are asked, answer and report.

use serde::{Deserialize, Serialize};

use crate::game::rules::Move;
use crate::trace::{Line, Listing};

/// A textbook algorithm. Both try moves in rising order and use no table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Algorithm {
    /// Searches every move.
    Minimax,
    /// Skips the moves that cannot change the result.
    #[default]
    AlphaBeta,
}

/// The result of a traced search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Traced<Score> {
    /// The first of the best moves. A finished game has none.
    #[serde(rename = "move")]
    pub best: Option<Move>,
    /// The root's value, for the player who moves there.
    pub score: Score,
    /// The leaves: finished games, and positions at the depth limit.
    pub evaluated: u64,
    /// How often moves were skipped.
    pub cutoffs: u64,
}

/// The lines of one Python function that events name.
#[derive(Clone, Copy)]
pub(super) struct Lines {
    pub header: Line,
    pub leaf: Line,
    pub recursion: Line,
    pub best: Line,
    /// Plain minimax has no such line.
    pub cutoff: Option<Line>,
    pub end: Line,
}

impl Lines {
    /// Those of the function that starts with `header`, and scores a leaf in the statement `leaf`.
    pub const fn of(listing: Listing, algorithm: Algorithm, header: &str, leaf: &str) -> Self {
        let body = listing.below(header);
        Self {
            header: body.line(header),
            leaf: body.line(leaf),
            recursion: body.line("value ="),
            best: body.below("if value").line("score"),
            cutoff: match algorithm {
                Algorithm::Minimax => None,
                Algorithm::AlphaBeta => Some(body.line("break")),
            },
            end: body.line("return score"),
        }
    }
}
