//! The complete search: it finds every solution, or proves that there is none.
//!
//! A board becomes a [`Cover`] problem: choose open squares so that each required row and column
//! has exactly one, and no other line more than one. The search makes every forced move, and then
//! branches on the line that has few squares left and has often run out of them (dom/wdeg).
//!
//! Near the root it works on lists, which hold any number of lines, and looks for pigeonholes
//! (`hall`) and subtler crowding (`fractions`). Once the lines are few and short it packs them into
//! vector registers (`packed`, `kernel`), and that is where a hard board spends its time.

mod backtracker;
mod batch;
mod costs;
mod cover;
mod effort;
mod find;
mod forecast;
mod fractions;
mod hall;
mod kernel;
mod lanes;
mod memory;
mod packed;
mod position;

pub use backtracker::{Backtracker, Found};
pub use batch::{Batch, Survey};
pub use cover::{Cover, max_squares};
pub use effort::{Effort, Halt};
pub use find::Outcome;
pub use position::Branches;
