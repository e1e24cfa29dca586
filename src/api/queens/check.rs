//! Which queens attack each other.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa::openapi::schema::ObjectBuilder;

use super::board::BoardSize;
use crate::api::context::Context;
use crate::api::operation::{Methods, Operation};
use crate::api::problem::Problem;
use crate::api::reply::Reply;
use crate::api::schema;
use crate::queens::{Conflict, Square, conflicts, conflicts_memory, ensure_on_board, squares_of};

/// The most conflicts that a reply lists.
const MAX_CONFLICTS: usize = 1000;

pub(super) fn operation() -> Operation {
    Operation::new("check_queens", "/queens/{n}/check", check)
        .methods(Methods::Post)
        .command("check", "n=5&solution=1,3,0,4,2")
}

/// Check a board
///
/// Lists the pairs of queens that attack each other, on a whole board or a partial one, in time
/// linear in the number of queens. Give either `queens` or `solution`.
#[derive(Deserialize, ToSchema)]
#[schema(examples(json!({"queens": [[0, 1], [2, 3]]})))]
struct CheckOptions {
    #[schema(inline)]
    n: BoardSize,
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
struct CheckReply {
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
    schema::integer(cap..=cap, "The most conflicts that a reply lists.")
}

fn check(options: CheckOptions, context: &Context) -> Result<Reply<CheckReply>, Problem> {
    let n = options.n.get()?;
    let _lines = context.budget.reserve(conflicts_memory(n))?;
    options.judge(n).map(Reply::json)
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
