//! How far a count has come, and how long it has to go.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

/// Over this many parts, their pace takes over from a forecast.
const FAIR_SAMPLE_PARTS: u64 = 1000;

/// A point from which a count can go on. It holds only for the same board, shard and method.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Checkpoint {
    /// How many parts are done, from the first and without a gap.
    pub parts: u64,
    /// Their sum, modulo 2^64.
    pub subtotal: u64,
}

/// Written by the counting threads, and read from anywhere. Each count needs one of its own.
#[derive(Debug, Default)]
pub struct Progress {
    start: OnceLock<Start>,
    claimed: AtomicU64,
    resumed: Checkpoint,
    /// Only a count that may be resumed pays for the lock.
    journal: Option<Mutex<Journal>>,
}

#[derive(Debug)]
struct Start {
    time: Instant,
    parts: u64,
    /// How long each part should take, if they are too long to measure by.
    forecast_pace: Option<f64>,
}

#[derive(Debug)]
struct Journal {
    checkpoint: Checkpoint,
    /// The counts of the parts that are done, beyond one that is not.
    ahead: BTreeMap<u64, u64>,
}

impl Progress {
    /// Makes a count go on from `checkpoint`, and keep a new one. The default starts afresh.
    pub fn resuming(checkpoint: Checkpoint) -> Self {
        let journal = Some(Mutex::new(Journal { checkpoint, ahead: BTreeMap::new() }));
        Self {
            start: OnceLock::new(),
            claimed: checkpoint.parts.into(),
            resumed: checkpoint,
            journal,
        }
    }

    /// The latest point to go on from. It moves only if this was made by [`Progress::resuming`].
    pub fn checkpoint(&self) -> Checkpoint {
        self.journal.as_ref().map_or(self.resumed, |journal| {
            journal.lock().expect("no panic under the lock").checkpoint
        })
    }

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
        let (start, claimed) = (self.start.get()?, self.claimed.load(Ordering::Relaxed));
        let sample = (claimed - self.resumed.parts) as f64;
        let measured = start.time.elapsed().as_secs_f64() / sample;
        let trust = (sample / FAIR_SAMPLE_PARTS as f64).min(1.0);
        let pace = start.forecast_pace.map_or(measured, |it| it + trust * (measured - it));
        Duration::try_from_secs_f64(pace * (start.parts + 1).saturating_sub(claimed) as f64).ok()
    }

    /// Starts the clock, and returns the subtotal that the count goes on from.
    pub(super) fn begin(&self, parts: u64, forecast_pace: Option<f64>) -> u64 {
        self.start.get_or_init(|| Start { time: Instant::now(), parts, forecast_pace });
        self.resumed.subtotal
    }

    /// The next position that no thread has taken.
    pub(super) fn claim(&self) -> u64 {
        self.claimed.fetch_add(1, Ordering::Relaxed)
    }

    /// Notes the `count` of the part at a position that was claimed.
    pub(super) fn finish(&self, position: u64, count: u64) {
        let Some(journal) = &self.journal else { return };
        let Journal { checkpoint, ahead } = &mut *journal.lock().expect("no panic under the lock");
        ahead.insert(position, count);
        while let Some(count) = ahead.remove(&checkpoint.parts) {
            checkpoint.parts += 1;
            checkpoint.subtotal = checkpoint.subtotal.wrapping_add(count);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_checkpoint_never_passes_a_part_that_is_under_way() {
        let progress = Progress::resuming(Checkpoint { parts: 5, subtotal: 100 });
        let [first, second] = [(); 2].map(|()| progress.claim());
        progress.finish(second, 20);
        assert_eq!(progress.checkpoint(), Checkpoint { parts: 5, subtotal: 100 });
        progress.finish(first, 3);
        assert_eq!(progress.checkpoint(), Checkpoint { parts: 7, subtotal: 123 });
    }
}
