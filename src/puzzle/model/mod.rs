//! What puzzles are made of, and the words for talking about them.

mod conflicts;
mod error;
mod puzzle;
mod regions;
mod step;

pub use conflicts::{Conflict, ConflictKind};
pub use error::{MAX_CLASSIC_N, MAX_LABEL_CHARS, MAX_REGIONS_N, MAX_STARS, PuzzleError};
pub use puzzle::Puzzle;
pub use regions::Regions;
pub use step::{Difficulty, Step, Technique, Unit};
