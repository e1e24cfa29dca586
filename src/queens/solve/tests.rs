//! Every way of completing a board, against a naive solver and against each other.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::budget::{Budget, Cores, Stopped};
use crate::queens::counter::Counter;
use crate::queens::testing::{
    attacks, boards, levels, naive_solutions, part_counts, seeded, squares, squares_where,
};
use crate::queens::{Board, SearchError, Square, squares_of};
use crate::random::Rng;

/// Far more than any test needs, so that a search that wanders fails and does not hang.
fn budget() -> Budget {
    Budget::single_threaded().within(Duration::from_secs(60))
}

/// The queens of a random solution, in a random order.
fn random_queens(n: u32, rng: &mut Rng) -> Vec<Square> {
    let solution = solve(&Board::empty(n).unwrap(), rng.u64(), &budget()).unwrap();
    let mut queens: Vec<_> = squares_of(&solution.unwrap_or_default()).collect();
    rng.shuffle(&mut queens);
    queens
}

/// A board with `free` free rows, each with about `open` squares that are not blocked.
fn sparse_board(n: u32, free: u32, open: u32, rng: &mut Rng) -> Board {
    let queens = random_queens(n, rng);
    // Most boards keep the whole solution open, so that they have at least that one.
    let spared = queens.len() - usize::from(rng.below_u32(4) == 0);
    let spared: HashSet<_> = queens[..spared].iter().collect();
    let blocked =
        squares_where(n, |square| !spared.contains(&square) && rng.below_u32(free) >= open);
    Board::new(n, queens[..(n - free) as usize].to_vec(), blocked).unwrap()
}

/// Small boards that are nearly open, or mostly blocked.
fn small_boards() -> impl Strategy<Value = Board> {
    let blocked = |n| squares(n, 0..=n * n).prop_map(move |it| Board::new(n, vec![], it).unwrap());
    prop_oneof![boards(1..=10), (1..=10_u32).prop_flat_map(blocked)]
}

fn listed(board: &Arc<Board>, after: &[u32], mut offset: u64) -> Vec<Vec<u32>> {
    let (mut list, budget) = (LexSolutions::new(board.clone(), after.to_vec()), budget());
    list.skip(&mut offset, &budget).unwrap();
    std::iter::from_fn(|| list.next(&budget).unwrap().map(<[u32]>::to_vec)).collect()
}

/// The random order, in pages of `page` that share nothing but the text of a cursor.
fn shuffled(board: &Arc<Board>, seed: u64, page: usize) -> Vec<Vec<u32>> {
    let (mut all, mut cursor, budget) = (Vec::new(), Cursor::default().to_string(), budget());
    loop {
        let mut list = RandomSolutions::new(board.clone(), seed, cursor.parse().unwrap());
        for _ in 0..page {
            let Some(solution) = list.next(&budget).unwrap() else { return all };
            all.push(solution.to_vec());
        }
        cursor = list.cursor().to_string();
    }
}

fn counted(board: &Board) -> u64 {
    part_counts(&CompletionCounter::new(board, &budget()).unwrap(), &budget()).iter().sum()
}

/// The start of a solution, or of something close to one.
fn random_prefix(n: u32, all: &[Vec<u32>], rng: &mut Rng) -> Vec<u32> {
    let mut prefix = rng.choose(all).cloned().unwrap_or_else(|| vec![0; n as usize]);
    prefix.truncate(1 + rng.below(n as usize));
    if rng.below(2) == 0 {
        let row = rng.below(prefix.len());
        prefix[row] = rng.below_u32(n);
    }
    prefix
}

fn assert_all_agree(board: Board, all: &[Vec<u32>], rng: &mut Rng) {
    let board = Arc::new(board);
    let seed = rng.u64();
    let one = solve(&board, seed, &budget()).unwrap();
    assert!(one.as_ref().map_or(all.is_empty(), |one| all.contains(one)), "{board:?}");
    assert_eq!(counted(&board), all.len() as u64, "{board:?}");
    assert_eq!(listed(&board, &[], 0), all, "{board:?}");

    let (after, offset) = (random_prefix(board.n(), all, rng), rng.below(all.len() / 2 + 2));
    let behind = all.iter().filter(|it| it[..after.len()] > after[..]).skip(offset);
    assert!(listed(&board, &after, offset as u64).iter().eq(behind), "{board:?} {after:?}");

    let mut random = shuffled(&board, seed, usize::MAX);
    assert_eq!(random.first(), one.as_ref());
    assert_eq!(shuffled(&board, seed, all.len() / 7 + 1), random, "{board:?}");
    random.sort();
    assert_eq!(random, all, "{board:?}");
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn small_boards_agree_with_a_naive_solver(board in small_boards(), seed: u64) {
        let all = naive_solutions(&board);
        assert_all_agree(board, &all, &mut Rng::with_seed(seed));
    }
}

