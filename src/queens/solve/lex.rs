//! The solutions of a board of any size, in lexicographic order.
//!
//! Searching row by row wanders for ages in subtrees that hold nothing. So rows are taken in order
//! only near the root, and each subtree is first put to the complete search, in the order that it
//! likes. A small subtree comes back whole and is sorted; a large one is entered only once it is
//! known to hold a solution.

use std::cmp::Ordering;
use std::sync::Arc;

use super::complete::{Backtracker, Batch, Branches, Survey};
use super::reduced::Reduced;
use super::strategy::whole_search;
use crate::budget::{Budget, Reservation};
use crate::queens::memory::reserve;
use crate::queens::square::prefix_before;
use crate::queens::{Board, SearchError, squares_of};

/// The leaves that a subtree may have and still be listed at one go.
const SMALL_TREE: u64 = 1 << 13;

/// A list that can be paused between any two solutions, and resumed after it was stopped.
pub struct LexSolutions {
    board: Arc<Board>,
    state: State,
}

enum State {
    Unstarted { after: Vec<u32> },
    Walking(Box<Walk>),
    Finished,
}

impl LexSolutions {
    /// The solutions behind all that start with `after`; if `after` is empty, every solution.
    pub fn new(board: Arc<Board>, after: Vec<u32>) -> Self {
        Self { board, state: State::Unstarted { after } }
    }

    /// The next solution, or `None` when none remains.
    pub fn next(&mut self, budget: &Budget) -> Result<Option<&[u32]>, SearchError> {
        self.skip(&mut 1, budget)?;
        Ok(if let State::Walking(walk) = &self.state { Some(&walk.solution) } else { None })
    }

    /// Passes over solutions, a subtree at a time, counting `remaining` down to 0 or to the end.
    pub fn skip(&mut self, remaining: &mut u64, budget: &Budget) -> Result<(), SearchError> {
        while *remaining > 0 {
            match &mut self.state {
                State::Unstarted { after } => {
                    let search = whole_search(&self.board, budget)?;
                    let walk = search.map(|it| Walk::new(&self.board, it, after, budget));
                    self.state =
                        walk.transpose()?.map_or(State::Finished, |it| State::Walking(it.into()));
                }
                State::Walking(walk) => match walk.refill(budget)? {
                    true => *remaining -= walk.take(*remaining),
                    false => self.state = State::Finished,
                },
                State::Finished => break,
            }
        }
        Ok(())
    }

    /// The `after` of a list that would go on as this one does. It moves with each subtree refuted.
    pub fn after(&self) -> Vec<u32> {
        match &self.state {
            State::Unstarted { after } => after.clone(),
            State::Walking(walk) if walk.entered => prefix_before(walk.settled_rows()),
            State::Walking(walk) => walk.solution.clone(),
            State::Finished => vec![self.board.n() - 1],
        }
    }
}

/// Between calls, it has either just taken a solution or been stopped in a subtree that it entered.
struct Walk {
    search: Backtracker,
    branches: Branches,
    /// Whether the subtree at the search's position has yet to be looked at.
    entered: bool,
    batch: Batch,
    sorted: bool,
    /// How many solutions of the batch were taken.
    used: usize,
    solution: Vec<u32>,
    _memory: Reservation,
}

impl Walk {
    fn new(
        board: &Board,
        search: Backtracker,
        after: &[u32],
        budget: &Budget,
    ) -> Result<Self, SearchError> {
        let mut walk = Self {
            search,
            branches: Branches::default(),
            entered: true,
            batch: Batch::default(),
            sorted: false,
            used: 0,
            _memory: reserve(board.n() as usize * size_of::<u32>(), budget)?,
            solution: Reduced::new(board).columns_with([]),
        };
        walk.entered = after.is_empty() || walk.follow(board, after);
        Ok(walk)
    }

    /// Takes up to `wanted` of the batch's solutions. If it has that many, it writes the last.
    fn take(&mut self, wanted: u64) -> u64 {
        let taken = wanted.min((self.batch.len() - self.used) as u64);
        self.used += taken as usize;
        if taken == wanted {
            if !std::mem::replace(&mut self.sorted, true) {
                self.batch.sort();
            }
            self.batch.write(self.used - 1, &mut self.solution);
        }
        taken
    }

    /// The columns of the queens above the first row that has none.
    fn settled_rows(&self) -> Vec<u32> {
        let (position, mut columns) = (&self.search.position, self.solution.clone());
        let cover = position.cover();
        for queen in position.queens().iter().map(|&id| cover.square(id)) {
            columns[queen.row as usize] = queen.col;
        }
        if let Some(line) = position.unfilled().next() {
            columns.truncate(cover.rows()[line as usize] as usize);
        }
        columns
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
    fn refill(&mut self, budget: &Budget) -> Result<bool, SearchError> {
        while self.used == self.batch.len() {
            if self.entered {
                budget.check()?;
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

    fn look_at_subtree(&mut self, budget: &Budget) -> Result<(), SearchError> {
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
