//! A verdict on every move of a game.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa::openapi::ObjectBuilder;

use super::position::Standing;
use crate::api::context::{Context, milliseconds};
use crate::api::operation::Operation;
use crate::api::problem::Problem;
use crate::api::reply::Reply;
use crate::api::schema;
use crate::budget::Stopped;
use crate::game::{Forced, Move, Outcome, Plies, Position, ReviewedMove, Score, Setup, Verdict};

const DEFAULT_TIME: Duration = Duration::from_secs(5);

pub(super) fn operation() -> Operation {
    Operation::new("review_game", "/game/review", review_game)
        .command("review", "game=tic-tac-toe&moves=0,1,4,8,6")
}

/// Review a game
///
/// Compares each of `moves` with the best that could have been played. The game need not be over.
/// What the time does not allow to prove is judged from estimates.
#[derive(Deserialize, ToSchema)]
#[schema(examples(json!({"game": "connect-four", "moves": [3, 3, 4, 4, 2, 1, 5]})))]
struct ReviewOptions {
    #[serde(rename = "..position")]
    setup: Setup,
    #[schema(schema_with = timeout_schema)]
    timeout_ms: Option<u64>,
}

fn timeout_schema() -> ObjectBuilder {
    schema::timeout_ms(DEFAULT_TIME, "The time for the whole game.")
}

/// One move, as seen by the player who made it.
#[derive(Serialize, ToSchema)]
struct JudgedMove {
    r#move: Move,
    /// With a `notation`: the move, written in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    move_text: Option<String>,
    /// 1 for the player who moved first, or 2.
    player: u8,
    verdict: Verdict,
    /// Whether the whole entry is proved. Otherwise `verdict` and `best` come from estimates.
    exact: bool,
    /// After the move played. `unknown` unless it and its distance are proved.
    outcome: Outcome,
    /// Both sides' moves until a won or lost game ends, this one included.
    #[schema(required)]
    plies: Option<Plies>,
    /// 10000 less `plies` for a win, its opposite for a loss, 0 for a draw. Estimates lie within ±5000.
    score: Score,
    /// `win` or `loss` when that much is proved of the move played, even if its distance is not.
    #[schema(required)]
    forced: Option<Forced>,
    /// Every best move, in rising order.
    best: Vec<Move>,
    /// With a `notation`: the best moves, written in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    best_text: Option<Vec<String>>,
    /// As `outcome`, after a best move.
    best_outcome: Outcome,
    /// As `plies`, for a best move.
    #[schema(required)]
    best_plies: Option<Plies>,
    /// As `score`, for a best move.
    best_score: Score,
}

impl JudgedMove {
    /// The move at `index` among those that led to `end`.
    fn new(end: &Position, index: usize, reviewed: ReviewedMove) -> Self {
        let ReviewedMove { mv, value, best, best_value, verdict, exact } = reviewed;
        let is_same_player = (end.moves.len() - index).is_multiple_of(2);
        Self {
            r#move: mv,
            move_text: end.move_text(index, mv),
            player: if is_same_player { end.to_move() } else { 3 - end.to_move() },
            verdict,
            exact,
            outcome: value.outcome(),
            plies: value.plies(),
            score: value.score,
            forced: value.forced,
            best_text: best.iter().map(|&mv| end.move_text(index, mv)).collect(),
            best,
            best_outcome: best_value.outcome(),
            best_plies: best_value.plies(),
            best_score: best_value.score,
        }
    }
}

/// The position that the game has reached, and a verdict on each move.
#[derive(Serialize, ToSchema)]
#[schema(examples(json!({
    "game": "eight", "over": false, "winner": null, "to_move": 2, "exact": true,
    "moves": [{
        "move": 2, "player": 1, "verdict": "inaccuracy", "exact": true, "outcome": "loss",
        "plies": 4, "score": -9996, "forced": "loss", "best": [1, 3], "best_outcome": "loss",
        "best_plies": 5, "best_score": -9995
    }],
    "nodes": 26, "elapsed_ms": 0.01
})))]
struct ReviewReply {
    #[serde(flatten)]
    #[schema(inline)]
    standing: Standing,
    /// Whether every entry of `moves` is exact.
    exact: bool,
    /// In the order of play.
    moves: Vec<JudgedMove>,
    /// The positions visited.
    nodes: u64,
    elapsed_ms: f64,
}

fn review_game(options: ReviewOptions, context: &Context) -> Result<Reply<ReviewReply>, Problem> {
    let end = options.setup.position()?;
    if end.moves.is_empty() && options.setup.given().any(|name| name == "board") {
        return Err(Problem::unprocessable(
            "moves: a board does not show the order of play; give the game's moves instead",
        ));
    }
    let budget = context.budget.within(context.time_to_use(options.timeout_ms, DEFAULT_TIME)?);
    let started = Instant::now();
    let review = end.review(&context.tables, &budget);
    if budget.is_cancelled() {
        return Err(Stopped::Cancelled.into());
    }
    let exact = review.moves.iter().all(|reviewed| reviewed.exact);
    let judged = |(index, reviewed)| JudgedMove::new(&end, index, reviewed);
    let reply = ReviewReply {
        standing: Standing::from(&end),
        exact,
        moves: review.moves.into_iter().enumerate().map(judged).collect(),
        nodes: review.nodes,
        elapsed_ms: milliseconds(started.elapsed()),
    };
    Ok(Reply::json(reply).repeatable(exact))
}
