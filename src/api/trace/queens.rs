//! The textbook search for queens, call by call.

use serde::Deserialize;
use utoipa::ToSchema;

use super::reply::{FORMATS, TracePage, TraceView};
use super::schema::TraceReply;
use crate::api::context::Context;
use crate::api::operation::Operation;
use crate::api::problem::Problem;
use crate::api::queens::board::Constraints;
use crate::api::reply::Described;
use crate::api::size::Size;
use crate::queens::textbook::{self, MAX_N, Method, Options, QueensOutcome};

type TracedSize = Size<1, MAX_N>;

pub(super) fn operation() -> Operation {
    Operation::new("trace_queens", "/queens/{n}/trace", trace)
        .formats(FORMATS)
        .command("trace queens", "n=4&format=text")
}

/// Trace the backtracking search
///
/// Runs the textbook search for all solutions. Its steps are `place`, `remove` and `solution`, and
/// each call returns the number of solutions below it. The four methods give the same events, and
/// differ in `summary.checks` and in their `data`.
#[derive(Deserialize, ToSchema)]
struct QueensTraceOptions {
    #[schema(inline)]
    n: TracedSize,
    method: Option<Method>,
    /// Stop at the first solution.
    first: Option<bool>,
    #[serde(rename = "..constraints")]
    constraints: Constraints,
    /// Add the method's own data to the events that change it.
    data: Option<bool>,
    #[serde(rename = "..view")]
    view: TraceView,
}

impl Described for TracePage<QueensOutcome> {
    type Json = TraceReply<QueensOutcome>;
}

fn trace(
    request: QueensTraceOptions,
    context: &Context,
) -> Result<TracePage<QueensOutcome>, Problem> {
    let QueensTraceOptions { n, method, first, constraints, data, view } = request;
    let board = constraints.into_board(n.get()?, &context.budget)?;
    let options = Options {
        method: method.unwrap_or_default(),
        first: first.unwrap_or(false),
        data: data.unwrap_or(false),
    };
    view.page(context, |window, budget| textbook::trace(&board, options, window, budget))
}
