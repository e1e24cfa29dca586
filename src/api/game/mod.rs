//! The game jobs.

mod catalogue;
mod choose;
pub(super) mod options;
pub(super) mod position;
mod review;

use super::operation::Operation;

pub(super) fn operations() -> Vec<Operation> {
    vec![catalogue::operation(), position::operation(), choose::operation(), review::operation()]
}
