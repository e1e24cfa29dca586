//! Help for a player in the middle of a puzzle.

use super::engine::{Bits, Layout, Meter, Position, with_words};
use super::logic::{Reach, next_step};
use super::model::{Conflict, Puzzle, PuzzleError, Step};
use super::narrate::Narrator;
use super::search;
use super::solve::{Refutation, refute};
use crate::budget::{Budget, Stopped};
use crate::queens::Square;

/// The solutions among which the one closest to the player's board is sought.
const MAX_COMPARED: usize = 2_000;

/// What a player has marked on a puzzle. The marks may break any rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    puzzle: Puzzle,
    /// The fixed ones too.
    queens: Vec<Square>,
    crosses: Vec<Square>,
}

impl Attempt {
    /// Fails if a square is off the board. `queens` may include the fixed ones or leave them out.
    pub fn new(puzzle: Puzzle, queens: &[Square], crosses: &[Square]) -> Result<Self, PuzzleError> {
        let queens = puzzle.set_of("queens", &[queens, puzzle.fixed()].concat())?;
        Ok(Self { crosses: puzzle.set_of("crosses", crosses)?, queens, puzzle })
    }

    /// The puzzle being played.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The queens on the board, fixed or not, in reading order.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// The squares that the player has ruled out, in reading order.
    pub fn crosses(&self) -> &[Square] {
        &self.crosses
    }

    /// Each pair of queens that breaks a rule.
    pub fn conflicts(&self) -> impl Iterator<Item = Conflict> {
        self.puzzle.conflicts(&self.queens)
    }
}

/// What to tell a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The queens are a solution.
    Solved,
    /// Undo these queens and crosses, and the puzzle can be finished. Each of them must go.
    Mistakes(Vec<Square>),
    /// All is well, and this is the easiest step from here.
    Next(Step),
    /// All is well, but no step follows, as where several solutions are left. A queen on this
    /// square is part of one.
    Choice(Square),
    /// The puzzle has no solution, whatever the player does.
    Impossible(Refutation),
}

/// The mistakes in `attempt`, or else its next step.
pub fn hint(attempt: &Attempt, budget: &Budget) -> Result<Hint, Stopped> {
    with_words!(attempt.puzzle.n(), |W| hint_in::<W>(attempt, &mut Meter::new(budget)))
}

fn hint_in<const W: usize>(attempt: &Attempt, meter: &mut Meter) -> Result<Hint, Stopped> {
    let puzzle = &attempt.puzzle;
    let layout = &Layout::<W>::of(puzzle);
    let narrator = Narrator { puzzle, layout };
    let start = &Position::start(layout, puzzle);
    let queens = layout.set_of(&attempt.queens);
    let marks = Marks { start, queens, crosses: layout.set_of(&attempt.crosses) };

    if start.marked(queens, Bits::EMPTY).is_some_and(|position| position.is_solved()) {
        return Ok(Hint::Solved);
    }
    if let Some(mut position) = start.marked(queens, marks.crosses)
        && let [solution, others @ ..] = &search::up_to(2, &position, meter)?[..]
    {
        // Among several solutions a long look-ahead mostly finds nothing, and takes long to do so.
        let reach = if others.is_empty() { Reach::Long } else { Reach::Short };
        return Ok(match next_step(&mut position, reach, meter)? {
            Some(finding) => Hint::Next(narrator.step(&mut position, &finding)),
            None => Hint::Choice(layout.list(*solution - queens)[0]),
        });
    }
    Ok(match marks.mistakes(meter)? {
        Some(mistakes) => Hint::Mistakes(layout.list(mistakes)),
        None => Hint::Impossible(refute(&narrator, start, meter)),
    })
}

/// A player's marks, which no solution agrees with.
struct Marks<'a, const W: usize> {
    start: &'a Position<'a, W>,
    queens: Bits<W>,
    crosses: Bits<W>,
}

impl<const W: usize> Marks<'_, W> {
    /// Few marks whose removal leaves a solution, unless the puzzle has none.
    fn mistakes(&self, meter: &mut Meter) -> Result<Option<Bits<W>>, Stopped> {
        let candidates = search::up_to(MAX_COMPARED, self.start, meter)?;
        let wrongs = candidates.iter().map(|&solution| self.at_odds_with(solution));
        let Some(mut wrong) = wrongs.min_by_key(|wrong| wrong.len()) else {
            return Ok(None);
        };
        if candidates.len() < MAX_COMPARED {
            return Ok(Some(wrong));
        }
        // There may be closer solutions. Most often, a single queen is to blame.
        for queen in self.queens {
            if let Some(fewer) = self.without(Bits::only(queen), meter)? {
                return Ok(Some(fewer));
            }
        }
        for square in wrong {
            if wrong.contains(square) {
                wrong = self.without(wrong - Bits::only(square), meter)?.unwrap_or(wrong);
            }
        }
        Ok(Some(wrong))
    }

    fn at_odds_with(&self, solution: Bits<W>) -> Bits<W> {
        (self.queens - solution) | (self.crosses & solution)
    }

    /// The marks at odds with a solution that agrees with all but those on `undone`, if any does.
    fn without(&self, undone: Bits<W>, meter: &mut Meter) -> Result<Option<Bits<W>>, Stopped> {
        let Some(position) = self.start.marked(self.queens - undone, self.crosses - undone) else {
            return Ok(None);
        };
        Ok(search::up_to(1, &position, meter)?.pop().map(|solution| self.at_odds_with(solution)))
    }
}
