//! How far a count has come, and how long it has to go.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

/// After this many parts, their pace says more than a forecast does.
const FAIR_SAMPLE_PARTS: u64 = 1000;

/// Written by the counting threads, and read from anywhere.
#[derive(Debug, Default)]
pub struct Progress {
    start: OnceLock<Start>,
    claimed: AtomicU64,
}

#[derive(Debug)]
struct Start {
    time: Instant,
    parts: u64,
    /// How long the count should take, if its parts are too long to measure by; otherwise 0.
    forecast_seconds: f64,
}

impl Progress {
    /// From 0 to 1. It is 1 only once a thread has found no part left to take.
    pub fn done(&self) -> f64 {
        self.start.get().map_or(0.0, |start| {
            (self.claimed.load(Ordering::Relaxed) as f64 / (start.parts + 1) as f64).min(1.0)
        })
    }

    /// An estimate of the time still to go, once there is something to go by.
    ///
    /// Parts under way count as done. So when they are long and there is no forecast, it is low.
    pub fn time_left(&self) -> Option<Duration> {
        let done = self.done();
        let start = self.start.get().filter(|_| done > 0.0)?;
        let elapsed = start.time.elapsed().as_secs_f64();
        let is_fair_sample = self.claimed.load(Ordering::Relaxed) >= FAIR_SAMPLE_PARTS;
        let whole = (elapsed / done).max(if is_fair_sample { 0.0 } else { start.forecast_seconds });
        Duration::try_from_secs_f64(whole - elapsed).ok()
    }

    pub(super) fn begin(&self, parts: u64, forecast_seconds: f64) {
        self.start.get_or_init(|| Start { time: Instant::now(), parts, forecast_seconds });
    }

    /// The next position that no thread has taken.
    pub(super) fn claim(&self) -> u64 {
        self.claimed.fetch_add(1, Ordering::Relaxed)
    }
}
