//! A player's mistakes, or the next step.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::board::PuzzleOptions;
use super::format::{DRAWINGS, PuzzleFormat};
use super::timeout::{PuzzleTimeout, in_time};
use crate::api::context::Context;
use crate::api::operation::Operation;
use crate::api::problem::Problem;
use crate::api::reply::Reply;
use crate::puzzle::{self, Attempt, Conflict, Hint, Picture, Step};
use crate::queens::Square;

/// A board full of queens has tens of thousands.
const MAX_CONFLICTS: usize = 1000;

pub(super) fn operation() -> Operation {
    Operation::new("hint_puzzle", "/puzzle/hint", hint)
        .command("puzzle hint", "regions=AAABBB/ACBBDD/ACBBBD/CCEEED/CEEFED/EEEFED&crosses=0:3")
        .formats(DRAWINGS)
}

/// Give a hint
///
/// Says which of a player's queens and crosses are wrong, or else gives the easiest next step. The
/// squares that a queen rules out count as crossed.
#[derive(Deserialize, ToSchema)]
#[schema(examples(json!({
    "regions": ["AAABBB", "ACBBDD", "ACBBBD", "CCEEED", "CEEFED", "EEEFED"], "crosses": [[0, 3]]
})))]
struct HintOptions {
    #[serde(rename = "..puzzle")]
    puzzle: PuzzleOptions,
    /// The player's queens. They may include the fixed ones.
    queens: Option<Vec<Square>>,
    /// The squares that the player has ruled out.
    crosses: Option<Vec<Square>>,
    /// `text` and `svg` draw the board.
    #[schema(inline)]
    format: Option<PuzzleFormat>,
    #[serde(rename = "..timeout")]
    timeout: PuzzleTimeout,
}

/// `impossible` means that the puzzle itself has no solution, and `unknown` that the time ran out.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum HintStatus {
    Solved,
    Mistake,
    Next,
    Impossible,
    Unknown,
}

/// What to tell the player.
#[derive(Serialize, ToSchema)]
struct HintReply {
    status: HintStatus,
    /// The hint in a sentence.
    reason: String,
    /// The queens and crosses to undo, so that the puzzle can be finished.
    mistakes: Vec<Square>,
    /// The pairs of queens that break a rule: the first 1,000.
    conflicts: Vec<Conflict>,
    /// With `next`, the easiest step. Null if none follows, as where several solutions are left.
    #[schema(required)]
    step: Option<Step>,
    /// With `next` but no step: a square for a queen that leads to a solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    suggestion: Option<Square>,
}

impl HintReply {
    fn new(attempt: &Attempt, hint: Option<Hint>) -> Self {
        let saying = |status, reason: String| {
            let conflicts = attempt.conflicts().take(MAX_CONFLICTS).collect();
            Self { status, reason, mistakes: Vec::new(), conflicts, step: None, suggestion: None }
        };
        match hint {
            None => saying(HintStatus::Unknown, "The time ran out.".into()),
            Some(Hint::Solved) => saying(HintStatus::Solved, "The puzzle is solved.".into()),
            Some(Hint::Impossible(why)) => saying(HintStatus::Impossible, why.reason),
            Some(Hint::Mistakes(mistakes)) => {
                let reason = blame(attempt, &mistakes);
                Self { mistakes, ..saying(HintStatus::Mistake, reason) }
            }
            Some(Hint::Next(step)) => {
                let reason = step.reason.clone();
                Self { step: Some(step), ..saying(HintStatus::Next, reason) }
            }
            Some(Hint::Choice(square @ Square { row, col })) => {
                let reason = format!(
                    "No step follows from here, but a queen on row {row} column {col} leads to a solution."
                );
                Self { suggestion: Some(square), ..saying(HintStatus::Next, reason) }
            }
        }
    }
}

fn blame(attempt: &Attempt, mistakes: &[Square]) -> String {
    let [square @ Square { row, col }] = mistakes else {
        return format!(
            "{} of the marks must go before the puzzle can be finished.",
            mistakes.len()
        );
    };
    let mark = if attempt.crosses().contains(square) { "cross" } else { "queen" };
    format!("The {mark} on row {row} column {col} must go before the puzzle can be finished.")
}

fn hint(options: HintOptions, context: &Context) -> Result<Reply<HintReply>, Problem> {
    let HintOptions { puzzle, queens, crosses, format, timeout } = options;
    let budget = timeout.budget(context)?;
    let (puzzle, drawn) = puzzle.into_puzzle_and_drawn_queens()?;
    let queens = [queens.unwrap_or_default(), drawn].concat();
    let attempt = Attempt::new(puzzle, &queens, &crosses.unwrap_or_default())?;
    let reply = HintReply::new(&attempt, in_time(puzzle::hint(&attempt, &budget))?);
    let is_repeatable = in_time(budget.check())?.is_some();

    let picture = Picture {
        puzzle: attempt.puzzle(),
        queens: attempt.queens(),
        crosses: attempt.crosses(),
        mistakes: &reply.mistakes,
        step: reply.step.as_ref(),
    };
    let drawing = format.unwrap_or_default().draw(picture, || vec![reply.reason.clone()]);
    Ok(drawing.unwrap_or_else(|| Reply::json(reply)).repeatable(is_repeatable))
}
