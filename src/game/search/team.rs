//! How the threads of one search keep out of each other's way, and know when to stop.
//!
//! The method is simplified ABDADA. All threads search the same tree through the same table. Each
//! marks the positions that it is in, and the others take those last, by when the table usually
//! has the answer.

use std::hash::Hash;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use crate::budget::Budget;
use crate::game::score::{Plies, Score, Window};
use crate::game::table::{Table, hash};

/// Even the slowest game visits this many nodes in about a millisecond.
pub const NODES_PER_POLL: u64 = 256;

/// Far more than the positions that all threads are in at once.
const MARKS: usize = 1024;

/// Why a thread gave up on a position. Nothing unfinished reaches the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The budget says so.
    Stopped,
    /// The thread has used the nodes that it was allowed.
    Spent,
    /// Another thread has finished this position, or one above it.
    Overtaken,
}

/// A question about a position.
#[derive(Clone, Copy)]
pub struct Task<K> {
    pub key: K,
    pub depth: Plies,
    pub window: Window,
}

impl<K> Task<K> {
    pub fn answer(&self, table: &impl Table<K>) -> Option<Score> {
        table.get(&self.key, self.depth).bounds.answer(self.window)
    }
}

/// What the threads share besides the table. A wrong mark costs time, never correctness.
pub struct Team {
    marks: [AtomicU64; MARKS],
    finished: AtomicBool,
}

impl Team {
    pub fn new() -> Self {
        Self { marks: [const { AtomicU64::new(0) }; MARKS], finished: AtomicBool::new(false) }
    }

    /// Tells the other threads to stop.
    pub fn finish(&self) {
        self.finished.store(true, Ordering::Relaxed);
    }

    /// Whether some thread is searching the position.
    pub fn is_busy(&self, key: &impl Hash) -> bool {
        let hash = hash(key);
        self.mark(hash).load(Ordering::Relaxed) == hash
    }

    fn mark(&self, hash: u64) -> &AtomicU64 {
        &self.marks[hash as usize % MARKS]
    }
}

/// One thread's count of nodes, and its place in the team, if there is one.
pub struct Worker<'a, K> {
    pub nodes: u64,
    allowance: u64,
    budget: &'a Budget,
    team: Option<&'a Team>,
    /// The marked positions that this thread is in.
    path: Vec<Task<K>>,
}

impl<'a, K: Hash> Worker<'a, K> {
    /// A thread that gives up soon after `allowance` nodes.
    pub fn new(budget: &'a Budget, allowance: u64, team: Option<&'a Team>) -> Self {
        Self { nodes: 0, allowance, budget, team, path: Vec::new() }
    }

    #[inline]
    pub fn has_company(&self) -> bool {
        self.team.is_some()
    }

    #[inline]
    pub fn count_node(&mut self, table: &impl Table<K>) -> Result<(), Halt> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_POLL) { self.poll(table) } else { Ok(()) }
    }

    #[cold]
    fn poll(&self, table: &impl Table<K>) -> Result<(), Halt> {
        self.budget.check().map_err(|_| Halt::Stopped)?;
        if self.nodes >= self.allowance {
            Err(Halt::Spent)
        } else if self.team.is_some_and(|team| team.finished.load(Ordering::Relaxed))
            || self.path.iter().any(|task| task.answer(table).is_some())
        {
            Err(Halt::Overtaken)
        } else {
            Ok(())
        }
    }

    /// Marks a position as being searched, until the matching [`Worker::leave`].
    pub fn enter(&mut self, task: Task<K>) -> &'a Team {
        let team = self.team.expect("only a thread with company marks positions");
        let hash = hash(&task.key);
        team.mark(hash).store(hash, Ordering::Relaxed);
        self.path.push(task);
        team
    }

    pub fn leave(&mut self) {
        if let (Some(team), Some(task)) = (self.team, self.path.pop()) {
            team.mark(hash(&task.key)).store(0, Ordering::Relaxed);
        }
    }
}
