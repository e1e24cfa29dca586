//! The solutions of a board of any size in a random order, each exactly once.
//!
//! The seed defines a tree. The root is the board; a node's children put a queen on each open
//! square of one of its rows. Every node owns one solution: its first child inherits it, and each
//! other child searches for its own. Solutions go out level by level, so that neighbours in the
//! list come from separate searches, and share only the few queens above them. A node with few
//! solutions has those as its children, shuffled, and the tree ends there.
//!
//! A path in this tree is therefore all that it takes to resume the list.

use std::sync::Arc;

use num_integer::gcd;

use super::complete::{Backtracker, Batch, Cover, Survey};
use super::cursor::{Cursor, Version};
use super::reduced::Reduced;
use super::seeded::solve;
use super::strategy::fill;
use crate::budget::{Budget, Reservation};
use crate::queens::memory::reserve;
use crate::queens::{Board, SearchError, Square};
use crate::random::{Rng, derive_seed};

/// The leaves that a search may visit to learn that a node has few solutions.
///
/// Without that knowledge, each level would refute the same hard, barren subtrees again.
const SURVEY_LEAVES: u64 = 1 << 22;

/// With more queens missing than this, a long survey is more likely lost than nearly done.
const LONG_SURVEY_ROWS: usize = 64;

/// The leaves of a survey with more than [`LONG_SURVEY_ROWS`] queens missing.
const SHORT_SURVEY_LEAVES: u64 = 1 << 15;

/// The children of a node. The one of rank 0 has the node's own solution.
enum Children {
    Solutions(Batch),
    /// Rank `k` stands for column `(first.col + k * stride) mod n` of `first`'s row.
    Row {
        first: Square,
        stride: u32,
    },
}

/// A list that can be paused between any two solutions, and resumed after it was stopped.
pub struct RandomSolutions {
    board: Arc<Board>,
    seed: u64,
    version: Version,
    /// The node to try next. Its length is the level being listed.
    path: Vec<u32>,
    /// The children of the root and of the nodes after it on `path`, as far as worked out.
    levels: Vec<Children>,
    /// Whether the tree may go on below this level.
    deeper: bool,
    finished: bool,
    solution: Vec<u32>,
    solution_memory: Reservation,
    /// The node whose search gave `solution`, if any.
    owner: Option<Vec<u32>>,
}

impl RandomSolutions {
    /// The solutions from `cursor` on. The first of all is the one that `solve` gives for `seed`.
    pub fn new(board: Arc<Board>, seed: u64, cursor: Cursor) -> Self {
        let (levels, solution) = (Vec::new(), Vec::new());
        Self {
            board,
            seed,
            version: cursor.version,
            path: cursor.path,
            levels,
            deeper: !cursor.is_last_level,
            finished: false,
            solution,
            solution_memory: Reservation::default(),
            owner: None,
        }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Where a list for the same board and seed would go on as this one does.
    pub fn cursor(&self) -> Cursor {
        Cursor { version: self.version, path: self.path.clone(), is_last_level: !self.deeper }
    }

    /// The next solution, or `None` when none remains.
    pub fn next(&mut self, budget: &Budget) -> Result<Option<&[u32]>, SearchError> {
        while !self.finished {
            budget.check()?;
            if self.step(budget)? {
                return Ok(Some(&self.solution));
            }
        }
        Ok(None)
    }

    /// Takes one step through the tree, and says whether it came to a new solution.
    fn step(&mut self, budget: &Budget) -> Result<bool, SearchError> {
        if self.path.is_empty() {
            self.finished = !self.solve_node(0, budget)?;
            self.start_next_level();
            return Ok(!self.finished);
        }
        let depth = self.levels.len();
        if depth > 0 && !self.seek_child() {
            self.leave_node();
            return Ok(false);
        }
        if depth < self.path.len() {
            let children = self.expand(budget)?;
            if !self.can_lead_into(&children) {
                return Err(SearchError::StrayCursor);
            }
            self.levels.push(children);
            return Ok(false);
        }
        let found = if let Children::Solutions(batch) = &self.levels[depth - 1] {
            batch.write(self.path[depth - 1] as usize, &mut self.solution);
            self.owner = None;
            true
        } else {
            self.solve_node(depth, budget)?
        };
        self.path[depth - 1] += 1;
        Ok(found)
    }

    /// Whether a list could have come to the path, given the children of its next node.
    ///
    /// Any other path would pass for the end of the list.
    fn can_lead_into(&self, children: &Children) -> bool {
        let depth = self.levels.len();
        let (rank, is_last) = (self.path[depth] as usize, depth + 1 == self.path.len());
        let is_shallow = self.path.len() <= self.board.free_rows() as usize + 1;
        is_shallow
            && match children {
                Children::Row { .. } => rank <= self.board.n() as usize,
                // A level starts at rank 1, however few the solutions.
                Children::Solutions(batch) if is_last => rank <= batch.len().max(1),
                Children::Solutions(_) => rank == 0 && depth > 0,
            }
    }

    /// Moves the path on to a child of the deepest expanded node, unless that has no more.
    fn seek_child(&mut self) -> bool {
        let depth = self.levels.len() - 1;
        let is_last = depth + 1 == self.path.len();
        // On the last level, rank 0 has a solution that went out on an earlier one.
        let from = self.path[depth].max(is_last.into());
        let rank = match &self.levels[depth] {
            Children::Solutions(batch) => {
                (is_last && (from as usize) < batch.len()).then_some(from)
            }
            Children::Row { .. } => {
                self.deeper |= is_last;
                let node = self.node(depth);
                (from..self.board.n()).find(|&rank| node.is_open(self.queen(depth, rank)))
            }
        };
        let Some(rank) = rank else { return false };
        self.move_to(depth, rank);
        true
    }

    fn leave_node(&mut self) {
        let branched = matches!(self.levels.pop(), Some(Children::Row { .. }));
        match self.levels.len().checked_sub(1) {
            Some(parent) => self.move_to(parent, self.path[parent] + 1),
            None if branched && self.deeper => self.start_next_level(),
            None => self.finished = true,
        }
    }

    fn move_to(&mut self, depth: usize, rank: u32) {
        if std::mem::replace(&mut self.path[depth], rank) != rank {
            self.path[depth + 1..].fill(0);
        }
    }

    fn start_next_level(&mut self) {
        self.path.fill(0);
        self.path.push(1);
        self.deeper = false;
    }

    /// The queen that the child of rank `rank` adds to the path's node at `depth`.
    fn queen(&self, depth: usize, rank: u32) -> Square {
        let Children::Row { first, stride } = self.levels[depth] else {
            unreachable!("a path never goes on below a list of solutions")
        };
        let col = u64::from(first.col) + u64::from(rank) * u64::from(stride);
        Square { row: first.row, col: (col % u64::from(self.board.n())) as u32 }
    }

    /// The board of the path's node at `depth`.
    fn node(&self, depth: usize) -> Reduced<'_> {
        Reduced::new(&self.board).with((0..depth).map(|above| self.queen(above, self.path[above])))
    }

