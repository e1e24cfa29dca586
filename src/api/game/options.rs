//! The options that the game routes have in common.

use serde_json::json;
use utoipa::openapi::schema::{AnyOfBuilder, ArrayBuilder, ObjectBuilder, Type};

use crate::api::context::Context;
use crate::api::problem::Problem;
use crate::api::schema;
use crate::game::{GameName, MAX_BOARD_BYTES, MAX_BOARD_CELLS, MAX_PLIES, Mark, MoveList};
use crate::game::{Parameter, Plies, Position, Setup, SetupError, WrittenBoard};

#[derive(serde::Deserialize, utoipa::ToSchema)]
pub(in crate::api) struct PositionOptions {
    /// The game; `eight` unless given.
    pub game: Option<GameName>,
    /// The moves so far, from the start of the game.
    #[schema(value_type = Option<Vec<u16>>)]
    moves: Option<MoveList>,
    #[schema(schema_with = board_schema)]
    board: Option<WrittenBoard>,
    /// Board games: whose stones go first; `X` unless given.
    first: Option<Mark>,
    #[schema(schema_with = target_schema)]
    target: Option<u64>,
    #[schema(schema_with = max_pick_schema)]
    max_pick: Option<u64>,
    /// Eight, instead of `moves`: the sum so far, below `target`.
    sum: Option<u64>,
    /// Eight, instead of `moves`: the number just picked.
    last: Option<u64>,
    #[schema(schema_with = rows_schema)]
    rows: Option<u64>,
    #[schema(schema_with = cols_schema)]
    cols: Option<u64>,
    #[schema(schema_with = k_schema)]
    k: Option<u64>,
}

impl PositionOptions {
    pub fn into_position(self, context: &Context) -> Result<Position, Problem> {
        let Self { game, moves, board, first, target, max_pick, sum, last, rows, cols, k } = self;
        let game = game.unwrap_or_default();
        let setup = Setup { game, moves, board, first, target, max_pick, sum, last, rows, cols, k };
        Ok(setup.position(context.budget.simd())?)
    }
}

impl From<SetupError> for Problem {
    fn from(error: SetupError) -> Self {
        Self::unprocessable(error)
    }
}

pub(in crate::api) fn read_depth(depth: u64) -> Result<Plies, Problem> {
    let plies = depth.try_into().ok().filter(|plies| (1..=MAX_PLIES).contains(plies));
    plies.ok_or_else(|| {
        Problem::unprocessable(format!("depth: must be from 1 to {MAX_PLIES}, not {depth}"))
    })
}

pub(in crate::api) fn depth_schema(description: &str) -> ObjectBuilder {
    schema::integer(1..=MAX_PLIES.into(), description)
}

fn board_schema() -> AnyOfBuilder {
    let text = |pattern: &str| {
        ObjectBuilder::new()
            .schema_type(Type::String)
            .pattern(Some(pattern))
            .max_length(Some(MAX_BOARD_BYTES))
    };
    let cell = |pattern| {
        AnyOfBuilder::new()
            .item(text(pattern))
            .item(schema::integer(0..=2, "A player, or 0 for empty."))
            .item(ObjectBuilder::new().schema_type(Type::Null))
    };
    let list = |item| ArrayBuilder::new().items(item).max_items(Some(MAX_BOARD_CELLS));
    let rows =
        text(r"^([XxOo._/|; \t\r\n-]*|[XxOo._, \t\r\n-]*)$").examples([json!("X.O/.X./...")]);
    AnyOfBuilder::new()
        .item(rows)
        .item(list(cell("^[XxOo._ -]*$").item(list(cell("^ *[XxOo._-]? *$")))))
        .description(Some(
            "Board games, instead of `moves`: the rows from the top, as text, as an array of rows, \
             or as a flat or nested array of cells. An empty cell is a dot, `\"\"` or `null`.",
        ))
}

/// The default is only described, since a client that sent it would be refused for other games.
fn parameter_schema(Parameter { min, max, default, description, .. }: Parameter) -> ObjectBuilder {
    schema::integer(min.into()..=max.into(), &format!("{description} Default: {default}."))
}

fn target_schema() -> ObjectBuilder {
    parameter_schema(Parameter::TARGET)
}

fn max_pick_schema() -> ObjectBuilder {
    parameter_schema(Parameter::MAX_PICK)
}

fn rows_schema() -> ObjectBuilder {
    parameter_schema(Parameter::ROWS)
}

fn cols_schema() -> ObjectBuilder {
    parameter_schema(Parameter::COLS)
}

fn k_schema() -> ObjectBuilder {
    parameter_schema(Parameter::K)
}
