//! `/queens/{n}/solve` through HTTP, on one thread, with every answer checked.
//!
//!     cargo bench --bench solve -- --data DIR \
//!         --exact-peer 'python benches/solve/cp_sat.py 10' --local-peer ./nq

mod boards;
#[path = "../common/mod.rs"]
mod common;

use std::fs;
use std::path::{Path, PathBuf};

use clap::{Parser, ValueEnum};
use fastrand::Rng;
use serde::Deserialize;
use serde_json::json;

use boards::{OpenBoard, is_solution};
use common::{Reply, Server, median_of, output_of, quantile, report, shell, timed};

/// Each data set's folder, and the step between the boards of its fixed sample.
const DATA_SETS: [(&str, usize); 2] = [("blocked-queens", 25), ("excluded-diagonals", 10)];

/// The boards generated of each family.
const FRESH_BOARDS: usize = 6;

/// Each of our timings, and the local peer's, is the median of this many.
const RUNS: usize = 5;

#[derive(Parser)]
struct Arguments {
    /// The jobs to run; all of them if none is named.
    jobs: Vec<Job>,
    /// A folder with `blocked-queens/instances.jsonl` and `excluded-diagonals/instances.jsonl`.
    #[arg(long)]
    data: Option<PathBuf>,
    /// A complete solver that speaks as `cp_sat.py` does.
    #[arg(long)]
    exact_peer: Option<String>,
    /// A solver of empty boards that takes n as its last argument.
    #[arg(long)]
    local_peer: Option<String>,
    /// Generates other boards.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Job {
    /// Every board of the data sets.
    Sets,
    /// A fixed sample of each data set, beside the exact peer.
    Sample,
    /// Generated boards of both families, beside the exact peer.
    Fresh,
    /// Empty boards of a million and ten million rows, beside the local peer.
    Huge,
    /// Large boards with many fixed queens or blocked squares.
    Constrained,
    /// Every empty board from n = 4 to 2,000.
    Small,
}

#[derive(Deserialize)]
struct Answer {
    status: String,
    solution: Option<Vec<u32>>,
}

#[derive(Deserialize)]
struct PeerAnswer {
    /// `None` if it gave up.
    solvable: Option<bool>,
    seconds: f64,
}

fn main() {
    let arguments: Arguments = common::arguments();
    let jobs = if arguments.jobs.is_empty() { Job::value_variants() } else { &arguments.jobs };
    for job in jobs {
        let server = Server::with(&["--threads", "1"]);
        let peer = arguments.exact_peer.as_deref();
        match (job, &arguments.data) {
            (Job::Sets | Job::Sample, None) => report("data sets", "skipped: no --data", ""),
            (Job::Sets, Some(data)) => whole_sets(&server, data),
            (Job::Sample, Some(data)) => samples(&server, data, peer),
            (Job::Fresh, _) => fresh(&server, &mut Rng::with_seed(arguments.seed), peer),
            (Job::Huge, _) => huge(&server, arguments.local_peer.as_deref()),
            (Job::Constrained, _) => constrained(&server, &mut Rng::with_seed(arguments.seed)),
            (Job::Small, _) => small(&server),
        }
    }
}

/// The checked solution in `reply`, or `None` if the board is said to be impossible.
fn solution_in(reply: &Reply, n: usize) -> Option<Vec<u32>> {
    assert_eq!(reply.status, 200, "{}", reply.text);
    let Answer { status, solution } = serde_json::from_str(&reply.text).unwrap();
    assert_eq!(status, if solution.is_some() { "solved" } else { "impossible" });
    solution.inspect(|solution| assert!(is_solution(solution, n)))
}

/// Whether `board` is solvable, and the seconds that it took to learn so.
fn decide(server: &Server, board: &OpenBoard) -> (bool, f64) {
    let (path, body) = (format!("/queens/{}/solve", board.n), board.request());
    let (reply, seconds) = timed(|| server.post(&path, body));
    let solution = solution_in(&reply, board.n as usize);
    assert!(solution.as_ref().is_none_or(|solution| board.allows(solution)));
    assert!(board.solvable.is_none_or(|solvable| solvable == solution.is_some()));
    (solution.is_some(), seconds)
}

fn whole_sets(server: &Server, data: &Path) {
    for (name, _) in DATA_SETS {
        let times: Vec<_> =
            boards::read(data, name).iter().map(|it| decide(server, it).1).collect();
        let (total, slowest) = (times.iter().sum::<f64>(), quantile(&times, 1.0));
        let measured = format!("all right in {total:.2} s; slowest {:.0} ms", slowest * 1e3);
        report(format!("{name}, {} boards", times.len()), measured, "all decided, all right");
    }
}

fn samples(server: &Server, data: &Path, peer: Option<&str>) {
    for (name, step) in DATA_SETS {
        let sample: Vec<_> = boards::read(data, name).into_iter().step_by(step).collect();
        race(server, &format!("{name}, every {step}th board"), &sample, peer);
    }
}

fn fresh(server: &Server, rng: &mut Rng, peer: Option<&str>) {
    let blocked = [(); FRESH_BOARDS].map(|()| OpenBoard::blocked_queens(rng));
    race(server, "generated blocked queens", &blocked, peer);
    let excluded = [(); FRESH_BOARDS].map(|()| OpenBoard::excluded_diagonals(rng));
    race(server, "generated excluded diagonals", &excluded, peer);
}

