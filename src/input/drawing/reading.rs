//! One way to take a drawing, and the choice among several.

use super::grid::{DrawingError, Grid};

/// Boards with a shorter side are rare, so a reading that gives one has probably lost something.
pub const SHORTEST_USUAL_SIDE: usize = 3;

/// Where the rows were found, which says how far they can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// On lines, or between slashes with spaces, so they may have been trimmed.
    Lines,
    /// Between slashes, with nothing that trimming could have touched.
    Slashes,
    /// Between commas, spaces or the like, or in an array. They may be cells instead.
    List,
    /// In a nested array, which leaves no doubt.
    Table,
    /// The one row holds all the cells, as text or as an array.
    FlatText,
    FlatArray,
}

/// One way to take the rows of a drawing.
#[derive(Clone, Debug)]
pub struct Layout<'a> {
    pub rows: Vec<&'a str>,
    pub origin: Origin,
    /// The number of column labels, if there were any.
    pub cols: Option<usize>,
    pub had_row_labels: bool,
    /// What it assumes, for the message that names two readings.
    pub assumes: &'static str,
    /// How many far-fetched things it assumes.
    pub doubts: u8,
}

impl<'a> Layout<'a> {
    pub fn new(rows: Vec<&'a str>, origin: Origin) -> Self {
        Self { rows, origin, cols: None, had_row_labels: false, assumes: "", doubts: 0 }
    }
}

/// A layout, cut into cells that make a board.
pub struct Reading<C> {
    pub grid: Grid<C>,
    pub assumes: &'static str,
    pub doubts: u8,
    /// Whether trimmed or extra spaces could have made it of another board. It can then stand in the
    /// way of another reading, but is not an answer.
    pub is_unsafe: bool,
}

impl<C> Reading<C> {
    fn is_usual(&self) -> bool {
        self.grid.rows == self.grid.cols && self.grid.rows >= SHORTEST_USUAL_SIDE
    }

    fn describe(&self) -> String {
        let Grid { rows, cols, .. } = self.grid;
        let assumes = if self.assumes.is_empty() { "as it stands" } else { self.assumes };
        format!("{rows} rows of {cols} ({assumes})")
    }
}

/// How far a reading came before it failed. The one that came furthest explains best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Nothing,
    Symbols,
    RowLengths,
    Spaces,
    Size,
    Meaning,
    /// A square but for a row or two. No other reading is what was meant.
    OddRow,
}

pub struct Fault(pub Stage, pub DrawingError);

impl Fault {
    pub fn spaces() -> Self {
        let message = "its spaces may stand for empty cells, and some may have been trimmed; write \
                       a dot for each empty cell, or set `rows` and `cols`";
        Self(Stage::Spaces, DrawingError::Unreadable(message.to_owned()))
    }
}

pub type Outcome<C> = Result<Reading<C>, Fault>;

/// The one sound reading of the first attempt that has any.
pub fn choose<C: PartialEq>(
    attempts: impl Iterator<Item = Vec<Outcome<C>>>,
) -> Result<Grid<C>, DrawingError> {
    let mut furthest = Fault(Stage::Nothing, DrawingError::Misfit("has no cells".to_owned()));
    for outcomes in attempts {
        let mut sound = Vec::new();
        for outcome in outcomes {
            match outcome {
                Ok(reading) => sound.push(reading),
                Err(fault) if fault.0 > furthest.0 => furthest = fault,
                Err(_) => {}
            }
        }
        // Most boards are square, so a square counts however much it assumes.
        let fewest = sound.iter().map(|reading| reading.doubts).min();
        sound.retain(|reading| Some(reading.doubts) == fewest || reading.is_usual());
        let Some(first) = sound.first() else {
            if furthest.0 == Stage::OddRow { break } else { continue }
        };
        if let Some(other) = sound.iter().find(|other| other.grid != first.grid) {
            return Err(DrawingError::Unreadable(format!(
                "can be read as {} or as {}; set `rows` and `cols`, or write only the cells, with a \
                 dot for each empty one and a / between rows",
                first.describe(),
                other.describe()
            )));
        }
        match sound.into_iter().find(|reading| !reading.is_unsafe) {
            Some(reading) => return Ok(reading.grid),
            None if furthest.0 < Stage::Spaces => furthest = Fault::spaces(),
            None => {}
        }
    }
    Err(furthest.1)
}
