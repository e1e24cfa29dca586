use super::*;
use crate::queens::Board;
use crate::queens::frontier::testing::{levels, naive_solutions};

#[test]
fn agrees_with_a_naive_solver() {
    let budget = Budget::single_threaded();
    for n in 8..=11 {
        let expected = naive_solutions(&Board::new(n, vec![], vec![]).unwrap()).len() as u64;
        for level in levels() {
            let join = Join::new(n as usize, level, &budget).unwrap();
            let mut scratch = join.scratch();
            let parts = (0..join.parts()).map(|part| join.count_part(part, &mut scratch, &budget));
            assert_eq!(parts.sum::<Result<u64, _>>(), Ok(expected), "n = {n} on {level:?}");
        }
    }
}
