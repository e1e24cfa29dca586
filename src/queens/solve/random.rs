//! The solutions of a board of any size in a random order, each exactly once.
//!
//! The seed defines a tree. The root is the board; a node's children put a queen on each open
//! square of one of its rows. Every node owns one solution: its first child inherits it, and each
//! other child searches for its own. Solutions go out level by level, so that neighbours in the
//! list come from separate searches, and share only the few queens above them. A node with few
//! solutions has those as its children, shuffled, and the tree ends there.
//!
//! A path in this tree is therefore all that it takes to resume the list.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;
use std::sync::Arc;

use fastrand::Rng;
use fearless_simd::Level;
use num_integer::gcd;

use super::complete::{Batch, Cover, Search, Survey};
use super::reduced::Reduced;
use super::strategy::fill;
use crate::budget::{Budget, Stopped};
use crate::queens::{Board, Square};

/// The leaves that a search may visit to learn that a node has few solutions.
///
/// Without that knowledge, each level would refute the same hard, barren subtrees again.
const SURVEY_LEAVES: u64 = 1 << 22;

/// With more queens missing than this, a long survey is more likely lost than nearly done.
const LONG_SURVEY_ROWS: usize = 64;

/// The leaves of a survey with more than [`LONG_SURVEY_ROWS`] queens missing.
const SHORT_SURVEY_LEAVES: u64 = 1 << 15;

/// A place in the random order: the rank of each child on the way to the next node to try.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    path: Vec<u32>,
    /// Nothing so far on this level leads below it. Were this lost, a list whose levels each take
    /// several pages would start empty levels for ever.
    is_last_level: bool,
}

/// Ends the text of a cursor that is on the last level so far.
const LAST_LEVEL: &str = ".end";

/// Text that is not a [`Cursor`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected numbers joined by dots, such as 2.17; copy it from the previous page's next")]
pub struct BadCursor(#[from] ParseIntError);

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.path.first().unwrap_or(&0))?;
        self.path.iter().skip(1).try_for_each(|rank| write!(f, ".{rank}"))?;
        f.write_str(if self.is_last_level { LAST_LEVEL } else { "" })
    }
}

impl FromStr for Cursor {
    type Err = BadCursor;

    fn from_str(text: &str) -> Result<Self, BadCursor> {
        let text = text.trim();
        let (ranks, is_last_level) =
            (text.trim_end_matches(LAST_LEVEL), text.ends_with(LAST_LEVEL));
        let path: Vec<u32> = ranks.split('.').map(str::parse).collect::<Result<_, _>>()?;
        Ok(if path == [0] { Self::default() } else { Self { path, is_last_level } })
    }
}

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
    simd: Level,
    /// The node to try next. Its length is the level being listed.
    path: Vec<u32>,
    /// The children of the root and of the nodes after it on `path`, as far as worked out.
    levels: Vec<Children>,
    /// Whether the tree may go on below this level.
    deeper: bool,
    finished: bool,
    solution: Vec<u32>,
    /// The node whose search gave `solution`, if any.
    owner: Option<Vec<u32>>,
}

impl RandomSolutions {
    /// The solutions from `cursor` on. The first of all is the one that `solve` gives for `seed`.
    pub fn new(board: Arc<Board>, seed: u64, cursor: Cursor, simd: Level) -> Self {
        let (levels, solution) = (Vec::new(), Vec::new());
        Self {
            board,
            seed,
            simd,
            path: cursor.path,
            levels,
            deeper: !cursor.is_last_level,
            finished: false,
            solution,
            owner: None,
        }
    }

    /// Where a list for the same board and seed would go on as this one does.
    pub fn cursor(&self) -> Cursor {
        Cursor { path: self.path.clone(), is_last_level: !self.deeper }
    }

    /// The next solution, or `None` when none remains.
    pub fn next(&mut self, budget: &Budget) -> Result<Option<&[u32]>, Stopped> {
        while !self.finished {
            budget.check()?;
            if self.step(budget)? {
                return Ok(Some(&self.solution));
            }
        }
        Ok(None)
    }

    /// Takes one step through the tree, and says whether it came to a new solution.
    fn step(&mut self, budget: &Budget) -> Result<bool, Stopped> {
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
        rank.inspect(|&rank| self.move_to(depth, rank)).is_some()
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
        let mix = |seed, &rank| Rng::with_seed(seed).u64(..).wrapping_add(u64::from(rank));
        self.path[..depth].iter().fold(self.seed, mix)
    }

    /// Makes `solution` that of the path's node at `depth`, if the node has one.
    fn solve_node(&mut self, depth: usize, budget: &Budget) -> Result<bool, Stopped> {
        let owner = self.path[..depth].iter().rposition(|&rank| rank > 0).map_or(0, |at| at + 1);
        if self.owner.as_deref() != Some(&self.path[..owner]) {
            (self.owner, self.solution) = (None, Vec::new());
            let Some(solution) = fill(self.node(owner), self.seed_at(owner), self.simd, budget)?
            else {
                return Ok(false);
            };
            (self.owner, self.solution) = (Some(self.path[..owner].to_vec()), solution);
        }
        Ok(true)
    }

    /// The children of the first node on the path that has not been expanded.
    fn expand(&mut self, budget: &Budget) -> Result<Children, Stopped> {
        let depth = self.levels.len();
        if !self.solve_node(depth, budget)? {
            return Ok(Children::Solutions(Batch::default()));
        }
        let node = self.node(depth);
        let mut rng = Rng::with_seed(!self.seed_at(depth));
        let mut rows = node.free_rows();
        if let Some(mut search) =
            Cover::whole(&node, budget)?.and_then(|it| Search::new(it, 0, self.simd))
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
            let mut indices = 0..;
            rows.retain(|_| indices.next().map(choices) == widest);
        }
        let row = rows[rng.usize(..rows.len())];
        let first = Square { row, col: self.solution[row as usize] };
        Ok(Children::Row { first, stride: coprime_to(self.board.n(), &mut rng) })
    }
}

/// A random stride that reaches every column.
fn coprime_to(n: u32, rng: &mut Rng) -> u32 {
    std::iter::repeat_with(|| rng.u32(1..=n)).find(|&stride| gcd(stride, n) == 1).unwrap_or(1)
}
