//! Listing solutions, in lexicographic or random order.
//!
//! A [`Listing`] does nothing between two calls, so a slow reader costs it no thread. What remains
//! of it is again a [`Query`], which any process can take up.

mod listing;
mod ordered;
mod pending;
mod query;
mod round;
mod source;
#[cfg(test)]
mod tests;

pub use listing::{Listing, solutions};
pub use query::{Query, Start};
pub use source::Solutions;

pub use super::solve::{BadCursor, Cursor};
