//! Black-box tests, against the real binary on a socket.

#[path = "../common/mod.rs"]
mod common;

mod check;
mod list;
mod list_streams;
mod count;
mod openapi;
mod service;
mod shards;
mod solve;
mod traces;
mod nginx;
mod overload;
mod readme;