#[test]
fn the_edges_of_lanes_and_vectors_agree_with_a_naive_solver() {
    let mut rng = Rng::with_seed(2);
    for free in [15, 16, 17, 31, 32, 33, 48, 49, 63, 64, 65, 96, 97] {
        for fixed in [0, 0, 1, 9] {
            let open = if free < 40 { 5 } else { 2 + u32::from(free < 70) };
            let board = sparse_board(free + fixed, free, open, &mut rng);
            let all = naive_solutions(&board);
            assert_all_agree(board, &all, &mut rng);
        }
    }
}

#[test]
fn lists_of_many_batches_agree_with_a_naive_solver() {
    let mut rng = Rng::with_seed(3);
    for board in [Board::empty(11).unwrap(), sparse_board(19, 18, 9, &mut rng)] {
        let all = naive_solutions(&board);
        assert!(all.len() > 2000, "{}", all.len());
        assert_all_agree(board, &all, &mut rng);
    }
}

#[test]
fn a_resumed_random_list_starts_no_level_below_its_last() {
    let (board, budget) = (Arc::new(Board::empty(11).unwrap()), budget());
    let open = |cursor: Cursor| {
        RandomSolutions::new(board.clone(), 1, cursor.to_string().parse().unwrap())
    };
    let (mut whole, mut before_the_end) = (open(Cursor::default()), Cursor::default());
    while whole.next(&budget).unwrap().is_some() {
        before_the_end = whole.cursor();
    }
    let mut resumed = open(before_the_end);
    assert_eq!(resumed.next(&budget), Ok(None));
    assert_eq!(resumed.cursor(), whole.cursor());
}

#[test]
fn a_large_board_with_few_queens_missing_is_a_small_problem() {
    let mut rng = Rng::with_seed(4);
    let board = Board::new(3000, random_queens(3000, &mut rng).split_off(20), vec![]).unwrap();
    let all = naive_solutions(&board);
    assert_all_agree(board, &all, &mut rng);
}

#[test]
fn every_plain_board_is_solved() {
    for n in (1..300).chain([1000, 100_000, 200_001]) {
        let solution = solve(&Board::empty(n).unwrap(), n.into(), &budget()).unwrap();
        assert_eq!(solution.is_some(), n != 2 && n != 3, "n = {n}");
    }
}

#[test]
fn boards_between_tight_and_loose_are_solved() {
    let mut rng = Rng::with_seed(5);
    for free in [40, 60, 100, 200, 300] {
        let board =
            Board::new(1000, random_queens(1000, &mut rng).split_off(free), vec![]).unwrap();
        assert!(solve(&board, 0, &budget()).unwrap().is_some(), "{free} free rows");
    }
}

#[test]
fn pigeonholes_and_crowded_diagonals_are_proved_impossible() {
    type Rule = fn(Square) -> bool;
    let rules: [(u32, Rule); 9] = [
        (400, |square| square.col == 399),
        (400, |square| square.row == 200),
        (400, |square| square.row % 150 == 7 && square.col % 200 != 50),
        (400, |square| square.col >= 370 && square.row >= 29),
        (60, |square| square.row >= 30 && square.col < 31),
        (60, |square| square.row.abs_diff(square.col) >= 30),
        (60, |square| square.row < 30 && square.col < 30),
        (40, |square| square.col > square.row + 10),
        (60, |square| square.row.abs_diff(square.col) < 16),
    ];
    for (n, is_blocked) in rules {
        let board = Board::new(n, vec![], squares_where(n, is_blocked)).unwrap();
        assert_all_agree(board, &[], &mut Rng::with_seed(6));
    }
}

#[test]
fn the_one_open_square_of_a_long_row_is_found() {
    let blocked = (1..50_000).map(|col| Square { row: 777, col }).collect();
    let board = Board::new(50_000, vec![], blocked).unwrap();
    assert_eq!(solve(&board, 0, &budget()).unwrap().unwrap()[777], 0);
}

