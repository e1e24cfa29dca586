//! The core of a large board: the few rows and columns that have little choice.

use super::complete::{Cover, max_squares};
use super::reduced::Reduced;
use crate::budget::{Budget, Stopped};
use crate::queens::SearchError;

/// The free rows and columns that are at least half blocked.
///
/// When blocked squares confine some rows to fewer columns, either those rows are among these
/// lines, or all the other columns are.
pub fn crowded_lines(reduced: &Reduced) -> Vec<u32> {
    let (n, blocked) = (reduced.board().n(), reduced.board().blocked());
    let half = reduced.missing().div_ceil(2).max(1);
    if blocked.len() < half {
        return Vec::new();
    }
    let mut blocks_on = vec![0_u32; 2 * n as usize];
    for lines in blocked.iter().map(|square| [square.row, n + square.col]) {
        if !lines.iter().any(|&line| reduced.taken().contains(line)) {
            lines.iter().for_each(|&line| blocks_on[line as usize] += 1);
        }
    }
    (0..2 * n).filter(|&line| blocks_on[line as usize] as usize >= half).collect()
}

/// Free rows and columns that, together, fit the complete search.
#[derive(Default)]
pub struct Core {
    /// In ascending order.
    lines: Vec<u32>,
    squares: usize,
}

impl Core {
    /// Adds as many of `wanted` as fit, the tightest first.
    pub fn grow(
        &mut self,
        reduced: &Reduced,
        wanted: &[u32],
        budget: &Budget,
    ) -> Result<(), Stopped> {
        if wanted.is_empty() {
            return Ok(());
        }
        let (spans, room) = (reduced.spans(), max_squares(reduced.board()));
        let mut sized = Vec::with_capacity(wanted.len());
        for &line in wanted {
            budget.check()?;
            sized.push((reduced.open_along(line, &spans).take(room + 1).count(), line));
        }
        sized.sort_unstable();
        for (squares, line) in sized {
            if self.squares + squares <= room {
                self.squares += squares;
                self.lines.push(line);
            }
        }
        self.lines.sort_unstable();
        Ok(())
    }

    /// The problem of filling these lines, if there are any.
    pub fn cover(&self, reduced: &Reduced, budget: &Budget) -> Result<Option<Cover>, SearchError> {
        if self.lines.is_empty() { Ok(None) } else { Cover::of_lines(reduced, &self.lines, budget) }
    }
}
