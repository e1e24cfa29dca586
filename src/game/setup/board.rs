//! The stones of a game in which `k` in a row win, as players see them.

use std::fmt;

use serde::Serialize;

use super::error::{SetupError, refuse};
use crate::game::rules::Move;

/// A kind of stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub enum Mark {
    /// It moves first, unless a request says otherwise.
    X,
    /// The other.
    O,
}

impl Mark {
    /// Itself, and then the other.
    pub(super) fn and_other(self) -> [Self; 2] {
        if self == Self::X { [Self::X, Self::O] } else { [Self::O, Self::X] }
    }
}

/// A board and its stones. Cells are numbered row by row from the top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// Its height.
    pub rows: u16,
    /// Its width.
    pub cols: u16,
    /// How many in a row win.
    pub k: u16,
    /// The marks of the first player and of the second.
    pub marks: [Mark; 2],
    /// Whether a move is a column, down which the stone falls. Otherwise it is a cell.
    pub(super) has_gravity: bool,
    /// Whether a request may set `k`, so that a game may be over only because it did not.
    pub(super) has_free_k: bool,
    pub(super) cells: Vec<Option<Mark>>,
}

impl Board {
    /// Each row from the top, with a dot for an empty cell.
    pub fn row_texts(&self) -> impl Iterator<Item = String> {
        let symbol =
            |cell: &Option<Mark>| cell.map_or('.', |mark| if mark == Mark::X { 'X' } else { 'O' });
        self.cells.chunks(self.cols.into()).map(move |row| row.iter().map(symbol).collect())
    }

    /// The cells of the two players' stones alternately, in no other order.
    pub fn in_turns(&self) -> impl Iterator<Item = u16> {
        let mut stones = self.marks.map(|mark| self.stones_of(mark));
        (0..).map_while(move |turn| stones[turn % 2].next())
    }

    /// The `[row, col]` of each stone in a winning line, row by row.
    pub fn winning_cells(&self) -> Vec<[u16; 2]> {
        let mut cells = self.lines(self.marks[1 - self.mover()]).concat();
        cells.sort_unstable();
        cells.dedup();
        cells.into_iter().map(|cell| [cell / self.cols, cell % self.cols]).collect()
    }

    /// The cell that `mv` would fill, if there is room.
    pub(super) fn cell_of(&self, mv: Move) -> Option<u16> {
        let is_empty = |&cell: &u16| self.cells.get(usize::from(cell)) == Some(&None);
        match self.has_gravity {
            true => (0..self.rows).rev().map(|row| row * self.cols + mv).find(is_empty),
            false => Some(mv).filter(is_empty),
        }
    }

    pub(super) fn play(&mut self, mv: Move) {
        let cell = self.cell_of(mv).expect("a legal move has room");
        self.cells[usize::from(cell)] = Some(self.marks[self.mover()]);
    }

    /// 0 if the first player is to move, or 1.
    pub(super) fn mover(&self) -> usize {
        self.cells.iter().flatten().count() % 2
    }

    /// What to add to the news that a game is over.
    pub(super) fn k_advice(&self) -> impl fmt::Display {
        fmt::from_fn(|f| match self.has_free_k {
            true => write!(f, ", or raise `k`: it is {0}, so {0} in a row win", self.k),
            false => Ok(()),
        })
    }

    /// Checks that a game could have led to these stones.
    pub(super) fn check(&self) -> Result<(), SetupError> {
        let floats = |&cell: &u16| {
            self.has_gravity && self.cells.get(usize::from(cell + self.cols)) == Some(&None)
        };
        if let Some(cell) = self.marks.iter().flat_map(|&mark| self.stones_of(mark)).find(floats) {
            let (row, col) = (cell / self.cols, cell % self.cols);
            refuse!(
                "board",
                "the stone in row {row}, column {col} is floating above an empty cell; list the rows from the top"
            );
        }
        self.check_counts()?;
        self.check_ending()
    }

    fn check_counts(&self) -> Result<(), SetupError> {
        let [first, second] = self.marks;
        let [firsts, seconds] = self.marks.map(|mark| self.stones_of(mark).count());
        if firsts != seconds && firsts != seconds + 1 {
            let way_out = match seconds == firsts + 1 {
                true => format!("if {second:?} began, set first={second:?}"),
                false => "add or remove stones".to_owned(),
            };
            refuse!(
                "board",
                "the stone counts are wrong: {first:?} has {firsts} and {second:?} has {seconds}, but \
                 {first:?} moves first and so must have as many or one more; {way_out}"
            );
        }
        Ok(())
    }

    /// Only the last stone played may complete a line.
    fn check_ending(&self) -> Result<(), SetupError> {
        let [mover, previous] = self.marks[self.mover()].and_other();
        let way_out =
            fmt::from_fn(|f| write!(f, "take back the moves after the win{}", self.k_advice()));
        if !self.lines(mover).is_empty() {
            refuse!("board", "{previous:?} moved after {mover:?} had won; {way_out}");
        }
        let runs = self.lines(previous);
        let lines = || runs.iter().flat_map(|run| run.windows(self.k.into()));
        let is_covered = |cell: u16| {
            self.has_gravity
                && cell >= self.cols
                && self.cells[usize::from(cell - self.cols)].is_some()
        };
        let could_be_last =
            |cell: &u16| !is_covered(*cell) && lines().all(|line| line.contains(cell));
        if runs.first().is_some_and(|run| !run.iter().any(could_be_last)) {
            refuse!(
                "board",
                "play went on after {previous:?} had won, as no last stone completes all its lines; {way_out}"
            );
        }
        Ok(())
    }

    fn stones_of(&self, mark: Mark) -> impl Iterator<Item = u16> {
        (0..).zip(&self.cells).filter(move |&(_, &cell)| cell == Some(mark)).map(|(at, _)| at)
    }

    /// The unbroken runs of `mark` that are long enough to win.
    fn lines(&self, mark: Mark) -> Vec<Vec<u16>> {
        let step = |cell: u16, (down, right): (i16, i16)| {
            let row = (cell / self.cols).checked_add_signed(down)?;
            let col =
                (cell % self.cols).checked_add_signed(right).filter(|&col| col < self.cols)?;
            Some(row * self.cols + col)
                .filter(|&next| self.cells.get(usize::from(next)) == Some(&Some(mark)))
        };
        let run = |first: u16, (down, right): (i16, i16)| {
            let run = std::iter::successors(Some(first), |&cell| step(cell, (down, right)));
            let wins =
                step(first, (-down, -right)).is_none() && run.clone().count() >= self.k.into();
            wins.then(|| run.collect())
        };
        let directions = [(0, 1), (1, 0), (1, 1), (1, -1)];
        self.stones_of(mark)
            .flat_map(|first| directions.map(|way| run(first, way)))
            .flatten()
            .collect()
    }
}
