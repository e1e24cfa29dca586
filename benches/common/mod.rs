//! What the benchmarks share: the tests' server, timing, and the table of results.

// Each benchmark uses its own part of this.
#![allow(dead_code, unused_imports)]

#[path = "../../tests/common/mod.rs"]
mod harness;

use std::array::from_fn;
use std::fmt::Display;
use std::process::Command;
use std::time::Instant;

pub use harness::{BINARY, QUEENS_TOTALS, QUEENS_UNIQUE, Reply, Server, examples};

/// A benchmark's arguments, less the `--bench` that cargo adds.
pub fn arguments<T: clap::Parser>() -> T {
    T::parse_from(std::env::args().filter(|argument| argument != "--bench"))
}

/// The result of `work`, and the seconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    (work(), started.elapsed().as_secs_f64())
}

/// The value that a `share` (0 to 1) of the samples do not exceed.
pub fn quantile(samples: &[f64], share: f64) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[((sorted.len() - 1) as f64 * share).round() as usize]
}

/// The median of `runs` measurements.
pub fn median_of(runs: usize, measure: impl FnMut() -> f64) -> f64 {
    quantile(&std::iter::repeat_with(measure).take(runs).collect::<Vec<_>>(), 0.5)
}

/// The median of each of `N` measurements over `passes` passes through them all. Taking turns
/// spreads a slow spell of the machine over all of them.
pub fn medians_in_turns<const N: usize>(
    passes: usize,
    mut measure: impl FnMut(usize) -> f64,
) -> [f64; N] {
    let passes: Vec<[f64; N]> = (0..passes).map(|_| from_fn(&mut measure)).collect();
    from_fn(|index| quantile(&passes.iter().map(|pass| pass[index]).collect::<Vec<_>>(), 0.5))
}

/// Runs a command that must succeed, and returns what it printed.
pub fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// A command line, such as a peer's, to be run by the shell.
pub fn shell(line: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", line]);
    command
}

/// Prints one row of a Markdown table.
pub fn report(job: impl Display, measured: impl Display, target: impl Display) {
    println!("| {job} | {measured} | {target} |");
}
