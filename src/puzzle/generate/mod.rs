//! Making puzzles that have one solution, need no guess, and are as hard as asked.

mod classic;
mod grade;
mod map;
mod recipe;
mod regions;

pub use recipe::{Recipe, RecipeError, Rules};

use super::engine::{Layout, Meter, Position, with_words};
use super::model::Puzzle;
use super::search;
use crate::budget::{Budget, Stopped};
use crate::queens::Square;
use crate::random::Rng;

/// A new puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    /// What the player sees.
    pub puzzle: Puzzle,
    /// Its only solution, in reading order.
    pub solution: Vec<Square>,
}

/// The puzzle that `seed` picks. Neither the machine nor the budget has any say in which it is.
pub fn generate(recipe: &Recipe, seed: u64, budget: &Budget) -> Result<Generated, Stopped> {
    with_words!(recipe.n, |W| generate_in::<W>(recipe, recipe.rng(seed), &mut Meter::new(budget)))
}

fn generate_in<const W: usize>(
    recipe: &Recipe,
    mut rng: Rng,
    meter: &mut Meter,
) -> Result<Generated, Stopped> {
    let n = recipe.n as usize;
    let (layout, draw): (_, fn(&_, _, _, &mut _, &mut Meter) -> _) = match recipe.rules {
        // Regions that are the rows add no constraint.
        Rules::Regions => {
            (Layout::with_regions(n, recipe.stars as u8, |square| square / n), regions::draw::<W>)
        }
        Rules::Classic => (Layout::classic(n), classic::draw::<W>),
    };
    let empty = Position::new(&layout, layout.board);
    loop {
        let solution = search::random(&empty, meter, &mut rng)?.expect("a recipe's queens fit");
        if let Some(puzzle) = draw(&layout, solution, recipe.difficulty, &mut rng, meter)? {
            return Ok(Generated { puzzle, solution: layout.list(solution) });
        }
    }
}
