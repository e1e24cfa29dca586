//! The classroom recursions.

use serde::Deserialize;
use utoipa::ToSchema;

use super::reply::{FORMATS, TraceReply, TraceView};
use crate::api::context::Context;
use crate::api::operation::Operation;
use crate::api::problem::Problem;
use crate::api::reply::Reply;
use crate::api::schema::integer;
use crate::api::size::Size;
use crate::recursion::{
    Exercise, Form, Function, MAX_HANOI_N, MAX_LINEAR_N, RecursionOutcome, describe_forms,
};

type ExerciseSize = Size<0, MAX_LINEAR_N>;

pub(super) fn operations() -> [Operation; 3] {
    [
        (Function::Factorial, "Trace a factorial", MAX_LINEAR_N),
        (Function::Fibonacci, "Trace a Fibonacci number", MAX_LINEAR_N),
        (Function::Hanoi, "Trace the Towers of Hanoi", MAX_HANOI_N),
    ]
    .map(|(function, summary, max_n)| {
        let (id, path) = (format!("trace_{function}"), format!("/recursion/{function}/{{n}}"));
        let mut operation =
            Operation::new(id, path, move |options, context| trace(function, options, context))
                .formats(FORMATS)
                .command(format!("trace {function}"), "n=3&format=text");
        let schema = &mut operation.options.schema;
        schema.description = Some(format!("{summary}\n\n{}", describe_forms(function)));
        schema.properties["n"] = integer(0..=max_n.into(), "The size of the problem.").into();
        operation
    })
}

#[derive(Deserialize, ToSchema)]
struct RecursionOptions {
    #[schema(inline)]
    n: ExerciseSize,
    form: Option<Form>,
    #[serde(rename = "..view")]
    view: TraceView,
}

fn trace(
    function: Function,
    options: RecursionOptions,
    context: &Context,
) -> Result<Reply<TraceReply<RecursionOutcome>>, Problem> {
    let exercise = Exercise::new(function, options.form.unwrap_or_default(), options.n.get()?)
        .map_err(Problem::unprocessable)?;
    options
        .view
        .reply(context, exercise.memory_needed(), |recorder, budget| exercise.run(recorder, budget))
}
