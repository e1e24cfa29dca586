//! Recursive search: N-Queens by backtracking, two-player games by minimax, and traces of both.
//!
//! The solvers in [`queens`], [`game`] and [`recursion`] are synchronous, and answer within a
//! [`budget::Budget`]. With `default-features = false` they are all that is built. The feature
//! `service` adds the HTTP service and the command line, which share one layer of typed jobs.

#[cfg(feature = "service")]
mod api;
pub mod budget;
#[cfg(feature = "service")]
pub mod cli;
pub mod game;
#[cfg(feature = "service")]
mod http;
pub mod input;
#[cfg(feature = "service")]
mod jobs;
pub mod puzzle;
pub mod queens;
pub mod random;
pub mod recursion;
pub mod trace;
