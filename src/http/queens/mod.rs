//! The `/queens` routes.

mod board;
pub(super) mod check;
pub(super) mod count;
pub(super) mod list;
pub(super) mod solve;
mod square;
