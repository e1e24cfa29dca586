//! Black-box tests, against the real binary on a socket.

#[path = "../common/mod.rs"]
mod common;

mod check;
mod openapi;
mod solve;
