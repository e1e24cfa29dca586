//! Levels, seeds, and play on boards too large to solve.

use std::collections::HashSet;
use std::time::Duration;

use super::*;

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Best];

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
    let (mut rng, tables, start) = (Rng::with_seed(9), Tables::new(1), Mnk::new(15, 15, 5));
    let strengths =
        LEVELS.map(Strength::Level).into_iter().chain([Strength::Depth(1), Strength::Depth(4)]);
    for (seed, strength) in (0..60).zip(strengths.cycle()) {
        // Four of five cells in a line from the edge; the opponent's stones lie far apart.
        let (first, step) = [(0, 1), (0, 15), (0, 16), (14, 14)][rng.usize(..4)];
        let mut line: Vec<Move> = (0..5).map(|index| first + index * step).collect();
        let gap = line.remove(rng.usize(1..5));
        let path: Vec<_> =
            line.into_iter().zip([224, 218, 210, 134]).flat_map(<[Move; 2]>::from).collect();
        for timeout in [Duration::ZERO, Duration::from_millis(2)] {
            let win = play(&after_all(&start, &path), strength, seed, timeout, &tables);
            assert_eq!((win.line[0], win.value.plies()), (gap, Some(1)), "{strength:?}");
            let block = play(&after_all(&start, &path[..7]), strength, seed, timeout, &tables);
            assert_eq!(block.line[0], gap, "{strength:?}");
        }
    }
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

#[test]
fn levels_ignore_earlier_proofs_and_claim_only_what_is_true() {
    let (mut rng, tables) = (Rng::with_seed(10), Tables::new(1));
    for plies in 18..41 {
        let game = after_all(&connect_four(), &random_path(&connect_four(), plies, true, &mut rng));
        let at_levels = || {
            [0, 1, 2]
                .map(|level| ask(&game, Strength::Level(LEVELS[level]), plies % 2 == 0, &tables))
        };
        let before = at_levels();
        let truth = ask(&game, Strength::default(), true, &tables);
        assert_eq!(at_levels(), before);
        for decision in before {
            assert!(!decision.value.exact || decision.value == truth.value);
            let mut proved = decision.options.iter().flatten().filter(|(_, value)| value.exact);
            assert!(proved.all(|option| truth.options.as_ref().unwrap().contains(option)));
        }
    }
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
