//! Estimating how long a huge grid would take.

use super::{Grid, Kernel};
use crate::budget::{Budget, Stopped};
use crate::queens::Square;
use crate::queens::counter::mean_of_probes;
use crate::random::Rng;

/// Enough rows to fill the kernel's vectors, so that it runs at its true pace.
const TIMED_ROWS: usize = 16;

/// The seconds that visiting every solution of `grid` takes, within a factor of two or so.
pub(super) fn forecast(grid: Grid, budget: &Budget) -> Result<f64, Stopped> {
    let (mut kernel, mut rng) = (Kernel::default(), Rng::with_seed(0));
    mean_of_probes(budget, || {
        budget.check()?;
        let Some((rest, weight)) = descend(grid, &mut rng) else { return Ok(0.0) };
        let timer = budget.now();
        kernel.count(&rest, budget)?;
        Ok(weight * (budget.now() - timer).as_secs_f64())
    })
}

/// A random small subtree, and how many like it it stands for. `None` is a dead end.
fn descend(mut grid: Grid, rng: &mut Rng) -> Option<(Grid, f64)> {
    let mut weight = 1.0;
    while grid.missing() > TIMED_ROWS {
        let row = grid.free_rows().next()?;
        let choices: Vec<_> = grid.choices(row).collect();
        weight *= choices.len() as f64;
        grid = grid.with_queens([Square { row, col: *rng.choose(&choices)? }])?;
    }
    Some((grid, weight))
}
