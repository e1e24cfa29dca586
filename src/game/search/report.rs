//! Tells a tracer what the search does. With tracing off, every method is empty.

use serde_json::Value;

use super::mode::Mode;
use crate::game::rules::Move;
use crate::game::score::{Plies, Score, WIN, Window, delayed};
use crate::trace::Tracer;

/// Scores are reported with their distance counted from the root, so that a call's value is
/// exactly the opposite of its best child's.
pub struct Report<'a, T> {
    tracer: &'a mut T,
    /// The calls now open.
    open: Score,
    last_move: Option<Move>,
    /// The root's best move so far.
    pub root_move: Option<Move>,
    pub evaluated: u64,
    pub cutoffs: u64,
}

impl<'a, T: Tracer> Report<'a, T> {
    pub fn new(tracer: &'a mut T) -> Self {
        Self { tracer, open: 0, last_move: None, root_move: None, evaluated: 0, cutoffs: 0 }
    }

    /// Notes the move that leads to the next call.
    #[inline]
    pub fn moving(&mut self, mv: Move) {
        if T::ON {
            self.last_move = Some(mv);
        }
    }

    #[inline]
    pub fn call<M: Mode>(&mut self, depth: Plies, window: Window) {
        if T::ON {
            self.open += 1;
            let [alpha, beta] = self.edges(window);
            let args = [("move", self.last_move.into()), ("depth", depth.into()), alpha, beta];
            self.tracer.call(M::NAME, if M::PRUNES { &args } else { &args[..2] });
        }
    }

    /// Reports a leaf, and passes its score on.
    #[inline]
    pub fn evaluated(&mut self, score: Score, reason: &'static str) -> Score {
        if T::ON {
            self.evaluated += 1;
            let locals = [("score", self.seen_from_root(score).into()), ("reason", reason.into())];
            self.tracer.step("evaluate", &locals);
        }
        score
    }

    #[inline]
    pub fn best<M: Mode>(&mut self, mv: Move, score: Score, window: Window) {
        if T::ON {
            if self.open == 1 {
                self.root_move = Some(mv);
            }
            let [alpha, _] = self.edges(window);
            let locals = [("move", mv.into()), ("score", self.seen_from_root(score).into()), alpha];
            self.tracer.step("best", if M::PRUNES { &locals } else { &locals[..2] });
        }
    }

    /// Reports a cut-off, unless there was no move left to skip.
    #[inline]
    pub fn cutoff(&mut self, window: Window, skipped: impl Iterator<Item = Move>) {
        if T::ON {
            let skipped = skipped.count();
            if skipped > 0 {
                self.cutoffs += 1;
                let [alpha, beta] = self.edges(window);
                self.tracer.step("cutoff", &[alpha, beta, ("skipped", skipped.into())]);
            }
        }
    }

    /// A call that was interrupted has no score.
    #[inline]
    pub fn returned(&mut self, score: Option<Score>) {
        if T::ON {
            self.tracer.returned(score.map(|score| self.seen_from_root(score)).into());
            self.open -= 1;
        }
    }

    fn seen_from_root(&self, score: Score) -> Score {
        delayed(score, self.open - 1).clamp(-WIN, WIN)
    }

    fn edges(&self, window: Window) -> [(&'static str, Value); 2] {
        [("alpha", window.alpha), ("beta", window.beta)]
            .map(|(name, score)| (name, self.seen_from_root(score).into()))
    }
}
