//! Recursive search as a library and as an HTTP service.
//!
//! Requests flow one way: [`http`] parses them, [`jobs`] admits them to a blocking thread, and a
//! solver in [`queens`], [`game`] or [`recursion`] answers within a [`budget::Budget`].
//! The solvers are synchronous and know nothing of the layers above them.

pub mod budget;
#[cfg(feature = "service")]
pub mod cli;
pub mod game;
#[cfg(feature = "service")]
pub mod http;
pub mod input;
#[cfg(feature = "service")]
pub mod jobs;
pub mod puzzle;
pub mod queens;
pub mod random;
pub mod recursion;
pub mod trace;
