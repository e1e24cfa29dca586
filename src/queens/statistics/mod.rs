//! Statistics of a board's solutions: counts by square, uniform samples, and estimates.
//!
//! [`squares()`] is always exact. [`sample()`] and [`estimate()`] are exact where a count is quick.
//! Elsewhere they say that they are not, and refuse a board on which their method cannot be
//! trusted. `docs/statistics.md` has the methods.

mod error;
mod estimate;
mod heat_map;
mod pace;
mod parts;
mod repeat;
mod sample;
mod squares;

pub use error::StatisticsError;
pub use estimate::{Estimate, MAX_ESTIMATED_N, estimate};
pub use sample::{MAX_CHAIN_ROWS, Sample, sample};
pub use squares::{MAX_SQUARES_N, Squares, squares};
