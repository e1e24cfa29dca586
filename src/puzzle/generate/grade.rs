//! How a draft measures up to the difficulty that is wanted.

use crate::budget::Stopped;
use crate::puzzle::engine::{Bits, Meter, Position};
use crate::puzzle::logic::{Reach, next_step, settle};
use crate::puzzle::model::Difficulty;
use crate::puzzle::search;

/// Where reasoning up to some difficulty gets to.
#[derive(Clone, Copy)]
pub struct Grade<const W: usize> {
    /// The squares that it leaves undecided.
    pub open: Bits<W>,
    /// How many of its steps have that very difficulty.
    pub top_steps: usize,
}

impl<const W: usize> Grade<W> {
    /// Reasons from `position`, which has a solution, just as the solver would.
    pub fn of(
        mut position: Position<W>,
        difficulty: Difficulty,
        meter: &mut Meter,
    ) -> Result<Self, Stopped> {
        let mut top_steps = 0;
        settle(&mut position, difficulty.hardest_technique(), meter, |finding| {
            top_steps += usize::from(finding.technique.difficulty() == difficulty);
        })?;
        // A search is far quicker than looking ahead, which gets nowhere if there are two solutions.
        let looks_ahead =
            difficulty == Difficulty::Expert && search::up_to(2, &position, meter)?.len() == 1;
        while looks_ahead
            && !position.is_solved()
            && let Some(finding) = next_step(&mut position, Reach::Short, meter)?
        {
            top_steps += usize::from(finding.technique.difficulty() == difficulty);
            finding.apply(&mut position);
        }
        Ok(Self { open: position.open, top_steps })
    }

    /// Whether reasoning reaches the end, which also proves that there is only one solution.
    pub fn is_solved(&self) -> bool {
        self.open.is_empty()
    }
}
