//! Estimating how long the whole tree would take.

use super::{Backtracker, Effort, Halt};
use crate::budget::{Budget, Stopped};
use crate::queens::counter::mean_of_probes;

/// The leaves of the largest subtree that is timed.
const TIMED_LEAVES: u64 = 1 << 12;

impl Backtracker {
    /// The seconds that visiting every solution would take. Only its order of magnitude counts.
    pub fn forecast(&mut self, budget: &Budget) -> Result<f64, Stopped> {
        mean_of_probes(budget, || self.under(&[], |search| search.probe(budget)))
    }

    /// Plays random moves to a leaf, and times the largest small subtree on the way.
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
            let timer = budget.now();
            let run = self.explore(&mut Effort::new(TIMED_LEAVES, budget), &mut |_| Ok(()));
            if !Halt::finished(run)? {
                break;
            }
            // The weight of a deep node can overflow to infinity, and the clock can read 0.
            seconds = (weight * (budget.now() - timer).as_secs_f64()).max(0.0);
        }
        Ok(seconds)
    }
}
