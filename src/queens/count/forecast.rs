//! Estimating how long a huge count would take, by Knuth's random probes.
//!
//! A probe places queens at random until few are missing, and times the count of what is left.
//! That time, multiplied by the choices that each step had, is on average the time of the whole.

use std::time::{Duration, Instant};

use fearless_simd::Level;

use crate::budget::{Budget, Stopped};
use crate::queens::frontier::{Grid, Kernel};
use crate::queens::{Board, Square};

/// Enough rows to fill the kernel's vectors, so that it runs at its true pace.
const TIMED_ROWS: usize = 16;

const SAMPLING_TIME: Duration = Duration::from_millis(100);

/// A board has eight images, and the counter visits one.
const SYMMETRIES: f64 = 8.0;

/// The core-seconds that the frontier needs for a plain board, within a factor of two or so.
pub fn forecast_core_seconds(board: &Board, level: Level, budget: &Budget) -> Result<f64, Stopped> {
    let (mut kernel, mut rng) = (Kernel::new(level), fastrand::Rng::with_seed(0));
    let started = Instant::now();
    let (mut seconds, mut probes) = (0.0, 0.0);
    while started.elapsed() < SAMPLING_TIME {
        budget.check()?;
        probes += 1.0;
        if let Some((rest, weight)) = Grid::new(board).and_then(|grid| descend(grid, &mut rng)) {
            let timer = Instant::now();
            kernel.count(&rest, budget)?;
            seconds += weight * timer.elapsed().as_secs_f64();
        }
    }
    Ok(seconds / probes / SYMMETRIES)
}

/// A random small subtree, and how many like it it stands for. `None` is a dead end.
fn descend(mut grid: Grid, rng: &mut fastrand::Rng) -> Option<(Grid, f64)> {
    let mut weight = 1.0;
    while grid.missing() > TIMED_ROWS {
        let row = grid.free_rows().next()?;
        let choices: Vec<_> = grid.choices(row).collect();
        weight *= choices.len() as f64;
        grid = grid.with_queens([Square { row, col: rng.choice(choices)? }])?;
    }
    Some((grid, weight))
}
