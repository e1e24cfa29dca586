//! Counts as jobs: finished ones are cached, and equal ones in flight share one computation.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::{Arc, Mutex};

use futures_util::FutureExt;
use futures_util::future::{BoxFuture, Shared, WeakShared};
use lru::LruCache;

use super::runner::Jobs;
use super::ticket::Lane;
use crate::api::Problem;
use crate::api::queens::count::{CountJob, Subject};
use crate::queens::count::{Count, Progress};

/// At about 200 bytes each, the cache stays under a mebibyte.
const CACHED_COUNTS: NonZero<usize> = NonZero::new(4096).unwrap();

/// A computation that runs for as long as anyone holds a share in it.
type Computation = BoxFuture<'static, Result<Count, Problem>>;

/// Starts counts. Clones share the cache and the computations.
#[derive(Clone)]
pub struct Counts {
    jobs: Jobs,
    state: Arc<Mutex<State>>,
}

struct State {
    finished: LruCache<Subject, Count>,
    in_flight: HashMap<Subject, (WeakShared<Computation>, Arc<Progress>)>,
}

/// One caller's share in a count. The count is cancelled when the last share is dropped.
pub struct Flight {
    pub is_cached: bool,
    pub progress: Arc<Progress>,
    /// Giving up on a clone of this leaves the count running.
    pub result: Shared<Computation>,
}

impl Counts {
    pub fn new(jobs: Jobs) -> Self {
        let state = State { finished: LruCache::sparse(CACHED_COUNTS), in_flight: HashMap::new() };
        Self { jobs, state: Arc::new(Mutex::new(state)) }
    }

    /// Finds the count in the cache (if `use_cache`), or joins an equal one, or starts a new one.
    pub fn start(&self, job: CountJob, use_cache: bool) -> Flight {
        let mut state = self.state.lock().expect("no panic under the lock");
        if let Some(&count) = state.finished.get(&job.subject).filter(|_| use_cache) {
            let result = async move { Ok(count) }.boxed().shared();
            return Flight { is_cached: true, progress: Arc::default(), result };
        }
        let running = state.in_flight.get(&job.subject);
        let running =
            running.and_then(|(weak, progress)| Some((weak.upgrade()?, progress.clone())));
        let (result, progress) = running.unwrap_or_else(|| self.launch(job, &mut state));
        Flight { is_cached: false, progress, result }
    }

    fn launch(&self, job: CountJob, state: &mut State) -> (Shared<Computation>, Arc<Progress>) {
        let (subject, progress) = (job.subject.clone(), Arc::new(Progress::default()));
        let computation = self.clone().compute(job, progress.clone()).boxed().shared();
        // An abandoned computation never reaches its end, so its entry is cleared here.
        state.in_flight.retain(|_, (weak, _)| weak.upgrade().is_some());
        state
            .in_flight
            .extend(computation.downgrade().map(|weak| (subject, (weak, progress.clone()))));
        (computation, progress)
    }

    /// Counts with no deadline: each caller that shares the count keeps its own.
    async fn compute(self, job: CountJob, progress: Arc<Progress>) -> Result<Count, Problem> {
        let subject = job.subject.clone();
        let count =
            self.jobs.run(Lane::Light, move |budget| Ok(job.count(&progress, &budget)?)).await;
        let mut state = self.state.lock().expect("no panic under the lock");
        state.in_flight.remove(&subject);
        if let Ok(count) = count {
            state.finished.put(subject, count);
        }
        count
    }
}
