//! Without a depth, the result is that of the whole game tree.

use std::time::Duration;

use super::*;
use crate::budget::Cores;

fn check<G: Game, Name: Hash + Eq>(
    start: &G,
    path: &[Move],
    oracle: &mut Oracle<Name>,
    tables: &Tables,
) {
    check_within(start, path, oracle, tables, &Budget::single_threaded());
}

fn check_within<G: Game, Name: Hash + Eq>(
    start: &G,
    path: &[Move],
    oracle: &mut Oracle<Name>,
    tables: &Tables,
    budget: &Budget,
) {
    let game = after_all(start, path);
    let expected = oracle.options(&game, path, MAX_PLIES);
    let score = expected.iter().map(|&(_, score)| score).max().unwrap();

    let decision = decide(&game, Request::default(), tables, budget);
    assert_eq!(decision.value, Value::exactly(score), "{path:?}");
    assert!(expected.contains(&(decision.line[0], score)), "{path:?}");
    check_line(&game, &decision);

    let analysis = decide(&game, Request { analyze: true, ..Request::default() }, tables, budget);
    assert_eq!(scores_by_move(&analysis), expected, "{path:?}");
    assert_eq!(analysis.line, decision.line, "{path:?}");
}

#[test]
fn eight_with_many_options() {
    let tables = Tables::new(1);
    for max_pick in 2..=7 {
        for to_go in (1..=30).chain([200]) {
            for last in [None, Some(1), Some(max_pick)] {
                check(
                    &Eight::new(to_go, max_pick, last),
                    &[],
                    &mut Oracle::new(sum_and_last),
                    &tables,
                );
            }
        }
    }
}

#[test]
fn eight_with_many_picks_is_proved_in_few_nodes() {
    for strength in [Strength::default(), Strength::Depth(MAX_PLIES)] {
        let decision = ask(&Eight::new(1000, 249, None), strength, false, &Tables::new(64));
        assert_eq!((decision.line[0], decision.value.outcome()), (248, Outcome::Win));
        assert!(decision.nodes < 2_000_000, "{}", decision.nodes);
    }
}

#[test]
fn boards_of_many_shapes() {
    let tables = Tables::new(1);
    let shapes =
        [(1, 1, 1), (2, 2, 1), (1, 7, 2), (2, 2, 2), (9, 1, 3), (3, 3, 3), (3, 4, 3), (2, 6, 3)];
    for (rows, cols, k) in
        shapes.into_iter().chain([(4, 4, 3), (4, 4, 4), (4, 5, 4), (5, 5, 4), (6, 5, 5)])
    {
        let (start, mut oracle) = (Mnk::new(rows, cols, k), Oracle::new(cells_by_player));
        let cells = if k <= 2 { 0 } else { usize::from(rows * cols) };
        let plies = cells.saturating_sub(9)..cells.saturating_sub(2) + 1;
        for_all(12, paths(&start, plies, k > 3), |path| check(&start, &path, &mut oracle, &tables));
    }
}

/// On open boards the whole tree is out of reach, but a quick end can be checked by depth.
#[test]
fn quick_ends_on_open_boards() {
    let (start, tables, mut seen) = (Mnk::new(5, 6, 4), Tables::new(1), 0);
    for_all(96, paths(&start, 4..16, true), |path| {
        let game = after_all(&start, &path);
        let (proved, limited) = (
            ask(&game, Strength::default(), false, &tables),
            ask(&game, Strength::Depth(5), false, &tables),
        );
        assert_eq!(limited.value.exact, proved.value.plies().is_some_and(|plies| plies <= 5));
        if limited.value.exact {
            assert_eq!(proved.value, limited.value);
            seen += 1;
        }
    });
    assert!(seen >= 10, "{seen}");
}

#[test]
fn connect_four_endings_on_every_instruction_set() {
    let (start, mut oracle) = (ConnectFour::default(), Oracle::new(piles));
    for simd in crate::queens::testing::levels() {
        let (tables, budget) = (Tables::new(1), Budget::single_threaded().with_simd(simd));
        for_all(140, paths(&start, 28..42, true), |path| {
            check_within(&start, &path, &mut oracle, &tables, &budget);
        });
    }
}

/// The pairing rules promise most in the middle game, which only the search by depth can check.
#[test]
fn connect_four_middle_games() {
    let tables = Tables::new(8);
    for_all(36, connect_four(21..27), |game| {
        // At the full depth, it would be one proof against another.
        let depth = game.plies_left() - 1;
        let [proved, limited] = [Strength::default(), Strength::Depth(depth)]
            .map(|strength| ask(&game, strength, false, &tables).value);
        let in_sight = proved.plies().is_some_and(|plies| plies <= depth);
        assert_eq!(in_sight.then_some(proved), limited.exact.then_some(limited), "{game:?}");
    });
}

#[test]
fn threads_agree_with_one_thread() {
    let team = Budget::new(Cores::new(3));
    for_all(8, connect_four(14..15), |game| {
        for strength in [Strength::default(), Strength::Depth(9)] {
            let together =
                decide(&game, Request { strength, ..Request::default() }, &Tables::new(1), &team);
            let alone = ask(&game, strength, false, &Tables::new(1));
            assert_eq!((together.value, together.line[0]), (alone.value, alone.line[0]));
        }
    });
}

/// Wherever the time runs out, what is called exact must be so, and the table must stay sound.
#[test]
fn interruptions_never_yield_a_false_proof() {
    let tables = Tables::new(1);
    for_all(12, (connect_four(18..19), 0..3_000_u64), |(game, micros)| {
        let budget = Budget::single_threaded().within(Duration::from_micros(micros));
        let hurried =
            decide(&game, Request { analyze: true, ..Request::default() }, &tables, &budget);
        let whole = ask(&game, Strength::default(), true, &Tables::new(1));
        assert!(!hurried.value.exact || hurried.value == whole.value);
        assert!(hurried.value.exact || hurried.value.score.abs() <= MAX_ESTIMATE);
        scores_by_move(&hurried);
        assert_eq!(hurried.options.as_ref().unwrap()[0].0, hurried.line[0]);
        assert!(hurried.value.forced.is_none() || hurried.value.forced == whole.value.forced);
        for (mv, value) in hurried.options.unwrap() {
            let (_, truth) = whole.options.iter().flatten().find(|option| option.0 == mv).unwrap();
            assert!(!value.exact || value == *truth);
            assert!(value.forced.is_none() || value.forced == truth.forced);
        }
        assert_eq!(ask(&game, Strength::default(), true, &tables).options, whole.options);
    });
}
