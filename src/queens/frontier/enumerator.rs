//! The solutions behind a frontier count: where their queens stand, and which has which rank.

use super::masks::bits;
use super::plan::{MAX_LISTED_ROWS, RANK_BITS};
use super::symmetry::Symmetry;
use super::{FrontierCounter, Grid, Kernel};
use crate::budget::{Budget, Stopped};
use crate::queens::enumerator::{Enumerator, Ranks};
use crate::queens::{Square, squares_of};

/// A grid with up to this many solutions is listed whole, to take a few of them.
const LISTED_SOLUTIONS: u64 = 512;

impl Enumerator for FrontierCounter {
    fn tally_part(
        &self,
        part: u64,
        squares: &mut [u64],
        kernel: &mut Kernel,
        budget: &Budget,
    ) -> Result<u64, Stopped> {
        let mut total = 0;
        for (grid, images) in self.grids(part) {
            let n = grid.n();
            let mut add = |square, count| {
                for Square { row, col } in images.iter().map(|image| image.apply(square, n)) {
                    squares[(row * n + col) as usize] += count;
                }
            };
            total += images.len() as u64 * tally(&grid, &mut add, kernel, budget)?;
        }
        Ok(total)
    }

    fn select(
        &self,
        part: u64,
        ranks: &[u64],
        kernel: &mut Kernel,
        budget: &Budget,
    ) -> Result<Vec<Vec<u32>>, Stopped> {
        let (mut ranks, mut solutions) = (Ranks::new(ranks), Vec::new());
        for (grid, images) in self.grids(part) {
            let count = kernel.count(&grid, budget)?;
            for image in images {
                let Some(ranks) = ranks.within(count) else { continue };
                let selected = select(&grid, count, &ranks, kernel, budget)?;
                solutions.extend(selected.iter().map(|cols| image_of(cols, image)));
            }
        }
        Ok(solutions)
    }
}

/// Counts the solutions of `grid`, and tells `add` how many have a queen on each square.
fn tally(
    grid: &Grid,
    add: &mut impl FnMut(Square, u64),
    kernel: &mut Kernel,
    budget: &Budget,
) -> Result<u64, Stopped> {
    budget.check()?;
    if grid.missing() > MAX_LISTED_ROWS {
        return children(grid).map(|child| tally(&child, add, kernel, budget)).sum();
    }
    let mut by_rank = [[0; MAX_LISTED_ROWS]; MAX_LISTED_ROWS];
    let by_rank = &mut by_rank[..grid.missing()];
    let total = kernel.stream(grid, budget, |keys| {
        for mut key in keys.iter().copied() {
            for counts in &mut *by_rank {
                key = key.rotate_left(RANK_BITS);
                counts[key as usize % MAX_LISTED_ROWS] += 1;
            }
        }
    })?;
    let free_cols = grid.free_cols();
    for (row, counts) in grid.free_rows().zip(&*by_rank) {
        let used = bits(free_cols).zip(counts).filter(|&(_, &count)| count > 0);
        used.for_each(|(col, &count)| add(Square { row, col }, count));
    }
    let queens = (0..grid.n()).filter_map(|row| Some(Square { row, col: grid.queen(row)? }));
    queens.for_each(|queen| add(queen, total));
    Ok(total)
}

/// Of the `count` solutions of `grid` in lexicographic order, those that have `ranks`.
fn select(
    grid: &Grid,
    count: u64,
    ranks: &[u64],
    kernel: &mut Kernel,
    budget: &Budget,
) -> Result<Vec<Vec<u32>>, Stopped> {
    budget.check()?;
    if count <= LISTED_SOLUTIONS
        && let Some(all) = kernel.list(grid, budget)?
    {
        let n = grid.n() as usize;
        let columns = |&rank: &u64| all[rank as usize * n..][..n].iter().map(|&col| col.into());
        return Ok(ranks.iter().map(|rank| columns(rank).collect()).collect());
    }
    let (mut ranks, mut solutions) = (Ranks::new(ranks), Vec::new());
    for child in children(grid) {
        let count = kernel.count(&child, budget)?;
        if let Some(ranks) = ranks.within(count) {
            solutions.extend(select(&child, count, &ranks, kernel, budget)?);
        }
        if ranks.is_empty() {
            break;
        }
    }
    Ok(solutions)
}

/// The grid with a queen on each open square of its first free row in turn.
fn children(grid: &Grid) -> impl Iterator<Item = Grid> {
    let rows = grid.free_rows().take(1);
    let squares = rows.flat_map(|row| grid.choices(row).map(move |col| Square { row, col }));
    squares.filter_map(|square| grid.with_queens([square]))
}

fn image_of(solution: &[u32], symmetry: Symmetry) -> Vec<u32> {
    let mut image = vec![0; solution.len()];
    for queen in squares_of(solution).map(|queen| symmetry.apply(queen, solution.len() as u32)) {
        image[queen.row as usize] = queen.col;
    }
    image
}
