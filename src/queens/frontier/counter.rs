//! Counting on the frontier kernel, in numbered parts.

use fearless_simd::Level;

use super::borders::Borders;
use super::{Grid, Kernel};
use crate::budget::{Budget, Stopped};
use crate::queens::count::Counter;
use crate::queens::{Board, Square};

/// A grid no broader than this takes a fraction of a millisecond, and is not worth splitting.
const UNSPLIT_BREADTH: f64 = 1e12;

/// About how many times narrower a grid gets with each queen.
const NARROWING: f64 = 400.0;

/// The most rows that a part fixes. The largest board then has a million parts.
const MAX_SPLIT_ROWS: usize = 4;

/// Border orbits are split further by one row for every [`ROWS_PER_EXTRA_SPLIT`] beyond this n.
const BORDERS_ALONE_UP_TO: usize = 20;
const ROWS_PER_EXTRA_SPLIT: usize = 6;

/// Counts any board of up to [`MAX_N`](super::MAX_N) rows.
pub struct FrontierCounter {
    level: Level,
    /// No free row has more choices than this.
    radix: u64,
    split: Split,
    /// Each grid of the split is divided again, by the queens of this many free rows.
    split_rows: u32,
}

enum Split {
    /// The board in one piece, or nothing if it plainly has no solution.
    Whole(Option<Box<Grid>>),
    Borders(Box<Borders>),
}

impl FrontierCounter {
    /// A counter that uses the board's symmetries, or what a few blocked squares leave of them.
    ///
    /// # Panics
    /// If the board is larger than [`MAX_N`](super::MAX_N).
    pub fn new(board: &Board, level: Level) -> Self {
        let n = board.n() as usize;
        let nearly_plain = board.fixed().is_empty() && board.blocked().len() <= n;
        match Grid::new(board).filter(|grid| nearly_plain && grid.breadth() > UNSPLIT_BREADTH) {
            Some(grid) => Self {
                level,
                radix: n as u64,
                split: Split::Borders(Box::new(Borders::new(&grid))),
                split_rows: n.saturating_sub(BORDERS_ALONE_UP_TO).div_ceil(ROWS_PER_EXTRA_SPLIT)
                    as u32,
            },
            None => Self::without_symmetry(board, level),
        }
    }

    /// A counter that visits every solution.
    ///
    /// # Panics
    /// If the board is larger than [`MAX_N`](super::MAX_N).
    pub fn without_symmetry(board: &Board, level: Level) -> Self {
        let grid = Grid::new(board);
        let breadths = std::iter::successors(grid.map(|grid| grid.breadth()), |breadth| {
            Some(breadth / NARROWING)
        });
        let split_rows =
            breadths.take(MAX_SPLIT_ROWS).filter(|&breadth| breadth > UNSPLIT_BREADTH).count();
        let widest = grid.and_then(|grid| grid.free_rows().map(|row| grid.width(row)).max());
        Self {
            level,
            radix: widest.unwrap_or(1).into(),
            split: Split::Whole(grid.map(Box::new)),
            split_rows: split_rows as u32,
        }
    }

    /// The share of `grid` in which each of a few rows takes the choice that a digit names.
    fn narrow(&self, mut grid: Grid, mut digits: u64) -> Option<Grid> {
        for _ in 0..self.split_rows {
            let Some(row) = row_to_split(&grid) else { break };
            let col = grid.choices(row).nth((digits % self.radix) as usize)?;
            grid = grid.with_queens([Square { row, col }])?;
            digits /= self.radix;
        }
        (digits == 0).then_some(grid)
    }
}

/// The top free row, unless one is far tighter: the kernel would meet that one too late.
fn row_to_split(grid: &Grid) -> Option<u32> {
    let top = grid.free_rows().next()?;
    let tightest = grid.free_rows().min_by_key(|&row| grid.width(row))?;
    Some(if 2 * grid.width(tightest) <= grid.width(top) { tightest } else { top })
}

impl Counter for FrontierCounter {
    type Scratch = Kernel;

    fn parts(&self) -> u64 {
        let pieces = match &self.split {
            Split::Whole(_) => 1,
            Split::Borders(borders) => borders.len(),
        };
        pieces * self.radix.pow(self.split_rows)
    }

    fn scratch(&self) -> Kernel {
        Kernel::new(self.level)
    }

    fn count_part(&self, part: u64, kernel: &mut Kernel, budget: &Budget) -> Result<u64, Stopped> {
        let shares = self.radix.pow(self.split_rows);
        let grids = match &self.split {
            Split::Whole(grid) => grid.iter().map(|grid| (**grid, 1)).collect(),
            Split::Borders(borders) => borders.grids(part / shares),
        };
        let mut total = 0;
        for (grid, weight) in grids {
            if let Some(share) = self.narrow(grid, part % shares) {
                budget.check()?;
                total += weight * kernel.count(&share, budget)?;
            }
        }
        Ok(total)
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{levels, naive_solutions, random_board, random_squares};
    use super::*;

    fn total(counter: &FrontierCounter) -> u64 {
        let (mut kernel, budget) = (counter.scratch(), Budget::single_threaded());
        (0..counter.parts())
            .map(|part| counter.count_part(part, &mut kernel, &budget).unwrap())
            .sum()
    }

    #[test]
    fn border_orbits_agree_with_a_naive_solver_on_every_back_end() {
        for n in 4..=10 {
            let board = Board::empty(n).unwrap();
            let expected = naive_solutions(&board).len() as u64;
            for level in levels() {
                let split = Split::Borders(Box::new(Borders::new(&Grid::new(&board).unwrap())));
                let counter = FrontierCounter { level, radix: n.into(), split, split_rows: n % 3 };
                assert_eq!(total(&counter), expected, "n = {n} on {level:?}");
            }
        }
    }

    #[test]
    fn constrained_boards_agree_with_a_naive_solver() {
        let mut rng = fastrand::Rng::with_seed(2);
        for round in 0..160 {
            let board = random_board(round % 32 + 1, &mut rng);
            let counter = FrontierCounter::new(&board, Level::new());
            assert_eq!(total(&counter), naive_solutions(&board).len() as u64, "{board:?}");
        }
    }

    #[test]
    fn a_tight_row_near_the_bottom_is_split_first() {
        let all_but_two = (2..13).map(|col| Square { row: 11, col });
        let board = Board::new(13, Vec::new(), all_but_two.collect()).unwrap();
        assert_eq!(row_to_split(&Grid::new(&board).unwrap()), Some(11));
        let by_rows = FrontierCounter::without_symmetry(&board, Level::new());
        assert_eq!(total(&by_rows), total(&FrontierCounter::new(&board, Level::new())));
    }

    #[test]
    fn symmetry_leaves_the_count_of_a_blocked_board_unchanged() {
        let mut rng = fastrand::Rng::with_seed(3);
        for blocked in 1..=12 {
            let n = 12 + blocked % 2;
            let board = Board::new(n, Vec::new(), random_squares(n, blocked, &mut rng)).unwrap();
            let counter = FrontierCounter::new(&board, Level::new());
            assert!(matches!(counter.split, Split::Borders(_)));
            let plainly = FrontierCounter::without_symmetry(&board, Level::new());
            assert_eq!(total(&counter), total(&plainly), "{board:?}");
        }
    }
}
