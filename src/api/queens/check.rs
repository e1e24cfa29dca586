//! Which queens attack each other.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa::openapi::schema::{AnyOfBuilder, ArrayBuilder, ObjectBuilder, Type};

use super::board::{BoardSize, Constraints};
use super::numbering::{Column, ensure_columns, ensure_squares, queens_in};
use crate::api::context::Context;
use crate::api::operation::{Methods, Operation};
use crate::api::problem::{Problem, refuse_if};
use crate::api::reply::Reply;
use crate::api::schema;
use crate::queens::{Conflict, MAX_N, Square, conflicts, conflicts_memory};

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
/// linear in the number of queens. Give `queens`, `solution` or a drawn `board`.
#[derive(Deserialize, ToSchema)]
#[schema(examples(json!({"queens": [[0, 1], [2, 3]]})))]
struct CheckOptions {
    #[schema(inline)]
    n: BoardSize,
    /// Any number of queens, in any order.
    queens: Option<Vec<Square>>,
    #[schema(schema_with = solution_schema)]
    solution: Option<Vec<Column>>,
    #[serde(rename = "..constraints")]
    constraints: Constraints,
}

fn solution_schema() -> ArrayBuilder {
    let column =
        ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(-1)).maximum(Some(MAX_N - 1));
    let gap = ObjectBuilder::new().schema_type(Type::Null);
    ArrayBuilder::new().items(AnyOfBuilder::new().item(column).item(gap)).description(Some(
        "The column of each row's queen, from the top, with null or -1 for a row that has none. \
         It may stop short of the last row.",
    ))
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
    /// No two queens attack each other, and none is on a blocked square.
    valid: bool,
    /// There are exactly `n` queens.
    complete: bool,
    /// The pairs that attack each other, up to `max_conflicts` of them.
    conflicts: Vec<Conflict>,
    /// If some squares are blocked: the queens on them, up to `max_conflicts` too.
    #[serde(skip_serializing_if = "Option::is_none")]
    on_blocked: Option<Vec<Square>>,
    /// There are more than are listed.
    truncated: bool,
    #[schema(schema_with = max_conflicts_schema)]
    max_conflicts: usize,
}

fn max_conflicts_schema() -> ObjectBuilder {
    let cap = MAX_CONFLICTS as u64;
    schema::integer(cap..=cap, "The most conflicts that a reply lists.")
}

fn check(options: CheckOptions, context: &Context) -> Result<Reply<CheckReply>, Problem> {
    let CheckOptions { n, queens, solution, constraints } = options;
    let n = n.get()?;
    refuse_if(
        queens.is_some() && solution.is_some(),
        "queens, solution: both were given; send only one",
    )?;
    refuse_if(
        queens.is_none() && solution.is_none() && !constraints.has_queens(),
        "queens, solution: one is needed; send squares as {\"queens\": [[0, 1], [2, 3]]}, each row's \
         column as {\"solution\": [1, 3, 0, 2]}, or rows of . and Q as board",
    )?;
    let (queens, solution) = (queens.unwrap_or_default(), solution.unwrap_or_default());
    refuse_if(
        solution.len() > n as usize,
        format_args!(
            "solution: has {} rows, and the board has {n}; send at most {n}, or change n",
            solution.len()
        ),
    )?;
    let columns = solution.iter().map(|col| col.get());
    ensure_squares(n, "queens", &queens)?;
    ensure_columns(n, "solution", columns.clone())?;

    let [mut fixed, mut blocked] = constraints.into_squares(n)?;
    fixed.sort_unstable();
    fixed.dedup();
    blocked.sort_unstable();
    // A player's queens may or may not include those that were fixed for them.
    let given = queens.iter().copied().chain(queens_in(columns));
    let all =
        fixed.iter().copied().chain(given.filter(|queen| fixed.binary_search(queen).is_err()));
    let _lines = context.budget.reserve(conflicts_memory(n))?;
    Ok(Reply::json(verdict(n, all, &blocked)))
}

/// `blocked` is sorted.
fn verdict(n: u32, queens: impl Iterator<Item = Square> + Clone, blocked: &[Square]) -> CheckReply {
    let mut conflicts = conflicts(n, queens.clone(), MAX_CONFLICTS + 1);
    let on_blocked = queens.clone().filter(|queen| blocked.binary_search(queen).is_ok());
    let mut on_blocked: Vec<_> = on_blocked.take(MAX_CONFLICTS + 1).collect();
    let truncated = conflicts.len().max(on_blocked.len()) > MAX_CONFLICTS;
    conflicts.truncate(MAX_CONFLICTS);
    on_blocked.truncate(MAX_CONFLICTS);
    CheckReply {
        n,
        valid: conflicts.is_empty() && on_blocked.is_empty(),
        complete: queens.count() == n as usize,
        conflicts,
        on_blocked: (!blocked.is_empty()).then_some(on_blocked),
        truncated,
        max_conflicts: MAX_CONFLICTS,
    }
}
