use super::*;
use crate::budget::Stopped;
use crate::queens::square::Square;
use crate::random::Rng;
use crate::trace::EventKind;

const METHODS: [Method; 4] = [Method::Scan, Method::Marks, Method::Arrays, Method::Bits];

fn run(board: &Board, options: Options) -> Trace<QueensOutcome> {
    trace(board, options, Window::ALL, &Budget::single_threaded()).unwrap()
}

fn each_method(n: u32) -> [Trace<QueensOutcome>; 4] {
    METHODS.map(|method| run(&Board::empty(n).unwrap(), Options { method, ..Options::default() }))
}

fn solutions(trace: &Trace<QueensOutcome>) -> Vec<Vec<u32>> {
    let queens = trace.events().filter_map(|event| match event.kind {
        EventKind::Step { locals, .. } => locals.get("queens")?.parse(),
        _ => None,
    });
    queens.collect()
}

#[test]
fn all_methods_walk_the_same_tree() {
    for n in 1..=9 {
        let runs = each_method(n);
        assert!(runs.iter().all(|run| run.events().eq(runs[0].events())), "n = {n}");
    }
}

#[test]
fn checks_match_a_count_by_hand() {
    // On two rows, each method tries two squares of row 0, and under each queen two of row 1.
    let scan = 4 + (1 + 2) + (2 + 1);
    let marks = 6 + 4 * 2;
    let arrays = 2 * 3 + (1 + 3) + (2 + 1) + 4 * 3;
    let bits = (3 + 2) + 2 * 4;
    assert_eq!(each_method(2).map(|run| run.outcome.checks), [scan, marks, arrays, bits]);
}

#[test]
fn the_scanned_squares_and_the_writes_add_up_to_the_checks() {
    let run =
        run(&Board::empty(6).unwrap(), Options { method: Method::Scan, first: false, data: true });
    let scanned =
        run.events().filter_map(|event| event.data.get("scanned")?.parse::<Vec<Square>>());
    let writes = 2 * (run.totals().calls - 1);
    assert_eq!(scanned.flatten().count() as u64 + writes, run.outcome.checks);
}

#[test]
fn a_position_keeps_the_solutions_that_it_admits() {
    let (mut rng, budget) = (Rng::with_seed(1), Budget::single_threaded());
    let all = solutions(&run(&Board::empty(7).unwrap(), Options::default()));
    for method in METHODS.repeat(20) {
        let mut squares = |most| {
            (0..rng.below(most)).map(|_| (rng.below_u32(7), rng.below_u32(7)).into()).collect()
        };
        let Ok(board) = Board::new(7, squares(3), squares(9)) else { continue };
        let mut admitted = all.clone();
        admitted.retain(|solution| board.admits(solution, &budget).unwrap());
        for (first, count) in [(false, admitted.len()), (true, admitted.len().min(1))] {
            let run = run(&board, Options { method, first, data: false });
            assert_eq!(solutions(&run), admitted[..count], "{board:?}");
            assert_eq!(run.outcome.solutions, count as u64);
        }
    }
}

#[test]
fn a_cancelled_search_has_no_outcome() {
    let budget = Budget::single_threaded();
    budget.cancel();
    let run = trace(&Board::empty(MAX_N).unwrap(), Options::default(), Window::NONE, &budget);
    assert!(matches!(run, Err(TraceError::Stopped { why: Stopped::Cancelled, .. })));
}
