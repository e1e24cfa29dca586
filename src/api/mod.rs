//! Every job as one typed request and one typed reply, checked and run by synchronous code.
//!
//! A job is a function from its options to a [`Reply`], listed in [`groups`]. Its route, its
//! command, its flags and its part of `openapi.yaml` all follow from that entry and those types.

mod context;
mod game;
mod limit;
mod operation;
mod options;
mod problem;
mod puzzle;
pub mod queens;
mod reply;
pub mod schema;
mod size;
mod trace;

pub use context::{Context, Observer, milliseconds};
pub use operation::{Input, Methods, Operation};
pub use problem::Problem;
pub use reply::{Answer, Media, Output, write_line};

/// The operations on one topic.
pub struct Group {
    pub name: &'static str,
    pub description: &'static str,
    pub operations: Vec<Operation>,
}

/// All operations, in the order that the manual lists them.
pub fn groups() -> Vec<Group> {
    let group = |name, description, operations| Group { name, description, operations };
    vec![
        group("queens", "List, count, complete and check N-Queens boards.", queens::operations()),
        group("puzzles", "Generate, solve and explain queens puzzles.", puzzle::operations()),
        group("games", "Pick and explain moves in two-player games.", game::operations()),
        group("traces", "Watch a recursion, call by call.", trace::operations()),
    ]
}
