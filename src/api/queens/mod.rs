//! The N-Queens jobs.

pub(super) mod board;
mod check;
pub mod count;
pub(super) mod drawing;
pub mod list;
mod numbering;
mod solve;
mod square;

use super::operation::Operation;

pub(super) fn operations() -> Vec<Operation> {
    vec![list::operation(), solve::operation(), check::operation(), count::operation()]
}
