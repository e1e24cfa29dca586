//! The mean field: about what share of the solutions has a queen on each square.
//!
//! Every line has a scale, and a square's share is the product of its four lines' scales. They are
//! rescaled in turn until each row and column holds one queen, and each diagonal one less its own
//! scale, which is then its chance of being empty (Sinkhorn's method).
//!
//! The field only guides the sampling. A poor one makes an estimate noisy, but never biased.

use super::open::{OpenSquares, Row};
use crate::budget::{Budget, Stopped};
use crate::queens::Board;

/// The most rounds of rescaling. A wide-open board needs about ten.
const MAX_ROUNDS: usize = 200;

/// The field has settled once no line's load is further than this from 1.
const SETTLED: f64 = 0.01;

/// Scales stay within this factor of 1, so that no open square's share is lost to rounding.
const MAX_SCALE: f64 = 1e6;

/// What is left of a column's load once all of its squares have gone by. It must not be 0.
const SPENT_COLUMN: f64 = 1e-9;

pub struct MeanField {
    pub open: OpenSquares,
    /// The scale of each free row, in the order that they are filled.
    row_scales: Vec<f64>,
    /// The scale of each column and diagonal.
    scales: Vec<f64>,
    /// The shares of each column's and diagonal's squares, and of its being empty, added up.
    pub loads: Vec<f64>,
    /// The logarithm of the product of all loads over the product of all scales.
    pub log_scale: f64,
}

impl MeanField {
    pub fn new(open: OpenSquares, budget: &Budget) -> Result<Self, Stopped> {
        let (n, lines) = (open.n(), open.lines());
        let (scales, loads) = (vec![1.0; lines], vec![1.0; lines]);
        let row_scales = vec![1.0; open.rows().len()];
        let mut field = Self { open, row_scales, scales, loads, log_scale: 0.0 };
        field.fit_rows(budget)?;
        for _ in 0..MAX_ROUNDS {
            if field.loads.iter().all(|load| (load - 1.0).abs() < SETTLED) {
                break;
            }
            for family in [0..n, n..3 * n, 3 * n..lines] {
                for (scale, load) in
                    field.scales[family.clone()].iter_mut().zip(&field.loads[family])
                {
                    *scale = (*scale / load).clamp(MAX_SCALE.recip(), MAX_SCALE);
                }
                field.fit_rows(budget)?;
            }
        }
        let log_product = |factors: &[f64]| factors.iter().map(|factor| factor.ln()).sum::<f64>();
        field.log_scale =
            log_product(&field.loads) - log_product(&field.scales) - log_product(&field.row_scales);
        Ok(field)
    }

    /// The memory that the field of `board` takes.
    pub fn bytes(board: &Board) -> usize {
        /// Scales, two sets of loads, and a little for each row.
        const FLOATS_PER_ROW: usize = 18;
        OpenSquares::bytes(board) + FLOATS_PER_ROW * board.n() as usize * size_of::<f64>()
    }

    /// The share of the open square in `col` of `row`, which is filled at `step`.
    #[inline(always)]
    pub fn share(&self, step: usize, row: Row, col: usize) -> f64 {
        self.row_scales[step] * product(&self.scales, row.lines(col))
    }

    /// Scales each row to hold one queen, and works out the loads that follow.
    fn fit_rows(&mut self, budget: &Budget) -> Result<(), Stopped> {
        let n = self.open.n();
        let mut loads = self.scales.clone();
        loads[..n].fill(0.0);
        for (step, row) in self.open.rows().enumerate() {
            budget.check()?;
            let mut held = 0.0;
            row.for_each_open(|col| held += product(&self.scales, row.lines(col)));
            self.row_scales[step] = held.recip();
            row.for_each_open(|col| {
                let share = self.share(step, row, col);
                row.lines(col).into_iter().for_each(|line| loads[line] += share);
            });
        }
        for load in &mut loads[..n] {
            // A fixed queen's column has no open square, and takes no part.
            *load = if *load == 0.0 { 1.0 } else { *load + SPENT_COLUMN };
        }
        self.loads = loads;
        Ok(())
    }
}

#[inline(always)]
pub fn product(factors: &[f64], [col, rising, falling]: [usize; 3]) -> f64 {
    factors[col] * factors[rising] * factors[falling]
}
