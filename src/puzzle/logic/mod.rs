//! Reasoning as a person does it, easiest technique first. Nothing here knows a solution.

mod bands;
mod chain;
mod finding;
mod groups;
mod look_ahead;
mod techniques;
mod units;
mod ways;

pub(super) use chain::trim;
pub(super) use finding::Finding;
pub(super) use look_ahead::{Reach, next_step};
pub(super) use techniques::{dead_end, settle};
