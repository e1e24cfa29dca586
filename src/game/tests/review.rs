//! A review says of each move what plain minimax says.

use std::time::Duration;

use super::*;

/// Reviews the moves of `path` from the ply `first` on.
fn check<G: Game, Name: Hash + Eq>(
    start: &G,
    path: &[Move],
    first: usize,
    oracle: &mut Oracle<Name>,
) {
    let (tables, budget) = (Tables::new(1), Budget::single_threaded());
    let found = review(&after_all(start, &path[..first]), &path[first..], &tables, &budget);
    let expected = (first..path.len()).map(|ply| {
        let (before, mv) = (&path[..ply], path[ply]);
        let options = oracle.options(&after_all(start, before), before, MAX_PLIES);
        let top = options.iter().map(|&(_, score)| score).max().unwrap();
        let played = options.iter().find(|option| option.0 == mv).unwrap().1;
        ReviewedMove {
            mv,
            value: Value::exactly(played),
            best: options.iter().filter(|option| option.1 == top).map(|option| option.0).collect(),
            best_value: Value::exactly(top),
            verdict: match played {
                _ if played == top => Verdict::Best,
                _ if played.signum() == top.signum() => Verdict::Inaccuracy,
                _ => Verdict::Blunder,
            },
            exact: true,
        }
    });
    assert_eq!(found.moves, expected.collect::<Vec<_>>());
}

/// Checks random games from the ply `first` on: unfinished, and with each possible last move.
fn check_games<G: Game, Name: Hash + Eq>(
    start: &G,
    plies: Range<usize>,
    first: usize,
    name: fn(&[Move]) -> Name,
) {
    let mut oracle = Oracle::new(name);
    for_all(12, paths(start, plies, first > 0), |path| {
        check(start, &path, first, &mut oracle);
        for last in after_all(start, &path).moves() {
            check(start, &[&path[..], &[last]].concat(), first, &mut oracle);
        }
    });
}

#[test]
fn small_games_are_reviewed_exactly() {
    check_games(&Eight::new(25, 4, None), 0..10, 0, sum_and_last);
    check_games(&Mnk::new(3, 3, 3), 0..9, 0, cells_by_player);
    check_games(&ConnectFour::default(), 32..40, 29, piles);
}

#[test]
fn a_game_too_large_to_prove_is_judged_by_estimates() {
    // The second player ignores a row of four, and the first overlooks the fifth stone once.
    let moves = [0, 224, 1, 210, 2, 194, 3, 165, 112, 133, 4];
    let no_time = Budget::single_threaded().within(Duration::ZERO);
    let found = review(&Mnk::new(15, 15, 5), &moves, &Tables::new(1), &no_time).moves;
    for judged in &found {
        assert_eq!(judged.verdict == Verdict::Best, judged.best.contains(&judged.mv), "{judged:?}");
    }
    for judged in &found[7..10] {
        assert_eq!((judged.verdict, &judged.best), (Verdict::Blunder, &vec![4]), "{judged:?}");
    }
    assert_eq!((found[0].exact, found[0].best_value.outcome()), (false, Outcome::Unknown));
    assert_eq!((found[10].verdict, found[10].value.plies()), (Verdict::Best, Some(1)));
}
