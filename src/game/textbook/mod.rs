//! Minimax and alpha-beta as they are taught, with none of the engine's refinements.

use super::rules::{Game, Move};
use super::score::{Plies, Score, WIN, delayed};
use crate::budget::{Budget, Stopped};
use crate::trace::{CallSite, Recorder};

/// A textbook algorithm. Both try moves in rising order and use no table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Algorithm {
    Minimax,
    #[default]
    AlphaBeta,
}

/// The result of a traced search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Traced {
    /// The first of the best moves. A finished game has none.
    pub best: Option<Move>,
    pub score: Score,
    /// The leaves: finished games, and positions at the depth limit.
    pub evaluated: u64,
    /// How often moves were skipped.
    pub cutoffs: u64,
}

/// Searches `depth` plies ahead, and reports each call to `recorder`.
pub fn trace<G: Game>(
    game: &G,
    depth: Plies,
    algorithm: Algorithm,
    recorder: &mut Recorder,
    budget: &Budget,
) -> Result<Traced, Stopped> {
    let prunes = algorithm == Algorithm::AlphaBeta;
    let mut search = Negamax { recorder, budget, prunes, horizon: depth, evaluated: 0, cutoffs: 0 };
    let (score, best) = search.score(game, None, depth, -WIN, WIN)?;
    Ok(Traced { best, score, evaluated: search.evaluated, cutoffs: search.cutoffs })
}

struct Negamax<'a> {
    recorder: &'a mut Recorder,
    budget: &'a Budget,
    prunes: bool,
    horizon: Plies,
    evaluated: u64,
    cutoffs: u64,
}

impl Negamax<'_> {
    /// The score of `game` for the player to move, and the first of the best moves.
    fn score<G: Game>(
        &mut self,
        game: &G,
        mv: Option<Move>,
        depth: Plies,
        mut alpha: Score,
        beta: Score,
    ) -> Result<(Score, Option<Move>), Stopped> {
        self.recorder.check(self.budget)?;
        let prunes = self.prunes;
        self.recorder.enter(CallSite::of(if prunes { "alpha_beta" } else { "minimax" }), || {
            let mut args = vec![("move", mv.into()), ("depth", depth.into())];
            if prunes {
                args.extend([("alpha", alpha.into()), ("beta", beta.into())]);
            }
            args
        });
        let (mut score, mut best) = (-WIN, None);
        let ending = game.result().map(|result| (result, "game over"));
        if let Some((leaf, reason)) =
            ending.or_else(|| (depth == 0).then(|| (game.evaluate(), "depth limit")))
        {
            // Distances count from the root, so a score is the exact opposite of its best child's.
            score = delayed(leaf, (self.horizon - depth).into());
            self.evaluated += 1;
            self.recorder
                .note("evaluate", || vec![("score", score.into()), ("reason", reason.into())]);
        } else {
            let mut replies = game.moves();
            while let Some(reply) = replies.next() {
                let value =
                    -self.score(&game.after(reply), Some(reply), depth - 1, -beta, -alpha)?.0;
                if value > score {
                    (score, best, alpha) = (value, Some(reply), alpha.max(value));
                    self.recorder.note("best", || {
                        let mut locals = vec![("move", reply.into()), ("score", score.into())];
                        locals.extend(prunes.then(|| ("alpha", alpha.into())));
                        locals
                    });
                }
                if prunes && alpha >= beta {
                    let skipped = replies.count();
                    if skipped > 0 {
                        self.cutoffs += 1;
                        self.recorder.note("cutoff", || {
                            vec![
                                ("alpha", alpha.into()),
                                ("beta", beta.into()),
                                ("skipped", skipped.into()),
                            ]
                        });
                    }
                    break;
                }
            }
        }
        self.recorder.leave(|| score.into());
        Ok((score, best))
    }
}

#[cfg(test)]
pub(super) mod tests;
