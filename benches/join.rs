//! The half-board join through the `queenside` binary, beside a peer. Needs GNU `time`.
//!
//!     cargo bench --bench join -- --peer 'peer-{n} 1' --avx2-peer 'peer-avx2-{n} 1'
//!     cargo bench --bench join -- speed memory --sizes 16,17,18
//!
//! A peer's command counts on one thread and prints the total; `{n}` stands for the size.
//! Times are whole processes, by the wall clock, and short ones are the median of several runs.

mod common;

use std::process::Command;

use clap::{Parser, ValueEnum};
use common::{BINARY, QUEENS_TOTALS, medians_in_turns, output_of, quantile, report, timed};
use serde_json::Value;

/// A measurement is repeated until it has taken this many seconds, or has been made
/// [`MOST_RUNS`] times.
const ENOUGH_SECONDS: f64 = 8.0;
const MOST_RUNS: usize = 15;
const SHARDS: usize = 64;
/// Each shard's time is its median over this many passes through all of them.
const PASSES: usize = 5;
/// A sampled shard takes at least this many seconds, beyond building the tables.
const SAMPLE_SECONDS: f64 = 10.0;
/// So many shards that the first is next to nothing, and shows the cost of setting up.
const TINY_SHARDS: u64 = 1 << 20;

#[derive(Parser)]
struct Arguments {
    #[arg(value_enum, default_values = ["speed", "avx2", "threads", "memory", "shards"])]
    jobs: Vec<Job>,
    /// Board sizes, in place of each job's own
    #[arg(long, value_delimiter = ',')]
    sizes: Option<Vec<usize>>,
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
    /// Core-hours and memory of a large count, from one shard
    Estimate,
}

impl Job {
    fn sizes(self) -> &'static [usize] {
        match self {
            Self::Speed | Self::Avx2 => &[16, 17, 18, 19, 20],
            Self::Threads | Self::Shards => &[19],
            Self::Memory => &[18, 20],
            Self::Estimate => &[22, 23],
        }
    }
}

fn main() {
    let Arguments { jobs, sizes, peer, avx2_peer } = common::arguments();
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
                Job::Estimate => estimate(n),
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
    let (total, mib) = count_with_peak_mib(n, "");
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

fn estimate(n: usize) {
    let first_of = |shards| {
        let options = format!("--threads 1 --shard 0/{shards}");
        let ((_, mib), seconds) = timed(|| count_with_peak_mib(n, &options));
        (mib, seconds)
    };
    let (mut shards, (mut mib, set_up)) = (TINY_SHARDS, first_of(TINY_SHARDS));
    let mut seconds = set_up;
    while seconds - set_up < SAMPLE_SECONDS && shards > 1 {
        shards /= 4;
        (mib, seconds) = first_of(shards);
    }
    let hours = (seconds - set_up) * shards as f64 / 3600.0;
    let measured = format!("about {hours:.2} core-hours, {mib:.0} MiB on one thread");
    report(format!("n = {n}, estimated from shard 0/{shards}"), measured, "");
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

fn count_with_peak_mib(n: usize, options: &str) -> (u64, f64) {
    let mut time = Command::new("time");
    time.args(["--append", "--output=/dev/stdout", "--format=%M", BINARY]);
    let printed = output_of(with_count(&mut time, n, options));
    let (reply, kib) = printed.trim_end().rsplit_once('\n').unwrap();
    (total_in(reply), kib.parse::<f64>().unwrap() / 1024.0)
}

fn with_count<'a>(command: &'a mut Command, n: usize, options: &str) -> &'a mut Command {
    command.args(["count", &n.to_string()]).args(options.split_whitespace())
}

fn total_in(reply: &str) -> u64 {
    let reply: Value = serde_json::from_str(reply).unwrap();
    assert_eq!(reply["method"], "join");
    reply["total"].as_u64().unwrap()
}
