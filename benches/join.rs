//! The half-board join through the `queenside` binary, beside a peer. Needs GNU `time`.
//!
//!     cargo bench --bench join -- --peer 'peer-{n} 1' --avx2-peer 'peer-avx2-{n} 1'
//!     cargo bench --bench join -- speed memory --sizes 16,17,18
//!
//! A peer's command counts on one thread and prints the total; `{n}` stands for the size.
//! Times are whole processes, by the wall clock, and short ones are the median of several runs.
//! Only `estimate` and `tableless` go by CPU time.

mod common;

use std::process::Command;

use clap::{Parser, ValueEnum};
use common::{BINARY, QUEENS_TOTALS, Server, medians_in_turns, output_of, quantile, report, timed};
use queenside::queens::count::MAX_SHARDS;
use serde_json::Value;

/// A measurement is repeated until it has taken this many seconds, or has been made
/// [`MOST_RUNS`] times.
const ENOUGH_SECONDS: f64 = 8.0;
const MOST_RUNS: usize = 15;
const SHARDS: usize = 64;
/// Each shard's time is its median over this many passes through all of them.
const PASSES: usize = 5;
/// A sampled shard has about this many solutions, or is the smallest that there can be.
const SAMPLE_SOLUTIONS: f64 = 4e9;
/// The size whose time for each solution the others are compared with.
const YARDSTICK_N: usize = 20;

#[derive(Parser)]
struct Arguments {
    #[arg(value_enum, default_values = ["speed", "avx2", "threads", "memory", "shards"])]
    jobs: Vec<Job>,
    /// Board sizes, in place of each job's own
    #[arg(long, value_delimiter = ',')]
    sizes: Option<Vec<usize>>,
    /// The shards that `estimate` samples of each size
    #[arg(long, default_value_t = 6)]
    samples: u32,
    /// The peer, built for this CPU
    #[arg(long, value_name = "COMMAND")]
    peer: Option<String>,
    /// The peer, built for AVX2
    #[arg(long, value_name = "COMMAND")]
    avx2_peer: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Job {
    /// One thread, against the peer
    Speed,
    /// The same, with both restricted to AVX2
    Avx2,
    /// Two threads against one
    Threads,
    /// Peak memory, on all cores
    Memory,
    /// The balance and the overhead of 64 shards
    Shards,
    /// Core-hours and memory of a large count, from sampled shards
    Estimate,
    /// A board with one blocked square, against the empty board
    Blocked,
    /// Whole counts in too little memory for a table
    Tableless,
}

impl Job {
    fn sizes(self) -> &'static [usize] {
        match self {
            Self::Speed | Self::Avx2 => &[16, 17, 18, 19, 20],
            Self::Threads | Self::Shards => &[19],
            Self::Memory => &[18, 20],
            Self::Estimate => &[24, 25, 26],
            Self::Blocked => &[18],
            Self::Tableless => &[20],
        }
    }
}

fn main() {
    let Arguments { jobs, sizes, samples, peer, avx2_peer } = common::arguments();
    report("job", "measured", "target");
    report("---", "---", "---");
    for job in jobs {
        for &n in sizes.as_deref().unwrap_or(job.sizes()) {
            match job {
                Job::Speed => race(n, "best", peer.as_deref(), "at least 5x, toward 10x"),
                Job::Avx2 => race(n, "avx2", avx2_peer.as_deref(), "at least 3x"),
                Job::Threads => threads(n),
                Job::Memory => memory(n),
                Job::Shards => shards(n),
                Job::Estimate => estimate(n, samples),
                Job::Blocked => blocked(n),
                Job::Tableless => tableless(n),
            }
        }
    }
}

fn race(n: usize, simd: &str, peer: Option<&str>, target: &str) {
    let ours = whole_count_seconds(n, &format!("--threads 1 --simd {simd}"));
    let versus = peer.map_or_else(String::new, |peer| {
        let theirs = median_seconds(|| run_peer(peer, n));
        format!(", peer {theirs:.3} s: {:.1}x", theirs / ours)
    });
    report(format!("n = {n}, one thread, `--simd {simd}`"), format!("{ours:.3} s{versus}"), target);
}

