//! The mean and the spread of numbers too large for a float.

/// The fewest runs whose spread is taken for their error.
pub const MIN_RUNS: usize = 32;

/// Rounding leaves this much doubt even if all runs agree, so that no estimate claims to be exact.
const MIN_ERROR: f64 = 1e-6;

/// Some runs' estimates.
pub struct Runs {
    len: usize,
    /// The logarithm of the largest, which is the unit of the sums.
    log_unit: f64,
    sum: f64,
    sum_of_squares: f64,
}

impl Default for Runs {
    fn default() -> Self {
        Self { len: 0, log_unit: f64::MIN, sum: 0.0, sum_of_squares: 0.0 }
    }
}

impl Runs {
    pub fn len(&self) -> usize {
        self.len
    }

    /// Adds a run, given its logarithm. That of a run that found nothing is minus infinity.
    pub fn add(&mut self, log: f64) {
        let log_unit = self.log_unit.max(log);
        let (shrink, run) = ((self.log_unit - log_unit).exp(), (log - log_unit).exp());
        *self = Self {
            len: self.len + 1,
            log_unit,
            sum: self.sum * shrink + run,
            sum_of_squares: self.sum_of_squares * shrink * shrink + run * run,
        };
    }

    /// Whether they are enough, and near enough to each other, for their error to be trusted.
    pub fn are_alike(&self) -> bool {
        // If a few runs carry the mean, a rarer one that has not come up could upset it. The mean's
        // skew goes as the cube of the spread over the root of the runs, so that is what is bounded.
        let is_narrow = self.spread().powi(3) <= (self.len as f64 / MIN_RUNS as f64).sqrt();
        self.len >= MIN_RUNS && self.sum > 0.0 && is_narrow
    }

    pub fn log_mean(&self) -> f64 {
        self.log_unit + (self.sum / self.len as f64).ln()
    }

    /// The standard error of the mean, over the mean.
    pub fn relative_error(&self) -> f64 {
        let (len, spread) = (self.len as f64, self.spread());
        // Few runs tend to understate their spread, and skewed ones the more so. This makes up
        // for both, as measured on boards whose counts are known.
        let widening = 1.0 + (1.0 + 8.0 * spread * spread) / len;
        (widening * spread / len.sqrt()).max(MIN_ERROR)
    }

    /// The standard deviation, over the mean.
    fn spread(&self) -> f64 {
        let len = self.len as f64;
        let excess = len * self.sum_of_squares / (self.sum * self.sum) - 1.0;
        (excess.max(0.0) * len / (len - 1.0)).sqrt()
    }
}
