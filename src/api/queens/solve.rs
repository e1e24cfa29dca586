//! One solution, or a proof that there is none.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa::openapi::schema::ObjectBuilder;

use super::board::BoardOptions;
use crate::api::context::{Context, milliseconds};
use crate::api::operation::Operation;
use crate::api::problem::Problem;
use crate::api::reply::Reply;
use crate::api::schema;
use crate::budget::Stopped;
use crate::queens::{self, SearchError};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

pub(super) fn operation() -> Operation {
    Operation::new("solve_queens", "/queens/{n}/solve", solve).command("solve", "n=8&fixed=4:1,3:3")
}

/// Complete a board
///
/// Finds one solution, or proves that there is none. It chooses between a complete search and
/// local search, and checks each solution before it is sent.
#[derive(Deserialize, ToSchema)]
#[schema(examples(json!({"fixed": [[4, 1], [3, 3]], "blocked": [[1, 6]]})))]
struct SolveOptions {
    #[serde(rename = "..board")]
    board: BoardOptions,
    /// Picks a random solution. The same board and seed give the same one. It is uniform only on
    /// small boards: for statistics, use `sample`.
    seed: Option<u64>,
    #[schema(schema_with = timeout_schema)]
    timeout_ms: Option<u64>,
}

fn timeout_schema() -> ObjectBuilder {
    schema::timeout_ms(DEFAULT_TIMEOUT, "How long to search before answering `unknown`.")
}

/// `impossible` is proved. `unknown` means that the time ran out.
#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum SolveStatus {
    Solved,
    Impossible,
    Unknown,
}

/// What the search found.
#[derive(Serialize, ToSchema)]
#[schema(examples(json!({
    "n": 8, "status": "solved", "solution": [4, 0, 7, 3, 1, 6, 2, 5], "elapsed_ms": 0.02
})))]
struct SolveReply {
    n: u32,
    status: SolveStatus,
    /// The column of each row's queen, fixed ones included. Null unless solved.
    #[schema(required)]
    solution: Option<Vec<u32>>,
    /// The request's seed, if it gave one.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    /// The time spent searching.
    elapsed_ms: f64,
}

fn solve(options: SolveOptions, context: &Context) -> Result<Reply<SolveReply>, Problem> {
    let SolveOptions { board, seed, timeout_ms } = options;
    let timeout = context.time_limit(timeout_ms, DEFAULT_TIMEOUT)?;
    let board = board.into_board(&context.budget)?;
    let (budget, started) = (context.budget.within(timeout), Instant::now());
    let (status, solution) = match queens::solve(&board, seed.unwrap_or(0), &budget) {
        Ok(Some(solution)) => (SolveStatus::Solved, Some(solution)),
        Ok(None) => (SolveStatus::Impossible, None),
        Err(SearchError::Stopped(Stopped::OutOfTime)) => (SolveStatus::Unknown, None),
        Err(error) => return Err(error.into()),
    };
    let memory = budget.reserve(solution.as_deref().map_or(0, size_of_val))?;
    let elapsed_ms = milliseconds(started.elapsed());
    let reply = Reply::json(SolveReply { n: board.n(), status, solution, seed, elapsed_ms });
    Ok(reply.repeatable(status != SolveStatus::Unknown).holding(memory))
}
