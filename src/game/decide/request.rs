//! What can be asked of a position, and what comes back.

use super::level::SkillLevel;
use crate::game::rules::Move;
use crate::game::score::{Plies, Score, Value};

/// How far to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// Gives plain minimax's result at this depth, which is at least 1.
    Depth(Plies),
    /// Plays at this level.
    Level(SkillLevel),
}

impl Default for Strength {
    fn default() -> Self {
        Self::Level(SkillLevel::Best)
    }
}

/// A question about a position. The default asks for the best move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Request {
    /// How far to search.
    pub strength: Strength,
    /// Whether to score every legal move.
    pub analyze: bool,
    /// Varies the choice among equal moves.
    pub seed: Option<u64>,
}

/// The answer, as seen by the player to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decision {
    /// What the position is worth, or at a lower level the move picked.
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
    /// The move to play, unless the game is over.
    pub fn best_move(&self) -> Option<Move> {
        self.line.first().copied()
    }

    /// The answer for a game that has ended with `score`.
    pub fn finished(score: Score, request: Request) -> Self {
        let (value, options) = (Value::exactly(score), request.analyze.then(Vec::new));
        Self { value, depth: 0, line: Vec::new(), options, nodes: 0 }
    }
}
