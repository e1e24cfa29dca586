//! Uniformity, by Pearson's test against exact counts. Every seed is fixed.

use std::collections::HashMap;

use super::*;
use crate::budget::{Cores, MIB, Memory};
use crate::queens::list::{Cursor, Listing, Query, Start};
use crate::queens::solve::find;
use crate::queens::testing::{back_ends, naive_solutions, squares_where};
use crate::queens::{Square, squares, squares_of};
use crate::random::Rng;

/// A statistic this many standard deviations from its mean is not put down to chance.
const TOLERANCE: f64 = 4.0;

/// How many standard deviations Pearson's statistic is above its mean, for pairs of a count and
/// what it is expected to be.
fn excess(cells: impl Iterator<Item = (u64, f64)>, constraints: usize) -> f64 {
    let terms: Vec<_> = cells.map(|(seen, mean)| (seen as f64 - mean).powi(2) / mean).collect();
    let freedom = (terms.len() - constraints) as f64;
    (terms.iter().sum::<f64>() - freedom) / (2.0 * freedom).sqrt()
}

/// [`excess`], with a cell for each solution.
fn excess_by_solution(board: &Board, draws: &[Vec<u32>]) -> f64 {
    let mut seen: HashMap<_, u64> = naive_solutions(board).into_iter().map(|it| (it, 0)).collect();
    draws.iter().for_each(|draw| *seen.get_mut(draw).expect("a solution") += 1);
    let mean = draws.len() as f64 / seen.len() as f64;
    excess(seen.into_values().map(|seen| (seen, mean)), 1)
}

/// [`excess`], with a cell for each square, for boards with too many solutions for one each.
fn excess_by_square(board: &Board, draws: &[Vec<u32>]) -> f64 {
    let (exact, n) = (squares(board, &Budget::default()).unwrap(), board.n());
    let mut seen = vec![0; (n * n) as usize];
    draws
        .iter()
        .flat_map(|it| squares_of(it))
        .for_each(|it| seen[(it.row * n + it.col) as usize] += 1);
    let mean = |&count: &u64| (count * draws.len() as u64) as f64 / exact.total() as f64;
    let cells = seen.into_iter().zip(exact.rows().flatten().map(mean));
    excess(cells.filter(|&(seen, mean)| seen > 0 || mean > 0.0), n as usize)
}

/// A board of `n` rows, with all but `missing` queens of some solution.
fn partly_filled(n: u32, missing: u32) -> Board {
    let solution = find(&Board::empty(n).unwrap(), 1, &Budget::default()).unwrap().unwrap();
    let fixed = squares_of(&solution).filter(|queen| queen.row * missing % n >= missing);
    Board::new(n, fixed.collect(), vec![]).unwrap()
}

fn blocked(n: u32, is_blocked: impl FnMut(Square) -> bool) -> Board {
    Board::new(n, vec![], squares_where(n, is_blocked)).unwrap()
}

fn from_chain(board: &Board, limit: usize) -> Vec<Vec<u32>> {
    let budget = Budget::default();
    let sweeps = sweeps_to_mix(board, &budget).unwrap().expect("the chain mixes");
    by_chain(board, sweeps, limit, 1, &budget).unwrap()
}

#[test]
fn exact_draws_are_uniform() {
    let mut rng = Rng::with_seed(1);
    let boards = [
        Board::empty(8).unwrap(),
        Board::empty(12).unwrap(),
        blocked(12, |it| it.row == 2 && it.col > 2),
        blocked(18, |_| rng.below(9) < 5),
        partly_filled(40, 17),
    ];
    for board in boards {
        let limit = 8 * crate::queens::count(&board, &Budget::default()).unwrap().total as usize;
        let Sample { solutions, exact } = sample(&board, limit, 1, &Budget::default()).unwrap();
        assert!(exact && solutions.len() == limit && limit > 100, "{limit} {board:?}");
        assert!(excess_by_solution(&board, &solutions).abs() < TOLERANCE, "{board:?}");
    }
}