fn race(server: &Server, job: &str, boards: &[OpenBoard], peer: Option<&str>) {
    let verdicts: Vec<_> = boards.iter().map(|board| decide(server, board).0).collect();
    let ours = median_of(RUNS, || boards.iter().map(|board| decide(server, board).1).sum());
    let solvable = verdicts.iter().filter(|&&solvable| solvable).count();
    let mut measured = format!("{:.1} ms, {solvable} of {} solvable", ours * 1e3, boards.len());
    if let Some(peer) = peer {
        let answers = ask_peer(peer, boards);
        assert_eq!(answers.len(), boards.len());
        let pairs = answers.iter().zip(verdicts);
        let agreed = pairs.filter_map(|(theirs, ours)| Some(theirs.solvable? == ours));
        let decided = agreed.inspect(|&agrees| assert!(agrees, "the peer disagrees")).count();
        let theirs: f64 = answers.iter().map(|answer| answer.seconds).sum();
        measured += &format!("; peer decided {decided} in {theirs:.1} s: {:.0}x", theirs / ours);
    }
    report(job, measured, "at least 30x");
}

fn ask_peer(peer: &str, boards: &[OpenBoard]) -> Vec<PeerAnswer> {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("boards.jsonl");
    let lines: Vec<_> = boards.iter().map(|board| json!(board).to_string()).collect();
    fs::write(&path, lines.join("\n")).unwrap();
    let output = output_of(shell(peer).stdin(fs::File::open(path).unwrap()));
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The solution of an empty board, and the seconds until its last byte had arrived.
fn solve_empty(server: &Server, n: usize, seed: u64) -> (Vec<u32>, f64) {
    let (reply, seconds) = timed(|| server.get(&format!("/queens/{n}/solve?seed={seed}")));
    (solution_in(&reply, n).unwrap(), seconds)
}

fn huge(server: &Server, peer: Option<&str>) {
    let [million, ten_million] =
        [1_000_000, 10_000_000].map(|n| median_of(RUNS, || solve_empty(server, n, 1).1));
    let mut measured = format!("{:.1} ms", million * 1e3);
    if let Some(peer) = peer {
        let command = format!("{peer} 1000000");
        let theirs = median_of(RUNS, || timed(|| output_of(&mut shell(&command))).1);
        measured += &format!("; peer {:.0} ms: {:.1}x", theirs * 1e3, theirs / million);
    }
    report("n = 1,000,000", measured, "at least 3x");
    let measured = format!("{:.0} ms: {:.1}x a million", ten_million * 1e3, ten_million / million);
    report("n = 10,000,000", measured, "at most 15x");
    report("peak memory", format!("{:.0} MiB", server.memory_mib("VmHWM")), "at most 256 MiB");
}

fn constrained(server: &Server, rng: &mut Rng) {
    let run = |job: String, n: usize, fixed: &[(usize, u32)], blocked: &[(usize, u32)]| {
        let body = json!({"fixed": fixed, "blocked": blocked}).to_string();
        let (reply, seconds) = timed(|| server.post(&format!("/queens/{n}/solve"), body));
        let solution = solution_in(&reply, n).inspect(|solution| {
            assert!(fixed.iter().all(|&(row, col)| solution[row] == col));
            assert!(blocked.iter().all(|&(row, col)| solution[row] != col));
        });
        report(format!("n = {n}, {job}"), format!("{:.1} ms", seconds * 1e3), "");
        solution.is_some()
    };
    for (n, missing) in [(1000, 200), (3000, 20), (1_000_000, 1000), (10_000_000, 9_000_000)] {
        let whole = solve_empty(server, n, rng.u64(..)).0;
        let mut queens: Vec<_> = whole.into_iter().enumerate().collect();
        rng.shuffle(&mut queens);
        assert!(run(format!("{missing} queens missing"), n, &queens[missing..], &[]));
    }
    let n = 1_000_000;
    // Half of the textbook solution leaves local search far less room than half of a random one.
    let staircase = (1..n as u32).step_by(2).chain((0..n as u32).step_by(2));
    let pattern: Vec<_> = staircase.enumerate().step_by(2).collect();
    assert!(run("every other queen of a regular pattern".into(), n, &pattern, &[]));
    let scattered: Vec<_> = (0..n).map(|_| (rng.usize(..n), rng.u32(..n as u32))).collect();
    assert!(run(format!("{n} blocked squares"), n, &[], &scattered));
    let column: Vec<_> = (0..n).map(|row| (row, 7)).collect();
    assert!(!run("a whole column blocked".into(), n, &[], &column));
    report("peak memory", format!("{:.0} MiB", server.memory_mib("VmHWM")), "");
}

fn small(server: &Server) {
    let times: Vec<_> = (4..=2000).map(|n| solve_empty(server, n, n as u64).1 * 1e3).collect();
    let [median, slowest] = [0.5, 1.0].map(|share| quantile(&times, share));
    let measured = format!("median {median:.2} ms; slowest {slowest:.2} ms");
    report("each n from 4 to 2,000", measured, "under 10 ms");
}
