//! What can be asked of a position, and what comes back.

use serde::{Deserialize, Serialize};

use crate::game::rules::Move;
use crate::game::score::{Plies, Score, Value};

/// How well to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Takes a win and blocks one. Otherwise it picks among the five moves that look best.
    Easy,
    /// Looks a few plies ahead, and picks one of the three moves that look best.
    Medium,
    /// Looks further ahead, and plays the move that looks best.
    Hard,
    /// Searches until it has a proof or the time is up.
    #[default]
    Best,
}

/// How far to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// Gives plain minimax's result at this depth, which is at least 1.
    Depth(Plies),
    Level(Level),
}

impl Default for Strength {
    fn default() -> Self {
        Self::Level(Level::Best)
    }
}

/// A question about a position. The default asks for the best move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Request {
    pub strength: Strength,
    /// Whether to score every legal move.
    pub analyze: bool,
    /// Varies the choice among equal moves.
    pub seed: Option<u64>,
}

/// The answer, as seen by the player to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decision {
    pub value: Value,
    /// How many plies ahead the value looks.
    pub depth: Plies,
    /// The expected play, starting with the move to play. It may stop short of the end.
    pub line: Vec<Move>,
    /// Every legal move, best first, if that was asked for.
    pub options: Option<Vec<(Move, Value)>>,
    /// The positions visited.
    pub nodes: u64,
}

impl Decision {
    /// The answer for a game that has ended with `score`.
    pub fn finished(score: Score, request: Request) -> Self {
        let (value, options) = (Value { score, exact: true }, request.analyze.then(Vec::new));
        Self { value, depth: 0, line: Vec::new(), options, nodes: 0 }
    }
}
