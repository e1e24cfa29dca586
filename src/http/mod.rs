//! The HTTP door: it reads a request, hands it to [`jobs`](crate::jobs) and sends the reply.

mod admission;
mod app;
mod asset;
mod body;
mod caching;
mod connection;
mod cors;
mod count;
mod handler;
mod list;
mod observe;
mod openapi;
mod page;
mod problem;
mod pump;
mod router;
mod server;
mod service;
mod streaming;

pub use app::{App, Config};
pub use connection::CONNECTION_BYTES;
pub use cors::Origin;
pub use server::{listen, serve};
