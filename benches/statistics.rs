//! Counts by square and exact samples beside the count, and the error of estimates.

mod common;

use std::time::Duration;

use clap::Parser;
use common::{QUEENS_TOTALS, arguments, median_of, medians_in_turns, report, timed};
use queenside::budget::{Budget, Cores};
use queenside::queens::{self, Board, Square, squares_of};

const PASSES: usize = 3;

/// The published number of solutions for n = 27 (OEIS A000170).
const TOTAL_27: f64 = 234_907_967_154_122_528.0;

/// An estimate further than this many stated errors from its reference is wrong.
const TOLERANCE: f64 = 5.0;

#[derive(Parser)]
struct Arguments {
    /// The threads for every job.
    #[arg(long, default_value_t = 2)]
    threads: usize,
}

fn main() {
    let budget = Budget::new(Cores::new(arguments::<Arguments>().threads));
    let empty = |n| Board::empty(n).unwrap();
    let squares = |pairs: &[(u32, u32)]| pairs.iter().copied().map(Square::from).collect();
    let solution = queens::solve(&empty(60), 0, &budget).unwrap().unwrap();
    let mut fixed: Vec<_> = squares_of(&solution).collect();
    fixed.retain(|queen| queen.row * 23 % 60 >= 23);
    let diagonal: Vec<_> = (0..16).map(|line| (line, line)).collect();

    println!("| job | measured | target |\n|---|---|---|");
    by_square("n = 16", &empty(16), "10x", &budget);
    for (name, board) in [
        ("n = 17, one fixed queen", Board::new(17, squares(&[(4, 1)]), vec![])),
        ("n = 16, a blocked diagonal", Board::new(16, vec![], squares(&diagonal))),
        ("n = 16, one blocked square", Board::new(16, vec![], squares(&[(3, 5)]))),
        ("n = 60, 37 fixed queens", Board::new(60, fixed, vec![])),
    ] {
        by_square(name, &board.unwrap(), "3x", &budget);
    }
    exact_samples(&empty(17), &budget);
    for (n, limit) in [(100, 1000), (1000, 50)] {
        let seconds = median_of(PASSES, || draws(&empty(n), limit, false, &budget));
        report(format!("{limit} samples of n = {n}"), format!("{seconds:.2} s"), "");
    }
    estimates(&empty(27), Some(TOTAL_27), [1.0, 0.1], "1% in 1 s", &budget);
    estimates(&empty(100), None, [10.0, 1.0], "2% in 10 s", &budget);
}

fn by_square(name: &str, board: &Board, target: &str, budget: &Budget) {
    let total = queens::count(board, budget).unwrap().total;
    beside_the_count(format!("`squares`, {name}"), board, target, budget, || {
        let (squares, seconds) = timed(|| queens::squares(board, budget).unwrap());
        assert!(squares.rows().all(|row| row.iter().sum::<u64>() == total));
        seconds
    });
}

fn exact_samples(board: &Board, budget: &Budget) {
    let name = format!("1,000 exact samples of n = {}", board.n());
    beside_the_count(name, board, "20x", budget, || draws(board, 1000, true, budget));
}

fn beside_the_count(
    name: String,
    board: &Board,
    target: &str,
    budget: &Budget,
    job: impl Fn() -> f64,
) {
    let counting = || {
        let (count, seconds) = timed(|| queens::count(board, budget).unwrap());
        assert!(!board.is_plain() || count.total == QUEENS_TOTALS[board.n() as usize - 1]);
        seconds
    };
    let [count, own] = medians_in_turns(PASSES, |turn| if turn == 0 { counting() } else { job() });
    let measured = format!("{:.0} ms, {:.1}x its count", own * 1e3, own / count);
    report(name, measured, format!("at most {target}"));
}

/// The seconds that `limit` draws take.
fn draws(board: &Board, limit: usize, exact: bool, budget: &Budget) -> f64 {
    let (sample, seconds) = timed(|| queens::sample(board, limit, 1, budget).unwrap());
    assert_eq!((sample.exact, sample.solutions.len()), (exact, limit));
    assert!(sample.solutions.iter().all(|solution| board.admits(solution, budget).unwrap()));
    seconds
}

/// Each estimate is checked against `truth` or, where none is known, against the one before it.
fn estimates(board: &Board, truth: Option<f64>, times: [f64; 2], target: &str, budget: &Budget) {
    let mut reference = truth.map(|truth| (truth.log10(), 0.0));
    for (seed, seconds) in (1..).zip(times) {
        let budget = budget.within(Duration::from_secs_f64(seconds));
        let estimate = queens::estimate(board, seed, usize::MAX, &budget).unwrap();
        let (log10, error) = (estimate.log10().unwrap(), estimate.relative_error());
        let (known, doubt) = *reference.get_or_insert((log10, error));
        assert!(
            (10_f64.powf(known - log10) - 1.0).abs() < TOLERANCE * error.hypot(doubt),
            "{estimate}"
        );
        let job = format!("`estimate`, n = {}, {seconds} s", board.n());
        report(job, format!("{estimate} ± {:.2}%", 100.0 * error), target);
    }
}
