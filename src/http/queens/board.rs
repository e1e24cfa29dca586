//! From a request's `n`, `fixed` and `blocked` to a board.

use crate::http::{App, Problem};
use crate::jobs::Load;
use crate::queens::solve::Unfinished;
use crate::queens::{Board, Square, conflicts_memory};

/// Up to this many squares are sorted and checked in well under a millisecond.
const FEW_SQUARES: usize = 1 << 12;

/// Checks the board and passes it through `then`, on a blocking thread if it is large.
pub(super) async fn set_up<T: Send + 'static>(
    app: &App,
    n: u32,
    fixed: Option<Vec<Square>>,
    blocked: Option<Vec<Square>>,
    then: impl FnOnce(Board) -> T + Send + 'static,
) -> Result<T, Problem> {
    let (fixed, blocked) = (fixed.unwrap_or_default(), blocked.unwrap_or_default());
    let squares = fixed.len() + blocked.len();
    let work = move || Board::new(n, fixed, blocked).map(then);
    if squares <= FEW_SQUARES {
        return Ok(work()?);
    }
    let load = Load::Heavy { bytes: squares * size_of::<Square>() + conflicts_memory(n) };
    Ok(app.jobs.run(load, app.config.max_timeout, move |_| work()).await??)
}

impl From<Unfinished> for Problem {
    fn from(error: Unfinished) -> Self {
        match error {
            Unfinished::Stopped(why) => why.into(),
            Unfinished::TooOpen => Self::unprocessable(format!(
                "n: {error}; fix more queens, or sample the solutions with /queens/{{n}}?order=random"
            )),
        }
    }
}