    fn seed_at(&self, depth: usize) -> u64 {
        self.path[..depth].iter().map(|&rank| rank.into()).fold(self.seed, derive_seed)
    }

    /// Makes `solution` that of the path's node at `depth`, if the node has one.
    fn solve_node(&mut self, depth: usize, budget: &Budget) -> Result<bool, SearchError> {
        let owner = self.path[..depth].iter().rposition(|&rank| rank > 0).map_or(0, |at| at + 1);
        if self.owner.as_deref() != Some(&self.path[..owner]) {
            (self.owner, self.solution, self.solution_memory) = Default::default();
            let solution = match (self.version, owner) {
                (Version::DrawnRoot, 0) => solve(&self.board, self.seed, budget)?,
                _ => fill(self.node(owner), self.seed_at(owner), budget)?,
            };
            let Some(solution) = solution else { return Ok(false) };
            self.solution_memory = reserve(size_of_val(&*solution), budget)?;
            (self.owner, self.solution) = (Some(self.path[..owner].to_vec()), solution);
        }
        Ok(true)
    }

    /// The children of the first node on the path that has not been expanded.
    fn expand(&mut self, budget: &Budget) -> Result<Children, SearchError> {
        let depth = self.levels.len();
        if !self.solve_node(depth, budget)? {
            return Ok(Children::Solutions(Batch::default()));
        }
        let n = self.board.n();
        let _memory = reserve(Reduced::bytes(n) + n as usize * size_of::<u32>(), budget)?;
        let node = self.node(depth);
        let mut rng = Rng::with_seed(!self.seed_at(depth));
        let mut rows = node.free_rows();
        if let Some(mut search) =
            Cover::whole(&node, budget)?.and_then(|it| Backtracker::new(it, 0))
        {
            let long = node.missing() <= LONG_SURVEY_ROWS;
            let leaves = if long { SURVEY_LEAVES } else { SHORT_SURVEY_LEAVES };
            if let Survey::All(mut batch) = search.survey(leaves, budget)? {
                batch.shuffle_behind(&self.solution, &mut rng);
                return Ok(Children::Solutions(batch));
            }
            // The widest rows keep the tree shallow, and so the cursor short.
            let choices = |index| search.position.choices(index);
            let widest = (0..rows.len() as u32).map(choices).max();
            let indexed = (0..).zip(rows).filter(|&(index, _)| Some(choices(index)) == widest);
            rows = indexed.map(|(_, row)| row).collect();
        }
        let row = rows[rng.below(rows.len())];
        let first = Square { row, col: self.solution[row as usize] };
        Ok(Children::Row { first, stride: coprime_to(n, &mut rng) })
    }
}

/// A random stride that reaches every column.
fn coprime_to(n: u32, rng: &mut Rng) -> u32 {
    std::iter::repeat_with(|| 1 + rng.below_u32(n)).find(|&stride| gcd(stride, n) == 1).unwrap_or(1)
}
