//! The N-Queens jobs.

pub(super) mod board;
mod check;
pub mod count;
pub(super) mod drawing;
mod estimate;
pub mod list;
mod numbering;
mod sample;
mod solve;
mod square;
mod squares;

use super::operation::Operation;

pub(super) fn operations() -> Vec<Operation> {
    vec![
        list::operation(),
        solve::operation(),
        check::operation(),
        count::operation(),
        squares::operation(),
        sample::operation(),
        estimate::operation(),
    ]
}
