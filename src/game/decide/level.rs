//! The levels of play, and how each falls short of the best.

use serde::{Deserialize, Serialize};

use crate::game::rules::Game;
use crate::game::score::Plies;

/// How well to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema), schema(as = Level))]
#[serde(rename_all = "lowercase")]
pub enum SkillLevel {
    /// Takes a win and blocks one. Otherwise it picks among the five moves that look best.
    Easy,
    /// Looks a few plies ahead, and picks one of the three moves that look best.
    Medium,
    /// Looks further ahead, and plays the move that looks best.
    Hard,
    /// Looks about twice as far ahead as `hard`.
    Expert,
    /// Searches until it has a proof or the time is up. Only this level knows the opening book.
    #[default]
    Best,
}

/// The limits of a level below the best.
pub struct Handicap {
    pub depth: Plies,
    /// It picks among this many of the moves that look best.
    pub candidates: usize,
}

impl SkillLevel {
    /// Every level, the weakest first.
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Best];

    pub(super) fn handicap<G: Game>(self, game: &G) -> Option<Handicap> {
        // Where `best` can rarely prove anything, the others look less far, to stay clearly below.
        let (depth, candidates) = match self {
            Self::Easy => (1, 5),
            Self::Medium => (2, 3),
            Self::Hard => (if game.is_proof_likely() { 4 } else { 3 }, 1),
            Self::Expert => (if game.is_proof_likely() { 7 } else { 5 }, 1),
            Self::Best => return None,
        };
        Some(Handicap { depth, candidates })
    }
}
