//! Looking for one solution: restarts first, then the whole tree on all idle cores.
//!
//! A search that starts badly can stay lost for ages on an easy board, so the first runs are short,
//! and teach the later ones which lines are hard. The tree is then split into parts. Each part's
//! run starts from the same knowledge, and the first part in order that has a solution wins, so
//! the answer does not depend on the number of threads.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::fractions::Fractions;
use super::{Backtracker, Effort, Halt};
use crate::budget::{Budget, Stopped};
use crate::queens::Square;
use crate::queens::memory::reserve;

/// The leaves of one short run.
const RESTART_LEAVES: u64 = 1 << 10;

/// The short runs of the first round on the smallest boards.
const MIN_RESTARTS: usize = 8;

/// The parts of the first round, and the most of any round.
const FIRST_PARTS: usize = 32;
const MAX_PARTS: usize = 1 << 10;

/// The leaves that a part may take in the first round, before it is put off to the next.
const PART_LEAVES: u64 = 1 << 18;

/// How a run of limited effort ended.
pub enum Outcome {
    Solved(Vec<Square>),
    Refuted,
    Undecided,
}

impl From<Option<Vec<Square>>> for Outcome {
    fn from(decided: Option<Vec<Square>>) -> Self {
        decided.map_or(Self::Refuted, Self::Solved)
    }
}

impl Backtracker {
    /// The queens of a solution under the position, or `None` if there is none.
    pub fn find(&mut self, budget: &Budget) -> Result<Option<Vec<Square>>, Stopped> {
        let mut parts = vec![Vec::new()];
        let (mut restarts, mut target, mut leaves) = (self.restarts(), FIRST_PARTS, PART_LEAVES);
        // The first run is left to chance, so that different seeds reach all solutions.
        self.guided = false;
        let mut fractions = Fractions::default();
        while !parts.is_empty() {
            for _ in 0..restarts {
                match self.short_run(budget)? {
                    Outcome::Solved(queens) => return Ok(Some(queens)),
                    Outcome::Refuted => return Ok(None),
                    Outcome::Undecided
                        if self.guided && fractions.refute(&self.position, budget)? =>
                    {
                        return Ok(None);
                    }
                    Outcome::Undecided => self.guided = true,
                }
            }
            parts = self.split(parts, target, budget)?;
            parts.sort_by_cached_key(|part| self.under(part, |it| std::cmp::Reverse(it.promise())));
            if let Some(queens) = self.run_parts(&mut parts, leaves, budget)? {
                return Ok(Some(queens));
            }
            restarts = restarts.saturating_mul(4);
            target = MAX_PARTS.min(4 * target);
            leaves = leaves.saturating_mul(2);
        }
        Ok(None)
    }

    /// One short run, which is enough for an easy problem.
    pub fn short_run(&mut self, budget: &Budget) -> Result<Outcome, Stopped> {
        self.run(Effort::new(RESTART_LEAVES, budget))
    }

    /// The more lines there are, the less hope of seeing the whole tree, and the more in luck.
    fn restarts(&self) -> usize {
        const LINES_PER_STEP: usize = 32;
        MIN_RESTARTS.max((self.position.unfilled().count() / LINES_PER_STEP).pow(2))
    }

    /// Grows with the number of solutions to be expected under the position.
    fn promise(&self) -> u64 {
        let choices = self.position.unfilled().map(|line| self.position.choices(line));
        // The bits of a float follow its logarithm, and are the same on every platform.
        choices.map(|choices| u64::from((choices as f32).to_bits() - 1_f32.to_bits())).sum()
    }

    fn run(&mut self, mut effort: Effort) -> Result<Outcome, Stopped> {
        let mut solution = None;
        let run = self.explore(&mut effort, &mut |found| {
            let mut queens: Vec<_> =
                found.queens().map(|id| found.position.cover().square(id)).collect();
            queens.sort_unstable();
            queens.dedup();
            solution = Some(queens);
            Err(Halt::Enough)
        });
        let unsolved = if Halt::finished(run)? { Outcome::Refuted } else { Outcome::Undecided };
        Ok(solution.map_or(unsolved, Outcome::Solved))
    }

    /// Gives each part a run of `leaves`, and keeps only the undecided ones.
    fn run_parts(
        &self,
        parts: &mut Vec<Vec<u32>>,
        leaves: u64,
        budget: &Budget,
    ) -> Result<Option<Vec<Square>>, Stopped> {
        let (next, first_solved) = (AtomicUsize::new(0), AtomicUsize::new(parts.len()));
        let worker = |thread| {
            let mut outcomes = Vec::new();
            // The cover's own memory is enough for one thread.
            let bytes = if thread == 0 { 0 } else { self.position.cover().search_bytes() };
            let Ok(_memory) = reserve(bytes, budget) else { return Ok(outcomes) };
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let overtaken = || first_solved.load(Ordering::Relaxed) <= index;
                if overtaken() {
                    break;
                }
                let effort = Effort::new(leaves, budget).unless(&overtaken);
                let outcome = self.clone().under(&parts[index], |search| search.run(effort))?;
                if matches!(outcome, Outcome::Solved(_)) {
                    first_solved.fetch_min(index, Ordering::Relaxed);
                }
                outcomes.push((index, outcome));
            }
            Ok(outcomes)
        };
        let outcomes = budget.cores().spread(worker).into_iter().collect::<Result<Vec<_>, _>>()?;
        let mut outcomes: Vec<_> = outcomes.into_iter().flatten().collect();
        outcomes.sort_by_key(|&(index, _)| index);
        let mut undecided = Vec::new();
        for (index, outcome) in outcomes {
            match outcome {
                Outcome::Solved(queens) => return Ok(Some(queens)),
                Outcome::Refuted => {}
                Outcome::Undecided => undecided.push(std::mem::take(&mut parts[index])),
            }
        }
        *parts = undecided;
        Ok(None)
    }
}
