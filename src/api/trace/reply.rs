//! The reply that all trace routes share: paging, the summary and the three formats.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use utoipa::openapi::schema::ObjectBuilder;

use super::limit::EventLimit;
use crate::api::context::Context;
use crate::api::problem::Problem;
use crate::api::reply::{Media, Reply};
use crate::api::schema;
use crate::budget::{Budget, Stopped};
use crate::trace::{self, Event, Plain, Recorder, Totals, Trace, Window};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

/// An event with its values, its node in a graph and its text, averaged over a call and its return.
const BYTES_PER_EVENT: usize = 640;

/// How to write a trace: as events, as a tree for a terminal, or as a graph for Graphviz.
#[derive(Clone, Copy, Debug, Default, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub(in crate::api) enum TraceFormat {
    #[default]
    Json,
    Text,
    Dot,
}

pub(super) const FORMATS: &[Media] = &[Media::TEXT, Media::DOT];

/// One page of a run's events, with the summary of the whole run.
#[derive(Serialize, ToSchema)]
pub(in crate::api) struct TraceReply<Outcome> {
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
#[derive(Deserialize, ToSchema)]
pub(super) struct TraceView {
    /// The number of events to skip.
    offset: Option<u64>,
    limit: Option<EventLimit>,
    format: Option<TraceFormat>,
    #[schema(schema_with = timeout_schema)]
    timeout_ms: Option<u64>,
}

fn timeout_schema() -> ObjectBuilder {
    schema::timeout_ms(DEFAULT_TIMEOUT, "How long the whole run may take before it is refused.")
}

impl TraceView {
    /// Records `run`, and replies with one page of it. The run's outcome joins the summary.
    ///
    /// `extra_bytes` is the memory that the run needs besides ordinary events.
    pub fn reply<Outcome: Serialize>(
        self,
        context: &Context,
        extra_bytes: usize,
        run: impl FnOnce(&mut Recorder, &Budget) -> Result<Outcome, Stopped>,
    ) -> Result<Reply<TraceReply<Outcome>>, Problem> {
        let (limit, format) = (self.limit.unwrap_or_default(), self.format.unwrap_or_default());
        let window = Window { offset: self.offset.unwrap_or(0), limit: limit.events()? };
        let timeout = context.time_limit(self.timeout_ms, DEFAULT_TIMEOUT)?;
        let memory =
            context.budget.reserve(window.limit as usize * BYTES_PER_EVENT + extra_bytes)?;
        let mut recorder = Recorder::new(window);
        let outcome = run(&mut recorder, &context.budget.within(timeout))
            .map_err(|why| unfinished(why, recorder.totals(), timeout))?;
        let trace = recorder.finish();
        limit.check(&trace)?;
        Ok(render(trace, outcome, format).holding(memory))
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

fn render<Outcome: Serialize>(
    trace: Trace,
    outcome: Outcome,
    format: TraceFormat,
) -> Reply<TraceReply<Outcome>> {
    let (media, draw): (_, fn(&_, &_) -> _) = match format {
        TraceFormat::Json => return Reply::json(TraceReply::new(trace, outcome)),
        TraceFormat::Text => (Media::TEXT, trace::text),
        TraceFormat::Dot => (Media::DOT, trace::dot),
    };
    let summary = Summary { totals: trace.totals, outcome };
    Reply::drawn(media, draw(&trace.events, &caption(&trace, &summary)))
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
