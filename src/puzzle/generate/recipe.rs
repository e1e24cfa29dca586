//! What kind of puzzle to make, and which kinds can be had.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::puzzle::model::{Difficulty, MAX_CLASSIC_N, MAX_REGIONS_N, MAX_STARS};
use crate::random::{Rng, derive_seed};

/// The two families of puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema), schema(as = PuzzleRules))]
#[serde(rename_all = "lowercase")]
pub enum Rules {
    /// Each row, column and region holds the same number of queens, and no two queens touch.
    #[default]
    Regions,
    /// N-Queens, with fixed queens and blocked squares.
    Classic,
}

impl Rules {
    /// The sizes at which puzzles can be generated, unless the rules do not allow `stars`.
    ///
    /// Smaller boards have no such puzzle, or too few to find. Larger ones take too long.
    pub fn sizes(self, stars: u32, difficulty: Difficulty) -> Option<RangeInclusive<u32>> {
        Some(match (self, stars, difficulty) {
            (Self::Regions, 1, Difficulty::Easy | Difficulty::Medium) => 4..=MAX_REGIONS_N,
            (Self::Regions, 1, _) => 5..=MAX_REGIONS_N,
            (Self::Regions, 2, _) => 8..=17,
            (Self::Regions, 3, _) => 12..=17,
            (Self::Classic, 1, Difficulty::Easy | Difficulty::Medium) => 4..=MAX_CLASSIC_N,
            (Self::Classic, 1, Difficulty::Hard) => 6..=MAX_CLASSIC_N,
            (Self::Classic, 1, Difficulty::Expert) => 5..=MAX_CLASSIC_N,
            _ => return None,
        })
    }
}

/// Why no puzzle of some kind can be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecipeError {
    /// The rules do not allow this many queens to a unit.
    #[error("stars: must be from 1 to {MAX_STARS} with regions, and 1 by classic rules; not {0}")]
    Stars(u32),
    /// The size is out of range for the stars and the difficulty.
    #[error(
        "n: {difficulty} puzzles of this kind can be made from n = {} to {}, not at {n}; \
         change n, difficulty or stars",
        .sizes.start(), .sizes.end()
    )]
    Size {
        /// The size asked for.
        n: u32,
        /// The difficulty asked for.
        difficulty: Difficulty,
        /// The sizes that can be had.
        sizes: RangeInclusive<u32>,
    },
}

/// A kind of puzzle that can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Recipe {
    pub(super) rules: Rules,
    pub(super) n: u32,
    pub(super) stars: u32,
    pub(super) difficulty: Difficulty,
}

impl Recipe {
    /// Fails unless `n` is among [`Rules::sizes`].
    pub fn new(
        rules: Rules,
        n: u32,
        stars: u32,
        difficulty: Difficulty,
    ) -> Result<Self, RecipeError> {
        let sizes = rules.sizes(stars, difficulty).ok_or(RecipeError::Stars(stars))?;
        if !sizes.contains(&n) {
            return Err(RecipeError::Size { n, difficulty, sizes });
        }
        Ok(Self { rules, n, stars, difficulty })
    }

    /// Differs by recipe, so that a day's easy puzzle does not give away its hard one.
    pub(super) fn rng(&self, seed: u64) -> Rng {
        let keys = [self.rules as u64, self.n.into(), self.stars.into(), self.difficulty as u64];
        Rng::with_seed(keys.into_iter().fold(seed, derive_seed))
    }
}
