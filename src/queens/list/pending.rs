//! The part of a small board's search tree that is still to be listed.

use crate::budget::Budget;
use crate::queens::frontier::{Grid, MAX_LISTED_ROWS, UNPLACED, has_smaller_image};
use crate::queens::solve::solve;
use crate::queens::square::prefix_before;
use crate::queens::{Board, SearchError, Square};

/// From this effort on, it pays to ask the solver first whether a grid has a solution at all.
const PROVED_EFFORT: f64 = 1e7;

/// Disjoint grids, each of whose solutions all precede those of the grids under it.
pub(super) struct Pending {
    stack: Vec<Grid>,
    unique: bool,
    /// The last solution that the solver found. A grid that admits it needs no proof.
    witness: Option<Vec<u32>>,
}

impl Pending {
    pub fn new(board: &Board, after: &[u32], unique: bool) -> Self {
        let whole = Grid::new(board).into_iter();
        let pieces: Vec<_> =
            if unique { whole.flat_map(by_first_queen).collect() } else { whole.collect() };
        let stack = pieces.into_iter().rev().flat_map(|grid| behind(grid, after)).collect();
        Self { stack, unique, witness: None }
    }

    /// Takes the first grid, split until its [`Grid::effort`] is at most `effort`.
    pub fn pop(&mut self, effort: f64, budget: &Budget) -> Result<Option<Grid>, SearchError> {
        while let Some(&grid) = self.stack.last() {
            let hopeless = self.is_hopeless(&grid, budget)?;
            self.stack.pop();
            if hopeless {
                continue;
            }
            if grid.missing() <= MAX_LISTED_ROWS && grid.effort() <= effort {
                return Ok(Some(grid));
            }
            self.push_split(grid);
        }
        Ok(None)
    }

    /// Gives back a grid that precedes all the others.
    pub fn push(&mut self, grid: Grid) {
        self.stack.push(grid);
    }

    /// Gives it back in two pieces: with a queen on its first open square, and without.
    pub fn push_split(&mut self, grid: Grid) {
        let first = grid.first_open_square();
        self.stack.extend(grid.without(first).into_iter().chain(grid.with_queens(first)));
    }

    pub fn is_empty(&self) -> bool {
        self.stack.is_empty()
    }

    /// The last prefix before everything that is pending on a board of `n` rows; empty if none is.
    pub fn last_done(&self, n: u32) -> Vec<u32> {
        let Some(grid) = self.stack.last() else { return vec![n - 1] };
        let rows = grid.first_open_square().map_or(n, |square| square.row + 1);
        prefix_before(grid.first_choices()[..rows as usize].iter().map(|&col| col.into()).collect())
    }

    fn is_hopeless(&mut self, grid: &Grid, budget: &Budget) -> Result<bool, SearchError> {
        budget.check()?;
        if self.unique {
            let cols: Vec<_> =
                (0..grid.n()).map(|row| grid.queen(row).unwrap_or(UNPLACED)).collect();
            if has_smaller_image(&cols, &mut cols.clone()) {
                return Ok(true);
            }
        }
        let is_proved = self.witness.as_ref().is_some_and(|witness| grid.admits(witness));
        if is_proved || grid.effort() < PROVED_EFFORT {
            return Ok(false);
        }
        let Some(witness) = solve(&grid.to_board(), 0, budget)? else {
            return Ok(true);
        };
        self.witness = Some(witness);
        Ok(false)
    }
}

/// In the smallest image of a solution, no border queen is nearer to a corner than the first row's.
fn by_first_queen(grid: Grid) -> impl Iterator<Item = Grid> {
    let last = grid.n() - 1;
    (0..=last / 2).filter_map(move |col| {
        let near_corners = (0..col).flat_map(|distance| [distance, last - distance]);
        let closed = near_corners.flat_map(|line| [(line, 0), (line, last), (last, line)]);
        grid.with_queens([Square { row: 0, col }])?.without(closed.map(Square::from))
    })
}

/// The pieces of `grid` that come behind the prefix `after`, the last one first.
fn behind(grid: Grid, after: &[u32]) -> Vec<Grid> {
    if after.is_empty() {
        return vec![grid];
    }
    let mut pieces = Vec::new();
    let mut on_prefix = Some(grid);
    for (row, &col) in (0..).zip(after) {
        let Some(grid) = on_prefix else { break };
        pieces.extend(grid.without((0..=col).map(|col| Square { row, col })));
        on_prefix = grid.with_queens([Square { row, col }]);
    }
    pieces
}
