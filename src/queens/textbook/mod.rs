//! N-Queens as it is taught: one backtracking routine over four ways of finding a safe square.
//!
//! All four walk the same tree and so give the same events. They differ in `checks`, the number of
//! cells, flags or words that they read and write on the way.

mod boards;

use serde::{Deserialize, Serialize};

use crate::budget::{Budget, Stopped};
use crate::trace::{CallSite, Recorder};
use boards::{Arrays, Bits, Marks, Scan, Squares};

/// The largest board. Its tree has 27 million calls, and each further row multiplies that by six.
pub const MAX_N: u32 = 14;

/// How the search tells whether a square is attacked: `scan` searches the board, `marks` counts each
/// square's attackers, `arrays` (the default) keeps a flag for each line, and `bits` uses masks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "service", schema(as = QueensMethod))]
pub enum Method {
    /// Searches the two-dimensional board for attackers.
    Scan,
    /// Counts each square's attackers as queens come and go.
    Marks,
    /// Keeps a free flag for each column and each diagonal.
    #[default]
    Arrays,
    /// Keeps a row's attacked squares as the bits of three words.
    Bits,
}

/// What a search found, and what it cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct QueensOutcome {
    /// The number of solutions.
    pub solutions: u64,
    /// The cells, flags or words that the method read or wrote.
    pub checks: u64,
}

/// Searches the empty `n` by `n` board for all solutions, reporting to `recorder`.
///
/// # Panics
/// If `n` is above [`MAX_N`].
pub fn search(
    n: u32,
    method: Method,
    recorder: &mut Recorder,
    budget: &Budget,
) -> Result<QueensOutcome, Stopped> {
    assert!(n <= MAX_N, "the textbook boards have at most {MAX_N} rows");
    let search_on = match method {
        Method::Scan => search_on::<Scan>,
        Method::Marks => search_on::<Marks>,
        Method::Arrays => search_on::<Arrays>,
        Method::Bits => search_on::<Bits>,
    };
    search_on(n as usize, recorder, budget)
}

fn search_on<B: Squares>(
    n: usize,
    recorder: &mut Recorder,
    budget: &Budget,
) -> Result<QueensOutcome, Stopped> {
    let mut search = Backtracker { board: B::new(n), queens: vec![0; n], recorder, budget };
    let solutions = search.solve_from(0)?;
    Ok(QueensOutcome { solutions, checks: search.board.checks() })
}

struct Backtracker<'a, B> {
    board: B,
    /// Each row's column, for reporting solutions. It is no part of any method's checks.
    queens: Vec<usize>,
    recorder: &'a mut Recorder,
    budget: &'a Budget,
}

impl<B: Squares> Backtracker<'_, B> {
    /// Counts the ways to fill the rows from `row` down.
    fn solve_from(&mut self, row: usize) -> Result<u64, Stopped> {
        self.recorder.check(self.budget)?;
        let returns_to = (row > 0).then_some("found += solve_from(row + 1)");
        let site = CallSite { returns_to, ..CallSite::of("solve_from") };
        self.recorder.enter(site, || vec![("row", row.into())]);
        let found = if row == self.queens.len() {
            self.recorder.note("solution", || vec![("queens", self.queens.as_slice().into())]);
            1
        } else {
            self.try_each_safe_square(row)?
        };
        self.recorder.leave(|| found.into());
        Ok(found)
    }

    fn try_each_safe_square(&mut self, row: usize) -> Result<u64, Stopped> {
        let (mut found, mut from) = (0, 0);
        while let Some(col) = self.board.first_safe(row, from) {
            self.board.place(row, col);
            self.queens[row] = col;
            self.recorder.note("place", || vec![("col", col.into())]);
            found += self.solve_from(row + 1)?;
            self.board.remove(row, col);
            self.recorder.note("remove", || vec![("col", col.into()), ("found", found.into())]);
            from = col + 1;
        }
        Ok(found)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trace::{Trace, Window};

    const METHODS: [Method; 4] = [Method::Scan, Method::Marks, Method::Arrays, Method::Bits];

    fn run(n: u32, method: Method) -> (QueensOutcome, Trace) {
        let mut recorder = Recorder::new(Window::ALL);
        let outcome = search(n, method, &mut recorder, &Budget::single_threaded());
        (outcome.unwrap(), recorder.finish())
    }

    #[test]
    fn all_methods_walk_the_same_tree() {
        for n in 1..=9 {
            let runs = METHODS.map(|method| run(n, method));
            assert!(runs.iter().all(|(_, trace)| *trace == runs[0].1), "n = {n}");
        }
    }

    #[test]
    fn checks_match_a_count_by_hand() {
        // On two rows, each method tries two squares of row 0, and under each queen two of row 1.
        let scan = 4 + (1 + 2) + (2 + 1);
        let marks = 6 + 4 * 2;
        let arrays = 2 * 3 + (1 + 3) + (2 + 1) + 4 * 3;
        let bits = (3 + 2) + 2 * 4;
        assert_eq!(METHODS.map(|method| run(2, method).0.checks), [scan, marks, arrays, bits]);
    }

    #[test]
    fn a_cancelled_search_has_no_outcome() {
        let budget = Budget::single_threaded();
        budget.cancel();
        let outcome = search(MAX_N, Method::Scan, &mut Recorder::new(Window::NONE), &budget);
        assert_eq!(outcome, Err(Stopped::Cancelled));
    }
}
