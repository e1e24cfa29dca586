//! The frontier kernel against the published counts, also where a count would take the join.

use queenside::budget::Budget;
use queenside::queens::Board;
use queenside::queens::count::{Progress, Shard, tally};
use queenside::queens::frontier::FrontierCounter;

use crate::common::QUEENS_TOTALS;

#[test]
fn totals_are_the_published_ones() {
    for (n, total) in (1..=15).zip(QUEENS_TOTALS) {
        for new in [FrontierCounter::new, FrontierCounter::without_symmetry] {
            let counter = new(&Board::empty(n).unwrap());
            let counted = tally(&counter, Shard::WHOLE, &Progress::default(), &Budget::default());
            assert_eq!(counted, Ok(total), "n = {n}");
        }
    }
}
