//! Runs the search with no more than it turns out to need: first on one thread and a tiny table,
//! then on a growing table and every idle core.

use std::marker::PhantomData;

use super::mode::Mode;
use super::negamax::Search;
use super::team::{Halt, Member, Team};
use crate::budget::{Budget, Stopped};
use crate::game::rules::{Game, Move};
use crate::game::score::{Plies, Score, Window, for_parent};
use crate::game::table::Table;
use crate::trace::NoTrace;

/// A question that is answered within this many nodes is not worth starting a thread for.
const SOLO_NODES: u64 = 4096;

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

impl<G: Game, M: Mode, Tb: Table<G::Key>> Engine<G, M, Tb> {
    pub fn new(mut table: Tb) -> Self {
        let room_until = table.make_room(0);
        Self { table, nodes: 0, node_limit: u64::MAX, room_until, marker: PhantomData }
    }

    /// Runs `work`, whose questions fail once they have visited about `nodes` nodes in all.
    pub fn with_nodes<R>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> R) -> R {
        self.node_limit = self.nodes.saturating_add(nodes);
        let result = work(self);
        self.node_limit = u64::MAX;
        result
    }

    /// The score of the move `mv` in `game`, as [`Search::score`] gives it.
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
        let has_cores = budget.cores().total() > 1;
        let solo_until = if has_cores { self.nodes + SOLO_NODES } else { u64::MAX };
        while self.nodes < self.node_limit {
            if self.nodes >= self.room_until {
                self.room_until = self.table.make_room(self.nodes);
                budget.check()?;
            }
            let pause_at = self.room_until.min(self.node_limit);
            let attempt = |pause_at: u64, team: Option<&Team>| {
                let member = Member::new(budget, pause_at - self.nodes, team);
                let mut tracer = NoTrace;
                let mut search = Search::<G, M, _, _>::new(&self.table, member, &mut tracer);
                let score = search.score(game, depth, window);
                team.inspect(|team| team.finish());
                (score, search.member.nodes)
            };
            let (score, nodes) = if self.nodes < solo_until {
                attempt(pause_at.min(solo_until), None)
            } else {
                let team = Team::new();
                let attempts = budget.cores().spread(|_| attempt(pause_at, Some(&team)));
                let none = (Err(Halt::Overtaken), 0);
                attempts.into_iter().fold(none, |all, one| (all.0.or(one.0), all.1 + one.1))
            };
            self.count(nodes, budget)?;
            match score {
                Ok(score) => return Ok(score),
                Err(_) => budget.check()?,
            }
        }
        Err(Stopped::OutOfTime)
    }

    /// Many short questions add up, and none of them alone lasts long enough to poll the budget.
    fn count(&mut self, nodes: u64, budget: &Budget) -> Result<(), Stopped> {
        let polls_before = self.nodes / super::team::NODES_PER_POLL;
        self.nodes += nodes;
        if self.nodes / super::team::NODES_PER_POLL > polls_before {
            budget.check()
        } else {
            Ok(())
        }
    }
}