#[test]
fn a_row_closed_by_fixed_queens_alone_is_found() {
    let queens = random_queens(2000, &mut Rng::with_seed(7)).split_off(600);
    let free_row = (0..).find(|&row| queens.iter().all(|queen| queen.row != row)).unwrap();
    let row = (0..2000).map(|col| Square { row: free_row, col });
    let rest: Vec<_> = row.filter(|&it| queens.iter().all(|&queen| !attacks(queen, it))).collect();
    assert!(rest.len() < 300, "so many blocked squares would give the row away");
    assert_eq!(solve(&Board::new(2000, queens, rest).unwrap(), 0, &budget()), Ok(None));
}

#[test]
fn a_long_chain_of_forced_moves_is_followed() {
    let n = 20_002;
    let staircase: Vec<_> = (1..n).step_by(2).chain((0..n).step_by(2)).collect();
    let board = Board::new(n, squares_of(&staircase[..17_000]).collect(), vec![]).unwrap();
    assert_eq!(solve(&board, 0, &budget()), Ok(Some(staircase)));
}

#[test]
fn threads_and_instruction_sets_do_not_change_the_answer() {
    let mut rng = Rng::with_seed(8);
    for _ in 0..6 {
        let board = sparse_board(50, 50, 6, &mut rng);
        let alone = solve(&board, 1, &budget());
        for level in levels() {
            assert_eq!(solve(&board, 1, &Budget::new(Cores::new(3)).with_simd(level)), alone);
        }
        assert_eq!(alone.unwrap().is_some(), counted(&board) > 0);
    }
}

#[test]
fn seeds_reach_every_solution_of_a_small_board() {
    let board = Board::empty(8).unwrap();
    let solved = |seed| solve(&board, seed, &budget()).unwrap().unwrap();
    assert_eq!(
        (0..10_000).map(solved).collect::<HashSet<_>>().len(),
        naive_solutions(&board).len()
    );
}

#[test]
fn a_wide_open_board_is_listed_at_random_but_not_in_order() {
    let board = Arc::new(Board::empty(1000).unwrap());
    assert_eq!(LexSolutions::new(board.clone(), vec![]).next(&budget()), Err(SearchError::TooOpen));
    let mut list = RandomSolutions::new(board, 1, "998".parse().unwrap());
    let five: HashSet<_> =
        (0..5).map(|_| list.next(&budget()).unwrap().unwrap().to_vec()).collect();
    assert_eq!(five.len(), 5);
}

#[test]
fn only_a_count_of_many_parts_has_a_forecast() {
    let forecast = |n| {
        let board = Board::empty(n).unwrap();
        let counter = CompletionCounter::new(&board, &budget());
        counter.unwrap().forecast(&budget()).unwrap()
    };
    assert_eq!(forecast(8), None);
    assert!(forecast(60) > Some(1e9));
}

#[test]
fn a_cursor_that_no_page_ends_at_is_refused() {
    let too_deep = "0.".repeat(13) + "1";
    let strays =
        [(8, "93"), (8, "0.1"), (8, "1.1.end"), (12, "13"), (12, "1.1.1.1"), (12, &too_deep)];
    for (n, cursor) in strays {
        let board = Arc::new(Board::empty(n).unwrap());
        let mut list = RandomSolutions::new(board, 1, cursor.parse().unwrap());
        assert_eq!(list.next(&budget()), Err(SearchError::StrayCursor), "{cursor} at n = {n}");
    }
    assert_eq!(("0.".repeat(1_000_000) + "1").parse::<Cursor>(), Err(BadCursor::Malformed));
}

#[test]
fn a_stopped_search_proves_nothing_and_can_go_on() {
    let (board, spent) = (Arc::new(Board::empty(6).unwrap()), budget().within(Duration::ZERO));
    assert_eq!(solve(&board, 0, &spent), Err(Stopped::OutOfTime.into()));
    let mut lex = LexSolutions::new(board.clone(), vec![]);
    assert_eq!(lex.next(&spent), Err(Stopped::OutOfTime.into()));
    assert_eq!(lex.next(&budget()), Ok(Some(&[1, 3, 5, 0, 2, 4][..])));
    let mut random = RandomSolutions::new(board, 0, Cursor::default());
    for _ in 0..4 {
        assert_eq!(random.next(&spent), Err(Stopped::OutOfTime.into()));
        assert!(random.next(&budget()).unwrap().is_some());
    }
    assert_eq!(random.next(&budget()), Ok(None));
}
