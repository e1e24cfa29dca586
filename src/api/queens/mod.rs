//! The N-Queens jobs.

mod board;
mod check;
pub mod count;
pub mod list;
mod solve;
mod square;

use super::operation::Operation;

pub(super) fn operations() -> Vec<Operation> {
    vec![list::operation(), solve::operation(), check::operation(), count::operation()]
}
