//! One job's place on the server, which changes as the job grows.
//!
//! The job calls in through its budget. Where it has to wait, it waits right there, on its own
//! thread and with its clock stopped, so no work is lost and no solver knows of it.

use std::cell::Cell;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use rustix::time::{ClockId, clock_gettime};
use tokio::runtime::Handle;
use tokio::sync::OwnedSemaphorePermit;
use tokio_util::sync::CancellationToken;

use super::pool::Pool;
use super::slots;
use super::traffic::LightJob;
use crate::api::Problem;
use crate::budget::{Budget, MIB, Memory, Reservation, Shortage, Stopped, Supervisor};

/// A light job's allowance. It is CPU time, so that a busy machine promotes nothing.
const LIGHT_CPU_TIME: Duration = Duration::from_millis(20);
const LIGHT_BYTES: usize = 4 * MIB;

/// A thread is looked at this often, however often it checks its budget.
const LOOK_EVERY: Duration = Duration::from_millis(1);

/// A job this young may be nearly done, so it gives way to nobody.
const YOUNG: Duration = Duration::from_millis(200);

/// Until a job has had this much, giving way stops its clock: a crowd must not cost it its answer.
const SHORT_CPU_TIME: Duration = Duration::from_millis(250);

thread_local! {
    /// This thread's CPU time when its turn began. A thread that a solver starts begins at zero.
    static TURN_BEGAN: Cell<Duration> = const { Cell::new(Duration::ZERO) };
    static CPU_AT_LAST_LOOK: Cell<Duration> = const { Cell::new(Duration::ZERO) };
    static NEXT_LOOK: Cell<Option<Instant>> = const { Cell::new(None) };
}

/// The threads that a job starts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// A request. If it outgrows its allowance and no slot comes free, it is refused.
    Light,
    /// A later chunk of a stream. That is owed its end, so it takes further turns instead.
    Stream,
}

#[derive(Debug)]
pub(super) struct Ticket {
    pool: Arc<Pool>,
    lane: Lane,
    account: Memory,
    runtime: Handle,
    issued: Instant,
    /// While one of the job's threads waits, the others queue on this lock.
    place: Mutex<Option<Place>>,
    is_long: AtomicBool,
    waited_micros: AtomicU64,
    /// Having waited for memory in vain, a job that can do without is not held up again.
    has_given_up_on_memory: AtomicBool,
    refusal: OnceLock<Problem>,
    unwanted: CancellationToken,
}

/// A turn or a long job's slot.
#[derive(Debug)]
struct Place {
    _permit: OwnedSemaphorePermit,
    _light: Option<LightJob>,
}

impl Place {
    async fn turn(pool: &Pool, lane: Lane) -> Self {
        let (turns, light) = match lane {
            Lane::Light => (&pool.light_turns, Some(pool.traffic.light_job())),
            Lane::Stream => (&pool.stream_turns, None),
        };
        Self { _permit: turns.take_in_turn().await, _light: light }
    }
}

impl Ticket {
    /// Waits for the job's first turn.
    pub async fn issue(pool: Arc<Pool>, lane: Lane) -> Arc<Self> {
        let place = Place::turn(&pool, lane).await;
        Arc::new(Self {
            account: pool.memory.new_account(),
            pool,
            lane,
            runtime: Handle::current(),
            issued: Instant::now(),
            place: Mutex::new(Some(place)),
            is_long: false.into(),
            waited_micros: 0.into(),
            has_given_up_on_memory: false.into(),
            refusal: OnceLock::new(),
            unwanted: CancellationToken::new(),
        })
    }

    pub fn budget(self: &Arc<Self>) -> Budget {
        Budget::new(self.pool.cores.clone())
            .with_simd(self.pool.simd)
            .with_memory(self.pool.for_long_work(&self.account))
            .with_supervisor(self.clone())
    }

