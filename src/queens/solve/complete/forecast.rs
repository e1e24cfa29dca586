//! Estimating how long the whole tree would take, by Knuth's random probes.
//!
//! A probe plays random moves to a leaf, and times the largest small subtree on its way. That
//! time, multiplied by the choices that each move above had, is on average the time of the whole.

use std::time::{Duration, Instant};

use super::{Effort, Halt, Search};
use crate::budget::{Budget, Stopped};

/// The leaves of the largest subtree that is timed.
const TIMED_LEAVES: u64 = 1 << 12;

/// Probing takes about this share of the time that it forecasts, up to [`MAX_SAMPLING`].
const SAMPLING_SHARE: f64 = 1e-3;
const MAX_SAMPLING: Duration = Duration::from_millis(100);

impl Search {
    /// The seconds that visiting every solution would take. Only its order of magnitude counts.
    pub fn forecast(&mut self, budget: &Budget) -> Result<f64, Stopped> {
        let started = Instant::now();
        let (mut seconds, mut probes) = (0.0, 0.0);
        loop {
            seconds += self.under(&[], |search| search.probe(budget))?;
            probes += 1.0;
            let (forecast, spent) = (seconds / probes, started.elapsed());
            if spent > MAX_SAMPLING || spent.as_secs_f64() > SAMPLING_SHARE * forecast {
                return Ok(forecast);
            }
        }
    }

    fn probe(&mut self, budget: &Budget) -> Result<f64, Stopped> {
        // Each node on the way, and how many like it it stands for.
        let mut path = vec![(self.position.mark(), 1.0)];
        let mut weight = 1.0;
        while let Some(line) = self.best_line() {
            budget.check()?;
            let moves = self.moves_on(line);
            if !self.position.place(moves[0]) {
                break;
            }
            weight *= moves.len() as f64;
            path.push((self.position.mark(), weight));
        }
        let mut seconds = 0.0;
        for (mark, weight) in path.into_iter().rev() {
            self.position.undo(mark);
            let timer = Instant::now();
            let run = self.explore(&mut Effort::new(TIMED_LEAVES, budget), &mut |_| Ok(()));
            if !Halt::finished(run)? {
                break;
            }
            // The weight of a deep node can overflow to infinity, and the clock can read 0.
            seconds = (weight * timer.elapsed().as_secs_f64()).max(0.0);
        }
        Ok(seconds)
    }
}
