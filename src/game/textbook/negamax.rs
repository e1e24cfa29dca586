//! The textbook search of a game. Each score is seen by the player to move, so one function
//! serves both players.

use super::terms::{Algorithm, Lines, Traced};
use crate::budget::Budget;
use crate::game::rules::{Game, Move};
use crate::game::score::{Plies, Score, WIN, delayed};
use crate::trace::{Interrupted, Listing, Recorder, Trace, TraceError, Window, record};

const MINIMAX: Listing = Listing::new(include_str!("python/game_minimax.py")).starting_at("def");
const ALPHA_BETA: Listing =
    Listing::new(include_str!("python/game_alpha_beta.py")).starting_at("def");
const RULES: Listing = Listing::new(include_str!("python/game_rules.py"));

/// How to search a game, and how to show it.
#[derive(Clone, Copy)]
pub struct Lookahead<'a> {
    /// How many plies to look ahead.
    pub depth: Plies,
    /// Whether to prune.
    pub algorithm: Algorithm,
    /// Writes the position that some moves lead to, with `/` between a board's rows.
    pub position_after: &'a dyn Fn(&[Move]) -> String,
}

/// Searches `game`, and keeps the events in `window`.
///
/// ```
/// use queenside::budget::Budget;
/// use queenside::game::{Algorithm, Eight, Lookahead, loss_in, trace};
/// use queenside::trace::Window;
///
/// let position_after = &|picks: &[u16]| format!("sum {}", picks.iter().sum::<u16>());
/// let lookahead = Lookahead { depth: 6, algorithm: Algorithm::Minimax, position_after };
/// let run = trace(&Eight::new(8, 3, None), lookahead, Window::ALL, &Budget::default())?;
/// assert_eq!((run.outcome.score, run.totals().calls), (loss_in(5), 62));
/// # Ok::<(), queenside::trace::TraceError>(())
/// ```
pub fn trace<G: Game>(
    game: &G,
    lookahead: Lookahead,
    window: Window,
    budget: &Budget,
) -> Result<Trace<Traced<Score>>, TraceError> {
    const LEAF: &str = "score = game";
    let (listing, lines) = match lookahead.algorithm {
        Algorithm::Minimax => {
            (MINIMAX, const { Lines::of(MINIMAX, Algorithm::Minimax, "def", LEAF) })
        }
        Algorithm::AlphaBeta => {
            (ALPHA_BETA, const { Lines::of(ALPHA_BETA, Algorithm::AlphaBeta, "def", LEAF) })
        }
    };
    record(&[listing, RULES], window, budget, |recorder| {
        let mut search =
            Negamax { recorder, lookahead, lines, path: Vec::new(), evaluated: 0, cutoffs: 0 };
        let (score, best) = search.score(game, -WIN, WIN)?;
        Ok(Traced { best, score, evaluated: search.evaluated, cutoffs: search.cutoffs })
    })
}

struct Negamax<'a> {
    recorder: &'a mut Recorder,
    lookahead: Lookahead<'a>,
    lines: Lines,
    /// The moves from the root to the current call.
    path: Vec<Move>,
    evaluated: u64,
    cutoffs: u64,
}

impl Negamax<'_> {
    /// The score of `game` for the player to move, and the first of the best moves.
    fn score<G: Game>(
        &mut self,
        game: &G,
        alpha: Score,
        beta: Score,
    ) -> Result<(Score, Option<Move>), Interrupted> {
        let (path, prunes) = (&self.path, self.lines.cutoff.is_some());
        let depth = self.lookahead.depth - path.len() as Plies;
        self.recorder.call(self.lines.header, move |args| {
            let args = args.set("move", path.last()).set("depth", depth);
            if prunes { args.set("alpha", alpha).set("beta", beta) } else { args }
        })?;
        self.recorder.data(|data| data.set("position", (self.lookahead.position_after)(path)));
        let (score, best) = match game.result() {
            Some(result) => (self.leaf(result, "game over")?, None),
            None if depth == 0 => (self.leaf(game.evaluate(), "depth limit")?, None),
            None => self.best_reply(game, alpha, beta)?,
        };
        Ok((self.recorder.returns(self.lines.end, score)?, best))
    }

    /// Distances count from the root, so that a score is the exact opposite of its best child's.
    fn leaf(&mut self, score: Score, reason: &str) -> Result<Score, Interrupted> {
        let score = delayed(score, self.path.len() as Score);
        self.evaluated += 1;
        self.recorder.step(self.lines.leaf, "evaluate", move |locals| {
            locals.set("score", score).set("reason", reason)
        })?;
        Ok(score)
    }

    fn best_reply<G: Game>(
        &mut self,
        game: &G,
        mut alpha: Score,
        beta: Score,
    ) -> Result<(Score, Option<Move>), Interrupted> {
        let (mut score, mut best, lines) = (-WIN, None, self.lines);
        let mut replies = game.moves().peekable();
        while let Some(reply) = replies.next() {
            self.path.push(reply);
            self.recorder.waiting_at(lines.recursion);
            let value = -self.score(&game.after(reply), -beta, -alpha)?.0;
            self.path.pop();
            if value > score {
                (best, score, alpha) = (Some(reply), value, alpha.max(value));
                self.recorder.step(lines.best, "best", move |locals| {
                    let locals = locals.set("best_move", reply).set("score", score);
                    if lines.cutoff.is_some() { locals.set("alpha", alpha) } else { locals }
                })?;
            }
            if let Some(line) = lines.cutoff.filter(|_| alpha >= beta && replies.peek().is_some()) {
                self.cutoffs += 1;
                self.recorder.step(line, "cutoff", move |locals| {
                    let pruned: Vec<_> = replies.collect();
                    let locals = locals.set("alpha", alpha).set("beta", beta);
                    locals.set("skipped", pruned.len()).set("pruned", pruned)
                })?;
                break;
            }
        }
        Ok((score, best))
    }
}
