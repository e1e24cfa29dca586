//! The one bridge from async handlers to synchronous work, and the only judge of its load.
//!
//! Every job starts light, on one of a few threads. If it outgrows its allowance of CPU time or
//! of memory, its ticket moves it to a slot for long jobs, where it runs on undisturbed. So no
//! caller says what its job will cost, and small work never waits behind long work.

mod allocator;
mod counts;
mod pool;
mod runner;
mod slots;
mod ticket;
mod traffic;

pub use allocator::return_freed_memory;
pub use counts::{Counts, Flight};
pub use pool::Capacity;
pub use runner::Jobs;
pub use ticket::Lane;

#[cfg(test)]
mod tests;
