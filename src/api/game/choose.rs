//! The move to play, and why.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa::openapi::ObjectBuilder;

use super::options::{self, PositionOptions, read_depth};
use crate::api::context::{Context, milliseconds};
use crate::api::operation::Operation;
use crate::api::problem::Problem;
use crate::api::reply::Reply;
use crate::api::schema;
use crate::budget::{Budget, Stopped};
use crate::game::{Decision, GameName, Level, Mark, Move, Outcome, Plies, Position, Request};
use crate::game::{Score, Strength, Tables, Value};

pub(super) const DEFAULT_TIMEOUT: Duration = Duration::from_secs(1);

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
    position: PositionOptions,
    #[schema(schema_with = depth_schema)]
    depth: Option<u64>,
    /// How well to play; `best` unless given. The others cannot be combined with `depth`.
    level: Option<Level>,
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
    schema::timeout_ms(DEFAULT_TIMEOUT, "When to answer with the best move so far.")
}

impl MoveOptions {
    fn request(&self) -> Result<Request, Problem> {
        let strength = match (self.depth, self.level.unwrap_or_default()) {
            (None, level) => Strength::Level(level),
            (Some(depth), Level::Best) => Strength::Depth(read_depth(depth)?),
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
}

impl RatedMove {
    fn new(mv: Option<Move>, value: Value) -> Self {
        let Value { score, exact, .. } = value;
        Self { r#move: mv, outcome: value.outcome(), plies: value.plies(), score, exact }
    }
}

/// The move to play.
#[derive(Serialize, ToSchema)]
#[schema(examples(json!({
    "game": "eight", "over": false, "winner": null, "to_move": 1, "move": 1, "outcome": "loss",
    "plies": 5, "score": -9995, "exact": true, "depth": 5, "line": [1, 3, 2, 1, 2], "nodes": 26,
    "elapsed_ms": 0.01
})))]
struct MoveReply {
    game: GameName,
    /// Whether the game had already ended.
    over: bool,
    /// Who won, if the game is over and not drawn.
    #[schema(required)]
    winner: Option<u8>,
    /// 1 for the player who moved first, or 2.
    to_move: u8,
    /// Board games: the marks of players 1 and 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<[Mark; 2]>,
    #[serde(flatten)]
    #[schema(inline)]
    best: RatedMove,
    /// How many plies ahead the result looks. It is below the `depth` asked for if time ran out.
    depth: Plies,
    /// The expected continuation. It may stop short of the end.
    line: Vec<Move>,
    /// With `analyze`: every legal move, best first.
    #[serde(skip_serializing_if = "Option::is_none")]
    options: Option<Vec<RatedMove>>,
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

fn answer(
    game: GameName,
    position: &Position,
    request: Request,
    tables: &Tables,
    budget: &Budget,
) -> Result<MoveReply, Stopped> {
    let started = Instant::now();
    let final_score = position.game.final_score();
    let Decision { value, depth, line, options, nodes } = match final_score {
        Some(score) => Decision::finished(score, request),
        None => position.game.decide(request, tables, budget),
    };
    if budget.is_cancelled() {
        return Err(Stopped::Cancelled);
    }
    let rated = |(mv, value)| RatedMove::new(Some(mv), value);
    Ok(MoveReply {
        game,
        over: final_score.is_some(),
        winner: position.winner(),
        to_move: position.to_move,
        marks: position.marks,
        best: RatedMove::new(line.first().copied(), value),
        depth,
        line,
        options: options.map(|options| options.into_iter().map(rated).collect()),
        seed: request.seed,
        nodes,
        elapsed_ms: milliseconds(started.elapsed()),
    })
}

fn choose_move(options: MoveOptions, context: &Context) -> Result<Reply<MoveReply>, Problem> {
    let (request, game) = (options.request(), options.position.game.unwrap_or_default());
    let (position, request) = (options.position.into_position(context)?, request?);
    let budget = context.budget.within(context.time_to_use(options.timeout_ms, DEFAULT_TIMEOUT)?);
    let reply = answer(game, &position, request, &context.tables, &budget)?;
    let is_final = reply.is_final(request);
    Ok(Reply::json(reply).repeatable(is_final))
}
