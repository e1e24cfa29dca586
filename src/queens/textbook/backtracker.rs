//! The one routine, whichever method finds its safe squares.

use std::ops::Range;

use super::boards::Squares;
use crate::queens::board::Board;
use crate::queens::square::Square;
use crate::trace::{Interrupted, Line, Listing, Recorder};

/// The routine in Python, and the lines that its events name.
#[derive(Clone, Copy)]
pub struct Routine {
    pub listing: Listing,
    header: Line,
    solution: Line,
    place: Line,
    recursion: Line,
    remove: Line,
    end: Line,
}

impl Routine {
    const PLAIN: Self = Self::of(include_str!("python/queens_search.py"));
    const WITH_OPTIONS: Self = Self::of(include_str!("python/queens_search_from.py"));

    /// The plain search is shown without the lines that it has no use for.
    pub fn for_search(board: &Board, first: bool) -> Self {
        if Self::is_plain(board, first) { Self::PLAIN } else { Self::WITH_OPTIONS }
    }

    fn is_plain(board: &Board, first: bool) -> bool {
        board.is_plain() && !first
    }

    const fn of(python: &'static str) -> Self {
        let listing = Listing::new(python).starting_at("def");
        Self {
            listing,
            header: listing.line("def"),
            solution: listing.line("return 1"),
            place: listing.line("place"),
            recursion: listing.line("found +="),
            remove: listing.line("remove"),
            end: listing.line("return found"),
        }
    }
}

pub struct Backtracker<'a, S> {
    pub squares: S,
    /// Each row's column, for reporting solutions. It is no part of any method's checks.
    queens: Vec<usize>,
    /// For each row, a bit for each column that is not blocked and that no fixed queen rules out.
    allowed: Vec<u16>,
    first: bool,
    shows_data: bool,
    routine: Routine,
    recorder: &'a mut Recorder,
}

impl<'a, S: Squares> Backtracker<'a, S> {
    pub fn new(board: &Board, first: bool, shows_data: bool, recorder: &'a mut Recorder) -> Self {
        let n = board.n() as usize;
        recorder.define("n", n);
        if !Routine::is_plain(board, first) {
            recorder.define("first", if first { "True" } else { "False" });
            for (name, squares) in [("fixed", board.fixed()), ("blocked", board.blocked())] {
                let pairs: Vec<_> = squares.iter().map(|it| (it.row, it.col)).collect();
                recorder.define(name, format_args!("{pairs:?}"));
            }
        }
        Self {
            squares: S::new(n),
            queens: vec![0; n],
            allowed: (0..board.n()).map(|row| allowed_columns(board, row)).collect(),
            first,
            shows_data,
            routine: Routine::for_search(board, first),
            recorder,
        }
    }

    /// Counts the ways to fill the rows from `row` down.
    pub fn solve_from(&mut self, row: usize) -> Result<u64, Interrupted> {
        let (n, routine) = (self.queens.len(), self.routine);
        self.recorder.call(routine.header, move |args| args.set("row", row))?;
        if row == 0 {
            self.show(Some(row), None);
        }
        if row == n {
            self.recorder
                .step(routine.solution, "solution", |it| it.set("queens", &self.queens))?;
            return self.recorder.returns(routine.solution, 1);
        }
        let (mut found, mut from) = (0, 0);
        while let Some(col) = self.next_column(row, from) {
            self.squares.place(row, col);
            self.queens[row] = col;
            self.recorder.step(routine.place, "place", move |locals| locals.set("col", col))?;
            self.show(Some(row + 1), Some((row, from..col + 1)));
            self.recorder.waiting_at(routine.recursion);
            found += self.solve_from(row + 1)?;
            if self.first && found > 0 {
                return self.recorder.returns(routine.end, found);
            }
            self.squares.remove(row, col);
            self.recorder
                .step(routine.remove, "remove", move |it| it.set("col", col).set("found", found))?;
            self.show(Some(row), None);
            from = col + 1;
        }
        self.recorder.returns(routine.end, found)?;
        self.show(None, Some((row, from..n)));
        Ok(found)
    }

    /// The first column from `from` on that is both safe and allowed.
    #[inline]
    fn next_column(&mut self, row: usize, mut from: usize) -> Option<usize> {
        loop {
            let col = self.squares.first_safe(row, from)?;
            if self.allowed[row] & (1 << col) != 0 {
                return Some(col);
            }
            from = col + 1;
        }
    }

    /// Adds the method's data to the last event: its state, if that has changed and `next_row` is
    /// now to be filled, and how it has just `tested` some columns of a row.
    #[inline]
    fn show(&mut self, next_row: Option<usize>, tested: Option<(usize, Range<usize>)>) {
        if self.shows_data {
            self.recorder.data(|data| {
                let data =
                    next_row.into_iter().fold(data, |data, row| self.squares.show_state(row, data));
                tested
                    .into_iter()
                    .fold(data, |data, (row, cols)| self.squares.show_search(row, cols, data))
            });
        }
    }
}

fn allowed_columns(board: &Board, row: u32) -> u16 {
    let is_allowed = |&col: &u32| {
        let rules_out = |queen: &Square| {
            let (down, across) = (queen.row.abs_diff(row), queen.col.abs_diff(col));
            (down, across) != (0, 0) && (down == 0 || across == 0 || down == across)
        };
        !board.fixed().iter().any(rules_out) && !board.is_blocked(Square { row, col })
    };
    (0..board.n()).filter(is_allowed).map(|col| 1 << col).sum()
}
