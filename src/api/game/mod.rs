//! The game jobs.

mod catalogue;
mod choose;
pub(super) mod options;

use super::operation::Operation;

pub(super) fn operations() -> Vec<Operation> {
    vec![catalogue::operation(), choose::operation()]
}
