//! How many solutions have a queen on each square.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa::openapi::schema::ObjectBuilder;

use super::board::Constraints;
use crate::api::context::{Context, milliseconds};
use crate::api::operation::Operation;
use crate::api::problem::Problem;
use crate::api::reply::{Media, Reply};
use crate::api::schema;
use crate::api::size::Size;
use crate::queens;
use crate::queens::statistics::MAX_SQUARES_N;

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);

/// More than a heat map takes for a square that some solution uses.
const SVG_BYTES_PER_SQUARE: usize = 200;

const OUT_OF_TIME: &str = "timeout_ms: these counts cannot finish in the time; raise timeout_ms, fix \
    more queens, or tally the draws of /queens/{n}/sample for approximate shares";

type SquaresSize = Size<1, MAX_SQUARES_N>;

pub(super) fn operation() -> Operation {
    Operation::new("count_queens_by_square", "/queens/{n}/squares", squares)
        .command("squares", "n=8&fixed=4:1")
        .formats(&[Media::SVG])
}

/// Count solutions by square
///
/// For each square, counts exactly the solutions that have a queen there.
#[derive(Deserialize, ToSchema)]
#[schema(examples(json!({"fixed": [[4, 1]], "blocked": [[1, 6]]})))]
struct SquaresOptions {
    #[schema(inline)]
    n: SquaresSize,
    #[serde(rename = "..constraints")]
    constraints: Constraints,
    /// `json` is the default, and `svg` draws a heat map.
    format: Option<SquaresFormat>,
    #[schema(schema_with = timeout_schema)]
    timeout_ms: Option<u64>,
}

fn timeout_schema() -> ObjectBuilder {
    schema::timeout_ms(DEFAULT_TIMEOUT, "How long to wait for the counts.")
}

/// The counts, or a picture of them.
#[derive(PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum SquaresFormat {
    Json,
    Svg,
}

/// Exact counts.
#[derive(Serialize, ToSchema)]
#[schema(examples(json!({
    "n": 4, "total": 2, "squares": [[0, 1, 1, 0], [1, 0, 0, 1], [1, 0, 0, 1], [0, 1, 1, 0]],
    "elapsed_ms": 0.02
})))]
struct SquaresReply {
    n: u32,
    /// The number of solutions. Each row and each column of `squares` adds up to it.
    total: u64,
    /// By row and then by column: the solutions with a queen there.
    squares: Vec<Vec<u64>>,
    /// The time spent counting.
    elapsed_ms: f64,
}

fn squares(options: SquaresOptions, context: &Context) -> Result<Reply<SquaresReply>, Problem> {
    let SquaresOptions { n, constraints, format, timeout_ms } = options;
    let (n, timeout) = (n.get()?, context.time_limit(timeout_ms, DEFAULT_TIMEOUT)?);
    let board = constraints.into_board(n, &context.budget)?;
    let (budget, started) = (context.budget.within(timeout), Instant::now());
    let counts = queens::squares(&board, &budget).map_err(|error| {
        if error.is_out_of_time() { Problem::unprocessable(OUT_OF_TIME) } else { error.into() }
    })?;
    let elapsed_ms = milliseconds(started.elapsed());
    let table_bytes = (n as usize).pow(2) * size_of::<u64>();
    if format == Some(SquaresFormat::Svg) {
        let used = counts.rows().flatten().filter(|&&count| count > 0).count();
        let memory = budget.reserve(table_bytes + used * SVG_BYTES_PER_SQUARE)?;
        return Ok(Reply::drawn(Media::SVG, counts.svg().to_string()).holding(memory));
    }
    let memory = budget.reserve(2 * table_bytes)?;
    let (total, squares) = (counts.total(), counts.rows().map(<[_]>::to_vec).collect());
    Ok(Reply::json(SquaresReply { n, total, squares, elapsed_ms }).holding(memory))
}
