//! The one search. It plays every game, at every strength.

mod engine;
mod mode;
mod negamax;
mod team;

pub(super) use engine::Engine;
pub(super) use mode::{FullWidth, Mode, Proof, Selective};
