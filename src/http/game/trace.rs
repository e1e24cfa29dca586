//! `/game/trace`: minimax, call by call.

use axum::extract::State;
use axum::response::Response;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa::openapi::ObjectBuilder;

use super::options::{self, read_depth, with_position};
use crate::game::{Algorithm, Move, Plies, Score, Traced};
use crate::http::params::Params;
use crate::http::trace::{EventLimit, TraceFormat, TraceReply, TraceView, timeout_schema};
use crate::http::{App, Problem};

/// A longer game cannot be searched to its end without a table, so it needs a `depth`.
const MAX_PLIES_WITHOUT_DEPTH: Plies = 24;

with_position! {
    /// A position, how to search it, and which events to return.
    #[schema(examples(json!({"game": "tic-tac-toe", "board": "X.O/.X./O..", "algorithm": "alpha-beta"})))]
    struct GameTraceOptions {
        #[schema(schema_with = depth_schema)]
        depth: Option<u64>,
        /// `alpha-beta` unless given.
        algorithm: Option<Algorithm>,
        /// How many events to skip.
        offset: Option<u64>,
        limit: Option<EventLimit>,
        format: Option<TraceFormat>,
        #[schema(schema_with = timeout_schema)]
        timeout_ms: Option<u64>,
    }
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

/// Trace a game search
///
/// Runs the search behind `/game/move` with its refinements switched off. A call's `args` hold the
/// `move` that led to it, the `depth` left, and for alpha-beta `alpha` and `beta`. Its steps are
/// `evaluate`, `best` and `cutoff`. Every score is seen by the player to move in that call.
#[utoipa::path(method(get, post), path = "/game/trace", tag = "traces", operation_id = "trace_game",
    request_body = GameTraceOptions,
    responses((status = 200, description = "A page of events, and a summary of the whole search.", content(
        (TraceReply<GameTraceOutcome> = "application/json"), (String = "text/plain"), (String = "text/vnd.graphviz")))))]
pub(in crate::http) async fn trace_game(
    State(app): State<App>,
    Params(mut options): Params<GameTraceOptions>,
) -> Result<Response, Problem> {
    let game = options.take_position(&app)?.game;
    let GameTraceOptions { depth, algorithm, offset, limit, format, timeout_ms, .. } = options;
    let depth = match (depth, game.longest_play()) {
        (Some(depth), _) => read_depth(depth)?,
        (None, plies) if plies <= MAX_PLIES_WITHOUT_DEPTH || game.final_score().is_some() => plies,
        (None, plies) => {
            return Err(Problem::unprocessable(format!(
                "depth: this game may last {plies} more plies, too many to trace to the end; give a depth, such as 3"
            )));
        }
    };
    let view = TraceView { offset, limit, format, timeout_ms };
    view.reply(&app, 0, move |recorder, budget| {
        let Traced { best, score, evaluated, cutoffs } =
            game.trace(depth, algorithm.unwrap_or_default(), recorder, budget)?;
        Ok(GameTraceOutcome { r#move: best, score, evaluated, cutoffs })
    })
    .await
}
