//! The approximate number of solutions.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa::openapi::schema::ObjectBuilder;

use super::board::BoardOptions;
use crate::api::context::{Context, fresh_seed, milliseconds};
use crate::api::operation::Operation;
use crate::api::problem::Problem;
use crate::api::reply::Reply;
use crate::api::schema;
use crate::queens;
use crate::queens::statistics::{Estimate, StatisticsError};

const DEFAULT_TIME: Duration = Duration::from_secs(1);

pub(super) fn operation() -> Operation {
    Operation::new("estimate_queens", "/queens/{n}/estimate", estimate)
        .command("estimate", "n=12&fixed=4:1&seed=1")
}

/// Estimate the number of solutions
///
/// For boards that cannot be counted. It uses the time that it is given, and states its error; if
/// that cannot be trusted, it refuses. A board that is impossible or quick to count gets its exact
/// number instead.
#[derive(Deserialize, ToSchema)]
#[schema(examples(json!({"fixed": [[4, 1]], "timeout_ms": 200})))]
struct EstimateOptions {
    #[serde(rename = "..board")]
    board: BoardOptions,
    /// Picks the random numbers; one is drawn unless given. The answer also depends on the time.
    seed: Option<u64>,
    #[schema(schema_with = timeout_schema)]
    timeout_ms: Option<u64>,
}

fn timeout_schema() -> ObjectBuilder {
    schema::timeout_ms(DEFAULT_TIME, "How long to work. Four times as long halves the error.")
}

/// A number of solutions, which proves nothing unless it is `exact`.
#[derive(Serialize, ToSchema)]
#[schema(examples(json!({
    "n": 100, "log10": 117.3784, "text": "2.39e117", "relative_error": 0.015, "exact": false,
    "seed": 1, "elapsed_ms": 1000.2
})))]
struct EstimateReply {
    n: u32,
    /// The number's logarithm to base 10. Null if the board is proved to have no solution.
    #[schema(required)]
    log10: Option<f64>,
    /// The number: all of its digits if `exact`, and otherwise three and an exponent.
    text: String,
    /// One standard error, over the number. The truth is within two about 95 times in 100.
    relative_error: f64,
    /// Whether the solutions were counted. The error is then 0.
    exact: bool,
    /// The seed that was used.
    seed: u64,
    /// The time spent.
    elapsed_ms: f64,
}

fn estimate(options: EstimateOptions, context: &Context) -> Result<Reply<EstimateReply>, Problem> {
    let EstimateOptions { board, seed, timeout_ms } = options;
    let time = context.time_to_use(timeout_ms, DEFAULT_TIME)?;
    let (board, seed) = (board.into_board(&context.budget)?, seed.unwrap_or_else(fresh_seed));
    let (budget, started) = (context.budget.within(time), Instant::now());
    let estimate = queens::estimate(&board, seed, usize::MAX, &budget)
        .map_err(|error| if error.is_out_of_time() { StatisticsError::Unsettled } else { error })?;
    let reply = Reply::json(EstimateReply {
        n: board.n(),
        log10: estimate.log10(),
        text: estimate.to_string(),
        relative_error: estimate.relative_error(),
        exact: matches!(estimate, Estimate::Exact(_)),
        seed,
        elapsed_ms: milliseconds(started.elapsed()),
    });
    Ok(reply.repeatable(false))
}
