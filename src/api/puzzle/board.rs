//! A puzzle as a request gives it, and as a reply shows it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa::openapi::schema::{AnyOfBuilder, ObjectBuilder};

use crate::api::problem::{Problem, refuse_if};
use crate::api::queens::drawing::{DrawnBoard, drawn_queens};
use crate::api::schema::integer;
use crate::api::size::Size;
use crate::input::drawing::{Drawing, Label, Shape};
use crate::puzzle::{MAX_CLASSIC_N, MAX_REGIONS_N, MAX_STARS, Puzzle, PuzzleError, Regions, Rules};
use crate::queens::Square;

pub(super) type PuzzleSize = Size<1, MAX_CLASSIC_N>;
type Map = Drawing<{ MAX_REGIONS_N as usize }>;

#[derive(Deserialize, ToSchema)]
pub(super) struct PuzzleOptions {
    #[schema(schema_with = regions_schema)]
    regions: Option<Map>,
    #[schema(schema_with = stars_schema)]
    stars: Option<u32>,
    #[schema(schema_with = n_schema)]
    n: Option<PuzzleSize>,
    /// Follows from whether there are `regions`, so it may be left out.
    #[schema(inline)]
    rules: Option<Rules>,
    /// Queens already placed.
    fixed: Option<Vec<Square>>,
    /// Squares where no queen may go.
    blocked: Option<Vec<Square>>,
    #[schema(schema_with = board_schema)]
    board: Option<DrawnBoard>,
}

fn regions_schema() -> AnyOfBuilder {
    Map::schema(&format!(
        "Up to {MAX_REGIONS_N} rows of as many labels: letters, numbers or names, as lines of text, \
         rows with a `/` between them, or arrays."
    ))
}

fn board_schema() -> AnyOfBuilder {
    DrawnBoard::schema(
        "Queens drawn as rows of `.` and `Q`, or as a matrix of 0 and 1. For a hint they are the \
         player's, and otherwise they join those of `fixed`.",
    )
}

fn n_schema() -> ObjectBuilder {
    integer(1..=MAX_CLASSIC_N.into(), "The size of a classic puzzle, which has no `regions`.")
}

pub(super) fn stars_schema() -> ObjectBuilder {
    integer(1..=MAX_STARS.into(), "The queens in each row, column and region.")
        .default(Some(1.into()))
}

impl PuzzleOptions {
    /// The puzzle, with the queens of a drawn `board` among its fixed ones.
    pub fn into_puzzle(self) -> Result<Puzzle, Problem> {
        let (puzzle, drawn) = self.into_puzzle_and_drawn_queens()?;
        Ok(puzzle.clone().given(&[puzzle.fixed(), &drawn].concat(), puzzle.blocked())?)
    }

    pub fn into_puzzle_and_drawn_queens(self) -> Result<(Puzzle, Vec<Square>), Problem> {
        let (n, stars) = (self.n.map(|n| n.get()).transpose()?, self.stars.unwrap_or(1));
        let regions = self.regions.as_ref().map(read_regions).transpose()?;
        let known_n = regions.as_ref().map(Regions::n).or(n);
        let (drawn_n, drawn) =
            self.board.map(|board| drawn_queens(&board, known_n)).transpose()?.unzip();
        let puzzle = match (regions, self.rules, n.or(drawn_n)) {
            (Some(_), Some(Rules::Classic), _) => {
                return Err(Problem::unprocessable(
                    "rules: a classic puzzle has no regions; leave one out",
                ));
            }
            (Some(regions), ..) => Puzzle::with_regions(regions, stars)?,
            (None, None | Some(Rules::Classic), Some(n)) => Puzzle::classic(n)?,
            (None, ..) => {
                return Err(Problem::unprocessable(
                    "regions: missing; give them, as in AABB/AABB/CCDD/CCDD, or give only n for a classic puzzle",
                ));
            }
        };
        let rows = puzzle.n();
        refuse_if(
            n.is_some_and(|n| n != rows),
            format_args!("n: regions has {rows} rows; leave n out"),
        )?;
        refuse_if(
            stars != puzzle.stars(),
            "stars: a classic puzzle has one queen a row; give regions too",
        )?;
        let puzzle =
            puzzle.given(&self.fixed.unwrap_or_default(), &self.blocked.unwrap_or_default())?;
        Ok((puzzle, drawn.unwrap_or_default()))
    }
}

fn read_regions(map: &Map) -> Result<Regions, Problem> {
    let grid =
        map.read::<Label>(Shape::SQUARE).map_err(|error| Problem::of_drawing("regions", error))?;
    let with_labels = |spell: fn(&str) -> String| {
        let rows = grid
            .cells
            .chunks(grid.cols)
            .map(|row| row.iter().map(|label| spell(label.0)).collect());
        Regions::from_labels(&rows.collect::<Vec<Vec<_>>>())
    };
    // `Red` and `red` are one region, if that is the only way for the number to come out right.
    Ok(with_labels(str::to_owned).or_else(|error| with_labels(str::to_lowercase).or(Err(error)))?)
}

impl From<PuzzleError> for Problem {
    fn from(error: PuzzleError) -> Self {
        Self::unprocessable(error)
    }
}

/// A puzzle, in the form that `/puzzle/solve` and `/puzzle/hint` take.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[schema(as = Puzzle)]
pub(super) enum PuzzleJson {
    Regions {
        regions: RegionRows,
        stars: u32,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        fixed: Vec<Square>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        blocked: Vec<Square>,
    },
    Classic {
        n: u32,
        fixed: Vec<Square>,
        blocked: Vec<Square>,
    },
}

/// A string for each row if every label is one letter or digit, and otherwise an array.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub(super) enum RegionRows {
    Letters(Vec<String>),
    Names(Vec<Vec<String>>),
}

impl From<&Puzzle> for PuzzleJson {
    fn from(puzzle: &Puzzle) -> Self {
        let (fixed, blocked) = (puzzle.fixed().to_vec(), puzzle.blocked().to_vec());
        let Some(map) = puzzle.regions() else {
            return Self::Classic { n: puzzle.n(), fixed, blocked };
        };
        let is_letter =
            |label: &String| matches!(label.as_bytes(), [byte] if byte.is_ascii_alphanumeric());
        let regions = match map.labels().iter().all(is_letter) {
            true => RegionRows::Letters(map.rows().map(Iterator::collect).collect()),
            false => {
                RegionRows::Names(map.rows().map(|row| row.map(String::from).collect()).collect())
            }
        };
        Self::Regions { regions, stars: puzzle.stars(), fixed, blocked }
    }
}
