//! The move to play, and why.

use std::time::Instant;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa::openapi::ObjectBuilder;

use super::options::{self, read_depth};
use super::position::{PositionReply, Standing};
use crate::api::context::{Context, milliseconds};
use crate::api::operation::Operation;
use crate::api::problem::Problem;
use crate::api::reply::Reply;
use crate::api::schema;
use crate::budget::Stopped;
use crate::game::{DEFAULT_TIME, Decision, Forced, Move, Outcome, Plies, Request, Score, Setup};
use crate::game::{SkillLevel, Strength, Value};

pub(super) fn operation() -> Operation {
    Operation::new("choose_move", "/game/move", choose_move)
        .command("move", "game=connect-four&moves=3,3,4,4&analyze=true")
}

/// Choose a move
///
/// Searches until the outcome is proved or the time is up, unless `depth` or `level` limits it.
/// A finished game is not an error: it has `over: true` and no move.
#[derive(Deserialize, ToSchema)]
#[schema(examples(
        json!({"game": "eight", "moves": [1, 3], "depth": 4}),
        json!({"game": "tic-tac-toe", "board": "X.O/.X./...", "analyze": true}),
        json!({"game": "connect-four", "moves": [3, 3, 4], "level": "hard", "seed": 7}),
    ))]
struct MoveOptions {
    #[serde(rename = "..position")]
    setup: Setup,
    #[schema(schema_with = depth_schema)]
    depth: Option<u64>,
    /// How well to play; `best` unless given. The others cannot be combined with `depth`.
    level: Option<SkillLevel>,
    /// Adds `options`, the value of every legal move.
    analyze: Option<bool>,
    /// Varies the choice among equal moves.
    seed: Option<u64>,
    #[schema(schema_with = timeout_schema)]
    timeout_ms: Option<u64>,
}

fn depth_schema() -> ObjectBuilder {
    options::depth_schema("Gives plain minimax's result when it looks this many plies ahead.")
}

fn timeout_schema() -> ObjectBuilder {
    schema::timeout_ms(DEFAULT_TIME, "When to answer with the best move so far.")
}

impl MoveOptions {
    fn request(&self) -> Result<Request, Problem> {
        let strength = match (self.depth, self.level.unwrap_or_default()) {
            (None, level) => Strength::Level(level),
            (Some(depth), SkillLevel::Best) => Strength::Depth(read_depth(depth)?),
            (Some(_), _) => {
                return Err(Problem::unprocessable(
                    "level: a level sets its own depth; give either `level` or `depth`",
                ));
            }
        };
        Ok(Request { strength, analyze: self.analyze.unwrap_or(false), seed: self.seed })
    }
}

/// A move and its value, as seen by the player to move.
#[derive(Serialize, ToSchema)]
struct RatedMove {
    /// Null if the game is over.
    #[schema(required)]
    r#move: Option<Move>,
    /// `unknown` unless `exact`.
    outcome: Outcome,
    /// Both sides' moves until a won or lost game ends, if the winner hurries and the loser delays.
    #[schema(required)]
    plies: Option<Plies>,
    /// 10000 less `plies` for a win, its opposite for a loss, 0 for a draw. Estimates lie within ±5000.
    score: Score,
    /// Whether `outcome` and `plies` are proved.
    exact: bool,
    /// `win` or `loss` when that much is proved, even if its distance is not.
    #[schema(required)]
    forced: Option<Forced>,
}

impl RatedMove {
    fn new(mv: Option<Move>, value: Value) -> Self {
        let Value { score, exact, forced } = value;
        Self { r#move: mv, outcome: value.outcome(), plies: value.plies(), score, exact, forced }
    }
}

/// The move to play.
#[derive(Serialize, ToSchema)]
#[schema(examples(json!({
    "game": "eight", "over": false, "winner": null, "to_move": 1, "move": 1, "outcome": "loss",
    "plies": 5, "score": -9995, "exact": true, "forced": "loss", "depth": 5, "line": [1, 3, 2, 1, 2],
    "after": {"game": "eight", "over": false, "winner": null, "to_move": 2, "legal_moves": [2, 3]},
    "nodes": 26, "elapsed_ms": 0.01
})))]
struct MoveReply {
    #[serde(flatten)]
    #[schema(inline)]
    standing: Standing,
    #[serde(flatten)]
    #[schema(inline)]
    best: RatedMove,
    /// With a `notation`: the move, written in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    move_text: Option<Option<String>>,
    /// How many plies ahead the result looks. It is below the `depth` asked for if time ran out.
    depth: Plies,
    /// The expected continuation. It may stop short of the end.
    line: Vec<Move>,
    /// With `analyze`: every legal move, best first.
    #[serde(skip_serializing_if = "Option::is_none")]
    options: Option<Vec<RatedMove>>,
    /// The position once `move` is played. Null if the game is over.
    #[schema(required)]
    after: Option<PositionReply>,
    /// The seed that was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    /// The positions visited.
    nodes: u64,
    elapsed_ms: f64,
}

impl MoveReply {
    /// Whether more time could not have changed the answer.
    fn is_final(&self, request: Request) -> bool {
        let all_exact = self.best.exact && self.options.iter().flatten().all(|option| option.exact);
        all_exact || request.strength == Strength::Depth(self.depth)
    }
}

fn choose_move(options: MoveOptions, context: &Context) -> Result<Reply<MoveReply>, Problem> {
    let (mut position, request) = (options.setup.position()?, options.request()?);
    let budget = context.budget.within(context.time_to_use(options.timeout_ms, DEFAULT_TIME)?);
    let started = Instant::now();
    let Decision { value, depth, line, options, nodes } =
        position.game.decide(request, &context.tables, &budget);
    if budget.is_cancelled() {
        return Err(Stopped::Cancelled.into());
    }
    let (standing, chosen) = (Standing::from(&position), line.first().copied());
    let text = chosen.and_then(|mv| position.move_text(position.moves.len(), mv));
    let rated = |(mv, value)| RatedMove::new(Some(mv), value);
    let reply = MoveReply {
        standing,
        best: RatedMove::new(chosen, value),
        move_text: position.has_notation().then_some(text),
        depth,
        line,
        options: options.map(|options| options.into_iter().map(rated).collect()),
        after: chosen.map(|mv| {
            position.play(mv);
            PositionReply::from(&position)
        }),
        seed: request.seed,
        nodes,
        elapsed_ms: milliseconds(started.elapsed()),
    };
    let is_final = reply.is_final(request);
    Ok(Reply::json(reply).repeatable(is_final))
}
