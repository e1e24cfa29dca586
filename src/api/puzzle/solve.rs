//! How many solutions a puzzle has, and why.

use std::time::Instant;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::board::{PuzzleJson, PuzzleOptions};
use super::format::{DRAWINGS, PuzzleFormat, lines_of};
use super::timeout::{PuzzleTimeout, in_time};
use crate::api::context::{Context, milliseconds};
use crate::api::operation::Operation;
use crate::api::problem::Problem;
use crate::api::reply::Reply;
use crate::budget::{Budget, Stopped};
use crate::puzzle::{self, Difficulty, Explanation, Picture, Puzzle, Refutation, Step, Verdict};
use crate::queens::{self, Board, SearchError, Square};

pub(super) fn operation() -> Operation {
    Operation::new("solve_puzzle", "/puzzle/solve", solve)
        .command("puzzle solve", "regions=AAABBB/ACBBDD/ACBBBD/CCEEED/CEEFED/EEEFED")
        .formats(DRAWINGS)
}

/// Solve, rate and explain a puzzle
///
/// Tells one solution from several or none. It explains a unique puzzle step by step, easiest
/// technique first, and gives an impossible one the simplest reason that it finds.
#[derive(Deserialize, ToSchema)]
#[schema(examples(json!({"regions": ["AAABBB", "ACBBDD", "ACBBBD", "CCEEED", "CEEFED", "EEEFED"]})))]
struct SolvePuzzleOptions {
    #[serde(rename = "..puzzle")]
    puzzle: PuzzleOptions,
    /// Also counts the solutions.
    count: Option<bool>,
    /// `text` and `svg` draw the board.
    #[schema(inline)]
    format: Option<PuzzleFormat>,
    #[serde(rename = "..timeout")]
    timeout: PuzzleTimeout,
}

/// `unknown` means that the time ran out. The others are proved.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum PuzzleStatus {
    Unique,
    Several,
    Impossible,
    Unknown,
}

/// What is known of a puzzle.
#[derive(Serialize, ToSchema)]
struct SolvePuzzleReply {
    status: PuzzleStatus,
    /// As it was read.
    puzzle: PuzzleJson,
    /// Every queen, in reading order. Null unless there is a solution.
    #[schema(required)]
    solution: Option<Vec<Square>>,
    /// Where there are several solutions, a second one.
    #[serde(skip_serializing_if = "Option::is_none")]
    another: Option<Vec<Square>>,
    /// With `count`, the number of solutions. Null if they could not be counted in time.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u128>)]
    total: Option<Option<u128>>,
    /// Of a unique puzzle: that of its hardest step, or `expert` if the steps stop short.
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<Difficulty>,
    /// Of a unique puzzle: whether `steps` reach the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    explained: Option<bool>,
    /// Why the puzzle is impossible.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    /// The way to the one solution, or to the contradiction that `reason` names.
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<Step>>,
    /// The time spent.
    elapsed_ms: f64,
}

impl SolvePuzzleReply {
    fn new(
        puzzle: &Puzzle,
        verdict: Option<Verdict>,
        total: Option<Option<u128>>,
        started: Instant,
    ) -> Self {
        let unknown = Self {
            status: PuzzleStatus::Unknown,
            puzzle: puzzle.into(),
            solution: None,
            another: None,
            total,
            difficulty: None,
            explained: None,
            reason: None,
            steps: None,
            elapsed_ms: milliseconds(started.elapsed()),
        };
        match verdict {
            None => unknown,
            Some(Verdict::Unique(solution, Explanation { steps, is_complete, difficulty })) => {
                Self {
                    status: PuzzleStatus::Unique,
                    solution: Some(solution),
                    difficulty: Some(difficulty),
                    explained: Some(is_complete),
                    steps: Some(steps),
                    ..unknown
                }
            }
            Some(Verdict::Several([one, another])) => Self {
                status: PuzzleStatus::Several,
                solution: Some(one),
                another: Some(another),
                ..unknown
            },
            Some(Verdict::Impossible(Refutation { reason, steps })) => Self {
                status: PuzzleStatus::Impossible,
                reason: Some(reason),
                steps: Some(steps),
                ..unknown
            },
        }
    }

    fn caption(&self) -> Vec<String> {
        let headline = match (self.status, self.difficulty, self.total.flatten()) {
            (_, Some(difficulty), _) => format!("One solution, rated {difficulty}."),
            (PuzzleStatus::Several, _, Some(total)) => format!("One of {total} solutions."),
            (PuzzleStatus::Several, ..) => "One of several solutions.".to_owned(),
            (PuzzleStatus::Impossible, ..) => {
                format!("No solution. {}", self.reason.as_deref().unwrap_or_default())
            }
            _ => "Unknown: the time ran out.".to_owned(),
        };
        let steps = lines_of(self.steps.as_deref().unwrap_or_default());
        let short =
            (self.explained == Some(false)).then(|| "The steps stop short of the end.".to_owned());
        [headline].into_iter().chain(steps).chain(short).collect()
    }
}

fn solve(
    options: SolvePuzzleOptions,
    context: &Context,
) -> Result<Reply<SolvePuzzleReply>, Problem> {
    let (budget, started) = (options.timeout.budget(context)?, Instant::now());
    let puzzle = options.puzzle.into_puzzle()?;
    let verdict = in_time(puzzle::solve(&puzzle, &budget))?;
    let total = match (options.count, &verdict) {
        (None | Some(false), _) => None,
        (_, None) => Some(None),
        (_, Some(Verdict::Impossible(_))) => Some(Some(0)),
        (_, Some(Verdict::Unique(..))) => Some(Some(1)),
        (_, Some(Verdict::Several(_))) => Some(count(&puzzle, &budget)?),
    };
    // With time to spare, nothing was cut short.
    let is_repeatable = in_time(budget.check())?.is_some() && total != Some(None);

    let reply = SolvePuzzleReply::new(&puzzle, verdict, total, started);
    let picture =
        Picture { queens: reply.solution.as_deref().unwrap_or_default(), ..Picture::of(&puzzle) };
    let drawing = options.format.unwrap_or_default().draw(picture, || reply.caption());
    Ok(drawing.unwrap_or_else(|| Reply::json(reply)).repeatable(is_repeatable))
}

/// The number of solutions, unless that takes too long. Classic boards have faster counters.
fn count(puzzle: &Puzzle, budget: &Budget) -> Result<Option<u128>, Problem> {
    if puzzle.regions().is_some() {
        return in_time(puzzle::count(puzzle, budget));
    }
    let board = Board::new(puzzle.n(), puzzle.fixed().to_vec(), puzzle.blocked().to_vec())?;
    match queens::count(&board, budget) {
        Ok(count) => Ok(Some(count.total.into())),
        Err(
            SearchError::Stopped(Stopped::OutOfTime)
            | SearchError::OutOfReach
            | SearchError::TooOpen,
        ) => Ok(None),
        Err(error) => Err(error.into()),
    }
}
