//! Estimates against exact counts. Every seed is fixed, and work is limited by runs, never by time.

use proptest::prelude::*;

use super::*;
use crate::budget::Cores;
use crate::queens::testing::{back_ends, boards, naive_solutions, seeded, squares_where};
use crate::queens::{Square, squares_of};
use crate::random::Rng;

fn field(board: &Board) -> MeanField {
    MeanField::new(OpenSquares::new(board), &Budget::default()).unwrap()
}

fn blocked(n: u32, is_blocked: impl FnMut(Square) -> bool) -> Board {
    Board::new(n, vec![], squares_where(n, is_blocked)).unwrap()
}

/// How many of its stated errors `estimate` is from `truth`.
fn errors_off(estimate: Estimate, truth: f64) -> f64 {
    (truth / 10_f64.powf(estimate.log10().unwrap()) - 1.0).abs() / estimate.relative_error()
}

/// For how many of 100 seeds the truth is within one stated error, and within two.
///
/// Each estimate has the fewest runs, where an honest error is hardest to state.
fn coverage(board: &Board, truth: u64) -> [usize; 2] {
    let (field, budget) = (field(board), Budget::single_threaded());
    let estimates = (0..100).map(|seed| by_beams(board, &field, seed, 0, &budget).unwrap());
    let misses: Vec<_> = estimates.map(|estimate| errors_off(estimate, truth as f64)).collect();
    [1.0, 2.0].map(|errors| misses.iter().filter(|&&miss| miss <= errors).count())
}

#[test]
fn the_truth_is_within_two_errors_for_about_95_of_100_seeds() {
    let budget = Budget::default();
    let solution = solve(&Board::empty(20).unwrap(), 0, &budget).unwrap().unwrap();
    let fixed = squares_of(&solution).filter(|queen| queen.row % 4 == 0);
    let mut rng = Rng::with_seed(1);
    let constrained = [
        Board::new(20, fixed.collect(), vec![]).unwrap(),
        blocked(14, |_| rng.below(5) == 0),
        blocked(14, |it| it.row < 5 && it.col < 5),
    ];
    let counted = constrained.map(|board| (count(&board, &budget).unwrap().total, board));
    let published = (314_666_222_712, Board::empty(21).unwrap());
    let mut within_two = 0;
    for (truth, board) in counted.into_iter().chain([published]) {
        let [one, two] = coverage(&board, truth);
        // The first range would catch errors that are overstated.
        assert!((55..=85).contains(&one) && two >= 88, "{one} and {two} on {board:?}");
        within_two += two;
    }
    assert!((370..=395).contains(&within_two), "{within_two} of 400");
}

proptest! {
    #![proptest_config(seeded(60))]

    /// A beam that is wider than the tree drops nothing, so all the mean field's guesses must cancel.
    #[test]
    fn a_beam_with_room_for_every_board_is_exact(board in boards(4..=12)) {
        let truth = naive_solutions(&board).len() as f64;
        prop_assume!(truth > 0.0);
        let field = field(&board);
        for budget in back_ends() {
            let log = Beam::new(&field, usize::MAX >> 8).run(&mut Rng::with_seed(1), &budget).unwrap();
            assert!((log.exp() / truth - 1.0).abs() < 1e-5, "{} for {truth}", log.exp());
        }
    }
}

#[test]
fn an_estimate_depends_on_its_seed_and_runs_alone() {
    let board = Board::empty(30).unwrap();
    let on = |cores, seed| estimate(&board, seed, 40, &Budget::new(Cores::new(cores))).unwrap();
    assert_eq!(on(1, 1), on(3, 1));
    assert_ne!(on(1, 1), on(1, 2));
}

#[test]
fn runs_that_differ_widely_give_no_estimate() {
    let mut rng = Rng::with_seed(1);
    let tight = blocked(50, |_| rng.below(10) < 7);
    assert_eq!(from_runs(&field(&tight), MIN_WIDTH, 1, 100, &Budget::default()), Ok(None));
}

#[test]
fn a_board_that_is_impossible_or_quick_to_count_is_not_estimated() {
    let exact = |board: Board| estimate(&board, 1, 0, &Budget::default());
    assert_eq!(exact(blocked(50, |it| it.row < 3 && it.col > 1)), Ok(Estimate::Exact(0)));
    assert_eq!(exact(Board::empty(12).unwrap()), Ok(Estimate::Exact(14_200)));
    let is_exact = |n| is_countable(&Board::empty(n).unwrap(), EXACT_NODES, &Budget::default());
    assert!((1..=40).all(|n| is_exact(n) == Ok(n <= 16)));
}

#[test]
fn an_estimate_is_written_with_three_digits() {
    let text = |number: f64| Estimate::Approximate { log10: number.log10(), relative_error: 0.1 };
    let texts = [2.391e117, 9.994e5, 9.996e5, 1e6, 0.8].map(|number| text(number).to_string());
    assert_eq!(texts, ["2.39e117", "9.99e5", "1.00e6", "1.00e6", "8.00e-1"]);
}
