//! `GET /recursion/{factorial,fibonacci,hanoi}/{n}`

use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;
use utoipa::ToSchema;

use super::{EventLimit, TraceFormat, TraceReply, TraceView, timeout_schema};
use crate::budget::Budget;
use crate::http::params::Params;
use crate::http::size::Size;
use crate::http::{App, Problem};
use crate::recursion::{
    Exercise, Form, Function, MAX_HANOI_N, MAX_LINEAR_N, RecursionOutcome, describe_forms,
};
use crate::trace::{Recorder, Window};

/// Options of a classroom recursion's trace.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::http) struct RecursionOptions {
    form: Option<Form>,
    /// The number of events to skip.
    offset: Option<u64>,
    limit: Option<EventLimit>,
    format: Option<TraceFormat>,
    #[schema(schema_with = timeout_schema)]
    timeout_ms: Option<u64>,
}

/// The reply for n = 1, from a real run.
fn example(function: Function) -> TraceReply<RecursionOutcome> {
    let mut recorder = Recorder::new(Window::ALL);
    let exercise = Exercise::new(function, Form::Recursive, 1).expect("1 is within every limit");
    let outcome = exercise.run(&mut recorder, &Budget::single_threaded());
    TraceReply::new(recorder.finish(), outcome.expect("the budget has no end"))
}

/// The three routes differ only in their names and limits, which utoipa takes as literals.
macro_rules! route {
    ($handler:ident, $path:literal, $id:literal, $summary:literal, $function:expr, $max:ident) => {
        #[utoipa::path(get, path = $path, tag = "traces", operation_id = $id,
                    summary = $summary, description = describe_forms($function),
                    params(Size<0, $max>), request_body = RecursionOptions,
                    responses((status = 200, description = "One page of the trace.", content(
                        (TraceReply<RecursionOutcome> = "application/json", example = json!(example($function))),
                        (String = "text/plain"),
                        (String = "text/vnd.graphviz"),
                    ))))]
        pub(in crate::http) async fn $handler(
            State(app): State<App>,
            Size(n): Size<0, $max>,
            Params(options): Params<RecursionOptions>,
        ) -> Result<Response, Problem> {
            trace(&app, $function, n, options).await
        }
    };
}

route!(
    factorial,
    "/recursion/factorial/{n}",
    "trace_factorial",
    "Trace a factorial",
    Function::Factorial,
    MAX_LINEAR_N
);
route!(
    fibonacci,
    "/recursion/fibonacci/{n}",
    "trace_fibonacci",
    "Trace a Fibonacci number",
    Function::Fibonacci,
    MAX_LINEAR_N
);
route!(
    hanoi,
    "/recursion/hanoi/{n}",
    "trace_hanoi",
    "Trace the Towers of Hanoi",
    Function::Hanoi,
    MAX_HANOI_N
);

async fn trace(
    app: &App,
    function: Function,
    n: u32,
    options: RecursionOptions,
) -> Result<Response, Problem> {
    let RecursionOptions { form, offset, limit, format, timeout_ms } = options;
    let exercise =
        Exercise::new(function, form.unwrap_or_default(), n).map_err(Problem::unprocessable)?;
    TraceView { offset, limit, format, timeout_ms }
        .reply(app, exercise.memory_needed(), move |recorder, budget| {
            exercise.run(recorder, budget)
        })
        .await
}
