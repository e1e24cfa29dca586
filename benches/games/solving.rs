//! Exact Connect Four. Each solver starts a set with an empty table of 64 MiB, and keeps it.

use queenside::budget::Budget;
use queenside::game::{Tables, solve};

use crate::common::{Server, report, timed};
use crate::peer::Peer;
use crate::positions::{Set, columns, game_of, published_score};

/// Every solver first solves this, untimed, to bring its table into memory.
pub const WARM_UP: &str = "4444433176";

const TABLE_MB: usize = 64;

/// The easy sets take so little time that the best of several runs is taken, for every solver.
const EASY_RUNS: usize = 5;

pub fn in_library(set: &Set, peers: &[Peer]) {
    let ours = || {
        let (tables, budget) = (Tables::new(TABLE_MB), Budget::single_threaded());
        let score = |digits: &str| {
            published_score(digits, solve(&game_of(digits), &tables, &budget).unwrap().1)
        };
        score(WARM_UP);
        timed(|| set.positions.iter().map(|digits| score(digits)).collect())
    };
    compare(set, ours, peers, EASY_RUNS, "1x the fastest peer");
}

pub fn through_http(set: &Set, peers: &[Peer]) {
    compare(set, || serve(set, 1), peers, 1, "2x ChristopheSteininger/c4");
}

pub fn two_threads(set: &Set) {
    let [(scores, one), (same, two)] = [1, 2].map(|threads| serve(set, threads));
    assert_eq!(scores, same);
    let measured = format!("{one:.2} s on one, {two:.2} s on two: {:.2}x", one / two);
    report(format!("two threads against one, {}", set.name), measured, "1.5x");
}

/// The scores from a fresh server, and the seconds beyond those of as many health checks.
fn serve(set: &Set, threads: usize) -> (Vec<i32>, f64) {
    let server =
        Server::with(&["--threads", &threads.to_string(), "--table-mb", &TABLE_MB.to_string()]);
    let score = |digits: &str| {
        let moves: Vec<_> = columns(digits).map(|col| col.to_string()).collect();
        let reply = server
            .get(&format!(
                "/game/move?game=connect-four&timeout_ms=300000&moves={}",
                moves.join(",")
            ))
            .json();
        assert_eq!(reply["exact"], true, "{digits}");
        published_score(digits, reply["score"].as_i64().unwrap() as i32)
    };
    score(WARM_UP);
    let ((), overhead) = timed(|| set.positions.iter().for_each(|_| drop(server.get("/healthz"))));
    let (scores, seconds) = timed(|| set.positions.iter().map(|digits| score(digits)).collect());
    (scores, seconds - overhead)
}

fn compare(
    set: &Set,
    ours: impl Fn() -> (Vec<i32>, f64),
    peers: &[Peer],
    runs: usize,
    target: &str,
) {
    let fastest = |run: &dyn Fn() -> (Vec<i32>, f64)| {
        (0..runs).map(|_| run()).min_by(|a, b| a.1.total_cmp(&b.1)).unwrap()
    };
    let (scores, seconds) = fastest(&ours);
    if let Some(published) = &set.scores {
        assert_eq!(&scores, published, "{}", set.name);
    }
    let mut measured = format!("{:.2} ms", seconds * 1e3);
    for peer in peers {
        let (theirs, their_seconds) = fastest(&|| peer.solve(&set.positions));
        assert_eq!(scores, theirs, "{} disagrees on {}", peer.name, set.name);
        measured += &format!(
            "; {} {:.2} ms, {:.1}x",
            peer.name,
            their_seconds * 1e3,
            their_seconds / seconds
        );
    }
    report(&set.name, measured, target);
}
