//! Checking that a written board could have come from a game.

use super::notation::Cell;
use super::{Mark, Setup, SetupError, refuse};
use crate::game::Move;

/// The shape of a game in which `k` in a row win.
#[derive(Clone, Copy)]
pub struct Rules {
    pub rows: u16,
    pub cols: u16,
    pub k: u16,
    /// Whether stones fall to the bottom of their column.
    pub gravity: bool,
}

/// The cells of each player's stones, numbered row by row from the top.
pub struct Board {
    rules: Rules,
    marks: [Mark; 2],
    stones: [Vec<Move>; 2],
}

impl Board {
    /// The board that `setup` gives, or else an empty one.
    pub fn read(setup: &Setup, rules: Rules) -> Result<Self, SetupError> {
        let marks = setup.marks();
        let Some(written) = &setup.board else {
            return Ok(Self { rules, marks, stones: Default::default() });
        };
        let (rows, cols) = (usize::from(rules.rows), usize::from(rules.cols));
        let cells =
            written.cells(rows, cols).map_err(|cause| SetupError { field: "board", cause })?;
        let stones = [0, 1].map(|player| {
            let owned = [Cell::Mark(marks[player]), Cell::Player(player)];
            (0..).zip(&cells).filter(|(_, cell)| owned.contains(cell)).map(|(at, _)| at).collect()
        });
        let board = Self { rules, marks, stones };
        board.check_support()?;
        board.check_counts()?;
        board.check_ending()?;
        Ok(board)
    }

    /// The stones of the two players alternately, in no other order.
    pub fn in_turns(&self) -> impl Iterator<Item = Move> {
        let count = self.stones[0].len() + self.stones[1].len();
        (0..count).map(|turn| self.stones[turn % 2][turn / 2])
    }

    fn is_taken(&self, cell: Move) -> bool {
        self.stones.iter().any(|stones| stones.binary_search(&cell).is_ok())
    }

    fn check_support(&self) -> Result<(), SetupError> {
        let Rules { rows, cols, gravity, .. } = self.rules;
        let floats =
            |&cell: &Move| gravity && cell / cols + 1 < rows && !self.is_taken(cell + cols);
        if let Some(cell) = self.stones.iter().flatten().copied().find(floats) {
            let (row, col) = (cell / cols, cell % cols);
            refuse!(
                "board",
                "the stone in row {row}, column {col} is floating above an empty cell; list the rows from the top"
            );
        }
        Ok(())
    }

    fn check_counts(&self) -> Result<(), SetupError> {
        let ([first, second], [firsts, seconds]) =
            (self.marks, self.stones.each_ref().map(Vec::len));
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
        let next = self.stones[0].len() - self.stones[1].len();
        let (mover, previous) = (self.marks[next], self.marks[1 - next]);
        if !self.lines(next).is_empty() {
            refuse!(
                "board",
                "{previous:?} moved after {mover:?} had won; take back the moves after the win"
            );
        }
        let lines = self.lines(1 - next);
        let is_covered = |cell: Move| {
            self.rules.gravity
                && cell.checked_sub(self.rules.cols).is_some_and(|up| self.is_taken(up))
        };
        let could_be_last =
            |cell: &Move| !is_covered(*cell) && lines.iter().all(|line| line.contains(cell));
        if lines.first().is_some_and(|line| !line.iter().any(could_be_last)) {
            refuse!(
                "board",
                "play went on after {previous:?} had won, as no last stone completes all its lines; \
                 take back the moves after the win"
            );
        }
        Ok(())
    }

    /// Every `k` of a player's stones in a line.
    fn lines(&self, player: usize) -> Vec<Vec<Move>> {
        let (Rules { cols, k, .. }, stones) = (self.rules, &self.stones[player]);
        let line = |first: Move, (down, right): (u16, i16)| {
            let stone = |index: u16| {
                let col = (first % cols)
                    .checked_add_signed(right * index as i16)
                    .filter(|&col| col < cols)?;
                let cell = (first / cols + down * index) * cols + col;
                stones.binary_search(&cell).is_ok().then_some(cell)
            };
            (0..k).map(stone).collect::<Option<Vec<Move>>>()
        };
        let directions = [(0, 1), (1, 0), (1, 1), (1, -1)];
        stones
            .iter()
            .flat_map(|&first| directions.map(|step| line(first, step)))
            .flatten()
            .collect()
    }
}
