//! Counting and listing on the frontier kernel. Needs Linux, `curl` and `cmp`.
//!
//!     cargo bench --bench frontier -- [--backtrack COMMAND] [JOB]...
//!
//! The peer is a plain backtracker: `COMMAND count N` prints the number of solutions, and
//! `COMMAND list N` prints them as NDJSON in lexicographic order. Each time is a median.

mod common;

use std::io::{BufRead, BufReader};
use std::process::Command;

use clap::{Parser, ValueEnum};
use common::{
    BINARY, QUEENS_TOTALS, Server, median_of, medians_in_turns, output_of, report, shell, timed,
};
use fearless_simd::Level;
use queenside::budget::{Budget, Cores};
use queenside::queens::count::{self, Progress, Shard};
use queenside::queens::frontier::FrontierCounter;
use queenside::queens::{Board, Square};
use serde_json::Value;

const RUNS: usize = 7;
const PEER_RUNS: usize = 3;
const THREAD_RUNS: usize = 25;

#[derive(Parser)]
struct Arguments {
    /// The peer's command.
    #[arg(long)]
    backtrack: Option<String>,
    /// All of them, unless some are named.
    jobs: Vec<Job>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Job {
    Count,
    Threads,
    List,
    First,
    Memory,
    Offset,
    Blocked,
}

fn main() {
    let Arguments { backtrack, jobs } = common::arguments();
    report("job", "measured", "target");
    report("---", "---", "---");
    for job in if jobs.is_empty() { Job::value_variants() } else { &jobs } {
        match job {
            Job::Count => count(backtrack.as_deref()),
            Job::Threads => threads(),
            Job::List => list(backtrack.as_deref()),
            Job::First => first_solution(),
            Job::Memory => memory(),
            Job::Offset => offset(),
            Job::Blocked => blocked(),
        }
    }
}

fn published(n: u32) -> u64 {
    QUEENS_TOTALS[n as usize - 1]
}

/// The median seconds of `work`, which must give `expected` every time.
fn seconds<T: PartialEq + std::fmt::Debug>(
    runs: usize,
    expected: T,
    mut work: impl FnMut() -> T,
) -> f64 {
    median_of(runs, || {
        let (result, seconds) = timed(&mut work);
        assert_eq!(result, expected);
        seconds
    })
}

fn ms(seconds: f64) -> String {
    format!("{:.1} ms", seconds * 1e3)
}

fn against_peer(ours: f64, peer: Option<f64>) -> String {
    let ratio =
        peer.map(|peer| format!(", {:.1}x faster than the peer's {}", peer / ours, ms(peer)));
    ms(ours) + &ratio.unwrap_or_default()
}

fn tally(counter: &FrontierCounter, level: Level, threads: usize) -> u64 {
    let budget = Budget::new(Cores::new(threads)).with_simd(level);
    count::tally(counter, Shard::WHOLE, &Progress::default(), &budget).unwrap()
}

fn kernel_seconds(runs: usize, n: u32, level: Level, threads: usize) -> f64 {
    let board = Board::empty(n).unwrap();
    seconds(runs, published(n), || tally(&FrontierCounter::new(&board), level, threads))
}

/// The command takes the fastest method, which need not be this kernel.
fn command_seconds(runs: usize, n: u32, threads: usize) -> f64 {
    let arguments = ["count", &n.to_string(), "--threads", &threads.to_string()];
    seconds(runs, Some(published(n)), || {
        let printed = output_of(Command::new(BINARY).args(arguments));
        serde_json::from_str::<Value>(&printed).unwrap()["total"].as_u64()
    })
}

fn count(backtrack: Option<&str>) {
    let peer = backtrack.map(|peer| {
        seconds(PEER_RUNS, Ok(published(16)), || {
            output_of(&mut shell(&format!("{peer} count 16"))).trim().parse()
        })
    });
    let row = |job, ours| report(job, against_peer(ours, peer), "15x");
    row("count 16, one thread, frontier kernel", kernel_seconds(RUNS, 16, Level::new(), 1));
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = Level::new().as_avx2() {
        row("the same, restricted to AVX2", kernel_seconds(RUNS, 16, Level::Avx2(avx2), 1));
    }
    row("`queenside count 16 --threads 1`", command_seconds(RUNS, 16, 1));
}

fn threads() {
    let row = |job, time_on: fn(usize) -> f64| {
        let [one, two] = medians_in_turns(THREAD_RUNS, |index| time_on(index + 1));
        report(job, format!("{:.2}x: {} against {}", one / two, ms(two), ms(one)), "1.8x");
    };
    row("count 17 on two threads, frontier kernel", |threads| {
        kernel_seconds(1, 17, Level::new(), threads)
    });
    row("`queenside count 17` on two threads", |threads| command_seconds(1, 17, threads));
}

fn curl(server: &Server, path: &str) -> String {
    format!("curl --silent --fail --noproxy '*' '{}'", server.url(path))
}

/// Reads a whole reply with curl, and returns its length.
fn download(server: &Server, path: &str) -> u64 {
    let line =
        format!("{} --output /dev/null --write-out '%{{size_download}}'", curl(server, path));
    output_of(&mut shell(&line)).parse().unwrap()
}

/// The length of all of a board's solutions as NDJSON, for n from 10 to 100.
fn ndjson_bytes(n: u32) -> u64 {
    published(n) * u64::from(3 * n - 8)
}

fn list(backtrack: Option<&str>) {
    let (server, lines) = (Server::start(), "/queens/15?format=ndjson");
    let peer = backtrack.map(|peer| {
        let expected = tempfile::NamedTempFile::new().unwrap();
        let file = expected.path().display();
        output_of(&mut shell(&format!(
            "{peer} list 15 > {file} && {} | cmp - {file}",
            curl(&server, lines)
        )));
        seconds(PEER_RUNS, String::new(), || {
            output_of(&mut shell(&format!("{peer} list 15 > /dev/null")))
        })
    });
    let object = server.get("/queens/15").text;
    let elements = server.get(lines).text.trim_end().replace('\n', ",");
    assert!(
        object.contains(&format!(r#":[{elements}],"returned":{},"complete":true"#, published(15)))
    );

    let ndjson = seconds(RUNS, ndjson_bytes(15), || download(&server, lines));
    let json = seconds(RUNS, object.len() as u64, || download(&server, "/queens/15"));
    report(format!("`{lines}` into curl"), against_peer(ndjson, peer), "4x, toward 10x");
    report(
        "the same as `json`",
        format!("{}, {:+.0}%", ms(json), (json / ndjson - 1.0) * 100.0),
        "within 15%",
    );
}

fn first_solution() {
    let (server, path) = (Server::start(), "/queens/17?limit=all");
    let time = seconds(RUNS, true, || {
        let mut start = Vec::new();
        BufReader::new(server.open(path)).read_until(b']', &mut start).unwrap();
        start.ends_with(b"[[0,2,4,1,7,10,14,6,15,13,16,3,5,8,11,9,12]")
    });
    report(format!("first solution of `{path}`"), ms(time), "under 20 ms");
}

fn memory() {
    let server = Server::start();
    assert_eq!(download(&server, "/queens/16?format=ndjson"), ndjson_bytes(16));
    report(
        "peak memory, streaming n = 16",
        format!("{:.1} MiB", server.memory_mib("VmHWM")),
        "64 MiB",
    );
}

/// Prints how many times longer a request takes than the kernel, each on one thread.
fn report_ratio(job: &str, request: f64, kernel: f64, target: &str) {
    report(
        job,
        format!("{:.2}x: {} against {}", request / kernel, ms(request), ms(kernel)),
        target,
    );
}

fn offset() {
    let (offset, limit) = (14_000_000, 10);
    let server = Server::with(&["--threads", "1"]);
    let all = server.agent.get(server.url("/queens/16?format=ndjson")).call().unwrap();
    let lines = BufReader::new(all.into_body().into_reader()).lines().skip(offset).take(limit);
    let expected: Value = lines.map(|line| line.unwrap().parse::<Value>().unwrap()).collect();
    let path = format!("/queens/16?offset={offset}&limit={limit}");
    let request = seconds(RUNS, expected, || server.get(&path).json()["solutions"].take());
    let counter = FrontierCounter::without_symmetry(&Board::empty(16).unwrap());
    let kernel = seconds(RUNS, published(16), || tally(&counter, Level::new(), 1));
    report_ratio(
        &format!("`{path}`, against counting without symmetry"),
        request,
        kernel,
        "at most 1.3x",
    );
}

fn blocked() {
    let server = Server::with(&["--threads", "1"]);
    let kernel = kernel_seconds(RUNS, 17, Level::new(), 1);
    for square in [(0, 0), (3, 5), (8, 8)].map(Square::from) {
        // The solutions that blocking the square takes away are those with a queen on it.
        let with_queen = Board::new(17, vec![square], Vec::new()).unwrap();
        let expected = published(17) - tally(&FrontierCounter::new(&with_queen), Level::new(), 1);
        let path = format!("/queens/17/count?method=frontier&blocked={square}");
        let request = seconds(PEER_RUNS, Some(expected), || {
            server.get_with(&path, &[("cache-control", "no-cache")]).json()["total"].as_u64()
        });
        report_ratio(&format!("`{path}`, against the empty board"), request, kernel, "at most 10x");
    }
}
