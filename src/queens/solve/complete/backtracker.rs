//! The depth-first search over lists, which hands each position that fits to the vector kernel.

use std::collections::VecDeque;

use super::hall::Hall;
use super::lanes::Block;
use super::packed::Packed;
use super::position::{Branches, Position};
use super::{Cover, Effort, Halt, kernel};
use crate::budget::{Budget, Stopped};
use crate::random::Rng;

/// A dead end on lists takes about as long as this many in the kernel.
const LIST_LEAF: u64 = 16;

/// Packing a position takes about as long as this many dead ends in the kernel.
const PACKING: u64 = 128;

/// A solution, which costs nothing until it is read.
pub struct Found<'a> {
    pub position: &'a Position,
    pub packed: Option<(&'a Packed, &'a [Block])>,
}

impl Found<'_> {
    /// The squares of its queens, some of them twice.
    pub fn queens(&self) -> impl Iterator<Item = u32> {
        let packed = self.packed.iter().flat_map(|(packed, lanes)| packed.queens(lanes));
        self.position.queens().iter().copied().chain(packed)
    }
}

/// Takes each solution, and may end the run.
pub type Visitor<'a> = dyn FnMut(Found) -> Result<(), Halt> + 'a;

/// A position, and what the search has learnt about its cover.
#[derive(Clone)]
pub struct Backtracker {
    pub position: Position,
    hall: Hall,
    rng: Rng,
    /// Whether to try first the squares that close the fewest others, or any square.
    pub(super) guided: bool,
}

impl Backtracker {
    /// A search from the empty position, unless forced moves already refute it.
    pub fn new(cover: Cover, seed: u64) -> Option<Self> {
        let hall = Hall::new(&cover);
        let position = Position::new(cover)?;
        Some(Self { position, hall, rng: Rng::with_seed(seed), guided: false })
    }

    /// Visits every solution under the position, and leaves the position as it was.
    pub fn explore(&mut self, effort: &mut Effort, visit: &mut Visitor) -> Result<(), Halt> {
        self.under(&[], |search| {
            let mut branches = Branches::default();
            let mut next = Some(true);
            while let Some(alive) = next {
                let alive = alive && search.hall.holds(&mut search.position, effort.budget)?;
                effort.spend(if alive { 0 } else { LIST_LEAF })?;
                if alive {
                    search.enter(&mut branches, effort, visit)?;
                }
                next = branches.step(&mut search.position);
            }
            Ok(())
        })
    }

    /// Runs `work` with the queens of a part from [`Self::split`] in place.
    pub fn under<T>(&mut self, part: &[u32], work: impl FnOnce(&mut Self) -> T) -> T {
        let start = self.position.mark();
        let alive = part.iter().all(|&square| self.position.place(square));
        assert!(alive, "a part is made of moves that succeeded");
        let result = work(self);
        self.position.undo(start);
        result
    }

    /// Splits `parts`, the largest first, until there are `target`. No solution is lost or doubled.
    pub fn split(
        &mut self,
        parts: Vec<Vec<u32>>,
        target: usize,
        budget: &Budget,
    ) -> Result<Vec<Vec<u32>>, Stopped> {
        let (mut queue, mut solved) = (VecDeque::from(parts), Vec::new());
        // A tree can be deep and never wide, so the number of splits has a limit too.
        for _ in 0..target {
            let wanted = queue.len() + solved.len() < target;
            let Some(part) = queue.pop_front_if(|_| wanted) else { break };
            match self.under(&part, |search| search.viable_moves(budget))? {
                Some(moves) => {
                    queue.extend(moves.into_iter().map(|it| [&part[..], &[it]].concat()))
                }
                None => solved.push(part),
            }
        }
        solved.extend(queue);
        Ok(solved)
    }

    /// The moves on the best line that forced moves do not refute; `None` on a solved position.
    fn viable_moves(&mut self, budget: &Budget) -> Result<Option<Vec<u32>>, Stopped> {
        let Some(line) = self.best_line() else { return Ok(None) };
        let start = self.position.mark();
        let mut viable = Vec::new();
        for square in self.moves_on(line) {
            budget.check()?;
            viable.extend(self.position.place(square).then_some(square));
            self.position.undo(start);
        }
        Ok(Some(viable))
    }

    fn enter(
        &mut self,
        branches: &mut Branches,
        effort: &mut Effort,
        visit: &mut Visitor,
    ) -> Result<(), Halt> {
        let Some(line) = self.best_line() else {
            return visit(Found { position: &self.position, packed: None });
        };
        let Some(packed) = Packed::new(&self.position, &mut self.rng) else {
            let moves = self.moves_on(line);
            branches.push(&self.position, moves);
            return Ok(());
        };
        let mut weights = packed.weights(&self.position);
        let run = kernel::search(&packed, &mut weights, effort, &mut |lanes| {
            visit(Found { position: &self.position, packed: Some((&packed, lanes)) })
        });
        for (&line, weight) in packed.lines().iter().zip(weights) {
            self.position.weights[line as usize] = weight;
        }
        run.and_then(|()| effort.spend(PACKING))
    }

    /// The line to branch on: few squares, and a record of running out of them (dom/wdeg).
    pub(super) fn best_line(&self) -> Option<u32> {
        let cost = |line: u32| {
            let choices = self.position.choices(line) as f32;
            // Positive floats sort as their bits do.
            (choices * choices / self.position.weights[line as usize]).to_bits()
        };
        self.position.unfilled().min_by_key(|&line| cost(line))
    }

    /// The open squares of `line`, in the order to try them: a random one unless guided.
    pub(super) fn moves_on(&mut self, line: u32) -> Vec<u32> {
        let position = &self.position;
        let mut squares: Vec<_> = position.open_on(line).collect();
        self.rng.shuffle(&mut squares);
        if self.guided {
            let lines = |square| position.cover().lines_of(square);
            let closes = |square| lines(square).map(|line| position.choices(line)).iter().sum();
            squares.sort_by_key::<u32, _>(|&square| closes(square));
        }
        squares
    }
}
