//! One client's wait for a count: its progress, its deadline, and giving up early.

use std::time::{Duration, Instant};

use indicatif::HumanDuration;
use serde::Serialize;
use utoipa::ToSchema;

use crate::api::context::milliseconds;
use crate::api::problem::Problem;
use crate::queens::count::Progress;

/// How often a count is looked at.
pub const UPDATE_EVERY: Duration = Duration::from_millis(100);

/// No count is refused on an estimate before it has run this long.
const TRIAL: Duration = Duration::from_millis(700);

/// Estimates are rough, so only a count this many times too long is hopeless.
const HOPELESS: u32 = 2;

/// How far a count has come.
#[derive(Serialize, ToSchema)]
#[schema(examples(json!({"done": 0.25, "eta_ms": 1800})))]
pub struct ProgressLine {
    /// From 0 to 1.
    done: f64,
    /// An estimate of the time left. Null until there is something to go by.
    eta_ms: Option<u64>,
}

impl ProgressLine {
    pub const FINISHED: Self = Self { done: 1.0, eta_ms: Some(0) };

    pub fn of(progress: &Progress) -> Self {
        let eta_ms = progress.time_left().map(|left| milliseconds(left) as u64);
        Self { done: progress.done(), eta_ms }
    }
}

/// One caller's clock.
#[derive(Clone, Copy)]
pub struct Watch {
    started: Instant,
    limit: Duration,
    /// The most that `limit` could be.
    cap: Option<Duration>,
}

impl Watch {
    pub(super) fn start(limit: Duration, cap: Option<Duration>) -> Self {
        Self { started: Instant::now(), limit, cap }
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn left(&self) -> Duration {
        self.limit.saturating_sub(self.elapsed())
    }

    /// Whether no early refusal is expected any more.
    pub fn is_hopeful(&self, progress: &Progress) -> bool {
        self.elapsed() > TRIAL || self.projected(progress).is_some_and(|wait| wait < self.limit)
    }

    /// Gives up on a count that is out of time, or would be even without its `competitors`:
    /// they may end at any moment, and leave it all the cores.
    pub fn check(&self, progress: &Progress, competitors: usize) -> Result<(), Problem> {
        let slack = HOPELESS * competitors.max(1) as u32;
        let is_hopeless = self.projected(progress).is_some_and(|wait| wait / slack > self.limit);
        if self.left().is_zero() || (self.elapsed() > TRIAL && is_hopeless) {
            return Err(self.refusal(progress));
        }
        Ok(())
    }

    /// This caller's whole wait, if the count goes on as it has.
    fn projected(&self, progress: &Progress) -> Option<Duration> {
        Some(self.elapsed() + progress.time_left()?)
    }

    pub(super) fn refusal(&self, progress: &Progress) -> Problem {
        let projected = self.projected(progress);
        let estimate = projected.map_or_else(
            || "it ran too briefly to estimate".to_owned(),
            |wait| format!("it would take an estimated {}, or more", rounded(wait)),
        );
        let advice = match self.cap {
            None => "Raise timeout_ms, split".to_owned(),
            Some(cap) if self.limit < cap && projected.is_none_or(|wait| wait <= cap) => {
                format!("Raise timeout_ms (up to {}), split", cap.as_millis())
            }
            Some(_) => "Split".to_owned(),
        };
        let problem = Problem::unprocessable(format!(
            "timeout_ms: this count cannot finish in {} ms; {estimate}. {advice} the count with \
             shard=I/K, or run `queenside count`, which has no time limit unless given one. For an \
             approximate number at once, ask /queens/{{n}}/estimate or `queenside estimate`",
            self.limit.as_millis(),
        ));
        problem.with_estimate_ms(projected.map(|wait| milliseconds(wait).round()))
    }
}

fn rounded(wait: Duration) -> String {
    if wait.as_secs() < 2 {
        format!("{} ms", wait.as_millis())
    } else {
        HumanDuration(wait).to_string()
    }
}
