//! Minimax in its negamax form: a position is worth the most that any move makes of it, and a
//! move is worth the opposite of the position that it leads to.

use std::marker::PhantomData;

use super::mode::Mode;
use super::team::{Halt, Task, Worker};
use crate::game::rules::{Expansion, Game, Move};
use crate::game::score::{Bounds, Plies, Score, Window, for_parent};
use crate::game::table::{Entry, Table};

/// One thread's search.
pub struct Negamax<'a, G: Game, M, Tb> {
    table: &'a Tb,
    pub worker: Worker<'a, G::Key>,
    mode: PhantomData<M>,
}

/// The best of the moves tried so far in one position.
struct Best {
    score: Score,
    mv: Option<Move>,
    window: Window,
}

impl<'a, G: Game, M: Mode, Tb: Table<G::Key>> Negamax<'a, G, M, Tb> {
    pub fn new(table: &'a Tb, worker: Worker<'a, G::Key>) -> Self {
        Self { table, worker, mode: PhantomData }
    }

    /// The score of `game`, if it lies in `window`. Otherwise a bound on it, outside the window.
    pub fn score(&mut self, game: &G, depth: Plies, window: Window) -> Result<Score, Halt> {
        self.worker.count_node(self.table)?;
        if !M::USES_KNOWLEDGE
            && let Some(result) = game.result()
        {
            return Ok(result);
        }
        if M::DEPTH_LIMITED && depth == 0 {
            return Ok(game.evaluate());
        }

        // The moves' entries travel from memory while the game judges the position.
        if !M::DEPTH_LIMITED && G::PEEK_FROM < Plies::MAX {
            for child in game.moves().map(|mv| game.after(mv)) {
                self.table.prefetch(&child.key(), child.plies_left());
            }
        }
        // The game's own knowledge is asked before the table, as it needs no trip to memory.
        let expansion = M::expand(game, window);
        if expansion.ceiling <= window.alpha {
            return Ok(expansion.ceiling);
        }
        if expansion.floor >= window.beta.min(expansion.ceiling) {
            return Ok(expansion.floor.min(expansion.ceiling));
        }
        if !M::DEPTH_LIMITED
            && let Some(score) = self.score_of_relaxed(game, depth)?
        {
            return Ok(score);
        }
        let task = Task { key: game.key(), depth, window };
        let known = self.table.get(&task.key, depth);
        match known.bounds.answer(window) {
            Some(score) => Ok(score),
            None => self.branch(game, task, expansion, known),
        }
    }

    /// A position is worth as much as its relaxed form, unless the extra move is the best there.
    #[inline(always)]
    fn score_of_relaxed(&mut self, game: &G, depth: Plies) -> Result<Option<Score>, Halt> {
        let Some((relaxed, extra)) = game.relaxed() else { return Ok(None) };
        let score = self.score(&relaxed, depth, Window::FULL)?;
        let best = self.table.get(&relaxed.key(), depth).best;
        Ok(best.is_some_and(|mv| mv != extra).then_some(score))
    }

    /// Searches the moves of a position, and remembers the result.
    #[inline(always)]
    fn branch(
        &mut self,
        game: &G,
        task: Task<G::Key>,
        Expansion { floor, ceiling, moves }: Expansion<impl Iterator<Item = Move> + Clone>,
        known: Entry,
    ) -> Result<Score, Halt> {
        let (Task { depth, window, .. }, nodes_before) = (task, self.worker.nodes);
        let open = Window { alpha: window.alpha.max(floor), beta: window.beta.min(ceiling) };
        let mut best = Best { score: floor, mv: None, window: open };
        if !M::DEPTH_LIMITED && depth >= G::PEEK_FROM {
            self.enhanced_transposition_cutoff(game, moves.clone(), &mut best);
        }
        if best.score < open.beta {
            let first =
                self.hash_move(&task, known).filter(|&first| moves.clone().any(|mv| mv == first));
            let moves = first.into_iter().chain(moves.filter(|&mv| Some(mv) != first));
            if !self.worker.has_company() || !M::is_worth_sharing::<G>(depth) {
                self.try_moves(game, depth, moves, &mut best)?;
            } else if let Some(score) = self.share_moves(game, task, moves, &mut best)? {
                return Ok(score);
            }
        }
        let score = best.score.min(ceiling);
        let entry =
            Entry { bounds: known.bounds.and(Bounds::shown_by(score, window)), best: best.mv };
        self.table.put(&task.key, depth, entry, self.worker.nodes - nodes_before);
        Ok(score)
    }

