//! Counting a board with a few blocked squares as the empty board, less what they take away.

use crate::budget::{Budget, Stopped};
use crate::queens::counter::Counter;
use crate::queens::frontier::{FrontierCounter, Kernel};
use crate::queens::join::{self, Join};
use crate::queens::{Board, SearchError};

/// Negative parts, and then the join's. Each blocked square takes away the solutions that have a
/// queen there and none on the blocked squares before it.
pub(super) struct JoinLessBlocked {
    join: Join,
    lost: Vec<FrontierCounter>,
}

impl JoinLessBlocked {
    /// `board` has no fixed queen, and a size that the join can count.
    pub fn new(board: &Board, budget: &Budget) -> Result<Self, SearchError> {
        let lost = board.blocked().iter().enumerate().map(|(index, &square)| {
            let with_queen = Board::new(board.n(), vec![square], board.blocked()[..index].to_vec());
            FrontierCounter::new(&with_queen.expect("a board's blocked squares differ"))
        });
        Ok(Self { join: Join::new(board.n() as usize, budget)?, lost: lost.collect() })
    }
}

impl Counter for JoinLessBlocked {
    type Scratch = (join::Scratch, Kernel);

    fn parts(&self) -> u64 {
        self.join.parts() + self.lost.iter().map(Counter::parts).sum::<u64>()
    }

    fn scratch_bytes(&self) -> usize {
        self.join.scratch_bytes() + self.lost.iter().map(Counter::scratch_bytes).max().unwrap_or(0)
    }

    fn scratch(&self) -> Self::Scratch {
        (self.join.scratch(), Kernel::default())
    }

    fn count_part(
        &self,
        mut part: u64,
        (scratch, kernel): &mut Self::Scratch,
        budget: &Budget,
    ) -> Result<u64, Stopped> {
        for lost in &self.lost {
            if part < lost.parts() {
                return Ok(lost.count_part(part, kernel, budget)?.wrapping_neg());
            }
            part -= lost.parts();
        }
        self.join.count_part(part, scratch, budget)
    }

    fn forecast(&self, budget: &Budget) -> Result<Option<f64>, Stopped> {
        let Some(whole) = self.join.forecast(budget)? else { return Ok(None) };
        // Each square costs about as much as the first.
        let first = self.lost.first().map(|lost| lost.forecast(budget)).transpose()?.flatten();
        Ok(Some(whole + first.unwrap_or(0.0) * self.lost.len() as f64))
    }
}
