//! Exact Connect Four by search alone, with no book.
//!
//! Each solver starts a set with an empty table of 64 MiB, and keeps it.

use queenside::budget::{Budget, Cores};
use queenside::game::{Tables, solve};

use crate::common::{report, timed};
use crate::peer::Peer;
use crate::positions::{Set, game_of, published_score};

/// Every solver first solves this, untimed, to bring its table into memory.
pub const WARM_UP: &str = "4444433176";

const TABLE_MB: usize = 64;

/// The best of `runs` runs, for every solver.
pub fn compare(set: &Set, peers: &[Peer], runs: usize, target: &str) {
    let fastest = |run: &dyn Fn() -> (Vec<i32>, f64)| {
        (0..runs).map(|_| run()).min_by(|a, b| a.1.total_cmp(&b.1)).unwrap()
    };
    let (scores, seconds) = fastest(&|| solve_all(set, 1));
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

pub fn two_threads(set: &Set) {
    let [(scores, one), (same, two)] = [1, 2].map(|threads| solve_all(set, threads));
    assert_eq!(scores, same);
    let measured = format!("{one:.2} s on one, {two:.2} s on two: {:.2}x", one / two);
    report(format!("two threads against one, {}", set.name), measured, "1.5x");
}

fn solve_all(set: &Set, threads: usize) -> (Vec<i32>, f64) {
    let (tables, budget) = (Tables::new(TABLE_MB), Budget::new(Cores::new(threads)));
    let score = |digits: &str| {
        published_score(digits, solve(&game_of(digits), &tables, &budget).unwrap().1)
    };
    score(WARM_UP);
    timed(|| set.positions.iter().map(|digits| score(digits)).collect())
}
