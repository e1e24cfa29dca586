//! Runs the search with no more than it turns out to need: first on one thread and a tiny table,
//! then on a growing table and every idle core.

use std::marker::PhantomData;

use super::mode::Mode;
use super::negamax::Negamax;
use super::team::{Halt, NODES_PER_POLL, Team, Worker};
use crate::budget::{Budget, Stopped};
use crate::game::rules::{Game, Move};
use crate::game::score::{Bounds, Plies, Score, Window, for_parent};
use crate::game::table::{PrivateTable, Table};

/// A question that is answered within this many nodes is not worth starting a thread for.
const SOLO_NODES: u64 = 4096;

/// A score or the reason for none, and the nodes visited.
type Attempt = (Result<Score, Halt>, u64);

/// Asks questions about positions of one game, in one mode, with one table.
pub struct Engine<G, M, Tb> {
    table: Tb,
    /// All nodes visited so far.
    pub nodes: u64,
    /// Questions fail, as if out of time, once `nodes` is past this.
    node_limit: u64,
    /// The table wants to grow when `nodes` reaches this.
    room_until: u64,
    marker: PhantomData<(G, M)>,
}

impl<G: Game, M: Mode> Engine<G, M, PrivateTable<G::Key>> {
    /// An engine whose answers owe nothing to earlier requests.
    pub fn private() -> Self {
        Self::new(PrivateTable::new())
    }
}

impl<G: Game, M: Mode, Tb: Table<G::Key>> Engine<G, M, Tb> {
    pub fn new(table: Tb) -> Self {
        Self { table, nodes: 0, node_limit: u64::MAX, room_until: 0, marker: PhantomData }
    }

    /// What the table knows of the true score of `game`.
    pub fn recall(&self, game: &G) -> Bounds {
        self.table.get(&game.key(), game.plies_left()).bounds
    }

    /// Runs `work`, whose questions fail once they have visited about `nodes` nodes in all.
    pub fn with_nodes<R>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> R) -> R {
        self.node_limit = self.nodes.saturating_add(nodes);
        let result = work(self);
        self.node_limit = u64::MAX;
        result
    }

    /// The score of the move `mv` in `game`, as [`Negamax::score`] gives it.
    pub fn score_move(
        &mut self,
        game: &G,
        mv: Move,
        depth: Plies,
        window: Window,
        budget: &Budget,
    ) -> Result<Score, Stopped> {
        let child = game.after(mv);
        let score = match child.result() {
            Some(result) => {
                self.nodes += 1;
                result
            }
            None => self.score(&child, M::depth_of(&child, depth), window.for_child(), budget)?,
        };
        Ok(for_parent(score))
    }

    /// Starting again after each step up costs little, as the table keeps what was finished.
    fn score(
        &mut self,
        game: &G,
        depth: Plies,
        window: Window,
        budget: &Budget,
    ) -> Result<Score, Stopped> {
        let may_spread = budget.cores().total() > 1 && M::is_worth_sharing::<G>(depth);
        let solo_until = if may_spread { self.nodes + SOLO_NODES } else { u64::MAX };
        while self.nodes < self.node_limit {
            if self.nodes >= self.room_until {
                self.room_until = self.table.make_room(self.nodes, budget);
            }
            let pause_at = self.room_until.min(self.node_limit);
            let (score, nodes) = if self.nodes < solo_until {
                self.attempt(
                    game,
                    depth,
                    window,
                    Worker::new(budget, pause_at.min(solo_until) - self.nodes, None),
                )
            } else {
                self.attempt_together(game, depth, window, pause_at - self.nodes, budget)
            };
            // Short questions add up, though none alone lasts long enough to poll the budget.
            let is_poll_due = self.nodes % NODES_PER_POLL + nodes >= NODES_PER_POLL;
            self.nodes += nodes;
            if is_poll_due {
                budget.check()?;
            }
            if let Ok(score) = score {
                return Ok(score);
            }
        }
        Err(Stopped::OutOfTime)
    }

    fn attempt(&self, game: &G, depth: Plies, window: Window, worker: Worker<G::Key>) -> Attempt {
        let mut search = Negamax::<G, M, _>::new(&self.table, worker);
        (search.score(game, depth, window), search.worker.nodes)
    }

    /// The first thread to finish, or to give up, stops the others.
    fn attempt_together(
        &self,
        game: &G,
        depth: Plies,
        window: Window,
        allowance: u64,
        budget: &Budget,
    ) -> Attempt {
        let team = Team::new();
        let attempts = budget.cores().spread(|_| {
            let attempt =
                self.attempt(game, depth, window, Worker::new(budget, allowance, Some(&team)));
            team.finish();
            attempt
        });
        let none = (Err(Halt::Overtaken), 0);
        attempts.into_iter().fold(none, |all, one| (all.0.or(one.0), all.1 + one.1))
    }
}
