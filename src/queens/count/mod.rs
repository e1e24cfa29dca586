//! Counting solutions: a [`Method`] splits the board into parts, and [`tally`] adds them up.

mod fingerprint;
mod method;
mod progress;
mod shard;
mod tables;
mod tally;

pub use fingerprint::fingerprint;
pub use method::Method;
pub use progress::Progress;
pub use shard::{MAX_SHARDS, Shard, ShardError};
pub use tally::{REACH_CORE_SECONDS, tally};

pub use super::counter::Counter;
use super::frontier::{FrontierCounter, unique_from_total};
use super::solve::{CompletionCounter, solve};
use super::{Board, SearchError};
use crate::budget::Budget;

/// The frontier counts this many free rows in well under a millisecond.
const QUICK_ROWS: u32 = 11;

/// What a finished count found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    /// The number of solutions.
    pub total: u64,
    /// The solutions up to rotation and reflection, for the whole of a plain board.
    pub unique: Option<u64>,
    /// The method that counted them.
    pub method: Method,
}

/// Counts the solutions of `board` by the fastest method that the budget's memory allows.
///
/// ```
/// use queenside::budget::Budget;
/// use queenside::queens::{Board, count};
///
/// let count = count(&Board::empty(14)?, &Budget::default())?;
/// assert_eq!((count.total, count.unique), (365_596, Some(45_752)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn count(board: &Board, budget: &Budget) -> Result<Count, SearchError> {
    count_with(board, None, &Progress::default(), budget)
}

/// [`count()`], or one `shard` of it. Other threads can watch `progress`, which must be fresh.
///
/// ```
/// use queenside::budget::Budget;
/// use queenside::queens::Board;
/// use queenside::queens::count::{Progress, Shard, count_with};
///
/// let (board, mut total) = (Board::empty(13)?, 0);
/// for index in 0..4 {
///     let (shard, progress) = (Shard::new(index, 4)?, Progress::default());
///     total += count_with(&board, Some(shard), &progress, &Budget::default())?.total;
///     assert_eq!(progress.done(), 1.0);
/// }
/// assert_eq!(total, 73_712);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn count_with(
    board: &Board,
    shard: Option<Shard>,
    progress: &Progress,
    budget: &Budget,
) -> Result<Count, SearchError> {
    let total_by = |method| total(method, board, shard.unwrap_or(Shard::WHOLE), progress, budget);
    let (method, total) = match Method::fastest_for(board) {
        Method::Join => match total_by(Method::Join) {
            // Shards must all be split by one method, so only a whole count can change it.
            Err(SearchError::Memory(_)) if shard.is_none() => {
                (Method::Frontier, total_by(Method::Frontier)?)
            }
            total => (Method::Join, total?),
        },
        method => (method, total_by(method)?),
    };
    let unique = (board.is_plain() && shard.is_none())
        .then(|| unique_from_total(board.n(), total, budget))
        .transpose()?;
    Ok(Count { total, unique, method })
}

fn total(
    method: Method,
    board: &Board,
    shard: Shard,
    progress: &Progress,
    budget: &Budget,
) -> Result<u64, SearchError> {
    match method {
        Method::Join => {
            tally(&*tables::shared(board.n() as usize, budget)?, shard, progress, budget)
        }
        Method::Frontier if is_proved_impossible(board, budget)? => Ok(0),
        Method::Frontier => tally(&FrontierCounter::new(board), shard, progress, budget),
        Method::Completion => {
            tally(&CompletionCounter::new(board, budget)?, shard, progress, budget)
        }
    }
}

/// Row order can take days to come upon a pigeonhole that the complete search sees at once.
fn is_proved_impossible(board: &Board, budget: &Budget) -> Result<bool, SearchError> {
    Ok(!board.is_plain() && board.free_rows() > QUICK_ROWS && solve(board, 0, budget)?.is_none())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::{Memory, Shortage};
    use crate::queens::Square;

    #[test]
    fn without_memory_for_the_join_only_a_whole_count_changes_method() {
        let (board, budget) =
            (Board::empty(15).unwrap(), Budget::default().with_memory(Memory::new(0)));
        let expected = Count { total: 2_279_184, unique: Some(285_053), method: Method::Frontier };
        assert_eq!(count(&board, &budget), Ok(expected));
        let shard = count_with(&board, Some(Shard::WHOLE), &Progress::default(), &budget);
        assert!(matches!(shard, Err(SearchError::Memory(Shortage::TooBig { .. }))), "{shard:?}");
    }

    #[test]
    fn a_count_that_no_cluster_could_finish_is_out_of_reach() {
        for (n, blocked) in [(60, vec![]), (100, vec![Square { row: 3, col: 4 }])] {
            let board = Board::new(n, vec![], blocked).unwrap();
            assert_eq!(count(&board, &Budget::default()), Err(SearchError::OutOfReach));
        }
    }
}
