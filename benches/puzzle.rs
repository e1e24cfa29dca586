//! Counts, explains and generates puzzles on one thread, beside the peers that are named.
//!
//! Times are CPU times. A peer that explains reads boards on stdin, a line of JSON each, and prints
//! for each the seconds that it took, or `failed`. A peer that generates gets a number as its last
//! argument, and prints the seconds that each of that many puzzles took.

mod common;

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use clap::Parser;
use common::{arguments, median_of, output_of, quantile, report, shell};
use queenside::budget::Budget;
use queenside::puzzle::{
    Difficulty, Puzzle, Recipe, Regions, Rules, Verdict, count, generate, solve,
};
use rustix::time::{ClockId, clock_gettime};
use serde::Deserialize;

#[derive(Parser)]
struct Options {
    /// Boards with one star, a line each: {"regions": [rows], "total": solutions}.
    #[arg(long)]
    one_star: Option<PathBuf>,
    /// Boards with two stars, in the same form and with "stars".
    #[arg(long)]
    two_stars: Option<PathBuf>,
    /// The peer that explains boards with one star.
    #[arg(long)]
    one_star_solver: Option<String>,
    /// The peer that explains boards with two stars.
    #[arg(long)]
    two_star_solver: Option<String>,
    /// The peer that generates 8 x 8 with one star.
    #[arg(long)]
    one_star_generator: Option<String>,
    /// The peer that generates 10 x 10 with two stars.
    #[arg(long)]
    two_star_generator: Option<String>,
    /// Puzzles for each size and difficulty.
    #[arg(long, default_value_t = 200)]
    seeds: u64,
    /// Puzzles for each peer that generates.
    #[arg(long, default_value_t = 5)]
    peer_puzzles: usize,
}

#[derive(Deserialize)]
struct Board {
    regions: Vec<String>,
    stars: Option<u32>,
    total: u128,
}

impl Board {
    fn puzzle(&self) -> Puzzle {
        let rows = self.regions.iter().map(|row| row.split_inclusive(|_| true).collect());
        let regions = Regions::from_labels(&rows.collect::<Vec<Vec<_>>>()).unwrap();
        Puzzle::with_regions(regions, self.stars.unwrap_or(1)).unwrap()
    }
}

fn main() {
    let options: Options = arguments();
    report("job", "measured", "peer");
    report("---", "---", "---");
    for (name, path, peer) in [
        ("one star", &options.one_star, &options.one_star_solver),
        ("two stars", &options.two_stars, &options.two_star_solver),
    ] {
        if let Some(path) = path {
            solve_all(name, &fs::read_to_string(path).unwrap(), peer.as_deref());
        }
    }
    for (n, stars) in (5..=14).map(|n| (n, 1)).chain([(10, 2)]) {
        let peer = match (n, stars) {
            (8, 1) => options.one_star_generator.as_deref(),
            (10, 2) => options.two_star_generator.as_deref(),
            _ => None,
        };
        generate_all(n, stars, peer, &options);
    }
}

fn solve_all(name: &str, lines: &str, peer: Option<&str>) {
    let budget = Budget::single_threaded();
    let (mut counting, mut unique) = (0.0, String::new());
    // For each board with one solution, the time to explain it, unless that stops short.
    let mut ours = Vec::new();
    for line in lines.lines() {
        let board: Board = serde_json::from_str(line).unwrap();
        let (total, seconds) = cpu_timed(|| count(&board.puzzle(), &budget));
        assert_eq!(total, Ok(board.total), "{line}");
        counting += seconds;
        let explain = || cpu_timed(|| solve(&board.puzzle(), &budget).unwrap());
        match explain().0 {
            Verdict::Unique(_, explanation) => {
                assert_eq!(board.total, 1, "{line}");
                ours.push(explanation.is_complete.then(|| median_of(3, || explain().1)));
                unique.extend([line, "\n"]);
            }
            Verdict::Several(_) => assert!(board.total > 1, "{line}"),
            Verdict::Impossible(_) => assert_eq!(board.total, 0, "{line}"),
        }
    }
    report(format!("count {} boards, {name}", lines.lines().count()), ms(counting), "");

    let theirs = peer.map(|peer| {
        let mut input = tempfile::NamedTempFile::new().unwrap();
        input.write_all(unique.as_bytes()).unwrap();
        seconds_in(&output_of(shell(peer).stdin(input.reopen().unwrap())))
    });
    let share =
        |times: &Vec<Option<f64>>| format!("{} of {}", times.iter().flatten().count(), times.len());
    report(
        format!("explained, {name}"),
        share(&ours),
        theirs.as_ref().map(share).unwrap_or_default(),
    );
    let Some(theirs) = theirs else {
        let ours: Vec<_> = ours.into_iter().flatten().collect();
        return report(format!("explain, {name}: mean"), ms(mean(&ours)), "");
    };
    assert_eq!(ours.len(), theirs.len());
    let (ours, theirs): (Vec<_>, Vec<_>) =
        ours.into_iter().zip(theirs).filter_map(|(a, b)| a.zip(b)).unzip();
    for (statistic, ours, theirs) in [
        ("mean", mean(&ours), mean(&theirs)),
        ("median", quantile(&ours, 0.5), quantile(&theirs, 0.5)),
    ] {
        let job = format!("explain where both do, {name}: {statistic}");
        report(job, ms(ours), format!("{}, {:.0}x", ms(theirs), theirs / ours));
    }
}

fn generate_all(n: u32, stars: u32, peer: Option<&str>, options: &Options) {
    let budget = Budget::single_threaded();
    let times = Difficulty::ALL.map(|difficulty| {
        let recipe = Recipe::new(Rules::Regions, n, stars, difficulty).unwrap();
        let time = |seed| {
            let (made, seconds) = cpu_timed(|| generate(&recipe, seed, &budget).unwrap());
            let Ok(Verdict::Unique(solution, explanation)) = solve(&made.puzzle, &budget) else {
                panic!("{recipe:?} with seed {seed} is not unique");
            };
            assert!(solution == made.solution && explanation.is_complete);
            assert_eq!(explanation.difficulty, difficulty);
            seconds
        };
        (0..options.seeds).map(time).collect::<Vec<_>>()
    });
    let means = times.each_ref().map(|times| mean(times));
    let slowest = quantile(&times.concat(), 1.0);
    let beside = peer.map(|peer| {
        let output = output_of(&mut shell(&format!("{peer} {}", options.peer_puzzles)));
        let theirs = mean(&seconds_in(&output).into_iter().flatten().collect::<Vec<_>>());
        format!("{}, at least {:.0}x", ms(theirs), theirs / quantile(&means, 1.0))
    });
    report(
        format!("generate n = {n}, stars = {stars}: mean, easy to expert"),
        format!("{}; slowest {}", means.map(ms).join(", "), ms(slowest)),
        beside.unwrap_or_default(),
    );
}

fn cpu_timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = clock_gettime(ClockId::ThreadCPUTime);
    let result = work();
    let spent = clock_gettime(ClockId::ThreadCPUTime) - started;
    (result, spent.tv_sec as f64 + spent.tv_nsec as f64 / 1e9)
}

fn seconds_in(output: &str) -> Vec<Option<f64>> {
    output.lines().map(|line| (line != "failed").then(|| line.parse().unwrap())).collect()
}

fn mean(samples: &[f64]) -> f64 {
    samples.iter().sum::<f64>() / samples.len() as f64
}

fn ms(seconds: f64) -> String {
    format!("{:.*} ms", if seconds < 1e-3 { 3 } else { 1 }, seconds * 1e3)
}
