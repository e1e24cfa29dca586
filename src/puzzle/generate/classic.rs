//! Choosing the fixed queens and blocked squares of a classic puzzle.
//!
//! With every square outside the solution blocked, the puzzle is trivial. Squares are then freed in
//! a random order, each unless the reasoning would stall without it.

use super::grade::Grade;
use crate::budget::Stopped;
use crate::puzzle::engine::{Bits, Layout, Meter, Position};
use crate::puzzle::model::{Difficulty, Puzzle};
use crate::random::Rng;

/// With more queens to find, the blocked squares would outnumber the open ones.
const MAX_FREE_QUEENS: usize = 14;

/// A puzzle whose one solution is `solution`, unless this try misses the difficulty.
pub fn draw<const W: usize>(
    layout: &Layout<W>,
    solution: Bits<W>,
    difficulty: Difficulty,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Option<Puzzle>, Stopped> {
    let mut shuffled = |squares: Bits<W>| {
        let mut squares: Vec<_> = squares.into_iter().collect();
        rng.shuffle(&mut squares);
        squares
    };
    let free_queens = (layout.n - layout.n / 7).min(MAX_FREE_QUEENS);
    let fixed: Bits<W> = shuffled(solution).into_iter().skip(free_queens).collect();
    let mut start = Position::new(layout, layout.board);
    start.mark(fixed, Bits::EMPTY);

    let (mut blocked, mut top_steps) = (start.open - solution, 0);
    for square in shuffled(blocked) {
        let mut position = start.clone();
        position.cross(blocked - Bits::only(square));
        let grade = Grade::of(position, difficulty, meter)?;
        if grade.is_solved() {
            blocked.remove(square);
            top_steps = grade.top_steps;
        }
    }
    Ok((top_steps > 0).then(|| {
        Puzzle::classic(layout.n as u32)
            .and_then(|puzzle| puzzle.given(&layout.list(fixed), &layout.list(blocked)))
            .expect("the givens agree with a solution")
    }))
}
