//! What the queens solvers reserve, against what they really allocate.
//!
//! The allocator counts the whole process, so this is one test in a program of its own.

use peak_alloc::PeakAlloc;
use queenside::budget::{Budget, Cores, MIB, Memory};
use queenside::queens::count::{Progress, Shard, count_by};
use queenside::queens::list::{Cursor, Listing, Query, Start};
use queenside::queens::{self, Board, SearchError, Square, squares_of};

#[global_allocator]
static ALLOCATOR: PeakAlloc = PeakAlloc;

/// Small allocations are not reserved, and a list that grows is briefly there twice.
const UNRESERVED: usize = MIB;

type Job<'a> = &'a dyn Fn(&Budget) -> Result<(), SearchError>;

fn with_memory(bytes: usize) -> Budget {
    Budget::new(Cores::new(1)).with_memory(Memory::new(bytes))
}

/// The outcome, and the most that was allocated.
fn run_within(bytes: usize, job: Job) -> (Result<(), SearchError>, usize) {
    let before = ALLOCATOR.current_usage();
    ALLOCATOR.reset_peak_usage();
    (job(&with_memory(bytes)), ALLOCATOR.peak_usage() - before)
}

/// A board with every `step`th queen of a solution taken off.
fn thinned(n: u32, step: u32) -> Board {
    let solution =
        queens::solve(&Board::empty(n).unwrap(), 0, &Budget::default()).unwrap().unwrap();
    let fixed = squares_of(&solution).filter(|queen| queen.row % step != 0);
    Board::new(n, fixed.collect(), Vec::new()).unwrap()
}

#[test]
fn large_work_reserves_about_what_it_allocates_and_small_work_nothing() {
    let plain = |n| Board::empty(n).unwrap();
    let solve = |board: Board| move |budget: &Budget| queens::solve(&board, 0, budget).map(drop);
    let list = |query: Query| {
        move |budget: &Budget| {
            let (mut listing, mut listed) = (Listing::new(query.clone()), 0);
            while listed < 3
                && let Some(solutions) = listing.fetch(1, budget)?
            {
                listed += solutions.count(query.board.n());
            }
            Ok(())
        }
    };
    let random = |board| {
        list(Query {
            start: Start::Random { seed: 1, cursor: Cursor::default() },
            ..Query::all(board)
        })
    };
    let count = |board: Board, shards| {
        let shard = Shard::new(0, shards).ok();
        move |budget: &Budget| count_by(None, &board, shard, &Progress::default(), budget).map(drop)
    };
    let crowded = (0..100).flat_map(|row| (0..1500).map(move |col| Square { row: row * 20, col }));

    let large: [(&str, Job); 8] = [
        ("a huge solve", &solve(plain(500_000))),
        ("a huge constrained solve", &solve(thinned(300_000, 2))),
        ("a solve with a core", &solve(Board::new(2000, Vec::new(), crowded.collect()).unwrap())),
        ("a random list with surveys", &random(plain(256))),
        ("a huge random list", &random(plain(300_000))),
        ("a huge ordered list", &list(Query::all(thinned(400_000, 40_000)))),
        ("a join", &count(plain(19), 100_000)),
        ("a join without a table", &count(plain(24), 677_294)),
    ];
    for (name, job) in large {
        let (outcome, peak) = run_within(usize::MAX, job);
        assert!(outcome.is_ok() && peak > 2 * UNRESERVED, "{name} takes {peak} bytes");
        // With less than that it is refused, or it makes do.
        match run_within(peak - UNRESERVED, job) {
            (Ok(()), less) => assert!(less <= peak - UNRESERVED, "{name} still takes {less} bytes"),
            (Err(error), _) => assert!(matches!(error, SearchError::Memory(_)), "{name}: {error}"),
        }
        assert_eq!(job(&with_memory(3 * peak)), Ok(()), "{name} takes {peak} bytes");
    }

    let small: [Job; 7] = [
        &solve(plain(32)),
        &solve(plain(4096)),
        &solve(thinned(30, 2)),
        &list(Query::all(plain(12))),
        &random(plain(12)),
        &count(plain(12), 1),
        &count(thinned(40, 3), 1),
    ];
    for (index, job) in small.into_iter().enumerate() {
        assert_eq!(job(&with_memory(0)), Ok(()), "small job {index}");
    }
}
