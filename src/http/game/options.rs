//! The options that the game routes have in common.

use serde_json::json;
use utoipa::openapi::schema::{AnyOfBuilder, ArrayBuilder, ObjectBuilder, Type};

use crate::game::{MAX_BOARD_BYTES, MAX_BOARD_CELLS, MAX_PLIES, Parameter, Plies, SetupError};
use crate::http::{Problem, openapi};

/// Declares a route's options: those of a position, then its own. Adds `take_position`.
macro_rules! with_position {
    ($(#[$attribute:meta])* struct $name:ident { $($own:tt)* }) => {
        #[derive(serde::Deserialize, utoipa::ToSchema)]
        #[serde(deny_unknown_fields)]
        $(#[$attribute])*
        pub(in crate::http) struct $name {
            /// The game; `eight` unless given.
            game: Option<crate::game::GameName>,
            /// The moves so far, from the start of the game.
            #[schema(value_type = Option<Vec<u16>>)]
            moves: Option<crate::game::MoveList>,
            #[schema(schema_with = super::options::board_schema)]
            board: Option<crate::game::WrittenBoard>,
            /// Board games: whose stones go first; `X` unless given.
            first: Option<crate::game::Mark>,
            #[schema(schema_with = super::options::target_schema)]
            target: Option<u64>,
            #[schema(schema_with = super::options::max_pick_schema)]
            max_pick: Option<u64>,
            /// Eight, instead of `moves`: the sum so far, below `target`.
            sum: Option<u64>,
            /// Eight, instead of `moves`: the number just picked.
            last: Option<u64>,
            #[schema(schema_with = super::options::rows_schema)]
            rows: Option<u64>,
            #[schema(schema_with = super::options::cols_schema)]
            cols: Option<u64>,
            #[schema(schema_with = super::options::k_schema)]
            k: Option<u64>,
            $($own)*
        }

        impl $name {
            fn take_position(&mut self, app: &App) -> Result<crate::game::Position, Problem> {
                let Self { first, target, max_pick, sum, last, rows, cols, k, .. } = *self;
                let (game, moves, board) = (self.game.unwrap_or_default(), self.moves.take(), self.board.take());
                let setup = crate::game::Setup { game, moves, board, first, target, max_pick, sum, last, rows, cols, k };
                Ok(setup.position(app.config.simd)?)
            }
        }
    };
}
pub(super) use with_position;

impl From<SetupError> for Problem {
    fn from(error: SetupError) -> Self {
        Self::unprocessable(error)
    }
}

pub(super) fn read_depth(depth: u64) -> Result<Plies, Problem> {
    let plies = depth.try_into().ok().filter(|plies| (1..=MAX_PLIES).contains(plies));
    plies.ok_or_else(|| {
        Problem::unprocessable(format!("depth: must be from 1 to {MAX_PLIES}, not {depth}"))
    })
}

pub(super) fn depth_schema(description: &str) -> ObjectBuilder {
    openapi::integer(1..=MAX_PLIES.into(), description)
}

pub(super) fn board_schema() -> AnyOfBuilder {
    let text = |pattern: &str| {
        ObjectBuilder::new()
            .schema_type(Type::String)
            .pattern(Some(pattern))
            .max_length(Some(MAX_BOARD_BYTES))
    };
    let cell = |pattern| {
        AnyOfBuilder::new()
            .item(text(pattern))
            .item(openapi::integer(0..=2, "A player, or 0 for empty."))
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
    openapi::integer(min.into()..=max.into(), &format!("{description} Default: {default}."))
}

pub(super) fn target_schema() -> ObjectBuilder {
    parameter_schema(Parameter::TARGET)
}

pub(super) fn max_pick_schema() -> ObjectBuilder {
    parameter_schema(Parameter::MAX_PICK)
}

pub(super) fn rows_schema() -> ObjectBuilder {
    parameter_schema(Parameter::ROWS)
}

pub(super) fn cols_schema() -> ObjectBuilder {
    parameter_schema(Parameter::COLS)
}

pub(super) fn k_schema() -> ObjectBuilder {
    parameter_schema(Parameter::K)
}
