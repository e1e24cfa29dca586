//! The puzzle jobs.

mod board;
mod format;
mod generate;
mod hint;
mod seed;
mod solve;
mod timeout;

use super::operation::Operation;

pub(super) fn operations() -> Vec<Operation> {
    vec![generate::operation(), solve::operation(), hint::operation()]
}