fn threads(n: usize) {
    let [one, two] = ["--threads 1", "--threads 2"].map(|options| whole_count_seconds(n, options));
    let measured = format!("{one:.3} s and {two:.3} s: {:.2}x", one / two);
    report(format!("n = {n}, two threads against one"), measured, "at least 1.9x at n = 19");
}

fn memory(n: usize) {
    let Run { total, mib, .. } = measured_count(n, "");
    assert_eq!(total, QUEENS_TOTALS[n - 1]);
    let target = "at most 32 MiB at n = 18, and 160 MiB at n = 20";
    report(format!("n = {n}, peak memory"), format!("{mib:.1} MiB"), target);
}

fn shards(n: usize) {
    let whole = whole_count_seconds(n, "--threads 1");
    let mut totals = [0; SHARDS];
    let seconds: [f64; SHARDS] = medians_in_turns(PASSES, |index| {
        let options = format!("--threads 1 --shard {index}/{SHARDS}");
        timed(|| totals[index] = count(n, &options)).1
    });
    assert_eq!(totals.iter().sum::<u64>(), QUEENS_TOTALS[n - 1]);
    let together: f64 = seconds.iter().sum();
    let slowest = quantile(&seconds, 1.0) / (together / SHARDS as f64);
    let job = format!("n = {n} in {SHARDS} shards");
    report(format!("{job}, slowest against mean"), format!("{slowest:.2}x"), "at most 1.5x");
    let measured = format!("{together:.2} s and {whole:.2} s: {:.2}x", together / whole);
    report(format!("{job}, together against unsharded"), measured, "at most 1.5x");
}

/// Extrapolates from evenly spaced shards, and checks the result against the published total.
fn estimate(n: usize, samples: u32) {
    let published = QUEENS_TOTALS.get(n - 1).map(|&total| total as f64);
    let shards =
        published.map_or(MAX_SHARDS, |total| MAX_SHARDS.min((total / SAMPLE_SOLUTIONS) as u32));
    let run = |index, shards| measured_count(n, &format!("--threads 1 --shard {index}/{shards}"));
    // This shard is empty up to n = 24, and setting up takes about as long for any larger board.
    let set_up =
        measured_count(n.min(24), &format!("--threads 1 --shard 0/{MAX_SHARDS}")).cpu_seconds;
    let runs: Vec<_> = (0..samples).map(|index| run(shards / samples * index, shards)).collect();
    let mean = |of: &dyn Fn(&Run) -> f64| runs.iter().map(of).sum::<f64>() / f64::from(samples);
    let (solutions, seconds) =
        (mean(&|run| run.total as f64), mean(&|run| run.cpu_seconds - set_up));
    let variance = mean(&|run| (run.total as f64 / solutions - 1.0).powi(2));
    let (total, error) =
        (solutions * f64::from(shards), (variance / f64::from(samples - 1)).sqrt());
    let job = format!("n = {n}, {samples} shards of {shards}");
    let target = published.map_or_else(String::new, |it| format!("{it:.3e}"));
    report(format!("{job}: solutions"), format!("{total:.3e} ± {:.0}%", 100.0 * error), &target);
    assert!(published.is_none_or(|it| (it / total - 1.0).abs() < 4.0 * error), "{job}");

    let (pace, yardstick) =
        (seconds / solutions, measured_count(YARDSTICK_N, "--threads 1 --shard 0/8"));
    let ratio = pace * yardstick.total as f64 / yardstick.cpu_seconds;
    let measured = format!("{:.2} ns: {ratio:.2}x n = {YARDSTICK_N}", pace * 1e9);
    report(format!("{job}: each solution"), measured, "at most 1.25x; 2x at n = 28");
    let (whole, mib) =
        (pace * published.unwrap_or(total), runs.iter().map(|run| run.mib).fold(0.0, f64::max));
    let measured = format!("about {:.1} core-hours, {mib:.0} MiB on one thread", whole / 3600.0);
    report(format!("{job}: the whole"), measured, "");
    let refusal = Server::with(&["--threads", "1"]).get(&format!("/queens/{n}/count"));
    let estimate_ms = refusal.assert_problem(422, &["estimated"])["estimate_ms"].as_f64().unwrap();
    report(
        format!("{job}: `estimate_ms`"),
        format!("{:.2}x that", estimate_ms / 1e3 / whole),
        "within 1.5x",
    );
}

