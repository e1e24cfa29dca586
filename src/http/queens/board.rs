//! From a request's `n`, `fixed` and `blocked` to a board.

use crate::http::{App, Problem};
use crate::jobs::Load;
use crate::queens::{Board, Square, conflicts_memory};

/// Up to this many squares are sorted and checked in well under a millisecond.
const FEW_SQUARES: usize = 1 << 12;

/// The board that a request describes. A large one is checked on a blocking thread.
pub(super) async fn board(
    app: &App,
    n: u32,
    fixed: Option<Vec<Square>>,
    blocked: Option<Vec<Square>>,
) -> Result<Board, Problem> {
    let (fixed, blocked) = (fixed.unwrap_or_default(), blocked.unwrap_or_default());
    let squares = fixed.len() + blocked.len();
    if squares <= FEW_SQUARES {
        return Ok(Board::new(n, fixed, blocked)?);
    }
    let load = Load::Heavy { bytes: squares * size_of::<Square>() + conflicts_memory(n) };
    Ok(app.jobs.run(load, app.config.max_timeout, move |_| Board::new(n, fixed, blocked)).await??)
}
