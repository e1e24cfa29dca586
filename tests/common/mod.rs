//! The real binary on a real socket, for the tests and the benchmarks.

// Each test binary and benchmark uses its own part of this.
#![allow(dead_code, unused_imports)]

mod examples;
mod published;
mod reply;
mod server;

pub use examples::{Example, examples};
pub use published::{QUEENS_TOTALS, QUEENS_UNIQUE};
pub use reply::Reply;
pub use server::{BINARY, Server, agent};
