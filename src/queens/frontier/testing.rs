//! A naive solver and random boards, to test the fast paths against.

use fastrand::Rng;
use fearless_simd::Level;

use crate::queens::{Board, Square};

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

fn attacks(a: Square, b: Square) -> bool {
    a.row == b.row || a.col == b.col || a.row.abs_diff(b.row) == a.col.abs_diff(b.col)
}

/// All solutions in lexicographic order, by comparing each square with each queen.
pub fn naive_solutions(board: &Board) -> Vec<Vec<u32>> {
    fn extend(board: &Board, queens: &mut Vec<Square>, solutions: &mut Vec<Vec<u32>>) {
        let row = queens.len() as u32;
        if row == board.n() {
            return solutions.push(queens.iter().map(|queen| queen.col).collect());
        }
        for square in (0..board.n()).map(|col| Square { row, col }) {
            let mut others = board.fixed().iter().chain(&*queens);
            if others.all(|&queen| queen == square || !attacks(queen, square))
                && !board.blocked().contains(&square)
            {
                queens.push(square);
                extend(board, queens, solutions);
                queens.pop();
            }
        }
    }
    let mut solutions = Vec::new();
    extend(board, &mut Vec::new(), &mut solutions);
    solutions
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

/// `count` squares, not always distinct.
pub fn random_squares(n: u32, count: u32, rng: &mut Rng) -> Vec<Square> {
    (0..count).map(|_| Square { row: rng.u32(..n), col: rng.u32(..n) }).collect()
}

/// A board with few enough queens missing for the naive solver. Most have solutions.
pub fn random_board(n: u32, rng: &mut Rng) -> Board {
    let missing = rng.u32(n.min(4)..=n.min(8 + n / 5));
    let mut fixed = loop {
        let mut queens: Vec<Square> = Vec::new();
        for row in 0..n {
            let squares = (0..n).map(|col| Square { row, col });
            let safe =
                squares.filter(|&square| queens.iter().all(|&queen| !attacks(queen, square)));
            queens.extend(rng.choice(safe.collect::<Vec<_>>()));
        }
        if queens.len() as u32 + 1 >= n {
            break queens;
        }
    };
    rng.shuffle(&mut fixed);
    fixed.truncate((n - missing) as usize);
    let mut blocked = random_squares(n, rng.u32(..=n), rng);
    blocked.retain(|square| !fixed.contains(square));
    Board::new(n, fixed, blocked).unwrap()
}