    /// The move that was best when this position was last searched.
    #[inline]
    fn hash_move(&self, task: &Task<G::Key>, known: Entry) -> Option<Move> {
        let shallower = || self.table.get(&task.key, task.depth - 1).best;
        if M::PVS { known.best.or_else(shallower) } else { known.best }
    }

    /// Looks for a move that the table already knows to be good enough, before any is searched.
    #[inline]
    fn enhanced_transposition_cutoff(
        &self,
        game: &G,
        moves: impl Iterator<Item = Move>,
        best: &mut Best,
    ) {
        let least_upper = moves.fold(Bounds::UNKNOWN.upper, |least, mv| {
            let child = game.after(mv);
            least.min(self.table.get(&child.key(), child.plies_left()).bounds.upper)
        });
        if for_parent(least_upper) >= best.window.beta {
            best.score = for_parent(least_upper);
        }
    }

    /// Tries moves until one is so good that the opponent would never allow this position.
    #[inline(always)]
    fn try_moves(
        &mut self,
        game: &G,
        depth: Plies,
        moves: impl Iterator<Item = Move>,
        best: &mut Best,
    ) -> Result<(), Halt> {
        for mv in moves {
            if self.try_move(game, depth, mv, best)? {
                break;
            }
        }
        Ok(())
    }

    /// Returns whether the move causes a beta cutoff.
    #[inline(always)]
    fn try_move(
        &mut self,
        game: &G,
        depth: Plies,
        mv: Move,
        best: &mut Best,
    ) -> Result<bool, Halt> {
        let score = self.score_move(game, mv, depth, best)?;
        if score > best.score {
            (best.score, best.mv) = (score, Some(mv));
            best.window.alpha = best.window.alpha.max(score);
        }
        Ok(score >= best.window.beta)
    }

    #[inline(always)]
    fn score_move(&mut self, game: &G, mv: Move, depth: Plies, best: &Best) -> Result<Score, Halt> {
        let child = game.after(mv);
        let (depth, window) = (M::depth_of(&child, depth), best.window);
        // Once a good move is known, the others are probably worse, which is cheap to confirm.
        if M::PVS && best.mv.is_some() && window.alpha + 1 < window.beta {
            let test = Window::reaches(window.alpha + 1);
            let score = for_parent(self.score(&child, depth, test.for_child())?);
            if score <= window.alpha || score >= window.beta {
                return Ok(score);
            }
        }
        self.score(&child, depth, window.for_child()).map(for_parent)
    }

    /// ABDADA: like [`Self::try_moves`], but after the first move it defers those that another
    /// thread is busy with. Returns the score if another thread has finished the position meanwhile.
    #[inline(never)]
    fn share_moves(
        &mut self,
        game: &G,
        task: Task<G::Key>,
        moves: impl Iterator<Item = Move>,
        best: &mut Best,
    ) -> Result<Option<Score>, Halt> {
        let team = self.worker.enter(task);
        let try_all = || {
            let mut deferred = Vec::new();
            for (index, mv) in moves.enumerate() {
                if index > 0 && team.is_busy(&game.after(mv).key()) {
                    deferred.push(mv);
                } else if self.try_move(game, task.depth, mv, best)? {
                    return Ok(());
                }
            }
            self.try_moves(game, task.depth, deferred.into_iter(), best)
        };
        let tried = { try_all }();
        self.worker.leave();
        match tried {
            Err(Halt::Overtaken) => task.answer(self.table).map(Some).ok_or(Halt::Overtaken),
            other => other.map(|()| None),
        }
    }
}
