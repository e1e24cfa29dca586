//! The HTTP interface: routes parse a request, hand it to [`jobs`](crate::jobs) and shape the reply.

// Until every route has landed.
#![allow(dead_code)]

mod app;
mod body;
mod caching;
mod observe;
mod openapi;
mod params;
mod problem;
mod queens;
mod router;
mod server;
mod service;
mod size;
mod streaming;

pub use app::{App, Config};
pub use problem::Problem;
pub use router::{router, with_middleware};
pub use server::serve;

/// A duration as the API's `_ms` fields give it: milliseconds, to three places.
pub fn milliseconds(duration: std::time::Duration) -> f64 {
    duration.as_micros() as f64 / 1e3
}
