//! Levels, seeds, and play on boards too large to solve.

use std::array::from_fn;
use std::collections::HashSet;
use std::time::Duration;

use super::*;
use crate::budget::Memory;

fn play<G: Game>(
    game: &G,
    strength: Strength,
    seed: u64,
    timeout: Duration,
    tables: &Tables,
) -> Decision {
    let request = Request { strength, analyze: false, seed: Some(seed) };
    decide(game, request, tables, &Budget::single_threaded().within(timeout))
}

#[test]
fn every_strength_takes_a_win_and_blocks_one_even_with_no_time() {
    let (tables, start) = (Tables::new(1), Mnk::new(15, 15, 5));
    let depths = [Strength::Depth(1), Strength::Depth(4)];
    let strengths = select([&SkillLevel::ALL.map(Strength::Level)[..], &depths].concat());
    let edges = select(vec![(0, 1), (0, 15), (0, 16), (14, 14)]);
    for_all(
        60,
        (strengths, edges, 1..5_usize, 0..99_u64),
        |(strength, (first, step), gap, seed)| {
            // Four of five cells in a line from the edge; the opponent's stones lie far apart.
            let mut line: Vec<Move> = (0..5).map(|index| first + index * step).collect();
            let gap = line.remove(gap);
            let path: Vec<_> =
                line.into_iter().zip([224, 218, 210, 134]).flat_map(<[Move; 2]>::from).collect();
            for timeout in [Duration::ZERO, Duration::from_millis(2)] {
                let win = play(&after_all(&start, &path), strength, seed, timeout, &tables);
                assert_eq!((win.line[0], win.value.plies()), (gap, Some(1)), "{strength:?}");
                let block = play(&after_all(&start, &path[..7]), strength, seed, timeout, &tables);
                assert_eq!(block.line[0], gap, "{strength:?}");
            }
        },
    );
}

#[test]
fn a_seed_picks_among_equal_moves_only() {
    let tables = Tables::new(1);
    for strength in [Strength::default(), Strength::Depth(9)] {
        let pick = |seed| {
            play(&Mnk::new(3, 3, 3).after(4), strength, seed, Duration::MAX, &tables).line[0]
        };
        assert_eq!((0..40).map(pick).collect::<HashSet<_>>(), HashSet::from([0, 2, 6, 8]));
        assert!((0..10).all(|seed| pick(seed) == pick(seed)));
    }
}

/// Version 0.1.0 played these with the seeds 0 to 7.
#[test]
fn seeds_pick_what_they_always_have() {
    fn picks(start: impl Game, path: &[Move]) -> [Move; 8] {
        let (game, easy) = (after_all(&start, path), Strength::Level(SkillLevel::Easy));
        from_fn(|seed| play(&game, easy, seed as u64, Duration::MAX, &Tables::new(1)).line[0])
    }
    assert_eq!(picks(ConnectFour::default(), &[3, 2]), [3, 2, 3, 4, 6, 4, 2, 4]);
    assert_eq!(picks(Mnk::new(15, 15, 5), &[112, 113]), [127, 97, 96, 126, 126, 97, 98, 126]);
    assert_eq!(picks(Eight::new(50, 9, None), &[4]), [5, 5, 1, 5, 3, 2, 7, 2]);
}

#[test]
fn a_small_search_reserves_no_memory() {
    let (game, tables) = (ConnectFour::default(), Tables::new(1));
    let no_memory = Budget::single_threaded().with_memory(Memory::new(0));
    for strength in [Strength::Level(SkillLevel::Hard), Strength::Depth(6)] {
        let frugal = decide(&game, Request { strength, ..Request::default() }, &tables, &no_memory);
        assert_eq!(frugal, ask(&game, strength, false, &tables));
    }
}

#[test]
fn levels_ignore_earlier_proofs_and_claim_only_what_is_true() {
    let tables = Tables::new(1);
    for_all(24, (connect_four(18..41), any::<bool>()), |(game, analyze)| {
        let [lower_levels @ .., _] = SkillLevel::ALL;
        let at_levels =
            || lower_levels.map(|level| ask(&game, Strength::Level(level), analyze, &tables));
        let before = at_levels();
        let truth = ask(&game, Strength::default(), true, &tables);
        assert_eq!(at_levels(), before);
        for decision in before {
            assert!(!decision.value.exact || decision.value == truth.value);
            let mut proved = decision.options.iter().flatten().filter(|(_, value)| value.exact);
            assert!(proved.all(|option| truth.options.as_ref().unwrap().contains(option)));
        }
    });
}

/// Tests run on threads with the 2 MiB of stack that the server's have.
#[test]
fn the_longest_games_fit_on_the_stack() {
    let tables = Tables::new(1);
    let longest = Eight::new(Eight::MAX_TARGET, 2, None);
    for strength in [Strength::default(), Strength::Depth(MAX_PLIES)] {
        assert_eq!(ask(&longest, strength, false, &tables).value.plies(), Some(667));
    }
    assert_eq!(
        ask(&Mnk::new(15, 15, 15), Strength::default(), false, &tables).value.outcome(),
        Outcome::Draw
    );
}
