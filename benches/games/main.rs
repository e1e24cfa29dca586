//! Connect Four against other solvers, two threads against one, punctuality, and playing strength.
//!
//!     cargo bench --bench games -- [JOB]... [--data FOLDER] [--peer NAME=COMMAND]...

#[path = "../common/mod.rs"]
mod common;

mod lateness;
mod matches;
mod peer;
mod positions;
mod solving;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};

use peer::Peer;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Job {
    /// The sets L3_R1, L2_R1 and L1_R1, in the library
    Easy,
    /// The sets L2_R2, L1_R2 and L1_R3, through HTTP
    Hard,
    /// Random positions, through HTTP
    Fresh,
    /// Two threads against one
    Threads,
    /// How long after `timeout_ms` replies arrive
    Lateness,
    /// Each level against the one below, and each evaluation function against a constant
    Matches,
}

#[derive(Parser)]
struct Args {
    /// What to run [default: all; easy and hard only with --data]
    jobs: Vec<Job>,
    /// The folder of Pascal Pons's Connect Four sets, Test_L1_R1.txt and so on
    #[arg(long, required_if_eq_any = [("jobs", "easy"), ("jobs", "hard")])]
    data: Option<PathBuf>,
    /// Another solver. It reads a position a line, as digits from 1, and answers each with a line
    /// that ends in the score of those sets
    #[arg(long = "peer", value_name = "NAME=COMMAND")]
    peers: Vec<Peer>,
    /// The most positions taken from a set
    #[arg(long, default_value_t = 500)]
    limit: usize,
    /// Games in a match
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// Seeds the random positions and the matches
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Each of the hardest set's positions takes other solvers seconds.
const HARDEST_LIMIT: usize = 50;

fn main() {
    let args: Args = common::arguments();
    let wanted = |job| args.jobs.is_empty() || args.jobs.contains(&job);
    if let Some(folder) = &args.data {
        let read = |name, limit: usize| positions::read(folder, name, limit.min(args.limit));
        if wanted(Job::Easy) {
            for name in ["L3_R1", "L2_R1", "L1_R1"] {
                solving::in_library(&read(name, usize::MAX), &args.peers);
            }
        }
        if wanted(Job::Hard) {
            for (name, limit) in
                [("L2_R2", usize::MAX), ("L1_R2", usize::MAX), ("L1_R3", HARDEST_LIMIT)]
            {
                solving::through_http(&read(name, limit), &args.peers);
            }
        }
    }
    let random = |plies, count: usize| positions::random(plies, count.min(args.limit), args.seed);
    if wanted(Job::Fresh) {
        for (plies, count) in [(15..21, 500), (10..15, 100), (6..10, 20)] {
            solving::through_http(&random(plies, count), &args.peers);
        }
    }
    if wanted(Job::Threads) {
        solving::two_threads(&random(5..9, 20));
    }
    if wanted(Job::Lateness) {
        lateness::run();
    }
    if wanted(Job::Matches) {
        matches::run(args.games, args.seed);
    }
}
