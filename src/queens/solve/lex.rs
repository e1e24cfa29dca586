//! The solutions of a board of any size, in lexicographic order.
//!
//! Searching row by row wanders for ages in subtrees that hold nothing. So rows are taken in order
//! only near the root, and each subtree is first put to the complete search, in the order that it
//! likes. A small subtree comes back whole and is sorted; a large one is entered only once it is
//! known to hold a solution.

use std::cmp::Ordering;
use std::sync::Arc;

use fearless_simd::Level;

use super::complete::{Batch, Branches, Search, Survey};
use super::reduced::Reduced;
use super::strategy::{Unfinished, whole_search};
use crate::budget::{Budget, Stopped};
use crate::queens::{Board, squares_of};

/// The leaves that a subtree may have and still be listed at one go.
const SMALL_TREE: u64 = 1 << 13;

/// A list that can be paused between any two solutions, and resumed after it was stopped.
pub struct LexSolutions {
    board: Arc<Board>,
    state: State,
}

enum State {
    Unstarted { after: Vec<u32>, level: Level },
    Walking(Box<Walk>),
    Impossible,
}

impl LexSolutions {
    /// The solutions behind all that start with `after`; if `after` is empty, every solution.
    pub fn new(board: Arc<Board>, after: &[u32], level: Level) -> Self {
        Self { board, state: State::Unstarted { after: after.to_vec(), level } }
    }

    /// The next solution, or `None` when none remains.
    pub fn next(&mut self, budget: &Budget) -> Result<Option<&[u32]>, Unfinished> {
        let Some(walk) = self.walk(budget)? else { return Ok(None) };
        if !walk.refill(budget)? {
            return Ok(None);
        }
        if !std::mem::replace(&mut walk.sorted, true) {
            walk.batch.sort();
        }
        walk.batch.write(walk.used, &mut walk.solution);
        walk.used += 1;
        Ok(Some(&walk.solution))
    }

    /// Passes over solutions, a subtree at a time, counting `remaining` down to 0 or to the end.
    pub fn skip(&mut self, remaining: &mut u64, budget: &Budget) -> Result<(), Unfinished> {
        let Some(walk) = self.walk(budget)? else { return Ok(()) };
        while *remaining > 0 && walk.refill(budget)? {
            let skipped = (*remaining).min((walk.batch.len() - walk.used) as u64);
            walk.used += skipped as usize;
            *remaining -= skipped;
        }
        Ok(())
    }

    fn walk(&mut self, budget: &Budget) -> Result<Option<&mut Walk>, Unfinished> {
        if let State::Unstarted { after, level } = &self.state {
            self.state = match whole_search(&self.board, *level, budget)? {
                Some(search) => State::Walking(Box::new(Walk::new(&self.board, search, after))),
                None => State::Impossible,
            };
        }
        Ok(if let State::Walking(walk) = &mut self.state { Some(walk) } else { None })
    }
}

struct Walk {
    search: Search,
    branches: Branches,
    /// Whether the subtree at the search's position has yet to be looked at.
    entered: bool,
    batch: Batch,
    sorted: bool,
    /// How many solutions of the batch were returned or skipped.
    used: usize,
    solution: Vec<u32>,
}

impl Walk {
    fn new(board: &Board, search: Search, after: &[u32]) -> Self {
        let mut walk = Self {
            search,
            branches: Branches::default(),
            entered: true,
            batch: Batch::default(),
            sorted: false,
            used: 0,
            solution: Reduced::new(board).columns_with([]),
        };
        walk.entered = after.is_empty() || walk.follow(board, after);
        walk
    }

    /// Goes down `after` as far as it is legal, leaving each row's later columns to be tried.
    ///
    /// Says whether all that lies under the position reached comes behind `after`.
    fn follow(&mut self, board: &Board, after: &[u32]) -> bool {
        let mut free_rows = 0..;
        for queen in squares_of(after).take(board.n() as usize) {
            match board.fixed_in(queen.row).map(|col| col.cmp(&queen.col)) {
                Some(Ordering::Equal) => {}
                Some(order) => return order == Ordering::Greater,
                None => {
                    self.branch_on(
                        free_rows.next().unwrap_or_default(),
                        queen.col.saturating_add(1),
                    );
                    if !self.search.position.place_at(queen) {
                        return false;
                    }
                }
            }
        }
        false
    }

    /// Queues the open squares of the `row`th free row, from column `first` on.
    fn branch_on(&mut self, row: u32, first: u32) {
        let position = &self.search.position;
        let squares = position.open_on(row).filter(|&id| position.cover().square(id).col >= first);
        self.branches.push(position, squares.collect());
    }

    /// Sees to it that the batch has an unused solution, unless none remains.
    fn refill(&mut self, budget: &Budget) -> Result<bool, Stopped> {
        while self.used == self.batch.len() {
            budget.check()?;
            if self.entered {
                self.look_at_subtree(budget)?;
                self.entered = false;
            } else if let Some(entered) = self.branches.step(&mut self.search.position) {
                self.entered = entered;
            } else {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn look_at_subtree(&mut self, budget: &Budget) -> Result<(), Stopped> {
        match self.search.survey(SMALL_TREE, budget)? {
            Survey::All(batch) => (self.batch, self.sorted, self.used) = (batch, false, 0),
            Survey::Unknown if self.search.find(budget)?.is_none() => {}
            Survey::Unknown | Survey::Some => {
                let first_row = self.search.position.unfilled().next();
                self.branch_on(first_row.expect("a full board is a small subtree"), 0);
            }
        }
        Ok(())
    }
}