#[test]
fn the_chain_is_uniform_on_boards_small_enough_to_check_each_solution() {
    let with_a_queen = Board::new(10, vec![Square { row: 4, col: 0 }], vec![]).unwrap();
    for board in [Board::empty(8).unwrap(), blocked(9, |it| it.row == it.col), with_a_queen] {
        let excess = excess_by_solution(&board, &from_chain(&board, 1500));
        assert!(excess.abs() < TOLERANCE, "{excess} {board:?}");
    }
}

#[test]
fn the_chain_puts_queens_where_the_exact_counts_do() {
    let corner = blocked(14, |it| it.row < 4 && it.col < 4);
    for board in [Board::empty(14).unwrap(), corner, partly_filled(24, 15)] {
        let excess = excess_by_square(&board, &from_chain(&board, 600));
        assert!(excess.abs() < TOLERANCE, "{excess} {board:?}");
    }
}

#[test]
fn seeds_are_uniform_on_small_boards_where_a_search_is_not() {
    type Pick = fn(&Board, u64, &Budget) -> Result<Option<Vec<u32>>, SearchError>;
    let budget = Budget::single_threaded();
    for board in [Board::empty(8).unwrap(), partly_filled(40, 15)] {
        let excess = |pick: Pick| {
            let draws = (1..=1500).map(|seed| pick(&board, seed, &budget).unwrap().unwrap());
            excess_by_solution(&board, &draws.collect::<Vec<_>>())
        };
        assert!(excess(solve).abs() < TOLERANCE);
        assert!(excess(find) > TOLERANCE);
    }
}

#[test]
fn seeded_solutions_and_random_lists_start_as_samples_do_up_to_13() {
    let budget = Budget::single_threaded();
    for n in 4..=14 {
        let (board, seed) = (Board::empty(n).unwrap(), n.into());
        let solution = solve(&board, seed, &budget).unwrap();
        assert_eq!(
            solution == sample(&board, 1, seed, &budget).unwrap().solutions.pop(),
            n <= 13,
            "{n}"
        );
        let start = Start::Random { seed, cursor: Cursor::default() };
        let mut list = Listing::new(Query { start, ..Query::all(board) }).one_by_one(&budget);
        assert_eq!(list.next().transpose(), Ok(solution));
    }
}

#[test]
fn empty_boards_are_exact_up_to_17() {
    let is_exact = |n| is_countable(&Board::empty(n).unwrap(), EXACT_NODES, &Budget::default());
    assert!((1..=40).all(|n| is_exact(n) == Ok(n <= 17)));
}

#[test]
fn draws_depend_on_the_seed_alone() {
    for board in [Board::empty(12).unwrap(), partly_filled(40, 17), Board::empty(30).unwrap()] {
        let draws = |limit, seed, budget| sample(&board, limit, seed, &budget).unwrap().solutions;
        let expected = draws(9, 1, Budget::new(Cores::new(3)));
        back_ends().for_each(|budget| assert_eq!(draws(4, 1, budget), expected[..4]));
        assert_ne!(draws(9, 2, Budget::default()), expected);
    }
}

#[test]
fn a_chain_is_not_trusted_on_a_tight_board() {
    let budget = Budget::default();
    let halves = blocked(40, |it| (it.row + it.col) % 4 < 2);
    assert_eq!(sweeps_to_mix(&halves, &budget), Ok(None));
    // Nothing is blocked here, but some queens have nowhere to go.
    assert_eq!(sweeps_to_mix(&partly_filled(40, 8), &budget), Ok(None));

    let budget = budget.with_memory(Memory::new(16 * MIB));
    for n in [28, 60] {
        let one_tight_row = blocked(n, |it| it.row == 5 && it.col > 1);
        assert_eq!(sample(&one_tight_row, 1, 1, &budget), Err(StatisticsError::Unmixed));
    }
}

#[test]
fn an_impossible_board_has_exactly_no_draws() {
    for board in [Board::empty(3).unwrap(), blocked(50, |it| it.row < 3 && it.col > 1)] {
        let none = Sample { solutions: vec![], exact: true };
        assert_eq!(sample(&board, 5, 1, &Budget::default()), Ok(none));
    }
}
