//! The game routes.

pub(super) mod catalogue;
pub(super) mod choose;
mod options;
pub(super) mod trace;
