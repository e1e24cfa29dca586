//! With a depth, the result is plain minimax's at that depth.

use super::*;
use crate::game::textbook::tests::traced_score;

fn check<G: Game, Name: Hash + Eq>(
    start: &G,
    path: &[Move],
    depth: Plies,
    oracle: &mut Oracle<Name>,
    tables: &Tables,
) {
    let game = after_all(start, path);
    let expected = oracle.options(&game, path, depth);
    let &(first_best, score) = expected.iter().rev().max_by_key(|(_, score)| score).unwrap();
    let exact = plies_to_end(score).is_some() || depth >= game.plies_left();
    for analyze in [false, true] {
        let decision = ask(&game, Strength::Depth(depth), analyze, tables);
        let found = (decision.line[0], decision.value.score, decision.value.exact, decision.depth);
        assert_eq!(found, (first_best, score, exact, depth), "{path:?}");
        check_line(&game, &decision);
        if analyze {
            assert_eq!(scores_by_move(&decision), expected, "{path:?} to depth {depth}");
        }
    }
    if depth <= 4 {
        assert_eq!(traced_score(&game, depth), score, "{path:?} to depth {depth}");
    }
}

/// One path to each unfinished position.
fn all_paths<G: Game, Name: Hash + Eq>(start: &G, name: fn(&[Move]) -> Name) -> Vec<Vec<Move>> {
    let (mut found, mut open) = (HashMap::new(), vec![Vec::new()]);
    while let Some(path) = open.pop() {
        let game = after_all(start, &path);
        if game.result().is_none() && found.insert(name(&path), path.clone()).is_none() {
            open.extend(game.moves().map(|mv| [&path[..], &[mv]].concat()));
        }
    }
    found.into_values().collect()
}

#[test]
fn eight_in_every_position_at_every_depth() {
    let tables = Tables::new(1);
    for (target, max_pick) in [(8, 3), (1, 2), (13, 2), (21, 4), (5, 9)] {
        let (start, mut oracle) = (Eight::new(target, max_pick, None), Oracle::new(sum_and_last));
        for path in all_paths(&start, sum_and_last) {
            (1..=target + 1).for_each(|depth| check(&start, &path, depth, &mut oracle, &tables));
        }
    }
}

#[test]
fn eight_far_ahead() {
    let mut oracle = Oracle::new(sum_and_last);
    for depth in [33, 70, MAX_PLIES] {
        check(&Eight::new(150, 3, None), &[], depth, &mut oracle, &Tables::new(1));
    }
}

#[test]
fn tic_tac_toe_in_every_position_at_every_depth() {
    let (start, mut oracle, tables) =
        (Mnk::new(3, 3, 3), Oracle::new(cells_by_player), Tables::new(1));
    for path in all_paths(&start, cells_by_player) {
        (1..=9 - path.len() as Plies)
            .for_each(|depth| check(&start, &path, depth, &mut oracle, &tables));
    }
}

#[test]
fn larger_boards_in_random_positions() {
    let tables = Tables::new(1);
    for (rows, cols, k, depth) in [(4, 4, 3, 4), (3, 6, 4, 3), (6, 6, 4, 2), (15, 15, 5, 1)] {
        let (start, mut oracle) = (Mnk::new(rows, cols, k), Oracle::new(cells_by_player));
        for_all(10, paths(&start, 0..10, false), |path| {
            check(&start, &path, depth, &mut oracle, &tables);
        });
    }
}

#[test]
fn connect_four_in_random_positions_whatever_has_been_proved() {
    let (start, mut oracle, tables) = (ConnectFour::default(), Oracle::new(piles), Tables::new(1));
    for quiet in [false, true] {
        for_all(20, paths(&start, 0..40, quiet), |path| {
            if path.len() > 20 {
                ask(&after_all(&start, &path), Strength::default(), true, &tables);
            }
            (1..=5).for_each(|depth| check(&start, &path, depth, &mut oracle, &tables));
        });
    }
}
