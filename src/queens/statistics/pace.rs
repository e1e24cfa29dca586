//! Giving up early on work that cannot finish in time.

use std::time::{Duration, Instant};

use crate::budget::{Budget, Stopped};

/// Work is judged only after it has run this long, unless it is forecast to take [`AGES`].
const TRIAL: Duration = Duration::from_millis(500);
const AGES: Duration = Duration::from_secs(24 * 3600);

/// Forecasts are rough, so only work that is this many times too long is hopeless.
const HOPELESS: u32 = 3;

pub struct Pace {
    started: Instant,
}

impl Pace {
    pub fn start(budget: &Budget) -> Self {
        Self { started: budget.now() }
    }

    pub fn elapsed(&self, budget: &Budget) -> Duration {
        budget.now() - self.started
    }

    /// Runs out of time now, if work that needs `time_left` is sure to later.
    pub fn check(&self, time_left: Option<Duration>, budget: &Budget) -> Result<(), Stopped> {
        let (Some(needed), Some(allowed)) = (time_left, budget.remaining()) else { return Ok(()) };
        let is_known = needed > AGES || self.elapsed(budget) > TRIAL;
        if is_known && needed / HOPELESS > allowed { Err(Stopped::OutOfTime) } else { Ok(()) }
    }
}
