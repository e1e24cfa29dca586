//! The HTTP interface: routes parse a request, hand it to [`jobs`](crate::jobs) and shape the reply.

mod app;
mod asset;
mod body;
mod caching;
mod game;
mod limit;
mod observe;
mod openapi;
mod page;
mod params;
mod problem;
mod queens;
mod router;
mod server;
mod service;
mod size;
mod streaming;
mod trace;

pub use app::{App, Config};
pub use problem::Problem;
pub use router::{router, with_middleware};
pub use server::serve;
