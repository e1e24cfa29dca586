//! Minimax, call by call: on a game, or on a tree of the user's own.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use utoipa::openapi::schema::{AnyOfBuilder, ObjectBuilder, Type};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::reply::{FORMATS, TracePage, TraceView};
use super::schema::TraceReply;
use super::tree::WrittenTree;
use crate::api::context::Context;
use crate::api::game::options::{self, read_depth};
use crate::api::game::position::Standing;
use crate::api::operation::Operation;
use crate::api::problem::{Problem, refuse_if};
use crate::api::reply::Described;
use crate::api::schema::Definitions;
use crate::game::{
    Algorithm, GameInfo, GameTree, Lookahead, Move, Plies, Position, Setup, SetupError,
};
use crate::game::{Traced, Utility, trace_tree};

/// A longer game cannot be searched to its end without a table, so it needs a `depth`.
const MAX_PLIES_WITHOUT_DEPTH: Plies = 24;

/// The value of `game` that only a trace takes.
const TREE: &str = "tree";

pub(super) fn operation() -> Operation {
    Operation::new("trace_game", "/game/trace", trace_game)
        .formats(FORMATS)
        .command("trace game", "game=tree&tree=[[3,12,8],[2,4,6],[14,5,2]]&format=text")
}

/// Trace a game search
///
/// Runs plain minimax or alpha-beta. A call's `args` hold the `move` that led to it, the `depth`
/// left, and for alpha-beta `alpha` and `beta`; its `data` has the `position`. The steps are
/// `evaluate`, `best` and `cutoff`. Every score is seen by the player to move in that call, except
/// in a `tree`, where all are MAX's.
#[derive(Deserialize, ToSchema)]
#[schema(examples(json!({"game": "tic-tac-toe", "board": "X.O/.X./O..", "algorithm": "alpha-beta"})))]
struct GameTraceOptions {
    #[serde(rename = "..position")]
    position: Setup,
    #[schema(schema_with = game_schema)]
    game: Option<String>,
    #[schema(schema_with = WrittenTree::schema)]
    tree: Option<WrittenTree>,
    #[schema(schema_with = depth_schema)]
    depth: Option<u64>,
    /// `alpha-beta` unless given.
    algorithm: Option<Algorithm>,
    #[serde(rename = "..view")]
    view: TraceView,
}

fn game_schema() -> ObjectBuilder {
    let names = GameInfo::all().iter().map(|info| info.name).chain([TREE]);
    let default = GameInfo::all()[0].name;
    ObjectBuilder::new().schema_type(Type::String).enum_values(Some(names)).description(Some(
        format!("The game; `{default}` unless given. `{TREE}` is the one that `tree` writes out."),
    ))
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
    #[schema(schema_with = score_schema)]
    score: Utility,
    /// The leaves: finished games, and positions at the depth limit.
    evaluated: u64,
    /// How often moves were skipped.
    cutoffs: u64,
}

fn score_schema() -> AnyOfBuilder {
    AnyOfBuilder::new()
        .item(ObjectBuilder::new().schema_type(Type::Number))
        .item(ObjectBuilder::new().schema_type(Type::String).enum_values(Some(["inf", "-inf"])))
        .description(Some(
            "As `/game/move` gives it for the same depth. In a tree, a leaf's value.",
        ))
}

impl<Score: Into<Utility>> From<Traced<Score>> for GameTraceOutcome {
    fn from(Traced { best, score, evaluated, cutoffs }: Traced<Score>) -> Self {
        Self { r#move: best, score: score.into(), evaluated, cutoffs }
    }
}

/// A trace, and the fields of a [`Standing`], which a tree does not have.
struct GameTraceReply;

impl PartialSchema for GameTraceReply {
    fn schema() -> RefOr<Schema> {
        let mut reply = TraceReply::<GameTraceOutcome>::schema();
        if let (RefOr::T(Schema::Object(reply)), RefOr::T(Schema::Object(standing))) =
            (&mut reply, Standing::schema())
        {
            reply.properties.extend(standing.properties);
        }
        reply
    }
}

impl ToSchema for GameTraceReply {
    fn name() -> Cow<'static, str> {
        "TraceReply_GameTraceOutcome".into()
    }

    fn schemas(definitions: &mut Definitions) {
        TraceReply::<GameTraceOutcome>::schemas(definitions);
        Standing::schemas(definitions);
    }
}

impl Described for TracePage<GameTraceOutcome> {
    type Json = GameTraceReply;
}

fn trace_game(
    request: GameTraceOptions,
    context: &Context,
) -> Result<TracePage<GameTraceOutcome>, Problem> {
    let (algorithm, depth) =
        (request.algorithm.unwrap_or_default(), request.depth.map(read_depth).transpose()?);
    if let Some(tree) = request.own_tree(depth)? {
        return request.view.page(context, |window, budget| {
            Ok(trace_tree(&tree, algorithm, window, budget)?.map(Into::into))
        });
    }
    let position = request.position.position().map_err(offering_a_tree)?;
    let depth = depth.map_or_else(|| depth_to_the_end(&position), Ok)?;
    let lookahead =
        Lookahead { depth, algorithm, position_after: &|moves| position.text_after(moves) };
    let mut page = request.view.page(context, |window, budget| {
        Ok(position.game.trace(lookahead, window, budget)?.map(Into::into))
    })?;
    page.standing = Some((&position).into());
    Ok(page)
}

impl GameTraceOptions {
    /// The tree, if one is asked for. Giving `tree` alone is enough.
    fn own_tree(&self, depth: Option<Plies>) -> Result<Option<GameTree>, Problem> {
        let is_named = self.game.as_ref().map(|game| game.eq_ignore_ascii_case(TREE));
        let Some(written) = &self.tree else {
            let example = "[[3,12,8],[2,4,6],[14,5,2]]";
            refuse_if(
                is_named == Some(true),
                format_args!("tree: game=tree needs one, such as {example}"),
            )?;
            return Ok(None);
        };
        refuse_if(
            is_named == Some(false),
            "tree: applies only to game=tree; leave one of the two out",
        )?;
        if let Some(field) = self.position.given().next() {
            return Err(Problem::unprocessable(format!(
                "{field}: does not apply to a tree; leave it out"
            )));
        }
        let tree = written.read()?;
        refuse_if(
            depth.is_some_and(|depth| usize::from(depth) < tree.depth()),
            "depth: only a tree's leaves have values, so it is searched to its end; leave depth out",
        )?;
        Ok(Some(tree))
    }
}

/// An unknown game is refused with a list of the known ones, which here has one more.
fn offering_a_tree(error: SetupError) -> SetupError {
    match error.field {
        "game" => SetupError { cause: format!("{}, {TREE}", error.cause), ..error },
        _ => error,
    }
}

fn depth_to_the_end(position: &Position) -> Result<Plies, Problem> {
    let plies = position.game.longest_play();
    refuse_if(
        plies > MAX_PLIES_WITHOUT_DEPTH && position.game.final_score().is_none(),
        format_args!(
            "depth: this game may last {plies} more plies, too many to trace to the end; give a depth, such as 3"
        ),
    )?;
    Ok(plies)
}
