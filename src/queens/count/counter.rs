//! What every counting method offers.

use crate::budget::{Budget, Stopped};

/// A count split into numbered parts that can be done in any order, on any thread or machine.
///
/// Shards are sets of parts, and users store their results. So the numbering, and each part's
/// count, must depend on the board alone: never on the CPU, the threads or the memory.
pub trait Counter: Sync {
    /// Working memory that one thread reuses from part to part.
    type Scratch;

    /// How many parts there are. Some may be empty.
    fn parts(&self) -> u64;

    /// Fresh working memory.
    fn scratch(&self) -> Self::Scratch;

    /// The solutions that `part` stands for, symmetry weights included.
    fn count_part(
        &self,
        part: u64,
        scratch: &mut Self::Scratch,
        budget: &Budget,
    ) -> Result<u64, Stopped>;
}
