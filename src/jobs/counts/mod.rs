//! Counts as jobs: finished ones are cached, and equal ones in flight share one computation.

mod plan;
mod tables;

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use fearless_simd::Level;
use futures_util::FutureExt;
use futures_util::future::{BoxFuture, Shared, WeakShared};
use lru::LruCache;

use self::plan::Plan;
use self::tables::JoinTables;
use super::{JobError, Jobs, milliseconds};
use crate::queens::Board;
use crate::queens::count::{Count, Progress, Report, SHARD_FORMAT, Shard, fingerprint};
use crate::queens::solve::Unfinished;

/// At about 200 bytes each, the cache stays under a mebibyte.
const CACHED_COUNTS: NonZero<usize> = NonZero::new(4096).unwrap();

/// Why a count gave no number.
#[derive(Clone, Debug, thiserror::Error)]
pub enum CountError {
    #[error(transparent)]
    Job(#[from] JobError),
    #[error(transparent)]
    Unfinished(#[from] Unfinished),
}

/// What to count.
pub struct CountRequest {
    board: Board,
    key: Key,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Key {
    problem: String,
    shard: Option<Shard>,
}

impl CountRequest {
    /// This hashes the board, so a large one belongs on a blocking thread.
    pub fn new(board: Board, shard: Option<Shard>) -> Self {
        Self { key: Key { problem: fingerprint(&board), shard }, board }
    }
}

/// A computation that runs for as long as anyone holds a share in it.
type Computation = BoxFuture<'static, Result<Count, CountError>>;

/// Starts counts. Clones share the cache, the computations and the join's tables.
#[derive(Clone)]
pub struct Counts {
    jobs: Jobs,
    simd: Level,
    state: Arc<Mutex<State>>,
}

struct State {
    finished: LruCache<Key, Count>,
    in_flight: HashMap<Key, (WeakShared<Computation>, Arc<Progress>)>,
    tables: JoinTables,
}

impl Counts {
    pub fn new(jobs: Jobs, simd: Level) -> Self {
        let state = State {
            finished: LruCache::sparse(CACHED_COUNTS),
            in_flight: HashMap::new(),
            tables: JoinTables::default(),
        };
        Self { jobs, simd, state: Arc::new(Mutex::new(state)) }
    }

    /// Finds the count in the cache (if `use_cache`), or joins an equal one, or admits a new one.
    pub fn start(&self, request: CountRequest, use_cache: bool) -> Result<Flight, JobError> {
        let CountRequest { board, key } = request;
        let n = board.n();
        let mut state = self.state.lock().expect("no panic under the lock");
        let cached = state.finished.get(&key).copied().filter(|_| use_cache);
        let running = state
            .in_flight
            .get(&key)
            .and_then(|(weak, progress)| Some((weak.upgrade()?, progress.clone())));
        let (computation, progress) = match (cached, running) {
            (Some(count), _) => (async move { Ok(count) }.boxed().shared(), Arc::default()),
            (None, Some(running)) => running,
            (None, None) => {
                let plan = Plan::admit(board, key.shard, &self.jobs, &mut state.tables)?;
                self.launch(plan, key.clone(), &mut state)
            }
        };
        Ok(Flight {
            n,
            key,
            cached: cached.is_some(),
            started: Instant::now(),
            computation,
            progress,
        })
    }

    fn launch(
        &self,
        plan: Plan,
        key: Key,
        state: &mut State,
    ) -> (Shared<Computation>, Arc<Progress>) {
        let progress = Arc::new(Progress::default());
        let counting = plan.run(self.simd, progress.clone());
        let (shared_state, finished_key) = (self.state.clone(), key.clone());
        let computation = async move {
            let count = counting.await;
            let mut state = shared_state.lock().expect("no panic under the lock");
            state.in_flight.remove(&finished_key);
            count.inspect(|&count| _ = state.finished.put(finished_key, count))
        };
        let computation = computation.boxed().shared();
        // An abandoned computation never reaches its end, so its entry is cleared here.
        state.in_flight.retain(|_, (weak, _)| weak.upgrade().is_some());
        state.in_flight.extend(computation.downgrade().map(|weak| (key, (weak, progress.clone()))));
        (computation, progress)
    }
}

/// One caller's share in a count. The count is cancelled when the last share is dropped.
pub struct Flight {
    n: u32,
    key: Key,
    cached: bool,
    started: Instant,
    computation: Shared<Computation>,
    progress: Arc<Progress>,
}

impl Flight {
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Waits for the result. Giving up on this future leaves the count running.
    pub async fn report(&self) -> Result<Report, CountError> {
        let Count { total, unique, method } = self.computation.clone().await?;
        let shard = self.key.shard;
        Ok(Report {
            n: self.n,
            total,
            total_text: total.to_string(),
            unique,
            cached: self.cached,
            elapsed_ms: milliseconds(self.started.elapsed()),
            method,
            shard,
            problem: shard.map(|_| self.key.problem.clone()),
            format: shard.map(|_| SHARD_FORMAT),
        })
    }
}
