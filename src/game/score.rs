//! The scale on which positions are compared. A score is always seen by the player to move.

use serde::Serialize;

/// A proved result near ±[`WIN`], a draw at 0, or an estimate in between.
pub type Score = i32;

/// A number of plies. A ply is one move by one player.
pub type Plies = u16;

/// The score of a game that is already won. Each ply still to play takes one off.
pub const WIN: Score = 10_000;

/// No evaluation function strays further from 0.
pub const MAX_ESTIMATE: Score = 5_000;

/// No game lasts longer.
pub const MAX_PLIES: Plies = 1_000;

/// Lies well inside the gap between estimates and proved results.
const DECISIVE: Score = 7_000;

/// The score of a win after `plies` more plies.
pub const fn win_in(plies: Plies) -> Score {
    WIN - plies as Score
}

/// The score of a loss after `plies` more plies.
pub const fn loss_in(plies: Plies) -> Score {
    -win_in(plies)
}

/// The plies until a won or lost game ends. Draws and estimates have none.
pub fn plies_to_end(score: Score) -> Option<Plies> {
    (score.abs() > DECISIVE).then(|| (WIN - score.abs()).max(0) as Plies)
}

/// The same result when its end is `plies` further away.
#[inline]
pub(super) fn delayed(score: Score, plies: Score) -> Score {
    score - plies * (Score::from(score > DECISIVE) - Score::from(score < -DECISIVE))
}

/// What a position's score means to the player who moved into it.
#[inline]
pub(super) fn for_parent(score: Score) -> Score {
    -delayed(score, 1)
}

/// The inverse of [`for_parent`].
#[inline]
pub(super) fn for_child(score: Score) -> Score {
    -delayed(score, -1)
}

/// How the game ends for the player to move, when both sides play their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The player wins.
    Win,
    /// The player loses.
    Loss,
    /// Nobody wins.
    Draw,
    /// It is not proved.
    Unknown,
}

/// A win or a loss that is proved, though its distance may not be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Forced {
    /// The player can force a win.
    Win,
    /// The opponent can force a win.
    Loss,
}

/// A score, and how much of it is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value {
    /// A win or loss that is not exact has the most extreme estimate.
    pub score: Score,
    /// Both the outcome and the distance to the end are proved.
    pub exact: bool,
    /// Who wins, if that much is proved.
    pub forced: Option<Forced>,
}

impl Value {
    /// The nearest value to `estimate` that agrees with what is `proved`.
    pub(super) fn new(proved: Bounds, estimate: Score) -> Self {
        let (score, exact) = (estimate.clamp(proved.lower, proved.upper), proved.is_exact());
        let forced = match proved {
            Bounds { lower: 1.., .. } => Some(Forced::Win),
            Bounds { upper: ..0, .. } => Some(Forced::Loss),
            _ => None,
        };
        let limit = if exact { WIN } else { MAX_ESTIMATE };
        Self { score: score.clamp(-limit, limit), exact, forced }
    }

    /// The value of a proved score.
    pub fn exactly(score: Score) -> Self {
        Self::new(Bounds::exactly(score), score)
    }

    /// The outcome, if it is proved.
    pub fn outcome(self) -> Outcome {
        match self.score {
            _ if !self.exact => Outcome::Unknown,
            1.. => Outcome::Win,
            0 => Outcome::Draw,
            ..0 => Outcome::Loss,
        }
    }

    /// The length of a proved win or loss.
    pub fn plies(self) -> Option<Plies> {
        plies_to_end(self.score).filter(|_| self.exact)
    }
}

/// The scores that matter to a caller: those above `alpha` and below `beta`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// The caller can have this much elsewhere.
    pub alpha: Score,
    /// The opponent would not allow this much.
    pub beta: Score,
}

impl Window {
    /// Asks for the score itself.
    pub const FULL: Self = Self { alpha: -WIN - 1, beta: WIN + 1 };

    /// The null window, which asks only whether the score reaches `goal`. That is far cheaper.
    pub const fn reaches(goal: Score) -> Self {
        Self { alpha: goal - 1, beta: goal }
    }

    /// The same question, put to the opponent after a move.
    #[inline]
    pub(super) fn for_child(self) -> Self {
        Self { alpha: for_child(self.beta), beta: for_child(self.alpha) }
    }
}

/// What is known of a score: it is from `lower` to `upper`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The least that it can be.
    pub lower: Score,
    /// The most that it can be.
    pub upper: Score,
}

impl Bounds {
    /// Nothing is known.
    pub const UNKNOWN: Self = Self { lower: -WIN, upper: WIN };

    /// The score is known.
    pub const fn exactly(score: Score) -> Self {
        Self { lower: score, upper: score }
    }

    pub(super) fn is_exact(self) -> bool {
        self.lower == self.upper
    }

    /// What this means to the player who moved into the position.
    pub(super) fn for_parent(self) -> Self {
        Self { lower: for_parent(self.upper), upper: for_parent(self.lower) }
    }

    /// What a search in `window` has shown by returning `score`.
    #[inline]
    pub(super) fn shown_by(score: Score, window: Window) -> Self {
        Self {
            lower: if score > window.alpha { score } else { -WIN },
            upper: if score < window.beta { score } else { WIN },
        }
    }

    /// Both pieces of knowledge together.
    #[inline]
    pub(super) fn and(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    /// What a search in `window` may return at once, if this is knowledge enough.
    #[inline]
    pub(super) fn answer(self, window: Window) -> Option<Score> {
        if self.lower >= window.beta.min(self.upper) {
            Some(self.lower)
        } else {
            (self.upper <= window.alpha).then_some(self.upper)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ply_flips_the_sign_and_lengthens_the_game() {
        assert_eq!(for_parent(loss_in(0)), win_in(1));
        assert_eq!(for_parent(win_in(3)), loss_in(4));
        assert_eq!(for_parent(MAX_ESTIMATE), -MAX_ESTIMATE);
        for score in [win_in(1), loss_in(MAX_PLIES), 0, 17] {
            assert_eq!(for_parent(for_child(score)), score);
        }
    }
}
