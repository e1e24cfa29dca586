//! The trace jobs.

mod game;
mod limit;
mod queens;
mod recursion;
mod reply;
mod schema;
mod tree;

use super::operation::Operation;

pub(super) fn operations() -> Vec<Operation> {
    [queens::operation(), game::operation()].into_iter().chain(recursion::operations()).collect()
}
