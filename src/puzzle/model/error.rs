//! The limits of a puzzle, and the ways in which one can be malformed.

use super::Conflict;
use crate::queens::BoardError;

/// The largest board with regions.
pub const MAX_REGIONS_N: u32 = 25;
/// The largest classic board.
pub const MAX_CLASSIC_N: u32 = 32;
/// The most queens in a row, column or region.
pub const MAX_STARS: u32 = 3;
/// The longest name of a region.
pub const MAX_LABEL_CHARS: usize = 40;

/// Why a puzzle cannot be set up. Each message starts with the field at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    /// A classic board of this size is not supported.
    #[error("n: a classic puzzle has from 1 to {MAX_CLASSIC_N} rows, not {0}")]
    ClassicSize(u32),
    /// A map with this many rows is not supported.
    #[error("regions: give from 1 to {MAX_REGIONS_N} rows, not {0}")]
    RegionsSize(usize),
    /// One row of the map is longer or shorter than the others.
    #[error("regions: row {row}, counting from 0, has {length} squares, where each needs {n}")]
    Ragged {
        /// The first such row.
        row: usize,
        /// Its squares.
        length: usize,
        /// The squares that it should have.
        n: usize,
    },
    /// The rows of the map agree, but it is not square.
    #[error("regions: has {rows} rows of {cols} squares; give as many rows as columns")]
    NotSquare {
        /// The map's height.
        rows: usize,
        /// Its width.
        cols: usize,
    },
    /// A label is empty, too long or not printable.
    #[error("regions: the label on {0} must have from 1 to {MAX_LABEL_CHARS} printable characters")]
    Label(crate::queens::Square),
    /// There are more or fewer regions than rows.
    #[error(
        "regions: a board of {n} rows needs {n} regions, but this has {}: {}",
        .labels.len(), .labels.join(", ")
    )]
    RegionCount {
        /// The board's size.
        n: usize,
        /// The regions found.
        labels: Vec<String>,
    },
    /// This many queens to a unit are not supported.
    #[error("stars: must be from 1 to {MAX_STARS}, not {0}")]
    Stars(u32),
    /// The fixed queens break the rules.
    #[error("fixed: {0}; move or remove one")]
    Conflict(Conflict),
    /// A square is off the board, or both fixed and blocked.
    #[error(transparent)]
    Square(#[from] BoardError),
}
