//! Telling one solution from several or none, and explaining the answer.

use super::engine::{Layout, Meter, Position, with_words};
use super::logic::{Finding, Reach, dead_end, next_step, settle, trim};
use super::model::{Difficulty, Puzzle, Step, Technique};
use super::narrate::{Narrator, counted};
use super::search;
use crate::budget::{Budget, Stopped};
use crate::queens::Square;

/// A reason that takes more work than this to find is too long to be of use.
const REASON_TICKS: u64 = 50_000;

/// How many solutions a puzzle has. A solution lists every queen, in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Exactly one, and the way to it.
    Unique(Vec<Square>, Explanation),
    /// More than one. These are two of them.
    Several([Vec<Square>; 2]),
    /// None.
    Impossible(Refutation),
}

/// The way to a puzzle's only solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// Each is the easiest that its position offers.
    pub steps: Vec<Step>,
    /// Whether the steps reach the end. They stop short if the techniques or the time run out.
    pub is_complete: bool,
    /// That of the hardest step, or `Expert` if they stop short.
    pub difficulty: Difficulty,
}

/// Why a puzzle has no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    /// A sentence for the player.
    pub reason: String,
    /// The steps that lead to a contradiction, which is the last. Empty if only a search shows it.
    pub steps: Vec<Step>,
}

/// Solves, rates and explains `puzzle`.
pub fn solve(puzzle: &Puzzle, budget: &Budget) -> Result<Verdict, Stopped> {
    with_words!(puzzle.n(), |W| solve_in::<W>(puzzle, &mut Meter::new(budget)))
}

/// The number of solutions.
pub fn count(puzzle: &Puzzle, budget: &Budget) -> Result<u128, Stopped> {
    with_words!(puzzle.n(), |W| {
        search::count(&Position::start(&Layout::<W>::of(puzzle), puzzle), budget)
    })
}

fn solve_in<const W: usize>(puzzle: &Puzzle, meter: &mut Meter) -> Result<Verdict, Stopped> {
    let layout = &Layout::<W>::of(puzzle);
    let narrator = Narrator { puzzle, layout };
    let mut start = Position::start(layout, puzzle);

    // The direct techniques keep every solution, and mostly leave the search nothing to do.
    let (mut position, mut findings) = (start.clone(), Vec::with_capacity(4 * layout.n));
    let solutions = match settle(&mut position, Technique::Leftover, meter, |it| findings.push(it))?
    {
        Some(_) => Vec::new(),
        None => search::up_to(2, &position, meter)?,
    };
    let solution = match solutions[..] {
        [] => return Ok(Verdict::Impossible(refute(&narrator, &start, meter))),
        [solution] => solution,
        [first, second, ..] => {
            return Ok(Verdict::Several([first, second].map(|s| layout.list(s))));
        }
    };

    // The verdict is proved, and stands even if the time runs out now.
    while !position.is_solved()
        && let Ok(Some(finding)) = next_step(&mut position, Reach::Long, meter)
    {
        finding.apply(&mut position);
        findings.push(finding);
    }
    let is_complete = position.is_solved();
    let hardest = findings.iter().map(|finding| finding.technique.difficulty()).max();
    let difficulty =
        if is_complete { hardest.unwrap_or(Difficulty::Easy) } else { Difficulty::Expert };
    let steps = narrator.steps(&mut start, &findings);
    Ok(Verdict::Unique(layout.list(solution), Explanation { steps, is_complete, difficulty }))
}

/// The simplest reason why `start`, which is known to have no solution, has none.
pub(super) fn refute<const W: usize>(
    narrator: &Narrator<W>,
    start: &Position<W>,
    meter: &mut Meter,
) -> Refutation {
    let Some(chain) = chain_to_contradiction(start, meter) else {
        let reason = "A full search found no solution, and no short argument shows why.".to_owned();
        return Refutation { reason, steps: Vec::new() };
    };
    let steps = narrator.steps(&mut start.clone(), &chain);
    let reason = match chain.len() - 1 {
        0 => steps[0].reason.clone(),
        last => format!(
            "After {}, {}.",
            counted(last, "forced step"),
            narrator.contradiction(&chain[last])
        ),
    };
    Refutation { reason, steps }
}

fn chain_to_contradiction<const W: usize>(
    start: &Position<W>,
    meter: &mut Meter,
) -> Option<Vec<Finding<W>>> {
    let (mut position, mut chain) = (start.clone(), Vec::new());
    let give_up_at = meter.ticks() + REASON_TICKS;
    while !chain.last().is_some_and(Finding::is_contradiction) {
        if meter.ticks() > give_up_at {
            return None;
        }
        let finding = dead_end(&position, Technique::Group)
            .or_else(|| next_step(&mut position, Reach::Long, meter).ok()?)?;
        finding.apply(&mut position);
        chain.push(finding);
    }
    Some(trim(start, chain))
}
