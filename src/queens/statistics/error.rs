//! Why a board has no statistics.

use crate::budget::{Shortage, Stopped};
use crate::queens::SearchError;

/// Why [`squares`](fn@super::squares), [`sample`](fn@super::sample) or
/// [`estimate`](fn@super::estimate) gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StatisticsError {
    /// The budget ended, or a count is out of reach.
    #[error(transparent)]
    Search(#[from] SearchError),
    /// The board is past a limit.
    #[error("n: {what} must be at most {most}; ask about a smaller board")]
    TooLarge {
        /// What is limited.
        what: &'static str,
        /// The limit.
        most: u32,
    },
    /// Draws from the chain might not be uniform, and the board could not be counted.
    #[error(
        "blocked: the board is too constrained for a chain to be trusted, and too open to count in \
         the time; block fewer squares, fix more queens or raise timeout_ms, or use order=random \
         for solutions that are not uniform"
    )]
    Unmixed,
    /// The estimator's runs were too few, or too unlike, to show its error.
    #[error(
        "timeout_ms: the time did not suffice for an estimate whose error can be trusted; large or \
         tightly blocked boards need more, so raise timeout_ms, block fewer squares or fix more queens"
    )]
    Unsettled,
}

impl StatisticsError {
    /// Whether the budget's time ran out, or was sure to.
    pub fn is_out_of_time(self) -> bool {
        self == Stopped::OutOfTime.into()
    }
}

impl From<Stopped> for StatisticsError {
    fn from(why: Stopped) -> Self {
        Self::Search(why.into())
    }
}

impl From<Shortage> for StatisticsError {
    fn from(shortage: Shortage) -> Self {
        Self::Search(shortage.into())
    }
}

/// Refuses a `size` above `most`.
pub fn ensure_at_most(what: &'static str, size: u32, most: u32) -> Result<(), StatisticsError> {
    if size <= most { Ok(()) } else { Err(StatisticsError::TooLarge { what, most }) }
}

/// `None` for a count that would take too long, and any other failure as it is.
pub fn unless_too_long<T>(count: Result<T, SearchError>) -> Result<Option<T>, SearchError> {
    use SearchError::{OutOfReach, TooOpen};
    match count {
        Err(SearchError::Stopped(Stopped::OutOfTime) | OutOfReach | TooOpen) => Ok(None),
        other => other.map(Some),
    }
}
