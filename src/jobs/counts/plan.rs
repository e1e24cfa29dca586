//! Fitting a count into the memory that is free, and running it.

use std::sync::Arc;
use std::time::Duration;

use fearless_simd::Level;

use super::CountError;
use super::tables::{JoinTables, Table};
use crate::budget::Budget;
use crate::jobs::{JobError, Jobs, Load, Ticket};
use crate::queens::Board;
use crate::queens::count::{Count, Method, Progress, Shard, Tally, forecast_core_seconds};
use crate::queens::frontier::{self, FrontierCounter};
use crate::queens::join::Join;
use crate::queens::solve::{self, CompletionCounter, Unfinished};

/// The frontier counts this many free rows in well under a millisecond.
const LIGHT_ROWS: u32 = 11;

/// From this size on, a plain board's parts take too long to estimate by.
const FORECAST_FROM_N: u32 = 24;

/// A count that has been admitted.
pub(super) struct Plan {
    ticket: Ticket,
    work: Work,
}

struct Work {
    board: Board,
    shard: Option<Shard>,
    threads: usize,
    engine: Engine,
}

enum Engine {
    Join(Arc<Table>),
    Frontier,
    Completion,
}

impl Plan {
    pub fn admit(
        board: Board,
        shard: Option<Shard>,
        jobs: &Jobs,
        tables: &mut JoinTables,
    ) -> Result<Self, JobError> {
        let threads = jobs.threads();
        let heavy = |bytes| jobs.admit(Load::Heavy { bytes });
        let on_frontier = || {
            let is_light = board.free_rows() <= LIGHT_ROWS;
            let ticket = if is_light {
                jobs.admit(Load::Light)
            } else {
                heavy(threads * frontier::SCRATCH_BYTES)
            };
            ticket.map(|ticket| (ticket, threads, Engine::Frontier))
        };
        let (ticket, threads, engine) = match Method::fastest_for(&board) {
            Method::Join => match admit_join(board.n() as usize, jobs, tables) {
                // Shards must all be split by one method, so only a whole count can change it.
                Err(JobError::TooBig { .. } | JobError::MemoryInUse) if shard.is_none() => {
                    on_frontier()?
                }
                admitted => admitted?,
            },
            Method::Frontier => on_frontier()?,
            Method::Completion => (
                heavy(board.bytes() + CompletionCounter::memory_needed(&board, threads))?,
                threads,
                Engine::Completion,
            ),
        };
        Ok(Self { ticket, work: Work { board, shard, threads, engine } })
    }

    /// Counts with no deadline: each caller that shares the count keeps its own.
    pub async fn run(self, simd: Level, progress: Arc<Progress>) -> Result<Count, CountError> {
        let Self { ticket, work } = self;
        Ok(ticket.run(Duration::MAX, move |budget| work.count(simd, &progress, budget)).await??)
    }
}

/// Admits the join on as many threads as have room for their working memory.
fn admit_join(
    n: usize,
    jobs: &Jobs,
    tables: &mut JoinTables,
) -> Result<(Ticket, usize, Engine), JobError> {
    let (memory, scratch) = (jobs.memory(), Join::scratch_bytes(n));
    memory.ensure_possible(Join::table_bytes(n) + scratch)?;
    let table = tables.reserve(n, memory)?;
    let threads = ((memory.capacity() - memory.reserved()) / scratch).clamp(1, jobs.threads());
    Ok((jobs.admit(Load::Heavy { bytes: threads * scratch })?, threads, Engine::Join(table)))
}

impl Work {
    fn count(
        &self,
        simd: Level,
        progress: &Progress,
        budget: &Budget,
    ) -> Result<Count, Unfinished> {
        let Self { board, threads, .. } = self;
        let tally =
            Tally { shard: self.shard.unwrap_or(Shard::WHOLE), threads: *threads, progress };
        let sharers = f64::from(tally.shard.count()) * *threads as f64;
        let (method, total) = match &self.engine {
            Engine::Join(table) => {
                (Method::Join, tally.run(&*table.get_or_build(simd, budget)?, budget)?)
            }
            // Row order can take days to come upon a pigeonhole that the complete search sees at once.
            Engine::Frontier
                if !board.is_plain()
                    && board.free_rows() > LIGHT_ROWS
                    && solve::solve(board, 0, simd, budget)?.is_none() =>
            {
                (Method::Frontier, 0)
            }
            Engine::Frontier => {
                if board.is_plain() && board.n() >= FORECAST_FROM_N {
                    progress.forecast(forecast_core_seconds(board, simd, budget)? / sharers);
                }
                (Method::Frontier, tally.run(&FrontierCounter::new(board, simd), budget)?)
            }
            Engine::Completion => {
                let counter = CompletionCounter::new(board, simd, budget)?;
                if let Some(core_seconds) = counter.forecast_core_seconds(budget)? {
                    progress.forecast(core_seconds / sharers);
                }
                (Method::Completion, tally.run(&counter, budget)?)
            }
        };
        let unique = (board.is_plain() && self.shard.is_none())
            .then(|| frontier::unique_from_total(board.n(), total.into(), budget))
            .transpose()?;
        Ok(Count { total, unique: unique.map(|unique| unique as u64), method })
    }
}
