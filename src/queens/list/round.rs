//! Searching pending grids on several cores, with the results in order.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::pending::Pending;
use crate::budget::{Budget, Stopped};
use crate::queens::SearchError;
use crate::queens::frontier::{Grid, Kernel};

/// A short spell of work on the first pending grids.
pub(super) struct Round {
    /// The [`Grid::effort`] of the largest grid to search in one piece.
    pub effort: f64,
    /// No further grid is taken once this many solutions are found, or this time has passed.
    pub enough: u64,
    pub length: Duration,
    /// Whether to borrow idle cores.
    pub spread: bool,
}

/// How many solutions a grid has and what was made of them, or `None` if it must be split first.
pub(super) type Found<T> = Option<(u64, T)>;

struct Queue<'a, T> {
    pending: &'a mut Pending,
    /// The grids taken, in order, and the outcome of each search that has ended.
    tasks: Vec<(Grid, Option<Found<T>>)>,
    found: u64,
    closed: bool,
}

impl Round {
    /// Runs `search` on grids from `pending`, and offers the results to `accept` in order.
    ///
    /// From the first grid that is unfinished or not accepted, all go back to `pending`.
    /// So nothing is lost when the budget ends.
    pub fn run<T: Send>(
        &self,
        pending: &mut Pending,
        budget: &Budget,
        search: impl Fn(&mut Kernel, &Grid) -> Result<Found<T>, Stopped> + Sync,
        mut accept: impl FnMut(u64, T) -> bool,
    ) -> Result<(), SearchError> {
        let end = Instant::now() + self.length;
        let queue = Mutex::new(Queue { pending, tasks: Vec::new(), found: 0, closed: false });
        let work = |_| self.work(&queue, end, budget, &search);
        let outcomes = if self.spread { budget.cores().spread(work) } else { vec![work(0)] };

        let Queue { pending, tasks, .. } = queue.into_inner().expect("a panic ends the round");
        let mut returned = Vec::new();
        for (grid, outcome) in tasks {
            let is_too_big = matches!(outcome, Some(None));
            let is_accepted = match outcome {
                Some(Some((count, made))) if returned.is_empty() => accept(count, made),
                _ => false,
            };
            if !is_accepted {
                returned.push((grid, is_too_big));
            }
        }
        for (grid, is_too_big) in returned.into_iter().rev() {
            if is_too_big { pending.push_split(grid) } else { pending.push(grid) }
        }
        outcomes.into_iter().collect()
    }

    fn work<T>(
        &self,
        queue: &Mutex<Queue<T>>,
        end: Instant,
        budget: &Budget,
        search: impl Fn(&mut Kernel, &Grid) -> Result<Found<T>, Stopped>,
    ) -> Result<(), SearchError> {
        let lock = || queue.lock().expect("a panic ends the round");
        let mut kernel = Kernel::default();
        let mut queue = lock();
        while !queue.closed {
            let Some(grid) = queue.pending.pop(self.effort, budget)? else { break };
            let index = queue.tasks.len();
            queue.tasks.push((grid, None));
            drop(queue);
            let found = search(&mut kernel, &grid)?;
            queue = lock();
            queue.found += found.as_ref().map_or(0, |&(count, _)| count);
            queue.closed |= found.is_none() || queue.found >= self.enough || Instant::now() >= end;
            queue.tasks[index].1 = Some(found);
        }
        Ok(())
    }
}
