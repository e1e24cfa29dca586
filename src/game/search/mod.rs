//! The one search. It plays every game, at every strength, and it is what traces show.

mod engine;
mod mode;
mod negamax;
mod report;
mod team;
mod textbook;

pub(super) use engine::Engine;
pub(super) use mode::{Guess, Horizon, Mode, Proof};
pub use textbook::{Algorithm, Traced, trace};
