//! Counting solutions: a [`Method`] splits the board into parts, and [`tally`] adds them up.

mod blocked;
mod fingerprint;
mod method;
mod progress;
mod shard;
mod tally;

pub use fingerprint::fingerprint;
pub use method::Method;
pub use progress::{Checkpoint, Progress};
pub use shard::{MAX_SHARDS, Shard, ShardError};
pub use tally::{REACH_CORE_SECONDS, tally};

use self::blocked::JoinLessBlocked;
pub use super::counter::Counter;
use super::frontier::{FrontierCounter, unique_from_total};
use super::join::Join;
use super::solve::{CompletionCounter, solve};
use super::{Board, SearchError};
use crate::budget::Budget;

/// The frontier counts this many free rows in well under a millisecond.
const QUICK_ROWS: u32 = 11;

/// Past this size the frontier takes weeks, and is no way out of a shortage of memory.
const FALLBACK_UP_TO_N: u32 = 23;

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

/// Counts the solutions of `board` by the fastest method.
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
    count_by(None, board, None, &Progress::default(), budget)
}

/// Counts `board`, or one `shard` of it, by `method` or else the fastest.
///
/// Other threads can watch `progress`. One that resumes needs the method of its checkpoint.
///
/// ```
/// use queenside::budget::Budget;
/// use queenside::queens::Board;
/// use queenside::queens::count::{Method, Progress, Shard, count_by};
///
/// let (board, mut total) = (Board::empty(13)?, 0);
/// for index in 0..4 {
///     let (shard, progress) = (Shard::new(index, 4)?, Progress::default());
///     total += count_by(Some(Method::Join), &board, Some(shard), &progress, &Budget::default())?.total;
///     assert_eq!(progress.done(), 1.0);
/// }
/// assert_eq!(total, 73_712);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn count_by(
    method: Option<Method>,
    board: &Board,
    shard: Option<Shard>,
    progress: &Progress,
    budget: &Budget,
) -> Result<Count, SearchError> {
    let Some(method) = method else {
        let by = |method| count_by(Some(method), board, shard, progress, budget);
        let fastest = Method::fastest_for(board, shard);
        // Shards must all be split by one method, so only a whole count can change it.
        let may_change =
            fastest == Method::Join && shard.is_none() && board.n() <= FALLBACK_UP_TO_N;
        return match by(fastest) {
            Err(SearchError::Memory(_)) if may_change => by(Method::Frontier),
            outcome => outcome,
        };
    };
    method.ensure_suits(board, shard)?;
    let share = shard.unwrap_or(Shard::WHOLE);
    let total = match method {
        Method::Join if board.is_plain() => {
            tally(&Join::new(board.n() as usize, budget)?, share, progress, budget)
        }
        Method::Join | Method::Frontier if is_proved_impossible(board, budget)? => Ok(0),
        Method::Join => tally(&JoinLessBlocked::new(board, budget)?, share, progress, budget),
        Method::Frontier => tally(&FrontierCounter::new(board), share, progress, budget),
        Method::Completion => {
            tally(&CompletionCounter::new(board, budget)?, share, progress, budget)
        }
    }?;
    let unique = (board.is_plain() && shard.is_none())
        .then(|| unique_from_total(board.n(), total, budget))
        .transpose()?;
    Ok(Count { total, unique, method })
}

/// Row order can take days to come upon a pigeonhole that the complete search sees at once.
fn is_proved_impossible(board: &Board, budget: &Budget) -> Result<bool, SearchError> {
    Ok(!board.is_plain() && board.free_rows() > QUICK_ROWS && solve(board, 0, budget)?.is_none())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::queens::Square;
    use crate::queens::testing::{seeded, squares};

    proptest! {
        #![proptest_config(seeded(30))]

        #[test]
        fn all_methods_agree_on_blocked_boards(
            (n, blocked) in (8..=12_u32).prop_flat_map(|n| (Just(n), squares(n, 0..=n))),
        ) {
            let (board, budget) = (Board::new(n, vec![], blocked).unwrap(), Budget::default());
            let by = |method| count_by(Some(method), &board, None, &Progress::default(), &budget).unwrap().total;
            assert_eq!([by(Method::Join), by(Method::Completion)], [by(Method::Frontier); 2]);
        }
    }

    #[test]
    fn a_count_that_no_cluster_could_finish_is_out_of_reach() {
        for (n, blocked) in [(60, vec![]), (100, vec![Square { row: 3, col: 4 }])] {
            let board = Board::new(n, vec![], blocked).unwrap();
            assert_eq!(count(&board, &Budget::default()), Err(SearchError::OutOfReach));
        }
    }
}
