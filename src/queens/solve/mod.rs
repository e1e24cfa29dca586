//! Completing a board of any size: one solution, all of them in order or at random, or their count.
//!
//! Everything works on the rows and columns that the fixed queens leave free. The `complete`
//! search can prove that nothing fits there; the `local` one is far quicker where much does.
//! [`solve`] chooses between the two.

mod complete;
mod core_lines;
mod countable;
mod counter;
mod cursor;
mod forced;
mod lex;
mod local;
mod random;
mod reduced;
mod seeded;
mod strategy;
#[cfg(test)]
mod tests;

pub use countable::is_countable;
pub use counter::CompletionCounter;
pub use cursor::{BadCursor, Cursor};
pub use lex::LexSolutions;
pub use random::RandomSolutions;
pub use seeded::{find, solve};
