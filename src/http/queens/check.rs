//! `POST /queens/{n}/check`: which queens attack each other.

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa::openapi::schema::ObjectBuilder;

use crate::http::params::Params;
use crate::http::size::Size;
use crate::http::{App, Problem, openapi};
use crate::jobs::Load;
use crate::queens::{
    Conflict, MAX_N, Square, conflicts, conflicts_memory, ensure_on_board, squares_of,
};

/// The most conflicts that a reply lists.
const MAX_CONFLICTS: usize = 1000;

/// Up to this many queens, on a board up to this size, are checked in a fraction of a millisecond.
const LIGHT_SIZE: usize = 1 << 12;

/// The queens to check, as either `queens` or `solution`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"queens": [[0, 1], [2, 3]]})))]
pub(in crate::http) struct CheckOptions {
    /// Any number of queens, in any order.
    queens: Option<Vec<Square>>,
    /// The column of each row's queen, from the top. It may stop short of the last row.
    solution: Option<Vec<u32>>,
}

/// The verdict. The queens are a solution when both `valid` and `complete` are true.
#[derive(Serialize, ToSchema)]
#[schema(examples(json!({
    "n": 8, "valid": false, "complete": false,
    "conflicts": [{"squares": [[0, 1], [2, 3]], "kind": "diagonal"}],
    "truncated": false, "max_conflicts": MAX_CONFLICTS
})))]
pub(in crate::http) struct CheckReply {
    n: u32,
    /// No two queens attack each other.
    valid: bool,
    /// There are exactly `n` queens.
    complete: bool,
    /// The pairs that attack each other, up to `max_conflicts` of them.
    conflicts: Vec<Conflict>,
    /// There are more conflicts than are listed.
    truncated: bool,
    #[schema(schema_with = max_conflicts_schema)]
    max_conflicts: usize,
}

fn max_conflicts_schema() -> ObjectBuilder {
    let cap = MAX_CONFLICTS as u64;
    openapi::integer(cap..=cap, "The most conflicts that a reply lists.")
}

/// Check a board
///
/// Lists the pairs of queens that attack each other, on a whole board or a partial one, in time
/// linear in the number of queens.
#[utoipa::path(
    post,
    path = "/queens/{n}/check",
    tag = "queens",
    operation_id = "check_queens",
    params(Size<1, MAX_N>),
    request_body = CheckOptions,
    responses((status = 200, description = "The verdict.", body = CheckReply))
)]
pub(in crate::http) async fn check(
    State(app): State<App>,
    Size(n): Size<1, MAX_N>,
    Params(options): Params<CheckOptions>,
) -> Result<Json<CheckReply>, Problem> {
    let squares = options.queens.as_ref().map_or(0, Vec::len);
    let columns = options.solution.as_ref().map_or(0, Vec::len);
    let load = if (squares + columns).max(n as usize) <= LIGHT_SIZE {
        Load::Light
    } else {
        let input = squares * size_of::<Square>() + columns * size_of::<u32>();
        Load::Heavy { bytes: input + conflicts_memory(n) }
    };
    app.jobs.run(load, app.config.max_timeout, move |_| options.judge(n).map(Json)).await?
}

impl CheckOptions {
    fn judge(self, n: u32) -> Result<CheckReply, Problem> {
        match (self.queens, self.solution) {
            (Some(queens), None) => verdict(n, "queens", queens.len(), queens.iter().copied()),
            (None, Some(solution)) if solution.len() > n as usize => {
                Err(Problem::unprocessable(format!(
                    "solution: has {} rows, and the board has {n}; send at most {n}, or change n",
                    solution.len()
                )))
            }
            (None, Some(solution)) => verdict(n, "solution", solution.len(), squares_of(&solution)),
            (Some(_), Some(_)) => {
                Err(Problem::unprocessable("queens, solution: both were given; send only one"))
            }
            (None, None) => Err(Problem::unprocessable(
                "queens, solution: one is needed; send squares as {\"queens\": [[0, 1], [2, 3]]} \
                 or each row's column as {\"solution\": [1, 3, 0, 2]}",
            )),
        }
    }
}

fn verdict(
    n: u32,
    field: &'static str,
    count: usize,
    queens: impl Iterator<Item = Square> + Clone,
) -> Result<CheckReply, Problem> {
    ensure_on_board(n, field, queens.clone())?;
    let mut conflicts = conflicts(n, queens, MAX_CONFLICTS + 1);
    let truncated = conflicts.len() > MAX_CONFLICTS;
    conflicts.truncate(MAX_CONFLICTS);
    let (valid, complete) = (conflicts.is_empty(), count == n as usize);
    Ok(CheckReply { n, valid, complete, conflicts, truncated, max_conflicts: MAX_CONFLICTS })
}
