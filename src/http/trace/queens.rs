//! `GET /queens/{n}/trace`

use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;
use utoipa::ToSchema;

use super::{EventLimit, TraceFormat, TraceReply, TraceView, timeout_schema};
use crate::http::params::Params;
use crate::http::size::Size;
use crate::http::{App, Problem};
use crate::queens::textbook::{self, MAX_N, Method, QueensOutcome};

/// Options of a queens trace.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::http) struct QueensTraceOptions {
    method: Option<Method>,
    /// The number of events to skip.
    offset: Option<u64>,
    limit: Option<EventLimit>,
    format: Option<TraceFormat>,
    #[schema(schema_with = timeout_schema)]
    timeout_ms: Option<u64>,
}

/// Trace the backtracking search
///
/// Runs the textbook search for all solutions. Its steps are `place`, `remove` and `solution`, and
/// each call returns the number of solutions below it. The four methods give the same events, and
/// differ in `summary.checks`.
#[utoipa::path(get, path = "/queens/{n}/trace", tag = "traces", operation_id = "trace_queens",
    params(Size<1, MAX_N>), request_body = QueensTraceOptions,
    responses((status = 200, description = "One page of the trace.", content(
        (TraceReply<QueensOutcome> = "application/json", example = json!({
            "summary": {"calls": 17, "max_depth": 4, "events": 68, "solutions": 2, "checks": 211},
            "complete": false,
            "next_offset": 2,
            "events": [
                {"event": "call", "id": 0, "parent": null, "depth": 0, "function": "solve_from", "args": {"row": 0}},
                {"event": "step", "id": 0, "action": "place", "locals": {"col": 0}},
            ],
        })),
        (String = "text/plain"),
        (String = "text/vnd.graphviz"),
    ))))]
pub(in crate::http) async fn trace(
    State(app): State<App>,
    Size(n): Size<1, MAX_N>,
    Params(options): Params<QueensTraceOptions>,
) -> Result<Response, Problem> {
    let QueensTraceOptions { method, offset, limit, format, timeout_ms } = options;
    let method = method.unwrap_or_default();
    TraceView { offset, limit, format, timeout_ms }
        .reply(&app, 0, move |recorder, budget| textbook::search(n, method, recorder, budget))
        .await
}
