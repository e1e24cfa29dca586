//! Black-box tests, against the real binary on a socket.

#[path = "../common/mod.rs"]
mod common;

mod check;
mod list;
mod list_streams;
mod openapi;
mod solve;
