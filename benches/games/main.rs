//! Connect Four against other solvers and as a site uses it, threads, punctuality and strength.
//!
//!     cargo bench --bench games -- [JOB]... [--data FOLDER] [--peer NAME=COMMAND]...
//!         [--analyst NAME=COMMAND]

#[path = "../common/mod.rs"]
mod common;

mod book;
mod lateness;
mod matches;
mod peer;
mod positions;
mod site;
mod solving;

use std::cell::LazyCell;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Parser, ValueEnum};

use peer::Peer;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Job {
    /// The sets L3_R1, L2_R1 and L1_R1
    Easy,
    /// The sets L2_R2, L1_R2 and L1_R3
    Hard,
    /// Random positions
    Fresh,
    /// Two threads against one
    Threads,
    /// Every entry of the opening book against each peer. It runs only if named
    Book,
    /// `analyze=true` on positions of all plies
    Positions,
    /// `analyze=true` through whole games, beside the analyst
    Games,
    /// Reviews of whole games, beside their positions one by one
    Reviews,
    /// Many games at once
    Crowd,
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
    #[arg(long = "peer", value_name = "NAME=COMMAND", required_if_eq("jobs", "book"))]
    peers: Vec<Peer>,
    /// A peer that answers with the score of each legal move, from the left
    #[arg(long, value_name = "NAME=COMMAND")]
    analyst: Option<Peer>,
    /// The most positions taken from a set
    #[arg(long, default_value_t = 500)]
    limit: usize,
    /// Games in a match, and in each job on whole games
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// The positions of the job `positions`
    #[arg(long, default_value_t = 10_000)]
    positions: usize,
    /// The time for a move at the level `best`, in matches
    #[arg(long, default_value_t = 20)]
    best_ms: u64,
    /// Seeds the random positions, the games and the matches
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Each of the hardest set's positions takes other solvers seconds.
const HARDEST_LIMIT: usize = 50;

/// The easy sets take so little time that the best of several runs is taken.
const EASY_RUNS: usize = 5;

const EASY_TARGET: &str = "1x the fastest peer";
const HARD_TARGET: &str = "2x ChristopheSteininger/c4";

fn main() {
    let args: Args = common::arguments();
    let wanted = |job| args.jobs.is_empty() || args.jobs.contains(&job);
    if let Some(folder) = &args.data {
        let read = |name, limit: usize| positions::read(folder, name, limit.min(args.limit));
        if wanted(Job::Easy) {
            for name in ["L3_R1", "L2_R1", "L1_R1"] {
                solving::compare(&read(name, usize::MAX), &args.peers, EASY_RUNS, EASY_TARGET);
            }
        }
        if wanted(Job::Hard) {
            for (name, limit) in
                [("L2_R2", usize::MAX), ("L1_R2", usize::MAX), ("L1_R3", HARDEST_LIMIT)]
            {
                solving::compare(&read(name, limit), &args.peers, 1, HARD_TARGET);
            }
        }
    }
    let random = |plies, count: usize| positions::random(plies, count.min(args.limit), args.seed);
    if wanted(Job::Fresh) {
        for (plies, count) in [(15..21, 500), (10..15, 100), (6..10, 20)] {
            solving::compare(&random(plies, count), &args.peers, 1, HARD_TARGET);
        }
    }
    if wanted(Job::Threads) {
        solving::two_threads(&random(5..9, 20));
    }
    if args.jobs.contains(&Job::Book) {
        args.peers.iter().for_each(book::check);
    }
    if wanted(Job::Positions) {
        site::scattered(positions::whole_games(args.seed), args.positions, args.seed);
    }
    let games: LazyCell<Vec<_>, _> =
        LazyCell::new(|| positions::whole_games(args.seed).take(args.games as usize).collect());
    if wanted(Job::Games) {
        site::in_order(&games, args.analyst.as_ref());
    }
    if wanted(Job::Reviews) {
        site::reviews(&games);
    }
    if wanted(Job::Crowd) {
        site::crowd(&games);
    }
    if wanted(Job::Lateness) {
        lateness::run();
    }
    if wanted(Job::Matches) {
        matches::run(args.games, Duration::from_millis(args.best_ms), args.seed);
    }
}
