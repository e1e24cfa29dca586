//! A new puzzle.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa::openapi::schema::ObjectBuilder;

use super::board::{PuzzleJson, PuzzleSize, stars_schema};
use super::format::{DRAWINGS, PuzzleFormat};
use super::seed::PuzzleSeed;
use super::timeout::PuzzleTimeout;
use crate::api::context::Context;
use crate::api::operation::Operation;
use crate::api::problem::Problem;
use crate::api::reply::Reply;
use crate::api::schema::integer;
use crate::puzzle::{self, Difficulty, Generated, MAX_CLASSIC_N, Picture, Recipe, Rules};
use crate::queens::Square;

pub(super) fn operation() -> Operation {
    Operation::new("generate_puzzle", "/puzzle/generate", generate)
        .command("puzzle generate", "n=9&difficulty=hard&seed=2027-01-04")
        .formats(DRAWINGS)
}

/// Generate a puzzle
///
/// It has one solution, needs no guess, and has the difficulty that is asked for. Its regions are
/// connected. A drawing leaves the solution out.
#[derive(Deserialize, ToSchema)]
#[schema(examples(json!({"n": 9, "difficulty": "hard", "seed": "2027-01-04"})))]
struct GeneratePuzzleOptions {
    /// `regions` unless given.
    #[schema(inline)]
    rules: Option<Rules>,
    #[schema(schema_with = n_schema)]
    n: Option<PuzzleSize>,
    #[schema(schema_with = stars_schema)]
    stars: Option<u32>,
    /// `medium` unless given.
    #[schema(inline)]
    difficulty: Option<Difficulty>,
    #[schema(inline)]
    seed: Option<PuzzleSeed>,
    /// `text` and `svg` draw the board.
    #[schema(inline)]
    format: Option<PuzzleFormat>,
    #[serde(rename = "..timeout")]
    timeout: PuzzleTimeout,
}

fn n_schema() -> ObjectBuilder {
    let description = "The size: 8 unless given, or 10 for two stars and 14 for three. Its range \
                       depends on the rules, the stars and the difficulty.";
    integer(4..=MAX_CLASSIC_N.into(), description)
}

/// A new puzzle.
#[derive(Serialize, ToSchema)]
struct GeneratePuzzleReply {
    puzzle: PuzzleJson,
    /// Every queen, in reading order.
    solution: Vec<Square>,
    difficulty: Difficulty,
    /// The request's seed, or else the one that was drawn.
    seed: PuzzleSeed,
}

fn generate(
    options: GeneratePuzzleOptions,
    context: &Context,
) -> Result<Reply<GeneratePuzzleReply>, Problem> {
    let GeneratePuzzleOptions { rules, n, stars, difficulty, seed, format, timeout } = options;
    let (stars, difficulty) = (stars.unwrap_or(1), difficulty.unwrap_or(Difficulty::Medium));
    let n = match (n, stars) {
        (Some(n), _) => n.get()?,
        (None, 1) => 8,
        (None, 2) => 10,
        (None, _) => 14,
    };
    let recipe = Recipe::new(rules.unwrap_or_default(), n, stars, difficulty)
        .map_err(Problem::unprocessable)?;
    let is_seeded = seed.is_some();
    let seed = seed.unwrap_or_else(PuzzleSeed::fresh);
    let Generated { puzzle, solution } =
        puzzle::generate(&recipe, seed.value(), &timeout.budget(context)?)?;

    let drawing = format.unwrap_or_default().draw(Picture::of(&puzzle), Vec::new);
    let json = || {
        Reply::json(GeneratePuzzleReply { puzzle: (&puzzle).into(), solution, difficulty, seed })
    };
    Ok(drawing.unwrap_or_else(json).repeatable(is_seeded))
}
