//! Black-box tests, against the real binary on a socket.

#[path = "../common/mod.rs"]
mod common;

mod check;
mod cli;
mod count;
mod frontier;
mod game;
mod game_input;
mod game_position;
mod game_published;
mod game_review;
mod join;
mod list;
mod list_agreement;
mod list_streams;
mod nginx;
mod openapi;
mod overload;
mod page;
mod puzzle;
mod puzzle_input;
mod readme;
mod service;
mod shards;
mod solve;
mod statistics;
mod stored;
mod traces;
