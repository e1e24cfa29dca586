//! The reply that all trace routes share: paging, the summary and the three formats.

use std::time::Duration;

use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use utoipa::openapi::schema::ObjectBuilder;

use super::limit::EventLimit;
use crate::budget::{Budget, Stopped};
use crate::http::caching::Cacheable;
use crate::http::{App, Problem, openapi};
use crate::jobs::Load;
use crate::trace::{self, Event, Plain, Recorder, Totals, Trace, Window};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

/// An event with its values, its node in a graph and its text, averaged over a call and its return.
const BYTES_PER_EVENT: usize = 640;

/// How to write a trace: as events, as a tree for a terminal, or as a graph for Graphviz.
#[derive(Clone, Copy, Debug, Default, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub(in crate::http) enum TraceFormat {
    #[default]
    Json,
    Text,
    Dot,
}

impl TraceFormat {
    fn content_type(self) -> &'static str {
        match self {
            Self::Json => "application/json",
            Self::Text => "text/plain; charset=utf-8",
            Self::Dot => "text/vnd.graphviz; charset=utf-8",
        }
    }
}

/// One page of a run's events, with the summary of the whole run.
#[derive(Serialize, ToSchema)]
pub(in crate::http) struct TraceReply<Outcome> {
    #[schema(inline)]
    summary: Summary<Outcome>,
    /// Whether the run has no event after these.
    complete: bool,
    /// The `offset` of the next page, or null if there is none.
    #[schema(required)]
    next_offset: Option<u64>,
    events: Vec<Event>,
}

impl<Outcome> TraceReply<Outcome> {
    pub(super) fn new(trace: Trace, outcome: Outcome) -> Self {
        let next_offset = trace.next_offset();
        let summary = Summary { totals: trace.totals, outcome };
        Self { summary, complete: next_offset.is_none(), next_offset, events: trace.events }
    }
}

/// Covers the whole run, whichever page was asked for.
#[derive(Serialize, ToSchema)]
struct Summary<Outcome> {
    #[serde(flatten)]
    totals: Totals,
    #[serde(flatten)]
    outcome: Outcome,
}

/// The options that every trace route has.
pub(in crate::http) struct TraceView {
    pub offset: Option<u64>,
    pub limit: Option<EventLimit>,
    pub format: Option<TraceFormat>,
    pub timeout_ms: Option<u64>,
}

pub(in crate::http) fn timeout_schema() -> ObjectBuilder {
    openapi::timeout_ms(DEFAULT_TIMEOUT, "How long the whole run may take before it is refused.")
}

impl TraceView {
    /// Records `run` as a job, and replies with one page of it. The run's outcome joins the summary.
    ///
    /// `extra_bytes` is the memory that the run needs besides ordinary events.
    pub async fn reply<Outcome: Serialize>(
        self,
        app: &App,
        extra_bytes: usize,
        run: impl FnOnce(&mut Recorder, &Budget) -> Result<Outcome, Stopped> + Send + 'static,
    ) -> Result<Response, Problem> {
        let (limit, format) = (self.limit.unwrap_or_default(), self.format.unwrap_or_default());
        let window = Window { offset: self.offset.unwrap_or(0), limit: limit.events()? };
        let timeout = app.timeout(self.timeout_ms, DEFAULT_TIMEOUT)?;
        let bytes = window.limit as usize * BYTES_PER_EVENT + extra_bytes;
        let ticket = app.jobs.admit(Load::Heavy { bytes })?;
        let work = move |budget: &Budget| {
            let mut recorder = Recorder::new(window);
            let outcome = run(&mut recorder, budget)
                .map_err(|why| unfinished(why, recorder.totals(), timeout))?;
            let trace = recorder.finish();
            limit.check(&trace).map(|()| render(trace, outcome, format))
        };
        let body = ticket.reply(ticket.clone().run(timeout, work).await??);
        Ok((Cacheable, [(header::CONTENT_TYPE, format.content_type())], body).into_response())
    }
}

fn unfinished(why: Stopped, so_far: Totals, timeout: Duration) -> Problem {
    match why {
        Stopped::Cancelled => why.into(),
        Stopped::OutOfTime => Problem::unprocessable(format!(
            "timeout_ms: the run was still going after {} ms and {} calls, and a summary must \
             cover all of it; allow more time, or trace a smaller n or depth",
            timeout.as_millis(),
            so_far.calls
        )),
    }
}

fn render<Outcome: Serialize>(trace: Trace, outcome: Outcome, format: TraceFormat) -> Vec<u8> {
    let draw = match format {
        TraceFormat::Json => {
            return serde_json::to_vec(&TraceReply::new(trace, outcome)).expect("a trace is JSON");
        }
        TraceFormat::Text => trace::text,
        TraceFormat::Dot => trace::dot,
    };
    let summary = Summary { totals: trace.totals, outcome };
    draw(&trace.events, &caption(&trace, &summary)).into_bytes()
}

/// The summary as lines of text, and a warning if the drawing shows only part of the run.
fn caption(trace: &Trace, summary: &impl Serialize) -> Vec<String> {
    let Ok(Value::Object(measures)) = serde_json::to_value(summary) else {
        unreachable!("a summary is a JSON object")
    };
    let mut lines: Vec<_> =
        measures.iter().map(|(name, value)| format!("{name}: {}", Plain(value))).collect();
    let (shown, all) = (trace.events.len() as u64, trace.totals.events);
    if shown < all {
        let next = trace.next_offset().map(|next| format!("; the next page has offset={next}"));
        let (offset, next) = (trace.offset, next.unwrap_or_default());
        lines.push(format!("partial: {shown} of {all} events, from offset {offset}{next}"));
    }
    lines
}
