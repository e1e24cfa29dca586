//! The moves of the position that was asked about, and what is known of each.

use std::cmp::Reverse;

use crate::game::rules::{Game, Move};
use crate::game::score::{Bounds, MAX_ESTIMATE, Score, Value};

/// One legal move.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub mv: Move,
    /// Of equally good moves, the one with the lowest number here is played.
    pub preference: usize,
    pub proved: Bounds,
    /// From the deepest search so far. A move that was not the best may have only an upper bound.
    pub estimate: Score,
}

impl Choice {
    /// All legal moves, the most promising first.
    pub fn all<G: Game>(game: &G) -> Vec<Self> {
        let unknown =
            |(preference, mv)| Self { mv, preference, proved: Bounds::UNKNOWN, estimate: 0 };
        game.ranked_moves().enumerate().map(unknown).collect()
    }

    pub fn is_exact(&self) -> bool {
        self.proved.lower == self.proved.upper
    }

    /// The nearest score to `estimate` that agrees with what is proved.
    pub fn within_proof(&self, estimate: Score) -> Score {
        estimate.clamp(self.proved.lower, self.proved.upper)
    }

    pub fn value(&self) -> Value {
        Value::new(self.within_proof(self.estimate), self.is_exact())
    }
}

/// What is proved of the position as a whole.
pub fn overall(choices: &[Choice]) -> Bounds {
    choices.iter().fold(Bounds::exactly(Bounds::UNKNOWN.lower), |all, choice| Bounds {
        lower: all.lower.max(choice.proved.lower),
        upper: all.upper.max(choice.proved.upper),
    })
}

/// Puts the move to play first. A proved win goes before an estimated one, and a move that is
/// proved to be as good as any goes before one that only might be.
pub fn sort_best_first(choices: &mut [Choice]) {
    let upper = overall(choices).upper;
    choices.sort_by_key(|choice| {
        let score = choice.within_proof(choice.estimate.min(MAX_ESTIMATE));
        let merit = (choice.proved.lower == upper, score, choice.within_proof(choice.estimate));
        (Reverse(merit), choice.preference)
    });
}

/// The values of sorted `choices`, best first. If even the best move is lost, no other is
/// estimated above it.
pub fn values(choices: &[Choice]) -> Vec<(Move, Value)> {
    let mut values: Vec<_> = choices.iter().map(|choice| (choice.mv, choice.value())).collect();
    let best = values[0].1.score;
    for (_, value) in values.iter_mut().filter(|(_, value)| !value.exact) {
        value.score = value.score.min(best);
    }
    values[1..].sort_by_key(|(_, value)| Reverse(value.score));
    values
}

/// Deals the preferences out at random.
pub fn shuffle_preferences(choices: &mut [Choice], rng: &mut fastrand::Rng) {
    let mut preferences: Vec<usize> = (0..choices.len()).collect();
    rng.shuffle(&mut preferences);
    for (choice, preference) in choices.iter_mut().zip(preferences) {
        choice.preference = preference;
    }
}
