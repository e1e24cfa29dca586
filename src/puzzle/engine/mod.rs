//! The board as bit sets, on which both the reasoning and the search work.

mod bits;
mod layout;
mod meter;
mod position;

pub(super) use bits::Bits;
pub(super) use layout::{Kind, Layout, MAX_UNITS, PER_KIND, Units, with_words};
pub(super) use meter::Meter;
pub(super) use position::{Position, Watcher};
