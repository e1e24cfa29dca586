use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::Index;

use super::source::Source;
use super::*;
use crate::budget::{Budget, Cores, Stopped};
use crate::queens::frontier::{self, Kernel};
use crate::queens::testing::{back_ends, boards, images, naive_solutions, seeded, squares_where};
use crate::queens::{Board, SearchError};
use crate::random::Rng;

type Solution = Vec<u32>;

fn plain(n: u32) -> Query {
    Query::all(Board::empty(n).unwrap())
}

fn first(limit: usize, query: Query) -> Vec<Solution> {
    let budget = Budget::new(Cores::new(3));
    Listing::new(query).one_by_one(&budget).take(limit).map(Result::unwrap).collect()
}

fn all(query: Query) -> Vec<Solution> {
    first(usize::MAX, query)
}

/// A board too sparse for the kernel to suit it, from n = 17 or so.
fn sparse_board(n: u32, open_per_row: usize, seed: u64) -> Board {
    let mut rng = Rng::with_seed(seed);
    Board::new(n, vec![], squares_where(n, |_| rng.below(n as usize) >= open_per_row)).unwrap()
}

/// Lists `query` in pages that share nothing. Each ends after `limit` solutions, or when its time
/// is up; that starts at nothing, and grows only while the page has come no further.
fn paged(mut query: Query, limit: usize) -> Vec<Solution> {
    let (mut columns, mut starts, n) = (Vec::new(), Vec::new(), query.board.n());
    let mut allowed = Duration::ZERO;
    loop {
        let mut listing = Listing::new(query.clone());
        let (budget, mut wanted) = (Budget::new(Cores::new(2)).within(allowed), limit);
        while wanted > 0 {
            let found = match listing.fetch(wanted, &budget) {
                Ok(Some(found)) => found,
                Ok(None) => return columns.chunks(n as usize).map(<[u32]>::to_vec).collect(),
                Err(SearchError::Stopped(Stopped::OutOfTime)) => break,
                Err(error) => panic!("{error}"),
            };
            wanted -= found.count(n);
            match found {
                Solutions::Many(all) => columns.extend(all.iter().map(|&col| u32::from(col))),
                Solutions::One(one) => columns.extend(one),
            }
        }
        let rest = listing.rest();
        if rest.start == query.start {
            assert_eq!(
                (wanted, rest.offset),
                (limit, query.offset),
                "it moved, and its start did not"
            );
            allowed = 2 * allowed + Duration::from_micros(1);
        } else {
            assert!(!starts.contains(&rest.start), "{:?} came again", rest.start);
            starts.push(std::mem::replace(&mut query, rest).start);
            allowed = allowed * 7 / 8;
        }
    }
}

proptest! {
    #![proptest_config(seeded(360))]

    #[test]
    fn pages_from_any_place_agree_with_a_naive_solver(
        board in prop_oneof![boards(1..=36), (1..=9_u32).prop_map(|n| Board::empty(n).unwrap())],
        (solution, rows, last_col) in any::<(Index, Option<Index>, Option<Index>)>(),
        (unique, offset, limit) in (any::<bool>(), 0..4_usize, 1..6_usize),
    ) {
        let (n, unique) = (board.n() as usize, unique && board.is_plain());
        let mut expected = naive_solutions(&board);
        let mut after = expected.get(solution.index(expected.len() + 1)).cloned().unwrap_or_default();
        after.truncate(rows.map_or(0, |rows| rows.index(n + 1)));
        if let Some((col, other)) = after.last_mut().zip(last_col) {
            *col = other.index(n) as u32;
        }
        expected.retain(|cols| after.is_empty() || cols[..after.len()] > after[..]);
        expected.retain(|cols| !unique || images(cols).all(|image| *cols <= image));
        expected.drain(..offset.min(expected.len()));

        let (start, offset) = (Start::Lex { after }, offset as u64);
        assert_eq!(paged(Query { start, offset, unique, ..Query::all(board) }, limit), expected);
    }
}

#[test]
fn pages_that_time_cuts_short_add_up_to_the_whole_list() {
    let start = Start::Random { seed: 3, cursor: Cursor::default() };
    let sparse = Query::all(sparse_board(22, 9, 2));
    assert!(!frontier::suits(&sparse.board));
    for query in [
        Query { offset: 60_000, ..plain(13) },
        Query { offset: 900, unique: true, ..plain(12) },
        Query { offset: 5000, ..sparse.clone() },
        Query { offset: 2, ..Query::all(sparse_board(34, 7, 2)) },
        Query { start: start.clone(), offset: 100, unique: true, ..plain(11) },
        Query { start, offset: 5000, ..sparse },
    ] {
        let whole = all(query.clone());
        assert!(!whole.is_empty() && paged(query.clone(), usize::MAX) == whole, "{query:?}");
    }
}

#[test]
fn a_search_that_finds_nothing_still_moves_its_start() {
    let (mut query, mut allowed) = (plain(60), Duration::from_millis(1));
    for _ in 0..2 {
        let mut listing = Listing::new(query.clone());
        while listing.rest().start == query.start {
            allowed *= 2;
            let outcome = listing.fetch(1, &Budget::single_threaded().within(allowed));
            assert_eq!(outcome.err(), Some(Stopped::OutOfTime.into()));
        }
        (query, allowed) = (listing.rest(), Duration::from_millis(1));
    }
}

#[test]
fn sparse_boards_are_listed_alike_by_the_kernel_and_the_solver() {
    let (budgets, mut solutions): (Vec<_>, _) = (back_ends().collect(), 0);
    for (n, budget) in (17..=24).zip(budgets.iter().cycle()) {
        let board = sparse_board(n, 7, n.into());
        let (mut kernel, mut listed) = (ordered::Ordered::new(&board, &[], false), Vec::new());
        while let Some(Solutions::Many(found)) = kernel.fetch(usize::MAX, budget).unwrap() {
            listed.extend(found.iter().map(|&col| u32::from(col)));
        }
        solutions += listed.len() / n as usize * usize::from(!frontier::suits(&board));
        assert_eq!(listed, all(Query::all(board)).concat(), "n = {n}");
    }
    assert!(solutions > 100);
}

#[test]
fn offsets_land_where_the_whole_list_says() {
    let whole = all(plain(13));
    assert!(whole.is_sorted_by(|a, b| a < b));
    for offset in [1, 8192, 8193, 40000, whole.len() - 1, whole.len(), usize::MAX] {
        let listed = first(2, Query { offset: offset as u64, ..plain(13) });
        assert!(listed.iter().eq(whole.iter().skip(offset).take(2)), "offset {offset}");
    }
}

#[test]
fn a_grid_with_more_solutions_than_the_kernel_lists_is_split() {
    let (query, budget) = (plain(12), Budget::single_threaded());
    let mut pending = pending::Pending::new(&query.board, &[], false);
    let length = Duration::from_secs(60);
    let round = round::Round { effort: f64::MAX, enough: u64::MAX, length, spread: false };
    let mut listed = Vec::new();
    while !pending.is_empty() {
        let list = |kernel: &mut Kernel, grid: &_| {
            Ok(kernel.list(grid, &budget)?.map(|solutions| (0, solutions)))
        };
        let keep = |_, solutions| {
            listed.extend(solutions);
            true
        };
        round.run(&mut pending, &budget, list, keep).unwrap();
    }
    assert!(listed.into_iter().map(u32::from).eq(all(query).concat()));
}
