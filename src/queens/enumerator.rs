//! What a counting method offers if it visits each solution, and uniform draws built on that.

use super::counter::Counter;
use crate::budget::{Budget, Stopped};
use crate::random::Rng;

/// A [`Counter`] that can say which solutions a part stands for.
pub trait Enumerator: Counter {
    /// Counts `part`, and adds each of its solutions' queens to `squares`, which is in reading order.
    fn tally_part(
        &self,
        part: u64,
        squares: &mut [u64],
        scratch: &mut Self::Scratch,
        budget: &Budget,
    ) -> Result<u64, Stopped>;

    /// The solutions of `part` that have the ascending `ranks`, which may repeat.
    ///
    /// Seeds and stored cursors rest on this order, so it depends on the board alone.
    fn select(
        &self,
        part: u64,
        ranks: &[u64],
        scratch: &mut Self::Scratch,
        budget: &Budget,
    ) -> Result<Vec<Vec<u32>>, Stopped>;
}

/// `limit` independent, uniform draws from the solutions, given each part with its count.
///
/// There are none if there is no solution.
pub fn draw(
    enumerator: &impl Enumerator,
    counts: &[(u64, u64)],
    limit: usize,
    seed: u64,
    budget: &Budget,
) -> Result<Vec<Vec<u32>>, Stopped> {
    let total: u64 = counts.iter().map(|(_, count)| count).sum();
    if total == 0 {
        return Ok(Vec::new());
    }
    let mut rng = Rng::with_seed(seed);
    let mut draws: Vec<_> = (0..limit).map(|index| (rng.below_u64(total), index)).collect();
    draws.sort_unstable();
    let (ranks, indices): (Vec<_>, Vec<_>) = draws.into_iter().unzip();

    let (mut solutions, mut indices) = (vec![Vec::new(); limit], indices.into_iter());
    let (mut ranks, mut scratch) = (Ranks::new(&ranks), enumerator.scratch());
    for &(part, count) in counts {
        let Some(ranks) = ranks.within(count) else { continue };
        let selected = enumerator.select(part, &ranks, &mut scratch, budget)?;
        selected.into_iter().zip(&mut indices).for_each(|(cols, index)| solutions[index] = cols);
    }
    Ok(solutions)
}

/// Ascending ranks, to be shared out among consecutive groups of solutions.
pub struct Ranks<'a> {
    rest: &'a [u64],
    /// The rank of the next group's first solution.
    first: u64,
}

impl<'a> Ranks<'a> {
    pub fn new(ranks: &'a [u64]) -> Self {
        Self { rest: ranks, first: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    /// Passes a group of `count` solutions. Returns the ranks in it, from its start, if it has any.
    pub fn within(&mut self, count: u64) -> Option<Vec<u64>> {
        let first = self.first;
        self.first += count;
        let own;
        (own, self.rest) = self.rest.split_at(self.rest.partition_point(|&rank| rank < self.first));
        (!own.is_empty()).then(|| own.iter().map(|rank| rank - first).collect())
    }
}
