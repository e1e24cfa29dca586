use proptest::prelude::*;

use super::checker::follow;
use super::rules::{Board, Set};
use super::solving::any_puzzle;
use super::*;
use crate::queens::testing::seeded;
use crate::random::Rng;

fn hint_for(puzzle: &Puzzle, queens: &[Square], crosses: &[Square]) -> Hint {
    hint(&Attempt::new(puzzle.clone(), queens, crosses).unwrap(), &budget()).unwrap()
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn a_hint_is_a_sound_step_or_the_fewest_mistakes(puzzle in any_puzzle(), seed: u64) {
        let mut rng = Rng::with_seed(seed);
        let mut some = |odds| puzzle.squares().filter(|_| rng.below(odds) == 0).collect::<Set>();
        let (queens, crosses) = (some(40), some(12));
        let mut board = Board::new(&puzzle);
        let wrongs: Vec<Set> =
            board.solutions().iter().map(|it| &(&queens - it) | &(&crosses & it)).collect();
        let fewest = wrongs.iter().map(Set::len).min();
        board.queens.extend(&queens);
        board.crosses.extend(&crosses);

        match hint_for(&puzzle, &Vec::from_iter(queens), &Vec::from_iter(crosses)) {
            Hint::Impossible(_) => prop_assert_eq!(fewest, None),
            Hint::Mistakes(mistakes) => {
                prop_assert!(!mistakes.is_empty() && fewest == Some(mistakes.len()));
                prop_assert!(wrongs.contains(&Set::from_iter(mistakes)));
            }
            Hint::Next(step) => {
                prop_assert_eq!(fewest, Some(0));
                follow(&mut board, &[step]);
            }
            Hint::Choice(square) => {
                let solutions = board.solutions();
                prop_assert!(solutions.len() > 1 && solutions.iter().any(|it| it.contains(&square)));
            }
            Hint::Solved => prop_assert!(board.is_solved()),
        }
    }
}

#[test]
fn following_the_hints_solves_the_puzzle() {
    let Generated { puzzle, solution } = made(Rules::Regions, 9, 1, Difficulty::Expert, 3);
    let (mut queens, mut crosses) = (Vec::new(), Vec::new());
    while let Hint::Next(step) = hint_for(&puzzle, &queens, &crosses) {
        queens.extend(step.place);
        crosses.extend(step.cross);
    }
    assert_eq!(Set::from_iter(queens), Set::from_iter(solution.clone()));
    assert_eq!(hint_for(&puzzle, &solution, &[]), Hint::Solved);
}

#[test]
fn among_very_many_solutions_only_the_marks_to_blame_are_mistakes() {
    let puzzle = Puzzle::classic(12).unwrap();
    let queens = squares(&[(0, 11), (1, 9), (2, 7), (3, 4), (5, 11)]);
    let Hint::Mistakes(one) = hint_for(&puzzle, &queens, &[]) else { panic!() };
    assert!(one == squares(&[(0, 11)]) || one == squares(&[(5, 11)]), "{one:?}");

    let two_rows: Vec<_> = puzzle.squares().filter(|square| square.row < 2).collect();
    let Hint::Mistakes(two) = hint_for(&puzzle, &[], &two_rows) else { panic!() };
    assert_eq!(two.iter().map(|square| square.row).collect::<Vec<_>>(), [0, 1]);
}

#[test]
fn conflicts_name_their_rule() {
    let kinds = |puzzle: Puzzle, queens: &[_]| {
        let attempt = Attempt::new(puzzle, &squares(queens), &[]).unwrap();
        attempt.conflicts().map(|conflict| conflict.kind).collect::<Vec<_>>()
    };
    let board = |stars| lettered("AAABB AAABB CCCCC DDDDD EEEEE", stars);
    assert_eq!(kinds(board(1), &[(0, 0), (1, 2), (2, 3), (4, 3)]), {
        use ConflictKind::*;
        [Region, Touch, Column]
    });
    assert_eq!(kinds(board(2), &[(2, 0), (2, 2), (4, 4)]), []);
    assert_eq!(kinds(board(2), &[(2, 0), (2, 2), (2, 4)]), [ConflictKind::Row; 3]);
    assert_eq!(kinds(Puzzle::classic(5).unwrap(), &[(0, 0), (4, 4)]), [ConflictKind::Diagonal]);
}
