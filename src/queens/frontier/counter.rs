//! Counting on the frontier kernel, in numbered parts.

use super::borders::Borders;
use super::forecast::forecast;
use super::symmetry::Symmetry;
use super::{Grid, Kernel};
use crate::budget::{Budget, Stopped};
use crate::queens::counter::Counter;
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

/// With fewer free rows than this, parts are short enough to measure their pace by.
const FORECAST_FROM_ROWS: usize = 24;

/// Counts any board of up to [`MAX_N`](super::MAX_N) rows.
pub struct FrontierCounter {
    /// `None` if the board plainly has no solution.
    grid: Option<Grid>,
    /// The first split, if it uses the symmetries. Otherwise the grid starts in one piece.
    borders: Option<Borders>,
    /// Each piece is divided again, by the queens of this many free rows.
    split_rows: u32,
    /// No free row has more choices than this.
    radix: u64,
}

impl FrontierCounter {
    /// A counter that uses the board's symmetries, or what a few blocked squares leave of them.
    ///
    /// # Panics
    /// If the board is larger than [`MAX_N`](super::MAX_N).
    pub fn new(board: &Board) -> Self {
        let n = board.n() as usize;
        let nearly_plain = board.fixed().is_empty() && board.blocked().len() <= n;
        match Grid::new(board).filter(|grid| nearly_plain && grid.breadth() > UNSPLIT_BREADTH) {
            Some(grid) => Self {
                grid: Some(grid),
                borders: Some(Borders::new(&grid)),
                radix: n as u64,
                split_rows: n.saturating_sub(BORDERS_ALONE_UP_TO).div_ceil(ROWS_PER_EXTRA_SPLIT)
                    as u32,
            },
            None => Self::without_symmetry(board),
        }
    }

    /// A counter that visits every solution.
    ///
    /// # Panics
    /// If the board is larger than [`MAX_N`](super::MAX_N).
    pub fn without_symmetry(board: &Board) -> Self {
        let grid = Grid::new(board);
        let breadths = std::iter::successors(grid.map(|grid| grid.breadth()), |breadth| {
            Some(breadth / NARROWING)
        });
        let split_rows =
            breadths.take(MAX_SPLIT_ROWS).filter(|&breadth| breadth > UNSPLIT_BREADTH).count();
        let widest = grid.and_then(|grid| grid.free_rows().map(|row| grid.width(row)).max());
        Self {
            grid,
            borders: None,
            radix: widest.unwrap_or(1).into(),
            split_rows: split_rows as u32,
        }
    }

    /// The grids of `part`, each with the symmetries that carry its solutions to the board's.
    pub(super) fn grids(&self, part: u64) -> impl Iterator<Item = (Grid, Vec<Symmetry>)> {
        let shares = self.radix.pow(self.split_rows);
        let grids = match &self.borders {
            None => self.grid.iter().map(|&grid| (grid, vec![Symmetry::IDENTITY])).collect(),
            Some(borders) => borders.grids(part / shares),
        };
        let share = move |(grid, images)| Some((self.narrow(grid, part % shares)?, images));
        grids.into_iter().filter_map(share)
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
        self.borders.as_ref().map_or(1, Borders::len) * self.radix.pow(self.split_rows)
    }

    fn scratch_bytes(&self) -> usize {
        self.grid.map_or(0, |grid| Kernel::counting_bytes(grid.missing()))
    }

    fn scratch(&self) -> Kernel {
        Kernel::default()
    }

    fn count_part(&self, part: u64, kernel: &mut Kernel, budget: &Budget) -> Result<u64, Stopped> {
        let mut total = 0;
        for (grid, images) in self.grids(part) {
            budget.check()?;
            total += images.len() as u64 * kernel.count(&grid, budget)?;
        }
        Ok(total)
    }

    fn forecast(&self, budget: &Budget) -> Result<Option<f64>, Stopped> {
        // Of a solution's eight images, the border orbits visit as few as one.
        let images = if self.borders.is_some() { 8.0 } else { 1.0 };
        let huge = self.grid.filter(|grid| grid.missing() >= FORECAST_FROM_ROWS);
        huge.map(|grid| Ok(forecast(grid, budget)? / images)).transpose()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::queens::testing::{
        back_ends, boards, naive_solutions, part_counts, seeded, squares,
    };

    fn total(counter: &FrontierCounter) -> u64 {
        part_counts(counter, &Budget::single_threaded()).iter().sum()
    }

    #[test]
    fn border_orbits_agree_with_a_naive_solver_on_every_back_end() {
        for n in 4..=10 {
            let board = Board::empty(n).unwrap();
            let (grid, expected) = (Grid::new(&board), naive_solutions(&board).len() as u64);
            let borders = grid.as_ref().map(Borders::new);
            let counter = FrontierCounter { grid, borders, radix: n.into(), split_rows: n % 3 };
            for budget in back_ends() {
                let total: u64 = part_counts(&counter, &budget).iter().sum();
                assert_eq!(total, expected, "n = {n} on {:?}", budget.simd());
            }
        }
    }

    #[test]
    fn a_tight_row_near_the_bottom_is_split_first() {
        let all_but_two = (2..13).map(|col| Square { row: 11, col });
        let board = Board::new(13, Vec::new(), all_but_two.collect()).unwrap();
        assert_eq!(row_to_split(&Grid::new(&board).unwrap()), Some(11));
        let by_rows = FrontierCounter::without_symmetry(&board);
        assert_eq!(total(&by_rows), total(&FrontierCounter::new(&board)));
    }

    proptest! {
        #![proptest_config(seeded(160))]

        #[test]
        fn constrained_boards_agree_with_a_naive_solver(board in boards(1..=32)) {
            assert_eq!(total(&FrontierCounter::new(&board)), naive_solutions(&board).len() as u64);
        }
    }

    proptest! {
        #![proptest_config(seeded(12))]

        #[test]
        fn symmetry_leaves_the_count_of_a_blocked_board_unchanged(n in 12..=13_u32, blocked in squares(12, 1..=12)) {
            let board = Board::new(n, Vec::new(), blocked).unwrap();
            let counter = FrontierCounter::new(&board);
            assert!(counter.borders.is_some());
            assert_eq!(total(&counter), total(&FrontierCounter::without_symmetry(&board)));
        }
    }
}