fn blocked(n: usize) {
    let empty = whole_count_seconds(n, "--threads 1");
    for square in ["0:0".to_owned(), "3:5".to_owned(), format!("0:{}", n / 2)] {
        let by_frontier = format!("--blocked {square} --method frontier");
        let expected: Value =
            output_of(with_count(&mut Command::new(BINARY), n, &by_frontier)).parse().unwrap();
        let options = format!("--threads 1 --blocked {square}");
        let seconds = median_seconds(|| assert_eq!(count(n, &options), expected["total"]));
        let measured = format!("{seconds:.2} s and {empty:.2} s: {:.1}x", seconds / empty);
        report(
            format!("n = {n} with {square} blocked, against the empty board"),
            measured,
            "at most 4x",
        );
    }
}

fn tableless(n: usize) {
    // Less than the table of n = 20 to 23, once the process has taken its own.
    let memory_mb = if n < 22 { 32 } else { 200 };
    let run = measured_count(n, &format!("--memory-mb {memory_mb}"));
    assert_eq!(run.total, QUEENS_TOTALS[n - 1]);
    report(
        format!("n = {n} in {memory_mb} MiB"),
        format!("{:.1} core-seconds", run.cpu_seconds),
        "",
    );
}

fn whole_count_seconds(n: usize, options: &str) -> f64 {
    median_seconds(|| assert_eq!(count(n, options), QUEENS_TOTALS[n - 1]))
}

fn median_seconds(run: impl Fn()) -> f64 {
    let mut samples = Vec::new();
    while samples.len() < MOST_RUNS && samples.iter().sum::<f64>() < ENOUGH_SECONDS {
        samples.push(timed(&run).1);
    }
    quantile(&samples, 0.5)
}

/// Starts no shell, whose millisecond would count against the peer.
fn run_peer(template: &str, n: usize) {
    let line = template.replace("{n}", &n.to_string());
    let mut words = line.split_whitespace();
    let printed = output_of(Command::new(words.next().expect("a peer's command")).args(words));
    assert!(printed.contains(&QUEENS_TOTALS[n - 1].to_string()), "{line} printed {printed}");
}

fn count(n: usize, options: &str) -> u64 {
    total_in(&output_of(with_count(&mut Command::new(BINARY), n, options)))
}

struct Run {
    total: u64,
    cpu_seconds: f64,
    mib: f64,
}

fn measured_count(n: usize, options: &str) -> Run {
    let mut time = Command::new("time");
    time.args(["--append", "--output=/dev/stdout", "--format=%U %S %M", BINARY]);
    let printed = output_of(with_count(&mut time, n, options));
    let (reply, figures) = printed.trim_end().rsplit_once('\n').unwrap();
    let figures: Vec<f64> = figures.split(' ').map(|figure| figure.parse().unwrap()).collect();
    Run { total: total_in(reply), cpu_seconds: figures[0] + figures[1], mib: figures[2] / 1024.0 }
}

fn with_count<'a>(command: &'a mut Command, n: usize, options: &str) -> &'a mut Command {
    command.args(["count", &n.to_string()]).args(options.split_whitespace())
}

fn total_in(reply: &str) -> u64 {
    let reply: Value = serde_json::from_str(reply).unwrap();
    assert_eq!(reply["method"], "join");
    reply["total"].as_u64().unwrap()
}
