//! All the solutions of a small subtree, held so that they can be put in order.

use super::{Backtracker, Effort, Halt};
use crate::budget::{Budget, Reservation};
use crate::queens::SearchError;
use crate::queens::memory::reserve;
use crate::random::Rng;

/// The most solutions in a batch.
const MAX_SOLUTIONS: usize = 1 << 10;

/// The most queens in a batch, all solutions together. It is never less than a cover's rows.
const MAX_QUEENS: usize = 1 << 20;

/// What a limited look at a subtree showed.
pub enum Survey {
    All(Batch),
    /// It has a solution, and may have more than were seen.
    Some,
    Unknown,
}

/// Solutions, stored by their free rows only.
#[derive(Default)]
pub struct Batch {
    rows: Vec<u32>,
    columns: Vec<u32>,
    /// Where in `columns` each solution starts.
    starts: Vec<usize>,
    _memory: Reservation,
}

impl Backtracker {
    /// Tries to list all solutions under the position, on a whole board, within `leaves`.
    pub fn survey(&mut self, leaves: u64, budget: &Budget) -> Result<Survey, SearchError> {
        let rows = self.position.cover().rows().to_vec();
        let _memory =
            reserve(MAX_QUEENS.min(MAX_SOLUTIONS * rows.len()) * size_of::<u32>(), budget)?;
        let mut batch = Batch { rows, _memory, ..Batch::default() };
        let run = self.explore(&mut Effort::new(leaves, budget), &mut |found| {
            let (start, cover) = (batch.columns.len(), found.position.cover());
            if batch.len() == MAX_SOLUTIONS || start + batch.rows.len() > MAX_QUEENS {
                return Err(Halt::Enough);
            }
            batch.starts.push(start);
            batch.columns.resize(start + batch.rows.len(), 0);
            found.queens().for_each(|id| {
                batch.columns[start + cover.lines_of(id)[0] as usize] = cover.square(id).col;
            });
            Ok(())
        });
        Ok(match Halt::finished(run)? {
            true => Survey::All(batch),
            false if batch.len() > 0 => Survey::Some,
            false => Survey::Unknown,
        })
    }
}

impl Batch {
    pub fn len(&self) -> usize {
        self.starts.len()
    }

    /// Writes the queens of the `index`th solution into the free rows of `solution`.
    pub fn write(&self, index: usize, solution: &mut [u32]) {
        for (&row, &col) in self.rows.iter().zip(&self.columns[self.starts[index]..]) {
            solution[row as usize] = col;
        }
    }

    /// Puts the solutions in lexicographic order.
    pub fn sort(&mut self) {
        self.starts.sort_unstable_by_key(|&start| &self.columns[start..][..self.rows.len()]);
    }

    /// Puts `first` in front, and the others in a random order.
    pub fn shuffle_behind(&mut self, first: &[u32], rng: &mut Rng) {
        rng.shuffle(&mut self.starts);
        let columns: Vec<_> = self.rows.iter().map(|&row| first[row as usize]).collect();
        let at = self.starts.iter().position(|&start| self.columns[start..].starts_with(&columns));
        self.starts.swap(0, at.expect("a subtree's batch holds all of its solutions"));
    }
}
