//! The number of solutions.

mod reply;
mod watch;

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use serde::Deserialize;
use utoipa::ToSchema;
use utoipa::openapi::{ObjectBuilder, Type};

pub use self::reply::{CountReply, Subject};
pub use self::watch::{ProgressLine, UPDATE_EVERY, Watch};
use super::board::BoardOptions;
use crate::api::context::Context;
use crate::api::operation::Operation;
use crate::api::problem::Problem;
use crate::api::reply::{Answer, Described, Media, Output, write_line};
use crate::api::schema;
use crate::budget::{Budget, Reservation, Stopped};
use crate::queens::count::{
    Checkpoint, Count, MAX_SHARDS, Method, Progress, Shard, ShardError, count_by,
};
use crate::queens::{Board, SearchError};

pub const ID: &str = "count_queens";

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);

pub(super) fn operation() -> Operation {
    Operation::new(ID, "/queens/{n}/count", CountOptions::check)
        .lines_of::<ProgressLine>()
        .command("count", "n=12")
}

/// Count the solutions
///
/// The count is always computed. A server caches finished ones, and `Cache-Control: no-cache`
/// computes again. One that runs out of time, or plainly will, is a problem with an estimate.
#[derive(Deserialize, ToSchema)]
#[schema(examples(json!({"fixed": [[4, 1]], "blocked": [[0, 0]]})))]
pub struct CountOptions {
    #[serde(rename = "..board")]
    board: BoardOptions,
    #[schema(schema_with = shard_schema)]
    shard: Option<String>,
    /// The fastest, unless one is named: to check it against another, or to finish a stored set of shards.
    #[schema(inline)]
    method: Option<Method>,
    /// Streams NDJSON lines of progress, and then the result.
    progress: Option<bool>,
    #[schema(schema_with = timeout_schema)]
    timeout_ms: Option<u64>,
}

fn shard_schema() -> ObjectBuilder {
    let description = format!(
        "`I/K` counts only shard I of K, with I from 0 and K up to {MAX_SHARDS}. The K totals add up to the whole."
    );
    ObjectBuilder::new()
        .schema_type(Type::String)
        .pattern(Some("^ *[+]?[0-9]{1,19} */ *[+]?[0-9]{1,19} *$"))
        .examples(["0/4"])
        .description(Some(description))
}

fn timeout_schema() -> ObjectBuilder {
    schema::timeout_ms(DEFAULT_TIMEOUT, "How long to wait for the count.")
}

impl CountOptions {
    pub fn check(self, context: &Context) -> Result<CountJob, Problem> {
        let timeout = context.time_limit(self.timeout_ms, DEFAULT_TIMEOUT)?;
        let shard = self.shard.as_deref().map(str::parse::<Shard>).transpose()?;
        let board = self.board.into_board(&context.budget)?;
        self.method.map(|method| method.ensure_suits(&board, shard)).transpose()?;
        Ok(CountJob {
            subject: Subject::new(&board, shard, self.method),
            progress: Arc::default(),
            shows_progress: self.progress == Some(true),
            watch: Watch::start(timeout, context.max_timeout),
            _memory: context.budget.reserve(board.bytes())?,
            board,
        })
    }
}

/// A count that has been checked, and has yet to run.
pub struct CountJob {
    pub subject: Subject,
    pub shows_progress: bool,
    pub watch: Watch,
    board: Board,
    /// For when it is written as an answer. A server that shares the count has its own.
    progress: Arc<Progress>,
    _memory: Reservation,
}

impl CountJob {
    pub fn count(&self, progress: &Progress, budget: &Budget) -> Result<Count, SearchError> {
        count_by(self.subject.method, &self.board, self.subject.shard, progress, budget)
    }

    /// Settles the method, and names all that decides which parts there are and what each holds.
    pub fn pin(&mut self) -> String {
        let Subject { problem, shard, method, .. } = &mut self.subject;
        let method = *method.get_or_insert_with(|| Method::fastest_for(&self.board, *shard));
        let (shard, format) = (shard.unwrap_or(Shard::WHOLE), method.split_version());
        format!("{problem} shard={shard} method={method:?} format={format}").to_lowercase()
    }

    /// Makes the answer go on from `checkpoint`, and returns the progress that has the next ones.
    pub fn resume(&mut self, checkpoint: Checkpoint) -> Arc<Progress> {
        self.progress = Arc::new(Progress::resuming(checkpoint));
        self.progress.clone()
    }

    /// Counts on another thread, and reports from this one.
    fn count_aloud(
        &self,
        progress: &Progress,
        budget: &Budget,
        mut report: impl FnMut() -> io::Result<()>,
    ) -> io::Result<Result<Count, SearchError>> {
        thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            scope.spawn(move || sender.send(self.count(progress, budget)));
            loop {
                match receiver.recv_timeout(UPDATE_EVERY) {
                    Ok(count) => return Ok(count),
                    Err(RecvTimeoutError::Timeout) => report().inspect_err(|_| budget.cancel())?,
                    Err(RecvTimeoutError::Disconnected) => return Err(Problem::fault().into()),
                }
            }
        })
    }
}

impl Answer for CountJob {
    fn media(&self) -> Media {
        if self.shows_progress { Media::NDJSON } else { Media::JSON }
    }

    fn is_repeatable(&self) -> bool {
        !self.shows_progress
    }

    fn write(self: Box<Self>, out: &mut Output, context: &Context) -> io::Result<()> {
        let (progress, budget) = (self.progress.clone(), context.budget.within(self.watch.left()));
        let counted = if self.shows_progress || context.observer.is_some() {
            self.count_aloud(&progress, &budget, || {
                if let Some(observer) = &context.observer {
                    observer(progress.done(), progress.time_left());
                }
                if self.shows_progress {
                    write_line(out, &ProgressLine::of(&progress))?;
                }
                out.flush()
            })?
        } else {
            self.count(&progress, &budget)
        };
        let count = counted.map_err(|error| match error {
            SearchError::Stopped(Stopped::OutOfTime) => self.watch.refusal(&progress),
            error => error.into(),
        })?;
        if self.shows_progress {
            write_line(out, &ProgressLine::FINISHED)?;
        }
        let reply = CountReply::new(&self.subject, count, false, self.watch.elapsed());
        Ok(serde_json::to_writer(out, &reply)?)
    }
}

impl Described for CountJob {
    type Json = CountReply;
}

impl From<ShardError> for Problem {
    fn from(error: ShardError) -> Self {
        let detail = format!("shard: {error}");
        if error == ShardError::Malformed {
            Self::malformed(detail)
        } else {
            Self::unprocessable(detail)
        }
    }
}
