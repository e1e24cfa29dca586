//! One job, with its types erased, as the doors see it.

use std::sync::LazyLock;

use serde::de::DeserializeOwned;
use utoipa::ToSchema;

use super::context::Context;
use super::options::Options;
use super::problem::Problem;
use super::reply::{Answer, Described, Media};
use super::schema::{Definitions, definitions_of};
use crate::budget::Reservation;

/// What a body's byte can become: `0,` is read as a number of four bytes.
const PARSED_BYTES_PER_BYTE: usize = 2;

/// A request that has not been read yet.
#[derive(Default)]
pub struct Input {
    /// Names and values from a path, a query or flags.
    pub texts: Vec<(String, String)>,
    /// One JSON object, or nothing.
    pub body: Vec<u8>,
    /// What the body takes.
    pub memory: Reservation,
}

impl Input {
    /// A body up to this size is not worth a place in the memory ledger.
    pub const SMALL_BODY_BYTES: usize = 4096;

    /// More than any request has options, so that texts beyond these cannot change the refusal.
    pub const MAX_TEXTS: usize = 64;

    /// The memory that a body and the options read from it take together.
    pub fn bytes_to_read(body_bytes: usize) -> usize {
        body_bytes * (1 + PARSED_BYTES_PER_BYTE)
    }
}

/// The HTTP methods of a route.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Methods {
    Get,
    Post,
    Both,
}

type Run = dyn Fn(&Options, Input, &Context) -> Result<Prepared, Problem> + Send + Sync;

/// An answer, and the memory of the options that it may still hold.
type Prepared = (Box<dyn Answer>, Reservation);

/// A job's names, its description, and the way to run it.
pub struct Operation {
    /// Its `operationId`.
    pub id: String,
    /// Its route. An `{n}` there is the option `n`, which a command takes without a flag.
    pub path: String,
    pub methods: Methods,
    /// The words after `queenside`.
    pub command: String,
    /// A request as a query, such as `n=8&fixed=4:1`, for `--help` and the explorer to show.
    pub example: String,
    /// Their schema's description is the operation's: a summary, a blank line, and the rest.
    /// They are made on demand, since a command needs only its own.
    pub options: LazyLock<Options, Box<dyn FnOnce() -> Options + Send>>,
    /// The formats that it has besides JSON.
    pub formats: Vec<Media>,
    /// The reply's schema comes first. Only `openapi.yaml` needs them, so they are made on demand.
    pub reply_schemas: fn() -> Definitions,
    /// The same for each line of its NDJSON, if those are objects.
    pub line_schemas: Option<fn() -> Definitions>,
    run: Box<Run>,
}

impl Operation {
    /// A job that GET and POST reach at `path`. It still needs its [`Operation::command`].
    pub(super) fn new<Request, Reply>(
        id: impl Into<String>,
        path: impl Into<String>,
        job: impl Fn(Request, &Context) -> Result<Reply, Problem> + Send + Sync + 'static,
    ) -> Self
    where
        Request: DeserializeOwned + ToSchema + 'static,
        Reply: Described + 'static,
    {
        Self {
            id: id.into(),
            path: path.into(),
            methods: Methods::Both,
            command: String::new(),
            example: String::new(),
            options: LazyLock::new(Box::new(Options::of::<Request>)),
            formats: Vec::new(),
            reply_schemas: with_definitions::<Reply::Json>,
            line_schemas: None,
            run: Box::new(move |options, input, context| {
                let (request, memory) = read(options, input, context)?;
                Ok((Box::new(job(request, context)?), memory))
            }),
        }
    }

    pub(super) fn command(self, command: impl Into<String>, example: impl Into<String>) -> Self {
        Self { command: command.into(), example: example.into(), ..self }
    }

    pub(super) fn formats(self, formats: &[Media]) -> Self {
        Self { formats: formats.to_vec(), ..self }
    }

    /// Adds NDJSON whose lines are `Line`s to its formats.
    pub(super) fn lines_of<Line: ToSchema>(mut self) -> Self {
        self.formats.push(Media::NDJSON);
        Self { line_schemas: Some(with_definitions::<Line>), ..self }
    }

    /// For options that their type alone does not describe.
    pub(super) fn described_by(self, options: fn() -> Options) -> Self {
        Self { options: LazyLock::new(Box::new(options)), ..self }
    }

    pub(super) fn methods(self, methods: Methods) -> Self {
        Self { methods, ..self }
    }

    pub fn has_n_in_path(&self) -> bool {
        self.path.contains("{n}")
    }

    /// The example's options, each with its value.
    pub fn example_texts(&self) -> impl Iterator<Item = (&str, &str)> {
        self.example.split('&').filter_map(|option| option.split_once('='))
    }

    /// The first line of the description, and the rest.
    pub fn summary_and_details(&self) -> (&str, &str) {
        let description = self.options.schema.description.as_deref().unwrap_or_default();
        description.split_once("\n\n").unwrap_or((description, ""))
    }

    /// Reads the request, checks it and runs it. Keep the reservation until the answer is written.
    pub fn run(&self, input: Input, context: &Context) -> Result<Prepared, Problem> {
        (self.run)(&self.options, input, context)
    }

    /// Only reads the request, for a door that has its own way to run it.
    pub fn read<Request: DeserializeOwned>(
        &self,
        input: Input,
        context: &Context,
    ) -> Result<(Request, Reservation), Problem> {
        read(&self.options, input, context)
    }
}

/// Frees the body, and returns the request with the memory that it may take.
fn read<Request: DeserializeOwned>(
    options: &Options,
    Input { texts, body, memory: _memory }: Input,
    context: &Context,
) -> Result<(Request, Reservation), Problem> {
    let parsed_bytes = body.len().saturating_sub(Input::SMALL_BODY_BYTES) * PARSED_BYTES_PER_BYTE;
    let memory = context.budget.reserve(parsed_bytes)?;
    Ok((options.shape.read(&texts, &body)?, memory))
}

/// utoipa names a generic type without its arguments: `TraceReply`, not `TraceReply_Outcome`.
fn schema_name<T: ToSchema>() -> String {
    let arguments = std::any::type_name::<T>().split(['<', ',']).skip(1);
    let names = arguments.filter_map(|path| path.trim_end_matches('>').rsplit("::").next());
    names.fold(T::name().into(), |name, argument| format!("{name}_{argument}"))
}

fn with_definitions<T: ToSchema>() -> Definitions {
    [(schema_name::<T>(), T::schema())].into_iter().chain(definitions_of::<T>()).collect()
}
