//! Queens puzzles, with coloured regions or by classic rules: generate, solve, rate and explain.
//!
//! ```
//! use queenside::budget::Budget;
//! use queenside::puzzle::{Difficulty, Recipe, Rules, Verdict, generate, solve};
//!
//! let budget = Budget::default();
//! let recipe = Recipe::new(Rules::Regions, 8, 1, Difficulty::Hard)?;
//! let made = generate(&recipe, 7, &budget)?;
//!
//! let Verdict::Unique(solution, explanation) = solve(&made.puzzle, &budget)? else { panic!() };
//! assert_eq!(solution, made.solution);
//! assert_eq!(explanation.difficulty, Difficulty::Hard);
//! assert!(explanation.is_complete);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod draw;
mod engine;
mod generate;
mod hint;
mod logic;
mod model;
mod narrate;
mod search;
mod solve;
#[cfg(test)]
mod tests;

pub use draw::Picture;
pub use generate::{Generated, Recipe, RecipeError, Rules, generate};
pub use hint::{Attempt, Hint, hint};
pub use model::{
    Conflict, ConflictKind, Difficulty, MAX_CLASSIC_N, MAX_LABEL_CHARS, MAX_REGIONS_N, MAX_STARS,
    Puzzle, PuzzleError, Regions, Step, Technique, Unit,
};
pub use solve::{Explanation, Refutation, Verdict, count, solve};
