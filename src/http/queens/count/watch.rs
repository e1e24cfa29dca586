//! One client's wait for a count: its progress, its deadline, and giving up early.

use std::time::Duration;

use indicatif::HumanDuration;
use serde::Serialize;
use tokio::time::{Instant, timeout};
use utoipa::ToSchema;

use crate::http::{App, Problem};
use crate::jobs::counts::{CountError, Flight};
use crate::jobs::milliseconds;
use crate::queens::count::Report;

const UPDATE_EVERY: Duration = Duration::from_millis(100);

/// No count is refused on an estimate before it has run this long.
const TRIAL: Duration = Duration::from_millis(700);

/// Estimates are rough, so only a count this many times too long is hopeless.
const HOPELESS: u32 = 2;

/// How far a count has come.
#[derive(Serialize, ToSchema)]
#[schema(examples(json!({"done": 0.25, "eta_ms": 1800})))]
pub(super) struct ProgressLine {
    /// From 0 to 1.
    done: f64,
    /// An estimate of the time left. Null until there is something to go by.
    eta_ms: Option<u64>,
}

impl ProgressLine {
    pub const FINISHED: Self = Self { done: 1.0, eta_ms: Some(0) };
}

pub(super) enum Update {
    Progress(ProgressLine),
    Finished(Report),
}

pub(super) struct Watch {
    flight: Flight,
    started: Instant,
    limit: Duration,
    app: App,
}

impl Watch {
    pub fn new(flight: Flight, limit: Duration, app: App) -> Self {
        Self { flight, started: Instant::now(), limit, app }
    }

    pub async fn report(&self) -> Result<Report, Problem> {
        loop {
            if let Update::Finished(report) = self.next_update().await? {
                return Ok(report);
            }
        }
    }

    /// The first update after which no early refusal is expected.
    pub async fn first_hopeful_update(&self) -> Result<Update, Problem> {
        loop {
            let update = self.next_update().await?;
            let should_fit = self.projected().is_some_and(|wait| wait < self.limit);
            if should_fit || self.started.elapsed() > TRIAL || matches!(update, Update::Finished(_))
            {
                return Ok(update);
            }
        }
    }

    pub async fn next_update(&self) -> Result<Update, Problem> {
        let left = self.limit.saturating_sub(self.started.elapsed());
        if let Ok(report) = timeout(left.min(UPDATE_EVERY), self.flight.report()).await {
            return Ok(Update::Finished(report?));
        }
        let (elapsed, projected) = (self.started.elapsed(), self.projected());
        // The other jobs may end at any moment, and leave this one all the cores.
        let slack = HOPELESS * self.app.jobs.competitors().max(1) as u32;
        let is_hopeless = projected.is_some_and(|wait| wait / slack > self.limit);
        if elapsed >= self.limit || (elapsed > TRIAL && is_hopeless) {
            return Err(self.refusal(projected));
        }
        let progress = self.flight.progress();
        let eta_ms = progress.time_left().map(|left| milliseconds(left) as u64);
        Ok(Update::Progress(ProgressLine { done: progress.done(), eta_ms }))
    }

    /// This client's whole wait, if the count goes on as it has.
    fn projected(&self) -> Option<Duration> {
        Some(self.started.elapsed() + self.flight.progress().time_left()?)
    }

    fn refusal(&self, projected: Option<Duration>) -> Problem {
        let estimate = projected.map_or_else(
            || "it ran too briefly to estimate".to_owned(),
            |wait| format!("it would take an estimated {}, or more", rounded(wait)),
        );
        let cap = self.app.config.max_timeout;
        let advice = if self.limit < cap && projected.is_none_or(|wait| wait <= cap) {
            format!("Raise timeout_ms (up to {}), split", cap.as_millis())
        } else {
            "Split".to_owned()
        };
        let problem = Problem::unprocessable(format!(
            "timeout_ms: this count cannot finish in {} ms; {estimate}. {advice} the count with \
             shard=I/K, or run `queenside count`, which has no time limit",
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

impl From<CountError> for Problem {
    fn from(error: CountError) -> Self {
        match error {
            CountError::Job(error) => error.into(),
            CountError::Unfinished(error) => error.into(),
        }
    }
}
