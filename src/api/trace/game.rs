//! `/game/trace`: minimax, call by call.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa::openapi::ObjectBuilder;

use super::reply::{FORMATS, TraceReply, TraceView};
use crate::api::context::Context;
use crate::api::game::options::{self, read_depth};
use crate::api::operation::Operation;
use crate::api::problem::Problem;
use crate::api::reply::Reply;
use crate::game::{Algorithm, Move, Plies, Score, Setup, Traced};

/// A longer game cannot be searched to its end without a table, so it needs a `depth`.
const MAX_PLIES_WITHOUT_DEPTH: Plies = 24;

pub(super) fn operation() -> Operation {
    Operation::new("trace_game", "/game/trace", trace_game)
        .formats(FORMATS)
        .command("trace game", "moves=1,3&format=text")
}

/// Trace a game search
///
/// Runs the search behind `/game/move` with its refinements switched off. A call's `args` hold the
/// `move` that led to it, the `depth` left, and for alpha-beta `alpha` and `beta`. Its steps are
/// `evaluate`, `best` and `cutoff`. Every score is seen by the player to move in that call.
#[derive(Deserialize, ToSchema)]
#[schema(examples(json!({"game": "tic-tac-toe", "board": "X.O/.X./O..", "algorithm": "alpha-beta"})))]
struct GameTraceOptions {
    #[serde(rename = "..position")]
    position: Setup,
    #[schema(schema_with = depth_schema)]
    depth: Option<u64>,
    /// `alpha-beta` unless given.
    algorithm: Option<Algorithm>,
    #[serde(rename = "..view")]
    view: TraceView,
}

fn depth_schema() -> ObjectBuilder {
    options::depth_schema(&format!(
        "How many plies to look ahead. If at most {MAX_PLIES_WITHOUT_DEPTH} are left, it may be \
         left out to search to the end."
    ))
}

/// What the search found.
#[derive(Serialize, ToSchema)]
struct GameTraceOutcome {
    /// The first of the best moves; null if the game is over.
    #[schema(required)]
    r#move: Option<Move>,
    /// As `/game/move` gives it for the same depth.
    score: Score,
    /// The leaves: finished games, and positions at the depth limit.
    evaluated: u64,
    /// How often moves were skipped.
    cutoffs: u64,
}

fn trace_game(
    options: GameTraceOptions,
    context: &Context,
) -> Result<Reply<TraceReply<GameTraceOutcome>>, Problem> {
    let GameTraceOptions { position, depth, algorithm, view } = options;
    let game = position.position()?.game;
    let depth = match (depth, game.longest_play()) {
        (Some(depth), _) => read_depth(depth)?,
        (None, plies) if plies <= MAX_PLIES_WITHOUT_DEPTH || game.final_score().is_some() => plies,
        (None, plies) => {
            return Err(Problem::unprocessable(format!(
                "depth: this game may last {plies} more plies, too many to trace to the end; give a depth, such as 3"
            )));
        }
    };
    view.reply(context, 0, move |recorder, budget| {
        let Traced { best, score, evaluated, cutoffs } =
            game.trace(depth, algorithm.unwrap_or_default(), recorder, budget)?;
        Ok(GameTraceOutcome { r#move: best, score, evaluated, cutoffs })
    })
}
