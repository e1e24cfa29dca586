//! One call for each job.

use super::count::{Count, Method, Progress, Shard, Tally, forecast_core_seconds};
use super::frontier::{self, FrontierCounter};
use super::join::Join;
use super::solve::{self, CompletionCounter, Unfinished};
use super::{Board, SearchError};
use crate::budget::Budget;

impl From<Unfinished> for SearchError {
    fn from(error: Unfinished) -> Self {
        match error {
            Unfinished::Stopped(stopped) => stopped.into(),
            Unfinished::TooOpen => Self::TooOpen,
        }
    }
}

/// One solution, checked, or `None` if it is proved that there is none.
pub fn solve(board: &Board, seed: u64, budget: &Budget) -> Result<Option<Vec<u32>>, SearchError> {
    let bytes = solve::memory_needed(board, budget.cores().total());
    let _memory = (bytes > 1 << 18).then(|| budget.reserve(bytes)).transpose()?;
    Ok(solve::solve(board, seed, budget.simd(), budget)?)
}

/// Counts the solutions of `board`.
pub fn count(board: &Board, budget: &Budget) -> Result<Count, SearchError> {
    count_with(board, None, &Progress::default(), budget)
}

/// Counts the solutions of `board`, or of one shard of it, and reports to a fresh `progress`.
pub fn count_with(
    board: &Board,
    shard: Option<Shard>,
    progress: &Progress,
    budget: &Budget,
) -> Result<Count, SearchError> {
    let (n, simd, threads) = (board.n() as usize, budget.simd(), budget.cores().total());
    let tally = Tally { shard: shard.unwrap_or(Shard::WHOLE), threads, progress };
    let sharers = f64::from(tally.shard.count()) * threads as f64;
    let mut method = Method::fastest_for(board);
    let bytes = match method {
        Method::Join => Join::table_bytes(n) + threads * Join::scratch_bytes(n),
        Method::Frontier => 0,
        Method::Completion => CompletionCounter::memory_needed(board, threads),
    };
    let memory = budget.reserve(bytes);
    match memory {
        Err(_) if method == Method::Join && shard.is_none() => method = Method::Frontier,
        Err(shortage) => return Err(shortage.into()),
        Ok(_) => {}
    }
    let total = match method {
        Method::Join => tally.run(&Join::new(n, simd, budget)?, budget)?,
        Method::Frontier if !board.is_plain() && solve(board, 0, budget)?.is_none() => 0,
        Method::Frontier => {
            if board.is_plain() && n > *Join::SIZES.end() {
                progress.forecast(forecast_core_seconds(board, simd, budget)? / sharers);
            }
            tally.run(&FrontierCounter::new(board, simd), budget)?
        }
        Method::Completion => {
            let counter = CompletionCounter::new(board, simd, budget)?;
            if let Some(core_seconds) = counter.forecast_core_seconds(budget)? {
                progress.forecast(core_seconds / sharers);
            }
            tally.run(&counter, budget)?
        }
    };
    let unique = (board.is_plain() && shard.is_none())
        .then(|| frontier::unique_from_total(board.n(), total.into(), budget))
        .transpose()?;
    Ok(Count { total, unique: unique.map(|unique| unique as u64), method })
}
