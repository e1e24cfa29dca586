use std::time::Duration;

use proptest::prelude::*;

use super::checker::{confirm, follow};
use super::rules::{Board, Set};
use super::*;
use crate::budget::{Memory, Stopped};
use crate::queens::testing::seeded;
use crate::random::Rng;

/// A generated puzzle, knocked about so that it may have any number of solutions.
pub fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    let kinds = prop_oneof![
        8 => (Just(Rules::Regions), 5..=7_u32, Just(1)),
        3 => (Just(Rules::Classic), 6..=8_u32, Just(1)),
        1 => (Just(Rules::Regions), 8..=8_u32, Just(2)),
    ];
    (kinds, 0..4_usize, any::<u64>()).prop_map(|((rules, n, stars), edits, seed)| {
        let puzzle = made(rules, n, stars, Difficulty::Hard, seed).puzzle;
        let mut rng = Rng::with_seed(seed);
        let Some(regions) = puzzle.regions() else {
            let mut blocked: Vec<_> = puzzle.blocked().iter().skip(edits).copied().collect();
            blocked.extend(
                puzzle.squares().filter(|s| rng.below(20) == 0 && !puzzle.fixed().contains(s)),
            );
            return puzzle.clone().given(puzzle.fixed(), &blocked).unwrap();
        };
        // Swaps keep every label, and leave regions in pieces.
        let mut labels: Vec<_> = regions.rows().flatten().collect();
        for _ in 0..edits {
            labels.swap(rng.below((n * n) as usize), rng.below((n * n) as usize));
        }
        let rows: Vec<_> = labels.chunks(n as usize).map(<[_]>::to_vec).collect();
        Puzzle::with_regions(Regions::from_labels(&rows).unwrap(), stars).unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn verdicts_and_totals_agree_with_a_naive_search(puzzle in any_puzzle()) {
        let mut board = Board::new(&puzzle);
        let solutions = board.solutions();
        prop_assert_eq!(count(&puzzle, &budget()), Ok(solutions.len() as u128));
        match solve(&puzzle, &budget()).unwrap() {
            Verdict::Unique(solution, explanation) => {
                follow(&mut board, &explanation.steps);
                prop_assert_eq!(&solutions, &[Set::from_iter(solution)]);
                prop_assert!(explanation.is_complete && board.is_solved());
            }
            Verdict::Several(two) => {
                prop_assert_ne!(&two[0], &two[1]);
                prop_assert!(two.into_iter().all(|one| solutions.contains(&Set::from_iter(one))));
            }
            Verdict::Impossible(Refutation { steps, .. }) => {
                follow(&mut board, &steps);
                prop_assert!(solutions.is_empty());
                prop_assert_eq!(steps.last().unwrap().technique, Technique::Contradiction);
            }
        }
    }
}

fn striped(n: u8, stars: u32) -> Puzzle {
    let rows: Vec<_> =
        (b'A'..b'A' + n).map(|c| char::from(c).to_string().repeat(n.into())).collect();
    lettered(&rows.join(" "), stars)
}

#[test]
fn totals_match_the_published_ones() {
    // Regions that are the rows leave Hertzsprung's problem, OEIS A002464.
    for (n, total) in [(1, 1), (3, 0), (4, 2), (8, 5242), (10, 479_306)] {
        assert_eq!(count(&striped(n, 1), &budget()), Ok(total));
    }
    assert_eq!(count(&Puzzle::classic(9).unwrap(), &budget()), Ok(352));
}

#[test]
fn a_count_is_the_same_with_no_memory_to_spare() {
    let starved = budget().with_memory(Memory::new(0));
    for puzzle in [striped(9, 1), striped(9, 2)] {
        assert_eq!(count(&puzzle, &starved), count(&puzzle, &budget()));
    }
}

#[test]
fn running_out_of_time_is_no_answer() {
    let spent = budget().within(Duration::ZERO);
    assert_eq!(count(&striped(25, 1), &spent), Err(Stopped::OutOfTime));
    assert_eq!(solve(&striped(25, 3), &spent), Err(Stopped::OutOfTime));
}

#[test]
fn an_impossible_board_gets_the_simplest_reason() {
    let classic = |n, fixed: &[_], blocked: &[_]| {
        Puzzle::classic(n).unwrap().given(&squares(fixed), &squares(blocked)).unwrap()
    };
    for (puzzle, reason) in [
        (classic(4, &[(0, 0), (1, 2)], &[]), "Row 2 has no square left."),
        (
            classic(8, &[], &(0..8).map(|row| (row, 5)).collect::<Vec<_>>()),
            "Column 5 has no square left.",
        ),
        (
            lettered("AABB CCCC CCDD DDDD", 1),
            "Regions A and B need 2 queens, all in row 0, which cannot take that many.",
        ),
        (lettered("AAB CCB CCB", 2), "Region A has no room for the 2 queens it needs."),
        (lettered("ACCC CBCC CCDD DDDD", 1), "After one forced step, region B has no square left."),
    ] {
        let Ok(Verdict::Impossible(refutation)) = solve(&puzzle, &budget()) else {
            panic!("{reason}")
        };
        assert_eq!(refutation.reason, reason);
        follow(&mut Board::new(&puzzle), &refutation.steps);
    }
}

#[test]
fn the_hardest_boards_need_look_aheads_inside_a_chain() {
    let puzzle = lettered(
        "AAAABBBCCC EAAAABCCCC EEAAABBCDC EEAEECBBCC EFEEBBDBHD \
         FFFEBBBBHH IIFFGGGGGH FIIIGDDHHJ IGGIGGJJJF IIIGJJJHJJ",
        2,
    );
    let Ok(Verdict::Unique(_, Explanation { steps, .. })) = solve(&puzzle, &budget()) else {
        panic!()
    };
    let mut board = Board::new(&puzzle);
    follow(&mut board, &steps);
    assert!(board.is_solved());
    assert!(steps.iter().flat_map(|step| &step.chain).any(|link| !link.chain.is_empty()));
}

#[test]
fn the_checker_refuses_a_step_that_claims_too_much() {
    let Generated { puzzle, solution } = made(Rules::Regions, 9, 2, Difficulty::Expert, 1);
    let Ok(Verdict::Unique(_, explanation)) = solve(&puzzle, &budget()) else { panic!() };
    let mut board = Board::new(&puzzle);
    for step in &explanation.steps {
        if let Some(&queen) =
            solution.iter().find(|&&s| board.is_open(s) && !step.place.contains(&s))
        {
            let greedy = Step { cross: [&step.cross[..], &[queen]].concat(), ..step.clone() };
            assert!(confirm(&mut board.clone(), &greedy).is_err(), "{greedy:?}");
        }
        confirm(&mut board, step).unwrap();
    }
}

#[test]
fn a_malformed_puzzle_is_named() {
    let message = |rows: &[&[&str]]| {
        Regions::from_labels(&rows.iter().map(|row| row.to_vec()).collect::<Vec<_>>())
            .unwrap_err()
            .to_string()
    };
    assert!(message(&[&["a", "b"], &["a"]]).contains("row 1, counting from 0, has 1 squares"));
    assert!(message(&[&["a", "b"]]).contains("has 1 rows of 2 squares"));
    assert!(
        message(&[&["a", "b"], &["c", "c"]]).contains("needs 2 regions, but this has 3: a, b, c")
    );
    assert!(message(&[&["a", "a"], &["a", "\0"]]).contains("the label on 1:1"));
    let touching = striped(4, 1).given(&squares(&[(0, 0), (1, 1)]), &[]).unwrap_err();
    assert_eq!(touching.to_string(), "fixed: the queens on 0:0 and 1:1 touch; move or remove one");
}
