use std::collections::BTreeSet;

use super::checker::follow;
use super::rules::{Board, Set};
use super::*;

fn is_connected(squares: &Set) -> bool {
    let mut rest = squares.clone();
    let mut front = Vec::from_iter(rest.pop_first());
    while let Some(at) = front.pop() {
        front.extend(rest.extract_if(.., |s| s.row.abs_diff(at.row) + s.col.abs_diff(at.col) == 1));
    }
    rest.is_empty()
}

/// Checks all that a recipe promises, and returns the techniques that its puzzle needs.
fn check(rules: Rules, n: u32, stars: u32, difficulty: Difficulty, seed: u64) -> Vec<Technique> {
    let Generated { puzzle, solution } = made(rules, n, stars, difficulty, seed);
    assert_eq!((puzzle.n(), puzzle.stars()), (n, stars));
    let Ok(Verdict::Unique(found, explanation)) = solve(&puzzle, &budget()) else {
        panic!("{puzzle:?}")
    };
    assert_eq!((found, explanation.difficulty), (solution.clone(), difficulty));

    // Confirmed steps that reach the end prove that there is no other solution.
    let mut board = Board::new(&puzzle);
    follow(&mut board, &explanation.steps);
    assert_eq!(board.queens, Set::from_iter(solution));

    if rules == Rules::Regions {
        let empty = Board::new(&puzzle);
        let regions: Vec<_> = (0..n).map(|region| empty.open_in(&[Unit::Region(region)])).collect();
        let sizes: BTreeSet<_> = regions.iter().map(Set::len).collect();
        assert!(regions.iter().all(is_connected), "{puzzle:?}");
        assert!(
            sizes.len() >= 3 && (difficulty == Difficulty::Easy || !sizes.contains(&1)),
            "{puzzle:?}"
        );
    }
    explanation.steps.iter().map(|step| step.technique).collect()
}

#[test]
fn the_smallest_puzzles_on_offer_keep_every_promise() {
    for (rules, stars) in
        [(Rules::Regions, 1), (Rules::Regions, 2), (Rules::Regions, 3), (Rules::Classic, 1)]
    {
        for difficulty in Difficulty::ALL {
            let n = *rules.sizes(stars, difficulty).unwrap().start();
            check(rules, n, stars, difficulty, 0);
            let refusal = Recipe::new(rules, n - 1, stars, difficulty).unwrap_err().to_string();
            assert!(refusal.contains(&format!("from n = {n} to")), "{refusal}");
        }
    }
}

#[test]
fn everyday_puzzles_keep_every_promise_and_use_every_technique() {
    let mut used = BTreeSet::new();
    for difficulty in Difficulty::ALL {
        for seed in 0..4 {
            used.extend(check(Rules::Regions, 8, 1, difficulty, seed));
            used.extend(check(Rules::Regions, 10, 2, difficulty, seed));
            used.extend(check(Rules::Classic, 8, 1, difficulty, seed));
        }
    }
    assert!(used.into_iter().eq(Technique::DIRECT.into_iter().chain([Technique::LookAhead])));
}

#[test]
fn boards_of_every_width_of_bit_set_work() {
    for n in [11, 12, 16, 17, 22, 23] {
        check(Rules::Regions, n, 1, Difficulty::Easy, 0);
    }
    check(Rules::Classic, MAX_CLASSIC_N, 1, Difficulty::Hard, 0);
}

/// A change here changes everybody's daily puzzle, and belongs in the changelog.
#[test]
fn a_seed_picks_the_same_puzzle_everywhere() {
    let puzzle = |seed| made(Rules::Regions, 6, 1, Difficulty::Hard, seed).puzzle;
    assert_eq!(puzzle(1), lettered("AAABBB ACBBDD ACBBBD CCEEED CEEFED EEEFED", 1));
    assert_ne!(puzzle(1), puzzle(2));
}
