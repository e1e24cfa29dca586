//! Uniform random solutions.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa::openapi::schema::ObjectBuilder;

use super::board::BoardOptions;
use crate::api::context::{Context, fresh_seed, milliseconds};
use crate::api::operation::Operation;
use crate::api::problem::{Problem, refuse_if};
use crate::api::reply::Reply;
use crate::api::schema;
use crate::queens;
use crate::queens::statistics::Sample;

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);

/// A reply is made whole before it is sent, so it has at most this many draws, and queens in all.
const MAX_DRAWS: u64 = 1_000_000;
const MAX_QUEENS: u64 = 20_000_000;

const OUT_OF_TIME: &str =
    "timeout_ms: these draws cannot finish in the time; raise timeout_ms, or lower limit";

pub(super) fn operation() -> Operation {
    Operation::new("sample_queens", "/queens/{n}/sample", sample)
        .command("sample", "n=8&limit=3&seed=1")
}

/// Draw uniform solutions
///
/// Draws solutions independently, each with the same chance, so one may come up twice. Boards that
/// are quick to count are sampled from their count, and larger ones by a Markov chain. Where
/// the chain cannot be trusted, the board is counted after all, or refused.
#[derive(Deserialize, ToSchema)]
#[schema(examples(json!({"fixed": [[4, 1]], "limit": 3, "seed": 1})))]
struct SampleOptions {
    #[serde(rename = "..board")]
    board: BoardOptions,
    #[schema(schema_with = limit_schema)]
    limit: Option<u64>,
    /// Picks the draws; one is drawn unless given.
    seed: Option<u64>,
    #[schema(schema_with = timeout_schema)]
    timeout_ms: Option<u64>,
}

fn limit_schema() -> ObjectBuilder {
    let description = format!("How many draws to make. Times `n`, it may be at most {MAX_QUEENS}.");
    schema::integer(1..=MAX_DRAWS, &description).default(Some(1.into()))
}

fn timeout_schema() -> ObjectBuilder {
    schema::timeout_ms(DEFAULT_TIMEOUT, "How long to wait for all of the draws.")
}

/// The draws.
#[derive(Serialize, ToSchema)]
#[schema(examples(json!({
    "n": 4, "solutions": [[2, 0, 3, 1], [1, 3, 0, 2]], "exact": true, "seed": 1, "elapsed_ms": 0.02
})))]
struct SampleReply {
    n: u32,
    /// `limit` solutions, each as the column of every row's queen. None if the board is impossible.
    solutions: Vec<Vec<u32>>,
    /// True if the draws come from a count, and false if their uniformity rests on a chain's mixing.
    exact: bool,
    /// Gives the same draws again.
    seed: u64,
    /// The time spent drawing.
    elapsed_ms: f64,
}

fn sample(options: SampleOptions, context: &Context) -> Result<Reply<SampleReply>, Problem> {
    let SampleOptions { board, limit, seed: given_seed, timeout_ms } = options;
    let timeout = context.time_limit(timeout_ms, DEFAULT_TIMEOUT)?;
    let board = board.into_board(&context.budget)?;
    let (n, limit) = (board.n(), limit.unwrap_or(1));
    let most = MAX_DRAWS.min(MAX_QUEENS / u64::from(n));
    refuse_if(
        !(1..=most).contains(&limit),
        format_args!(
            "limit: must be from 1 to {most} for n = {n}, not {limit}; for more draws, ask again with other seeds"
        ),
    )?;
    let (limit, seed) = (limit as usize, given_seed.unwrap_or_else(fresh_seed));
    let (budget, started) = (context.budget.within(timeout), Instant::now());
    let Sample { solutions, exact } =
        queens::sample(&board, limit, seed, &budget).map_err(|error| {
            if error.is_out_of_time() { Problem::unprocessable(OUT_OF_TIME) } else { error.into() }
        })?;
    let memory = budget.reserve(Sample::bytes(&board, solutions.len()))?;
    let elapsed_ms = milliseconds(started.elapsed());
    let reply = Reply::json(SampleReply { n, solutions, exact, seed, elapsed_ms });
    Ok(reply.repeatable(given_seed.is_some()).holding(memory))
}
