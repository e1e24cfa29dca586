//! The complete search: it finds every solution, or proves that there is none.
//!
//! A board becomes a [`Cover`] problem: choose open squares so that each required row and column
//! has exactly one, and no other line more than one. The search makes every forced move, and then
//! branches on the line that has few squares left and has often run out of them.
//!
//! Near the root it works on lists, which hold any number of lines, and looks for pigeonholes
//! (`hall`) and subtler crowding (`fractions`). Once the lines are few and short it packs them into
//! vector registers (`packed`, `kernel`), and that is where a hard board spends its time.

mod batch;
mod costs;
mod cover;
mod effort;
mod find;
mod forecast;
mod fractions;
mod hall;
mod kernel;
mod memory;
mod packed;
mod position;
mod search;

pub use batch::{Batch, Survey};
pub use cover::{Cover, max_squares};
pub use effort::{Effort, Halt};
pub use find::Outcome;
pub use memory::{counting_memory, memory_needed};
pub use position::Branches;
pub use search::Search;
