//! A naive solver and random boards, to test the fast paths against.

use std::ops::RangeInclusive;

use fearless_simd::Level;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::budget::Budget;
use crate::queens::counter::Counter;
use crate::queens::{Board, Square};
use crate::random::Rng;

/// The same `cases` in every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// A budget of one thread for each of [`levels`].
pub fn back_ends() -> impl Iterator<Item = Budget> {
    levels().into_iter().map(|level| Budget::single_threaded().with_simd(level))
}

/// Every back end that this machine can run.
pub fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![best, Level::baseline()];
    #[cfg(target_arch = "x86_64")]
    levels.extend(
        [best.as_avx2().map(Level::Avx2), best.as_sse4_2().map(Level::Sse4_2)].iter().flatten(),
    );
    levels
}

/// Whether queens on the two squares share a line.
pub fn attacks(a: Square, b: Square) -> bool {
    a.row == b.row || a.col == b.col || a.row.abs_diff(b.row) == a.col.abs_diff(b.col)
}

/// All solutions, in order: each row keeps a list of squares, and the shortest list goes first.
pub fn naive_solutions(board: &Board) -> Vec<Vec<u32>> {
    fn extend(mut rows: Vec<Vec<Square>>, solution: &mut [u32], all: &mut Vec<Vec<u32>>) {
        rows.sort_by_key(|row| std::cmp::Reverse(row.len()));
        let Some(shortest) = rows.pop() else { return all.push(solution.to_vec()) };
        for queen in shortest {
            solution[queen.row as usize] = queen.col;
            let spared =
                |row: &Vec<_>| row.iter().copied().filter(|&it| !attacks(queen, it)).collect();
            extend(rows.iter().map(spared).collect(), solution, all);
        }
    }
    let mut solution = vec![0; board.n() as usize];
    board.fixed().iter().for_each(|queen| solution[queen.row as usize] = queen.col);
    let is_open = |square: &Square| {
        !board.blocked().contains(square) && board.fixed().iter().all(|&it| !attacks(it, *square))
    };
    let free = (0..board.n()).filter(|&row| board.fixed().iter().all(|queen| queen.row != row));
    let rows =
        free.map(|row| (0..board.n()).map(|col| Square { row, col }).filter(is_open).collect());
    let mut all = Vec::new();
    extend(rows.collect(), &mut solution, &mut all);
    all.sort();
    all
}

/// The squares of an `n` by `n` board that pass `keep`.
pub fn squares_where(n: u32, mut keep: impl FnMut(Square) -> bool) -> Vec<Square> {
    (0..n)
        .flat_map(|row| (0..n).map(move |col| Square { row, col }))
        .filter(|&it| keep(it))
        .collect()
}

/// The count of each of a counter's parts.
pub fn part_counts(counter: &impl Counter, budget: &Budget) -> Vec<u64> {
    let mut scratch = counter.scratch();
    (0..counter.parts())
        .map(|part| counter.count_part(part, &mut scratch, budget).unwrap())
        .collect()
}

/// The eight rotations and reflections of a solution.
pub fn images(solution: &[u32]) -> impl Iterator<Item = Vec<u32>> + use<> {
    let n = solution.len() as u32;
    let turn = move |cols: &Vec<u32>| {
        let row_of = |col| cols.iter().position(|&other| other == col).unwrap() as u32;
        Some((0..n).map(|col| n - 1 - row_of(col)).collect())
    };
    let turns = std::iter::successors(Some(solution.to_vec()), turn).take(4);
    turns.flat_map(|cols| [cols.iter().rev().copied().collect(), cols])
}

/// Squares of an `n` by `n` board, not always distinct.
pub fn squares(n: u32, count: RangeInclusive<u32>) -> impl Strategy<Value = Vec<Square>> {
    vec((0..n, 0..n).prop_map(Square::from), *count.start() as usize..=*count.end() as usize)
}

/// Boards with few enough queens missing for the naive solver. Most have solutions.
pub fn boards(sizes: RangeInclusive<u32>) -> impl Strategy<Value = Board> {
    let parts = |n: u32| {
        let missing = n.min(4)..=n.min(8 + n / 5);
        (Just(n), missing, any::<u64>().no_shrink(), squares(n, 0..=n))
    };
    sizes.prop_flat_map(parts).prop_map(|(n, missing, seed, mut blocked)| {
        let mut fixed = nearly_a_solution(n, &mut Rng::with_seed(seed));
        fixed.truncate((n - missing) as usize);
        blocked.retain(|square| !fixed.contains(square));
        Board::new(n, fixed, blocked).unwrap()
    })
}

/// All but at most one of `n` queens, in a random order.
fn nearly_a_solution(n: u32, rng: &mut Rng) -> Vec<Square> {
    loop {
        let mut queens: Vec<Square> = Vec::new();
        for row in 0..n {
            let squares = (0..n).map(|col| Square { row, col });
            let safe = squares.filter(|&it| queens.iter().all(|&queen| !attacks(queen, it)));
            queens.extend(rng.choose(&safe.collect::<Vec<_>>()));
        }
        if queens.len() as u32 + 1 >= n {
            rng.shuffle(&mut queens);
            return queens;
        }
    }
}
