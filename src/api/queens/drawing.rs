//! Queens given as a drawn `board`.

use utoipa::openapi::schema::AnyOfBuilder;

use crate::api::problem::Problem;
use crate::input::drawing::{Cell, Drawing, Shape, is_blank};
use crate::queens::Square;

/// The largest board that can be given as a drawing.
const MAX_DRAWN_N: usize = 256;

pub(in crate::api) type DrawnBoard = Drawing<MAX_DRAWN_N>;

pub(in crate::api) fn drawing_schema() -> AnyOfBuilder {
    DrawnBoard::schema(&format!(
        "Queens already placed, drawn as rows of `.` and `Q` or as a matrix of 0 and 1, up to \
         n = {MAX_DRAWN_N}. They join those of `fixed`."
    ))
}

/// The size of a drawing, which must be `n` if that is known, and its queens.
pub(in crate::api) fn drawn_queens(
    drawing: &DrawnBoard,
    n: Option<u32>,
) -> Result<(u32, Vec<Square>), Problem> {
    let shape = n.map_or(Shape::SQUARE, |n| Shape::exactly(n as usize, n as usize));
    let grid = drawing.read::<Mark>(shape).map_err(|error| Problem::of_drawing("board", error))?;
    let n = grid.rows as u32;
    let queens = (0..).zip(grid.cells).filter(|(_, mark)| *mark == Mark::Queen);
    Ok((n, queens.map(|(index, _)| Square { row: index / n, col: index % n }).collect()))
}

/// `x` and `#` are left out: people draw queens, blocked squares and empty ones with them.
#[derive(PartialEq)]
enum Mark {
    Empty,
    Queen,
}

impl Cell<'_> for Mark {
    const LEGEND: &'static str = "use Q or 1 for a queen and a dot or 0 for an empty square, and list other squares in `blocked`";

    fn read(symbol: &str) -> Option<Self> {
        match symbol.to_ascii_lowercase().as_str() {
            "q" | "1" | "true" | "queen" | "♛" | "♕" | "👑" => Some(Self::Queen),
            other => (matches!(other, "0" | "false") || is_blank(other)).then_some(Self::Empty),
        }
    }

    fn is_empty(&self) -> bool {
        *self == Self::Empty
    }
}
