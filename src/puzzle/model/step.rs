//! One step of reasoning, its technique, and the difficulty that follows from techniques.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::queens::Square;

/// How hard a puzzle is: the difficulty of the hardest technique that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// Needs `last-squares`, `spacing` and `confined`.
    Easy,
    /// Needs `crowding`.
    Medium,
    /// Needs `group`, `blocks` or `leftover`.
    Hard,
    /// Needs `look-ahead`.
    Expert,
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The hardest technique that a puzzle of this difficulty may need.
    pub fn hardest_technique(self) -> Technique {
        match self {
            Self::Easy => Technique::Confined,
            Self::Medium => Technique::Crowding,
            Self::Hard => Technique::Leftover,
            Self::Expert => Technique::LookAhead,
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

/// A kind of argument, easiest first. The last two only open and close a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Technique {
    /// A unit has just as many open squares as it needs queens.
    LastSquares,
    /// A unit's queens must keep apart, which decides some of its squares.
    Spacing,
    /// A region lies in one line, or a line in one region.
    Confined,
    /// A queen on some square would leave a unit without room.
    Crowding,
    /// Several units lie in others that need just as many queens.
    Group,
    /// Two lines fit in as many 2 x 2 blocks as they need queens.
    Blocks,
    /// Some units lie in others, and leave a few queens for the rest of those.
    Leftover,
    /// A queen on some square leads to a contradiction.
    LookAhead,
    /// The trial queen of a look-ahead.
    Suppose,
    /// Some units cannot get their queens.
    Contradiction,
}

impl Technique {
    /// Those that need no trial queen, easiest first.
    pub(in crate::puzzle) const DIRECT: [Self; 7] = {
        use Technique::*;
        [LastSquares, Spacing, Confined, Crowding, Group, Blocks, Leftover]
    };

    /// The easiest puzzles that may need this technique.
    pub fn difficulty(self) -> Difficulty {
        let allows = |difficulty: &Difficulty| self <= difficulty.hardest_technique();
        Difficulty::ALL.into_iter().find(allows).unwrap_or(Difficulty::Expert)
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

/// A region, row or column. Regions are numbered in reading order of their first squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Unit {
    /// A region, from 0.
    Region(u32),
    /// A row, from 0.
    Row(u32),
    /// A column, from 0.
    Column(u32),
}

/// One deduction. It follows from the position alone, in which the squares that a queen rules out
/// count as crossed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema), schema(as = PuzzleStep))]
pub struct Step {
    /// The kind of argument.
    pub technique: Technique,
    /// The argument, in a sentence for the player.
    pub reason: String,
    /// The squares to look at.
    pub because: Vec<Square>,
    /// The queens that follow.
    pub place: Vec<Square>,
    /// The squares ruled out, by the argument or by the new queens.
    pub cross: Vec<Square>,
    /// The units whose queens the argument counts.
    pub units: Vec<Unit>,
    /// The units that hold all the open squares of `units`, where the argument needs any.
    pub within: Vec<Unit>,
    /// Of a look-ahead: the trial queen, the steps that follow from it, and the contradiction.
    #[cfg_attr(feature = "service", schema(no_recursion))]
    pub chain: Vec<Step>,
}
