//! The textbook search for all solutions, call by call.

use serde::Deserialize;
use utoipa::ToSchema;

use super::reply::{FORMATS, TraceReply, TraceView};
use crate::api::context::Context;
use crate::api::operation::Operation;
use crate::api::problem::Problem;
use crate::api::reply::Reply;
use crate::api::size::Size;
use crate::queens::textbook::{self, MAX_N, Method, QueensOutcome};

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
/// differ in `summary.checks`.
#[derive(Deserialize, ToSchema)]
struct QueensTraceOptions {
    #[schema(inline)]
    n: TracedSize,
    method: Option<Method>,
    #[serde(rename = "..view")]
    view: TraceView,
}

fn trace(
    options: QueensTraceOptions,
    context: &Context,
) -> Result<Reply<TraceReply<QueensOutcome>>, Problem> {
    let (n, method) = (options.n.get()?, options.method.unwrap_or_default());
    options.view.reply(context, 0, |recorder, budget| textbook::search(n, method, recorder, budget))
}
