//! The opening book holds proofs, and only the best level sees them.

use super::*;

const FILE: &[u8] = include_bytes!("../games/connect_four/book/book.bin");

/// Up to this many stones, the book leaves out only the games that end within `QUICK_END` plies.
const COMPLETE_STONES: Plies = 9;
const QUICK_END: Plies = 10;

fn search(game: &ConnectFour, tables: &Tables) -> Score {
    game.result().unwrap_or_else(|| solve(game, tables, &Budget::single_threaded()).unwrap().1)
}

fn is_quick(score: Score) -> bool {
    plies_to_end(score).is_some_and(|plies| plies <= QUICK_END)
}

/// Earlier entries take too long for that, and follow from these by the next test.
#[test]
fn a_sample_is_proved_again_without_the_book() {
    let is_late = |(game, _): &(ConnectFour, Score)| game.stones() >= COMPLETE_STONES;
    let entries: Vec<_> = OpeningBook::built_in().entries().filter(is_late).collect();
    let tables = Tables::new(16);
    for_all(24, select(entries), |(game, score)| assert_eq!(search(&game, &tables), score));
}

#[test]
fn every_entry_agrees_with_its_moves() {
    let book = OpeningBook::built_in();
    for (game, score) in book.entries() {
        let moves = game.moves().map(|mv| game.after(mv));
        let known: Vec<_> = moves.map(|next| next.result().or_else(|| book.get(&next))).collect();
        let best = known.iter().flatten().copied().map(for_parent).max();
        let has_best_move = known.iter().all(Option::is_some)
            || game.stones() < COMPLETE_STONES && !is_quick(for_child(score));
        assert!(if has_best_move { best == Some(score) } else { best <= Some(score) }, "{game:?}");
    }
}

#[test]
fn early_positions_are_left_out_only_if_they_end_quickly() {
    let (start, tables) = (ConnectFour::default(), Tables::new(1));
    for_all(2000, paths(&start, 0..usize::from(COMPLETE_STONES) + 1, false), |path| {
        let game = after_all(&start, &path);
        assert!(OpeningBook::built_in().get(&game).is_some() || is_quick(search(&game, &tables)));
    });
}

#[test]
fn a_book_finds_its_positions_and_their_mirror_images_and_no_others() {
    let start = ConnectFour::default();
    let name = |path: &[Move]| {
        let mirrored: Vec<_> = path.iter().map(|col| ConnectFour::COLS - 1 - col).collect();
        piles(path).min(piles(&mirrored))
    };
    for_all(20, prop::collection::vec(paths(&start, 0..13, false), 200), |paths| {
        let stored: HashMap<_, _> = paths[..100].iter().map(|path| (name(path), path)).collect();
        let score = |path: &[Move]| win_in(2 * path.iter().sum::<Move>() + 1);
        let entry = |path: &&Vec<Move>| (after_all(&start, path), score(path));
        let file = OpeningBook::encode(stored.values().map(entry));
        let book = OpeningBook::parse(&file).unwrap();
        for path in &paths {
            let expected = stored.get(&name(path)).map(|path| score(path));
            assert_eq!(book.get(&after_all(&start, path)), expected, "{path:?}");
        }
        assert_eq!(OpeningBook::encode(book.entries()), file);
    });
}

#[test]
fn a_damaged_file_is_refused() {
    assert!(FILE.len() <= 4_000_000 && OpeningBook::parse(FILE).is_ok());
    for_all(32, (prop_oneof![0..8_usize, 0..FILE.len()], 1..=u8::MAX), |(at, flipped)| {
        let mut file = FILE.to_vec();
        file[at] ^= flipped;
        assert_eq!(OpeningBook::parse(&file).err(), Some(DamagedBook));
        assert_eq!(OpeningBook::parse(&FILE[..at]).err(), Some(DamagedBook));
    });
}

#[test]
fn only_the_best_level_knows_the_first_move() {
    let (start, tables) = (ConnectFour::default(), Tables::new(1));
    let (edge, second) = (loss_in(40), loss_in(42));
    let published = [edge, second, 0, win_in(41), 0, second, edge];
    let analysis = ask(&start, Strength::default(), true, &tables);
    assert_eq!(scores_by_move(&analysis), (0..).zip(published).collect::<Vec<_>>());

    let [lower_levels @ .., _] = SkillLevel::ALL.map(Strength::Level);
    for strength in lower_levels.into_iter().chain([Strength::Depth(6)]) {
        let options = ask(&start, strength, true, &tables).options.unwrap();
        let is_guess = |value: Value| value.score.abs() < MAX_ESTIMATE && !value.exact;
        assert!(options.iter().all(|&(_, value)| is_guess(value)), "{strength:?}");
    }
}
