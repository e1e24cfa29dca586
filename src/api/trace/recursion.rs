//! The classroom recursions: a job for each.

use serde::Deserialize;
use utoipa::ToSchema;
use utoipa::openapi::{RefOr, Schema};

use super::reply::{FORMATS, TracePage, TraceView};
use super::schema::TraceReply;
use crate::api::context::Context;
use crate::api::operation::Operation;
use crate::api::options::Options;
use crate::api::problem::Problem;
use crate::api::reply::Described;
use crate::api::schema::integer;
use crate::api::size::Size;
use crate::recursion::functions::{Visitor, visit_all};
use crate::recursion::{Exercise, Form, MAX_N, Recursion, RecursionOutcome};

type ExerciseSize = Size<0, MAX_N>;

pub(super) fn operations() -> Vec<Operation> {
    let mut operations = Vec::new();
    visit_all(&mut operations);
    operations
}

impl Visitor for Vec<Operation> {
    fn visit<R: Recursion>(&mut self) {
        let (name, id) = (R::NAME, format!("trace_{}", R::NAME.replace('-', "_")));
        let operation = Operation::new(id, format!("/recursion/{name}/{{n}}"), trace::<R>)
            .described_by(options::<R>)
            .formats(FORMATS)
            .command(format!("trace {name}"), "n=3&format=text");
        self.push(operation);
    }
}

fn options<R: Recursion>() -> Options {
    let mut options = Options::of::<RecursionOptions<R>>();
    options.name = format!("{}Options", R::name());
    options.schema.description = Some(description::<R>());
    options.schema.properties["n"] =
        integer(0..=max_n::<R>().into(), "The size of the problem.").into();
    options
}

fn max_n<R: Recursion>() -> u32 {
    R::VARIANTS.iter().map(|variant| variant.max_n).max().unwrap_or(0)
}

/// The type's own comment, and then its forms with their limits.
fn description<R: Recursion>() -> String {
    let comment = match R::schema() {
        RefOr::T(Schema::Object(object)) => object.description,
        _ => None,
    };
    let forms =
        R::VARIANTS.iter().map(|it| format!("\n- `{}` takes n up to {}.", it.form, it.max_n));
    format!("{}\n{}", comment.unwrap_or_default(), forms.collect::<String>())
}

#[derive(Deserialize, ToSchema)]
struct RecursionOptions<R> {
    #[schema(inline)]
    n: ExerciseSize,
    #[serde(rename = "..recursion")]
    #[schema(inline)]
    recursion: R,
    form: Option<Form>,
    #[serde(rename = "..view")]
    view: TraceView,
}

impl Described for TracePage<RecursionOutcome> {
    type Json = TraceReply<RecursionOutcome>;
}

fn trace<R: Recursion>(
    RecursionOptions { n, recursion, form, view }: RecursionOptions<R>,
    context: &Context,
) -> Result<TracePage<RecursionOutcome>, Problem> {
    let exercise = Exercise::new(recursion, form.unwrap_or_default(), n.at_most(max_n::<R>())?)
        .map_err(Problem::unprocessable)?;
    view.page(context, |window, budget| exercise.trace(window, budget))
}
