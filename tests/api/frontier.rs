//! The frontier kernel as a library, on boards that the service would give to the join.

use fearless_simd::Level;
use queenside::budget::Budget;
use queenside::queens::Board;
use queenside::queens::count::Counter;
use queenside::queens::frontier::{FrontierCounter, unique_from_total};

use crate::common::{QUEENS_TOTALS, QUEENS_UNIQUE};

#[test]
fn plain_boards_have_their_published_counts() {
    let budget = Budget::single_threaded();
    for (n, &published) in (1..=14).zip(&QUEENS_TOTALS) {
        for new in [FrontierCounter::new, FrontierCounter::without_symmetry] {
            let counter = new(&Board::empty(n).unwrap(), Level::new());
            let mut kernel = counter.scratch();
            let parts =
                (0..counter.parts()).map(|part| counter.count_part(part, &mut kernel, &budget));
            assert_eq!(parts.sum::<Result<u64, _>>(), Ok(published), "n = {n}");
        }
    }
}

#[test]
fn published_totals_give_the_published_unique_counts() {
    for (n, (&total, &unique)) in (1..).zip(QUEENS_TOTALS.iter().zip(&QUEENS_UNIQUE)) {
        let found = unique_from_total(n, total.into(), &Budget::single_threaded());
        assert_eq!(found, Ok(unique.into()), "n = {n}");
    }
}
