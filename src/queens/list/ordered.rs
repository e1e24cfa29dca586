//! Lexicographic order on the frontier kernel.
//!
//! The search tree is cut into grids of a few thousand solutions. The kernel finds each grid's
//! solutions in no order and sorts them, and the grids themselves are taken in order.

use std::time::{Duration, Instant};

use super::Start;
use super::pending::Pending;
use super::round::Round;
use super::source::{Solutions, Source};
use crate::budget::{Budget, Reservation};
use crate::queens::frontier::{self, Grid, Kernel, MAX_LISTED_SOLUTIONS, has_smaller_image};
use crate::queens::{Board, SearchError};

/// The largest grid that is listed in one piece: tens of microseconds, and rarely too many solutions.
const LISTED_EFFORT: f64 = 6e3;

/// Counting keeps no solutions, so it takes larger pieces.
const COUNTED_EFFORT: f64 = 4e5;

/// A round ends when it has found this many bytes of solutions.
const ROUND_BYTES: usize = 384 * 1024;

/// The same, until the memory for whole rounds is reserved.
const SHORT_ROUND_BYTES: usize = 128 * 1024;

/// What one grid's solutions can take up.
const GRID_BYTES: usize = MAX_LISTED_SOLUTIONS * frontier::MAX_N as usize;

/// The most bytes of solutions that wait to be fetched.
const READY_BYTES: usize = ROUND_BYTES + GRID_BYTES;

/// Rounds start this short and on one thread, so that the first solutions leave at once.
const FIRST_ROUND: Duration = Duration::from_micros(500);
const LONGEST_ROUND: Duration = Duration::from_millis(8);

pub(super) struct Ordered {
    n: usize,
    unique: bool,
    pending: Pending,
    /// Solutions that are found, of which the first `fetched` bytes are handed out.
    ready: Vec<u8>,
    fetched: usize,
    /// For `ready`, once rounds are whole.
    memory: Option<Reservation>,
    /// The time spent in rounds so far.
    spent: Duration,
}

impl Ordered {
    pub fn new(board: &Board, after: &[u32], unique: bool) -> Self {
        Self {
            n: board.n() as usize,
            unique,
            pending: Pending::new(board, after, unique),
            ready: Vec::new(),
            fetched: 0,
            memory: None,
            spent: Duration::ZERO,
        }
    }

    fn round(&self, effort: f64, enough: u64) -> Round {
        let length = self.spent.clamp(FIRST_ROUND, LONGEST_ROUND);
        Round { effort, enough, length, spread: self.spent >= FIRST_ROUND }
    }

    /// Replaces `ready` with the solutions of one more round.
    fn refill(&mut self, wanted: usize, budget: &Budget) -> Result<(), SearchError> {
        let (n, unique, started) = (self.n, self.unique, Instant::now());
        // A reader who has come this far is likely to want whole rounds.
        if self.spent >= LONGEST_ROUND && self.memory.is_none() {
            self.memory = budget.reserve(READY_BYTES).ok();
        }
        let enough = match self.memory {
            Some(_) => ROUND_BYTES / n,
            None => wanted.min(SHORT_ROUND_BYTES / n),
        };
        let round = self.round(LISTED_EFFORT, enough as u64);
        let list = |kernel: &mut Kernel, grid: &Grid| {
            let listed = kernel.list(grid, budget)?;
            let kept = listed.map(|all| if unique { smallest_images(&all, n) } else { all });
            Ok(kept.map(|all| ((all.len() / n) as u64, all)))
        };
        self.ready.clear();
        self.fetched = 0;
        let outcome = round.run(&mut self.pending, budget, list, |_, solutions| {
            let fits = self.ready.len() + solutions.len() <= READY_BYTES;
            if fits {
                self.ready.reserve_exact(solutions.len());
                self.ready.extend(solutions);
            }
            fits
        });
        self.spent += started.elapsed();
        outcome.or_else(|error| if self.ready.is_empty() { Err(error) } else { Ok(()) })
    }
}

impl Source for Ordered {
    fn fetch(
        &mut self,
        wanted: usize,
        budget: &Budget,
    ) -> Result<Option<Solutions<'_>>, SearchError> {
        if self.fetched == self.ready.len() {
            if self.pending.is_empty() {
                return Ok(None);
            }
            self.refill(wanted, budget)?;
        }
        let waiting = &self.ready[self.fetched..];
        let len = waiting.len().min(wanted.saturating_mul(self.n));
        self.fetched += len;
        Ok(Some(Solutions::Many(&waiting[..len])))
    }

    fn leap(&mut self, offset: &mut u64, budget: &Budget) -> Result<(), SearchError> {
        // Which solutions are smallest images shows only when they are listed.
        let mut has_landed = self.unique || self.fetched < self.ready.len();
        while !has_landed && !self.pending.is_empty() && *offset > MAX_LISTED_SOLUTIONS as u64 {
            let (round, started) = (self.round(COUNTED_EFFORT, *offset), Instant::now());
            let count =
                |kernel: &mut Kernel, grid: &Grid| Ok(Some((kernel.count(grid, budget)?, ())));
            (self.ready, self.fetched) = (Vec::new(), 0);
            round.run(&mut self.pending, budget, count, |count, ()| {
                has_landed = count > *offset;
                if !has_landed {
                    *offset -= count;
                }
                !has_landed
            })?;
            self.spent += started.elapsed();
        }
        Ok(())
    }

    fn position(&self) -> Start {
        let after = match self.ready[..self.fetched].rchunks(self.n).next() {
            Some(last) => last.iter().map(|&col| col.into()).collect(),
            // Far into a search that finds nothing, a prefix saves doing it again.
            None => self.pending.last_done(self.n as u32),
        };
        Start::Lex { after }
    }
}

fn smallest_images(all: &[u8], n: usize) -> Vec<u8> {
    let (mut rows, mut kept) = (vec![0; n], Vec::new());
    for cols in all.chunks_exact(n).filter(|cols| !has_smaller_image(cols, &mut rows)) {
        kept.extend_from_slice(cols);
    }
    kept
}
