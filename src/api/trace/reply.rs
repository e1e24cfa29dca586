//! What all trace jobs share: paging, the time limit and the formats.

use std::io;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa::openapi::schema::ObjectBuilder;

use super::limit::EventLimit;
use crate::api::context::Context;
use crate::api::game::position::Standing;
use crate::api::problem::Problem;
use crate::api::reply::{Answer, Media, Output};
use crate::api::schema;
use crate::budget::{Budget, Stopped};
use crate::trace::{Trace, TraceError, Window};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

/// How to write a trace: as events, as a tree for a terminal, as a graph for Graphviz, or as a
/// picture.
#[derive(Clone, Copy, Debug, Default, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum TraceFormat {
    #[default]
    Json,
    Text,
    Dot,
    Svg,
}

pub(super) const FORMATS: &[Media] = &[Media::TEXT, Media::DOT, Media::SVG];

/// The options that every trace job has.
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
    /// Has `record` keep the page that is asked for.
    pub fn page<Outcome>(
        self,
        context: &Context,
        record: impl FnOnce(Window, &Budget) -> Result<Trace<Outcome>, TraceError>,
    ) -> Result<TracePage<Outcome>, Problem> {
        let limit = self.limit.unwrap_or_default();
        let window = Window { offset: self.offset.unwrap_or(0), limit: limit.events()? };
        let timeout = context.time_limit(self.timeout_ms, DEFAULT_TIMEOUT)?;
        let trace = record(window, &context.budget.within(timeout)).map_err(|error| match error {
            TraceError::Stopped { why: Stopped::OutOfTime, calls } => Problem::unprocessable(format!(
                "timeout_ms: the run was still going after {} ms and {calls} calls, and a summary \
                 must cover all of it; allow more time, or trace a smaller n or depth",
                timeout.as_millis(),
            )),
            other => other.into(),
        })?;
        limit.check(&trace)?;
        Ok(TracePage { trace, format: self.format.unwrap_or_default(), standing: None })
    }
}

impl From<TraceError> for Problem {
    fn from(error: TraceError) -> Self {
        match error {
            TraceError::Stopped { why, .. } => why.into(),
            TraceError::Memory(shortage) => shortage.into(),
        }
    }
}

/// A trace, and the format to write it in.
pub(super) struct TracePage<Outcome> {
    trace: Trace<Outcome>,
    format: TraceFormat,
    /// A game's position as it was read.
    pub standing: Option<Standing>,
}

impl<Outcome: Serialize> Answer for TracePage<Outcome> {
    fn media(&self) -> Media {
        match self.format {
            TraceFormat::Json => Media::JSON,
            TraceFormat::Text => Media::TEXT,
            TraceFormat::Dot => Media::DOT,
            TraceFormat::Svg => Media::SVG,
        }
    }

    fn is_repeatable(&self) -> bool {
        true
    }

    fn write(self: Box<Self>, out: &mut Output, context: &Context) -> io::Result<()> {
        let graph = || self.trace.graph(&context.budget).map_err(Problem::from);
        match self.format {
            TraceFormat::Json => self.trace.write_json(&self.standing, out),
            TraceFormat::Text => self.trace.write_text(out),
            TraceFormat::Dot => graph()?.write_dot(out),
            TraceFormat::Svg => graph()?.write_svg(out),
        }
    }
}
