//! The options that describe a board.

use serde::Deserialize;
use utoipa::ToSchema;

use crate::api::problem::Problem;
use crate::api::size::Size;
use crate::budget::Budget;
use crate::queens::{Board, BoardError, MAX_N, SearchError, Square, conflicts_memory};

pub(super) type BoardSize = Size<1, MAX_N>;

#[derive(Deserialize, ToSchema)]
pub(super) struct BoardOptions {
    #[schema(inline)]
    n: BoardSize,
    /// Queens already placed.
    fixed: Option<Vec<Square>>,
    /// Squares where no queen may go.
    blocked: Option<Vec<Square>>,
}

impl BoardOptions {
    pub fn into_board(self, budget: &Budget) -> Result<Board, Problem> {
        let (n, fixed) = (self.n.get()?, self.fixed.unwrap_or_default());
        let _lines = budget.reserve(if fixed.is_empty() { 0 } else { conflicts_memory(n) })?;
        Ok(Board::new(n, fixed, self.blocked.unwrap_or_default())?)
    }
}

impl From<BoardError> for Problem {
    fn from(error: BoardError) -> Self {
        Self::unprocessable(error)
    }
}

impl From<SearchError> for Problem {
    fn from(error: SearchError) -> Self {
        match error {
            SearchError::Stopped(why) => why.into(),
            SearchError::Memory(shortage) => shortage.into(),
            _ => Self::unprocessable(error),
        }
    }
}
