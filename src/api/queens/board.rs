//! The options that describe a board.

use serde::Deserialize;
use utoipa::ToSchema;

use super::drawing::{DrawnBoard, drawing_schema, drawn_queens};
use super::numbering::ensure_squares;
use crate::api::problem::Problem;
use crate::api::size::Size;
use crate::budget::Budget;
use crate::queens::count::REACH_CORE_SECONDS;
use crate::queens::statistics::StatisticsError;
use crate::queens::{Board, BoardError, MAX_N, SearchError, Square, conflicts_memory};

pub(super) type BoardSize = Size<1, MAX_N>;

#[derive(Deserialize, ToSchema)]
pub(super) struct BoardOptions {
    #[schema(inline)]
    n: BoardSize,
    #[serde(rename = "..constraints")]
    constraints: Constraints,
}

impl BoardOptions {
    pub fn into_board(self, budget: &Budget) -> Result<Board, Problem> {
        self.constraints.into_board(self.n.get()?, budget)
    }
}

/// What stands on a board, whatever its size.
#[derive(Deserialize, ToSchema)]
pub(in crate::api) struct Constraints {
    /// Queens already placed.
    fixed: Option<Vec<Square>>,
    /// Squares where no queen may go.
    blocked: Option<Vec<Square>>,
    #[schema(schema_with = drawing_schema)]
    board: Option<DrawnBoard>,
}

impl Constraints {
    pub fn into_board(self, n: u32, budget: &Budget) -> Result<Board, Problem> {
        let field = if self.board.is_some() { "board" } else { "fixed" };
        let [fixed, blocked] = self.into_squares(n)?;
        let _lines = budget.reserve(if fixed.is_empty() { 0 } else { conflicts_memory(n) })?;
        // What is left to go wrong is a fault of `fixed`, whose queens may have been drawn.
        Board::new(n, fixed, blocked)
            .map_err(|error| Problem::unprocessable(error.to_string().replacen("fixed", field, 1)))
    }

    pub(super) fn has_queens(&self) -> bool {
        self.fixed.is_some() || self.board.is_some()
    }

    /// The fixed queens, which may attack each other, and the blocked squares.
    pub(super) fn into_squares(self, n: u32) -> Result<[Vec<Square>; 2], Problem> {
        let [mut fixed, blocked] = [self.fixed, self.blocked].map(Option::unwrap_or_default);
        ensure_squares(n, "fixed", &fixed)?;
        ensure_squares(n, "blocked", &blocked)?;
        if let Some(drawing) = self.board {
            fixed.extend(drawn_queens(&drawing, Some(n))?.1);
        }
        Ok([fixed, blocked])
    }
}

impl From<BoardError> for Problem {
    fn from(error: BoardError) -> Self {
        Self::unprocessable(error)
    }
}

impl From<StatisticsError> for Problem {
    fn from(error: StatisticsError) -> Self {
        match error {
            StatisticsError::Search(error) => error.into(),
            _ => Self::unprocessable(error),
        }
    }
}

impl From<SearchError> for Problem {
    fn from(error: SearchError) -> Self {
        match error {
            SearchError::Stopped(why) => why.into(),
            SearchError::Memory(shortage) => shortage.into(),
            SearchError::OutOfReach => {
                Self::unprocessable(error).with_estimate_ms(Some(REACH_CORE_SECONDS * 1e3))
            }
            SearchError::TooOpen | SearchError::StrayCursor | SearchError::Unsuited(_) => {
                Self::unprocessable(error)
            }
        }
    }
}