    /// Runs the job on this thread. One that was refused halfway has no result.
    pub fn run<T>(&self, work: impl FnOnce() -> Result<T, Problem>) -> Result<T, Problem> {
        /// A budget can outlive its job, so the place cannot wait for the ticket to be dropped.
        struct Leave<'a>(&'a Ticket);
        impl Drop for Leave<'_> {
            fn drop(&mut self) {
                *self.0.place() = None;
            }
        }
        let _leave = Leave(self);
        TURN_BEGAN.set(cpu_time());
        CPU_AT_LAST_LOOK.set(TURN_BEGAN.get());
        NEXT_LOOK.set(Some(Instant::now() + LOOK_EVERY));
        let outcome = work();
        self.refusal.get().cloned().map_or(outcome, Err)
    }

    pub fn stop_waiting(&self) {
        self.unwanted.cancel();
    }

    fn place(&self) -> MutexGuard<'_, Option<Place>> {
        self.place.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Moves the job to a long job's slot, or else as its lane says.
    fn promote(&self) {
        let mut place = self.place();
        if self.is_long.load(Relaxed) || self.refusal.get().is_some() {
            return;
        }
        let slot = match (self.pool.long_jobs.try_take(), self.lane) {
            (Some(slot), _) => Ok(slot),
            (None, Lane::Light) => self
                .wait_aside(&mut place, self.pool.long_jobs.take())
                .unwrap_or_else(|| Err(self.pool.long_jobs.full())),
            (None, Lane::Stream) => {
                TURN_BEGAN.set(cpu_time());
                return self.take_another_turn(&mut place);
            }
        };
        match slot {
            Ok(slot) => {
                *place = Some(Place { _permit: slot, _light: None });
                self.is_long.store(true, Relaxed);
            }
            Err(_) if self.pool.stopping.is_cancelled() => self.refuse(Stopped::Cancelled.into()),
            Err(full) => self.refuse(full),
        }
    }

    fn refuse(&self, problem: Problem) {
        self.refusal.get_or_init(|| problem);
    }

    fn take_another_turn(&self, place: &mut Option<Place>) {
        *place = None;
        *place = self.wait(Place::turn(&self.pool, self.lane));
    }

    /// Gives the job's turn to the next in line while it waits. `None` if the queue is full.
    fn wait_aside<T>(
        &self,
        place: &mut Option<Place>,
        event: impl Future<Output = T>,
    ) -> Option<T> {
        // A stream's thread is paid for with its slot.
        let _seat = match self.lane {
            Lane::Light => Some(self.pool.waiting_room.try_take()?),
            Lane::Stream => None,
        };
        *place = None;
        self.wait(event)
    }

    /// `None` if nobody wants the job any more.
    fn wait<T>(&self, event: impl Future<Output = T>) -> Option<T> {
        self.off_the_clock(|| self.runtime.block_on(self.unwanted.run_until_cancelled(event)))
    }

    fn off_the_clock<T>(&self, wait: impl FnOnce() -> T) -> T {
        let started = Instant::now();
        let outcome = wait();
        self.waited_micros.fetch_add(started.elapsed().as_micros() as u64, Relaxed);
        outcome
    }

    fn wait_for_memory(&self, memory: &Memory, bytes: usize) -> Result<Reservation, Shortage> {
        let mut place = self.place();
        let reserved = if self.is_long.load(Relaxed) {
            self.wait(slots::reserve(memory, bytes))
        } else {
            self.wait_aside(&mut place, slots::reserve(memory, bytes))
        };
        if place.is_none() {
            self.take_another_turn(&mut place);
        }
        let reserved = reserved.unwrap_or(Err(Shortage::InUse));
        self.has_given_up_on_memory.store(reserved.is_err(), Relaxed);
        reserved
    }
}

impl Supervisor for Ticket {
    fn poll(&self, now: Instant) -> bool {
        if NEXT_LOOK.get().is_none_or(|next| next <= now) {
            let (is_long, cpu_time) = (self.is_long.load(Relaxed), cpu_time());
            let used = cpu_time - CPU_AT_LAST_LOOK.replace(cpu_time);
            let used_in_turn = cpu_time - TURN_BEGAN.get();
            if !is_long && used_in_turn > LIGHT_CPU_TIME {
                self.promote();
            }
            if self.lane == Lane::Stream || is_long && now - self.waited() > self.issued + YOUNG {
                let give_way = || self.pool.traffic.give_way(used, self.pool.competitors());
                if used_in_turn < SHORT_CPU_TIME {
                    self.off_the_clock(give_way)
                } else {
                    give_way()
                }
            }
            NEXT_LOOK.set(Some(Instant::now() + LOOK_EVERY));
        }
        self.refusal.get().is_none()
    }

    fn reserve(&self, bytes: usize) -> Result<Reservation, Shortage> {
        let is_light = self.lane == Lane::Light && !self.is_long.load(Relaxed);
        let memory = if is_light && self.account.held().saturating_add(bytes) <= LIGHT_BYTES {
            self.pool.for_small_work(&self.account, bytes)
        } else {
            self.pool.for_long_work(&self.account)
        };
        memory.ensure_possible(bytes)?;
        if is_light && self.account.held() + bytes > LIGHT_BYTES {
            self.promote();
        }
        if self.refusal.get().is_some() {
            return Err(Shortage::InUse);
        }
        self.pool.gaps.make_room(&self.account, bytes);
        match memory.reserve(bytes) {
            Err(Shortage::InUse) if !self.has_given_up_on_memory.load(Relaxed) => {
                self.wait_for_memory(&memory, bytes)
            }
            outcome => outcome,
        }
    }

    fn waited(&self) -> Duration {
        Duration::from_micros(self.waited_micros.load(Relaxed))
    }
}

fn cpu_time() -> Duration {
    clock_gettime(ClockId::ThreadCPUTime).try_into().expect("CPU time is not negative")
}
