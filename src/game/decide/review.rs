//! Judges every move of a game.
//!
//! It works backwards on one table. So the move played is known from the position after it, and
//! what that position took to prove is still at hand. The other moves are only compared with the
//! best, which costs much less than scoring each.

use serde::Serialize;

use super::book;
use super::choice::{Choice, Focus, best_moves, overall, sort_best_first};
use super::job::{Job, share_of};
use crate::budget::Budget;
use crate::game::rules::{Game, Move};
use crate::game::score::{Bounds, MAX_ESTIMATE, Value};
use crate::game::table::Tables;

/// Until a proof fails, one that is likely may take this share of the time that is left.
const LIKELY_PROOF_SHARE: f64 = 0.5;

/// How a move compares with the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// No move is better.
    Best,
    /// The same outcome, but a slower win, a quicker loss or a lower estimate.
    Inaccuracy,
    /// A worse outcome.
    Blunder,
}

/// One move of a game, as seen by the player who made it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewedMove {
    /// The move played.
    pub mv: Move,
    /// What it is worth.
    pub value: Value,
    /// Every best move, in rising order.
    pub best: Vec<Move>,
    /// What those are worth.
    pub best_value: Value,
    /// How the move played compares with them.
    pub verdict: Verdict,
    /// Whether all of this is proved. Otherwise it is a judgement from estimates.
    pub exact: bool,
}

/// A whole game, judged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The moves, in the order of play.
    pub moves: Vec<ReviewedMove>,
    /// The positions visited.
    pub nodes: u64,
}

/// Judges each of `moves`, played from `start`. What the budget is too small to prove is estimated.
///
/// ```
/// use queenside::budget::Budget;
/// use queenside::game::{Mnk, Tables, Verdict, review};
///
/// // Against a corner, only the centre holds the draw.
/// let game = review(&Mnk::new(3, 3, 3), &[0, 1], &Tables::new(1), &Budget::default());
/// assert_eq!((game.moves[1].verdict, &game.moves[1].best), (Verdict::Blunder, &vec![4]));
/// ```
///
/// # Panics
///
/// If a move is illegal.
pub fn review<G: Game>(start: &G, moves: &[Move], tables: &Tables, budget: &Budget) -> Review {
    let (mut game, mut positions) = (start.clone().tuned_to(budget), Vec::new());
    for &mv in moves {
        assert!(game.result().is_none() && game.moves().any(|legal| legal == mv), "illegal: {mv}");
        positions.push(game.clone());
        game.play(mv);
    }
    let mut prover = book::prover(tables);
    let mut review = Review { moves: Vec::new(), nodes: 0 };
    let mut next_position = Bounds::UNKNOWN;
    for (earlier, (game, &mv)) in positions.iter().zip(moves).enumerate().rev() {
        let is_hopeful = game.is_proof_likely() && review.moves.iter().all(|later| later.exact);
        let even_share = 1.0 / (earlier + 1) as f64;
        let share = if is_hopeful { even_share.max(LIKELY_PROOF_SHARE) } else { even_share };
        let budget = share_of(budget, share);
        let mut job = Job::new(game, Focus::Played(mv), &budget);
        Choice::of(&mut job.choices, mv).proved = next_position.for_parent();
        job.prove_or_estimate(&mut prover);
        next_position = overall(&job.choices);
        review.moves.push(judge(&mut job.choices, mv));
        review.nodes += job.nodes;
    }
    review.moves.reverse();
    review.nodes += prover.nodes;
    review
}

fn judge(choices: &mut [Choice], mv: Move) -> ReviewedMove {
    sort_best_first(choices);
    let (proved, best) = (overall(choices), best_moves(choices));
    let value = Choice::of(choices, mv).value();
    let best_value = Value::new(proved, choices[0].value().score);
    // 1 for a win and -1 for a loss, whether proved or only in sight.
    let outlook = |value: Value| (value.score / MAX_ESTIMATE).signum();
    let verdict = if best.contains(&mv) {
        Verdict::Best
    } else if outlook(value) < outlook(best_value) {
        Verdict::Blunder
    } else {
        Verdict::Inaccuracy
    };
    let is_compared =
        |choice: &Choice| choice.proved.is_exact() || choice.proved.upper < proved.lower;
    let exact = value.exact && choices.iter().all(is_compared);
    ReviewedMove { mv, value, best, best_value, verdict, exact }
}
