//! What every counting method offers.

use std::time::Duration;

use crate::budget::{Budget, Stopped};

/// Probing takes about this share of the time that it forecasts, up to [`MAX_PROBING`].
const PROBING_SHARE: f64 = 1e-3;
const MAX_PROBING: Duration = Duration::from_millis(100);

/// A count split into numbered parts that can be done in any order, on any thread or machine.
///
/// Shards are sets of parts, and users store their results. So the numbering, and each part's
/// count, must depend on the board alone: never on the CPU, the threads or the memory.
pub trait Counter: Sync {
    /// Working memory that one thread reuses from part to part.
    type Scratch;

    /// How many parts there are. Some may be empty.
    fn parts(&self) -> u64;

    /// The most memory that each counting thread takes.
    fn scratch_bytes(&self) -> usize;

    /// Fresh working memory.
    fn scratch(&self) -> Self::Scratch;

    /// The solutions that `part` stands for, symmetry weights included.
    ///
    /// Parts are added modulo 2^64, so one may be negative if the count is never sharded.
    fn count_part(
        &self,
        part: u64,
        scratch: &mut Self::Scratch,
        budget: &Budget,
    ) -> Result<u64, Stopped>;

    /// Roughly the core-seconds of all parts, if they may be too long to measure their pace by.
    fn forecast(&self, _budget: &Budget) -> Result<Option<f64>, Stopped> {
        Ok(None)
    }
}

/// The seconds that a search tree takes, by Knuth's method.
///
/// A `probe` plays random moves, and times a small subtree. That time, multiplied by the choices
/// that each move had, is on average the time of the whole. A dead end gives 0.
pub fn mean_of_probes(
    budget: &Budget,
    mut probe: impl FnMut() -> Result<f64, Stopped>,
) -> Result<f64, Stopped> {
    let started = budget.now();
    let (mut seconds, mut probes) = (0.0, 0.0);
    loop {
        seconds += probe()?;
        probes += 1.0;
        let (mean, spent) = (seconds / probes, budget.now() - started);
        if spent > MAX_PROBING || (mean > 0.0 && spent.as_secs_f64() > PROBING_SHARE * mean) {
            return Ok(mean);
        }
    }
}
