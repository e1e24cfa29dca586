use std::time::Duration;

use fastrand::Rng;
use fearless_simd::Level;

use super::source::{Solutions, Source};
use super::*;
use crate::budget::{Budget, Cores};
use crate::queens::frontier::testing::{
    images, levels, naive_solutions, random_board, random_squares,
};
use crate::queens::frontier::{self, Kernel};

type Solution = Vec<u32>;

fn everything(board: &Board) -> Query {
    let start = Start::Lex { after: Vec::new() };
    Query { board: Arc::new(board.clone()), start, offset: 0, unique: false, limit: None }
}

fn parse(elements: &[u8]) -> Vec<Solution> {
    serde_json::from_slice(&[b"[", elements, b"]"].concat()).unwrap()
}

fn text(query: Query, format: Format, level: Level) -> (Vec<u8>, Option<Query>) {
    let (mut listing, budget) = (Listing::new(query, format, level), Budget::new(Cores::new(3)));
    let mut out = Vec::new();
    loop {
        match listing.advance(&mut out, &budget).unwrap() {
            Progress::Ongoing | Progress::TimedOut => {}
            Progress::Limit => return (out, Some(listing.rest())),
            Progress::Complete => return (out, None),
        }
    }
}

fn page(query: Query) -> (Vec<Solution>, Option<Query>) {
    let (elements, rest) = text(query, Format::Json, Level::new());
    (parse(&elements), rest)
}

#[test]
fn every_back_end_writes_each_format() {
    for level in levels() {
        let written = |n, limit, format| {
            let query = Query { limit, ..everything(&Board::empty(n).unwrap()) };
            String::from_utf8(text(query, format, level).0).unwrap()
        };
        assert_eq!(written(4, None, Format::Json), "[1,3,0,2],[2,0,3,1]");
        assert_eq!(written(11, Some(1), Format::Ndjson), "[0,2,4,6,8,10,1,3,5,7,9]\n");
        assert_eq!(written(4, Some(1), Format::Text), ". Q . .\n. . . Q\nQ . . .\n. . Q .\n\n");
        let board = random_board(32, &mut Rng::with_seed(4));
        assert_eq!(
            parse(&text(everything(&board), Format::Json, level).0),
            naive_solutions(&board)
        );
    }
}

#[test]
fn pages_from_any_place_agree_with_a_naive_solver() {
    let mut rng = Rng::with_seed(1);
    for round in 0..360 {
        let n = round % 36 + 1;
        let unique = n <= 9 && round % 5 < 2;
        let board = if unique { Board::empty(n).unwrap() } else { random_board(n, &mut rng) };
        let mut expected = naive_solutions(&board);
        let mut after = rng.choice(&expected).cloned().unwrap_or_default();
        after.truncate(rng.usize(..=n as usize) * usize::from(rng.bool()));
        if let Some(col) = after.last_mut().filter(|_| rng.bool()) {
            *col = rng.u32(..n);
        }
        expected.retain(|cols| after.is_empty() || cols[..after.len()] > after[..]);
        expected.retain(|cols| !unique || images(cols).all(|image| *cols <= image));
        let (offset, limit) = (rng.usize(..4), rng.u64(1..6));
        expected.drain(..offset.min(expected.len()));

        let start = Start::Lex { after };
        let query = Query {
            start,
            offset: offset as u64,
            unique,
            limit: Some(limit),
            ..everything(&board)
        };
        let (mut listed, mut next) = (Vec::new(), Some(query.clone()));
        while let Some(query) = next {
            let solutions;
            (solutions, next) = page(query);
            listed.extend(solutions);
            assert_eq!(next.is_none(), listed.len() >= expected.len());
        }
        assert_eq!(listed, expected, "{query:?}");
    }
}

#[test]
fn sparse_boards_are_listed_alike_by_the_kernel_and_the_solver() {
    let (mut rng, budget) = (Rng::with_seed(3), Budget::single_threaded());
    let mut solutions = 0;
    for (n, level) in (17..=24).zip(levels().into_iter().cycle()) {
        let board =
            Board::new(n, Vec::new(), random_squares(n, n * n * (n - 1) / 20, &mut rng)).unwrap();
        let (mut kernel, mut listed) =
            (ordered::Ordered::new(&board, &[], false, level), Vec::new());
        while let Some(Solutions::Many(found)) = kernel.fetch(u64::MAX, &budget).unwrap() {
            listed.extend(found.iter().map(|&col| u32::from(col)));
        }
        assert_eq!(listed, page(everything(&board)).0.concat(), "{board:?}");
        solutions += listed.len() / n as usize * usize::from(!frontier::suits(&board));
    }
    assert!(solutions > 100);
}

#[test]
fn offsets_land_where_the_whole_list_says() {
    let query = everything(&Board::empty(13).unwrap());
    let (all, _) = page(query.clone());
    assert!(all.is_sorted_by(|a, b| a < b));
    for offset in [1, 8192, 8193, 40000, all.len() - 1, all.len(), 1 << 60] {
        let (listed, _) = page(Query { offset: offset as u64, limit: Some(2), ..query.clone() });
        assert!(listed.iter().eq(all.iter().skip(offset).take(2)), "offset {offset}");
    }
}

#[test]
fn a_listing_that_is_stopped_again_and_again_loses_and_repeats_nothing() {
    let query = Query { offset: 30000, ..everything(&Board::empty(13).unwrap()) };
    let (expected, _) = text(query.clone(), Format::Ndjson, Level::new());
    let (mut rng, mut out) = (Rng::with_seed(2), Vec::new());
    let mut listing = Listing::new(query, Format::Ndjson, Level::new());
    let mut allowed = Duration::ZERO;
    loop {
        allowed = match listing.advance(&mut out, &Budget::new(Cores::new(2)).within(allowed)) {
            Ok(Progress::Complete) => break,
            Ok(_) => Duration::ZERO,
            // The time grows until it is enough for a step, however slow the machine.
            Err(_) => 2 * allowed + Duration::from_micros(1),
        };
        if rng.bool() {
            listing = Listing::new(listing.rest(), Format::Ndjson, Level::new());
        }
    }
    assert!(out == expected);
}

#[test]
fn a_grid_with_more_solutions_than_the_kernel_lists_is_split() {
    let board = Board::empty(12).unwrap();
    let (mut pending, budget) =
        (pending::Pending::new(&board, &[], false, Level::new()), Budget::single_threaded());
    let (level, length) = (Level::new(), Duration::from_secs(60));
    let round = round::Round { level, effort: f64::MAX, enough: u64::MAX, length, spread: false };
    let mut all = Vec::new();
    while !pending.is_empty() {
        let list = |kernel: &mut Kernel, grid: &_| {
            Ok(kernel.list(grid, &budget)?.map(|solutions| (0, solutions)))
        };
        let keep = |_, solutions| {
            all.extend(solutions);
            true
        };
        round.run(&mut pending, &budget, list, keep).unwrap();
    }
    let expected = page(everything(&board)).0.concat();
    assert!(all.into_iter().map(u32::from).eq(expected));
}
