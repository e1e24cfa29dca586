//! The moves of the position that was asked about, and what is known of each.

use std::cmp::Reverse;

use crate::game::rules::{Game, Move};
use crate::game::score::{Bounds, MAX_ESTIMATE, Score, Value};
use crate::random::Rng;

/// The moves whose scores are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// The most preferred of the best moves.
    Best,
    /// Every move.
    All,
    /// This move, and every best move.
    Played(Move),
}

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

    /// The one among `choices` that plays the legal move `mv`.
    pub fn of(choices: &mut [Self], mv: Move) -> &mut Self {
        choices.iter_mut().find(|choice| choice.mv == mv).expect("every legal move is a choice")
    }

    /// The nearest score to `estimate` that agrees with what is proved.
    pub fn within_proof(&self, estimate: Score) -> Score {
        estimate.clamp(self.proved.lower, self.proved.upper)
    }

    pub fn value(&self) -> Value {
        Value::new(self.proved, self.estimate)
    }

    /// A proved win outranks an estimated one, and a move that is proved to reach `upper`, the most
    /// that any move can, outranks one that only might.
    fn merit(&self, upper: Score) -> impl Ord + use<> {
        let cautious = self.within_proof(self.estimate.min(MAX_ESTIMATE));
        (self.proved.lower == upper, cautious, self.within_proof(self.estimate))
    }
}

/// What is proved of the position as a whole.
pub fn overall(choices: &[Choice]) -> Bounds {
    choices.iter().fold(Bounds::exactly(Bounds::UNKNOWN.lower), |all, choice| Bounds {
        lower: all.lower.max(choice.proved.lower),
        upper: all.upper.max(choice.proved.upper),
    })
}

/// Puts the move to play first.
pub fn sort_best_first(choices: &mut [Choice]) {
    let upper = overall(choices).upper;
    choices.sort_by_key(|choice| (Reverse(choice.merit(upper)), choice.preference));
}

/// The moves of sorted `choices` that are as good as the first, in rising order.
pub fn best_moves(choices: &[Choice]) -> Vec<Move> {
    let upper = overall(choices).upper;
    let best = choices.iter().take_while(|choice| choice.merit(upper) == choices[0].merit(upper));
    let mut moves: Vec<_> = best.map(|choice| choice.mv).collect();
    moves.sort_unstable();
    moves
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
pub fn shuffle_preferences(choices: &mut [Choice], seed: u64) {
    let mut preferences: Vec<usize> = (0..choices.len()).collect();
    Rng::with_seed(seed).shuffle(&mut preferences);
    for (choice, preference) in choices.iter_mut().zip(preferences) {
        choice.preference = preference;
    }
}
