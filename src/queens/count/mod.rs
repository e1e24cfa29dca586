//! Counting solutions: a [`Method`] splits the board into parts, and a [`Tally`] adds them up.
//!
//! ```
//! use fearless_simd::Level;
//! use queenside::budget::Budget;
//! use queenside::queens::count::{Progress, Shard, Tally};
//! use queenside::queens::{Board, frontier::FrontierCounter};
//!
//! let counter = FrontierCounter::new(&Board::empty(8)?, Level::new());
//! let tally = Tally { shard: Shard::WHOLE, threads: 1, progress: &Progress::default() };
//! assert_eq!(tally.run(&counter, &Budget::single_threaded())?, 92);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod counter;
mod forecast;
mod method;
mod progress;
mod report;
mod shard;
mod sum;
mod tally;

pub use super::entry::count_with;
pub use counter::Counter;
pub use forecast::forecast_core_seconds;
pub use method::Method;
pub use progress::Progress;
pub use report::{Count, Report, SHARD_FORMAT, fingerprint};
pub use shard::{MAX_SHARDS, Shard, ShardError};
pub use sum::{Sum, SumError, sum};
pub use tally::Tally;
