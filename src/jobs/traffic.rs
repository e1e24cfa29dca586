//! Making long work give way to a burst of small requests.
//!
//! The system shares the cores out by threads, so beside sixteen long jobs a burst would get a
//! fraction of them. A thread's priority cannot be raised again once it is lowered, and blocking
//! threads are reused. So long work sleeps instead, for as long as the burst lasts.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::thread::sleep;
use std::time::{Duration, Instant};

/// Requests that arrive closer together than this build up a burst.
const SPACING_MICROS: u64 = 1000;

/// It takes this many of them to start one, and at most this many count towards its length.
const BURST_ARRIVALS: u64 = 8;
const REMEMBERED_ARRIVALS: u64 = 60;

/// Most bursts are over by then. Traffic that lasts longer must leave long work a fair share.
const FRESH_MICROS: u64 = 300_000;

/// Long work keeps one part in this many of the cores.
const SHARE_IN_FRESH_BURST: u32 = 16;
const SHARE_WHILE_QUEUEING: u32 = 4;
const SHARE_IN_BURST: u32 = 2;

/// A sleeper looks this often whether the burst is over.
const NAP: Duration = Duration::from_millis(4);

/// The longest sleep, since a sleeper sees neither its deadline nor its client leaving.
const MAX_PAUSE: Duration = Duration::from_millis(80);

/// How much light work there is.
#[derive(Debug)]
pub(super) struct Traffic {
    cores: usize,
    started: Instant,
    /// When the arrivals so far would have ended if they had kept their spacing.
    busy_until_micros: AtomicU64,
    /// The last arrival that found the server quiet.
    busy_since_micros: AtomicU64,
    light_jobs: AtomicUsize,
}

/// A light job that has a turn or is waiting for one, until this is dropped.
#[derive(Debug)]
pub(super) struct LightJob(Arc<Traffic>);

impl Traffic {
    pub fn new(cores: usize) -> Self {
        Self {
            cores,
            started: Instant::now(),
            busy_until_micros: 0.into(),
            busy_since_micros: 0.into(),
            light_jobs: 0.into(),
        }
    }

    pub fn arrive(&self) {
        let now = self.now_micros();
        let latest = now + REMEMBERED_ARRIVALS * SPACING_MICROS;
        let extend = |until: u64| latest.min(until.max(now) + SPACING_MICROS);
        if self.busy_until_micros.update(Relaxed, Relaxed, extend) < now {
            self.busy_since_micros.store(now, Relaxed);
        }
    }

    pub fn light_job(self: &Arc<Self>) -> LightJob {
        self.arrive();
        self.light_jobs.fetch_add(1, Relaxed);
        LightJob(self.clone())
    }

    /// Sleeps off the CPU time that one of several `competitors` has just used beyond its share.
    pub fn give_way(&self, used: Duration, competitors: usize) {
        let started = Instant::now();
        while let Some(share) = self.share_of_long_work() {
            let period = used * share * competitors as u32 / self.cores as u32;
            match period.saturating_sub(used).min(MAX_PAUSE).checked_sub(started.elapsed()) {
                Some(left) if !left.is_zero() => sleep(left.min(NAP)),
                _ => return,
            }
        }
    }

    fn share_of_long_work(&self) -> Option<u32> {
        let now = self.now_micros();
        let is_queueing = self.light_jobs.load(Relaxed) > self.cores;
        let is_burst = self.busy_until_micros.load(Relaxed) > now + BURST_ARRIVALS * SPACING_MICROS;
        let is_fresh = now < self.busy_since_micros.load(Relaxed) + FRESH_MICROS;
        match (is_queueing, is_burst) {
            (false, false) => None,
            _ if is_fresh => Some(SHARE_IN_FRESH_BURST),
            (true, _) => Some(SHARE_WHILE_QUEUEING),
            (false, true) => Some(SHARE_IN_BURST),
        }
    }

    fn now_micros(&self) -> u64 {
        self.started.elapsed().as_micros() as u64
    }
}

impl Drop for LightJob {
    fn drop(&mut self) {
        self.0.light_jobs.fetch_sub(1, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_work_gives_way_only_while_light_work_queues() {
        let traffic = Arc::new(Traffic::new(2));
        let mut jobs = vec![traffic.light_job(), traffic.light_job()];
        assert_eq!(traffic.share_of_long_work(), None);
        jobs.push(traffic.light_job());
        let started = Instant::now();
        traffic.give_way(Duration::from_millis(1), 8);
        assert!(started.elapsed() >= Duration::from_millis(15));
        jobs.clear();
        assert_eq!(traffic.share_of_long_work(), None);
    }
}
