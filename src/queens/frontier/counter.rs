//! Counting on the frontier kernel, in numbered parts.

use fearless_simd::Level;

use super::borders::Borders;
use super::{Grid, Kernel};
use crate::budget::{Budget, Stopped};
use crate::queens::count::Counter;
use crate::queens::{Board, Square};

/// A grid with no more free rows than this takes microseconds, and is not worth splitting.
const UNSPLIT_ROWS: usize = 11;

/// The most leading rows that a part fixes. It keeps the parts of the largest board to millions.
const MAX_SPLIT_ROWS: usize = 5;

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
    leading_rows: u32,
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
        match Grid::new(board).filter(|grid| nearly_plain && grid.missing() > UNSPLIT_ROWS) {
            Some(grid) => Self {
                level,
                radix: n as u64,
                split: Split::Borders(Box::new(Borders::new(&grid))),
                leading_rows: n.saturating_sub(BORDERS_ALONE_UP_TO).div_ceil(ROWS_PER_EXTRA_SPLIT)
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
        let surplus = grid.map_or(0, |grid| grid.missing().saturating_sub(UNSPLIT_ROWS));
        Self {
            level,
            radix: grid.map_or(0, |grid| grid.missing() as u64),
            split: Split::Whole(grid.map(Box::new)),
            leading_rows: surplus.div_ceil(2).min(MAX_SPLIT_ROWS) as u32,
        }
    }

    /// The share of `grid` where each leading free row takes the choice that a digit of `digits` names.
    fn narrow(&self, mut grid: Grid, mut digits: u64) -> Option<Grid> {
        for _ in 0..self.leading_rows {
            let Some(row) = grid.free_rows().next() else { break };
            let col = grid.choices(row).nth((digits % self.radix) as usize)?;
            grid = grid.with_queens([Square { row, col }])?;
            digits /= self.radix;
        }
        (digits == 0).then_some(grid)
    }
}

impl Counter for FrontierCounter {
    type Scratch = Kernel;

    fn parts(&self) -> u64 {
        let pieces = match &self.split {
            Split::Whole(_) => 1,
            Split::Borders(borders) => borders.len(),
        };
        pieces * self.radix.pow(self.leading_rows)
    }

    fn scratch(&self) -> Kernel {
        Kernel::new(self.level)
    }

    fn count_part(&self, part: u64, kernel: &mut Kernel, budget: &Budget) -> Result<u64, Stopped> {
        let shares = self.radix.pow(self.leading_rows);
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
    fn plain_boards_have_their_published_counts() {
        let published = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712];
        for level in levels() {
            for (n, expected) in (1..).zip(published) {
                let counter = FrontierCounter::new(&Board::empty(n).unwrap(), level);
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
    fn symmetry_and_finer_parts_leave_the_count_of_a_blocked_board_unchanged() {
        let mut rng = fastrand::Rng::with_seed(3);
        for blocked in 1..=12 {
            let n = 12 + blocked % 2;
            let board = Board::new(n, Vec::new(), random_squares(n, blocked, &mut rng)).unwrap();
            let mut counter = FrontierCounter::new(&board, Level::new());
            assert!(matches!(counter.split, Split::Borders(_)));
            counter.leading_rows = u32::from(blocked == 2);
            let plainly = FrontierCounter::without_symmetry(&board, Level::new());
            assert_eq!(total(&counter), total(&plainly), "{board:?}");
        }
    }
}
