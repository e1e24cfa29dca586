//! Spotting pigeonholes: more rows than the columns, or the diagonals, that they can use.
//!
//! Backtracking takes factorial time to refute these. By Hall's theorem there is none exactly when
//! each required row can be matched with a line of its own, and the same goes for columns.
//! The matchings are kept from one position to the next, and only mended.

use std::ops::Range;

use super::Cover;
use super::position::Position;
use crate::budget::{Budget, Stopped};

const NONE: u32 = u32::MAX;

#[derive(Clone)]
pub struct Hall {
    matchings: Vec<Matching>,
    tree: Tree,
}

impl Hall {
    pub fn new(cover: &Cover) -> Self {
        let unmatched = vec![NONE; cover.line_count()];
        let mut matchings = Vec::new();
        for (from, lines) in cover.sides().into_iter().enumerate() {
            // On a whole board, matching the rows with the columns matches the columns too.
            let first = if cover.is_whole() { from + 1 } else { 0 };
            for to in (first..4).filter(|&to| to != from) {
                matchings.push(Matching { lines: lines.clone(), from, to, via: unmatched.clone() });
            }
        }
        Self { matchings, tree: Tree { lines: Vec::new(), reached: Vec::new(), via: unmatched } }
    }

    /// Whether `position` is free of pigeonholes. If not, the lines at fault gain weight.
    pub fn holds(&mut self, position: &mut Position, budget: &Budget) -> Result<bool, Stopped> {
        for matching in &mut self.matchings {
            for line in matching.lines.clone() {
                if matching.square_of(line, position).is_some()
                    || matching.augment(line, position, &mut self.tree)
                {
                    if self.tree.lines.drain(..).len() > 1 {
                        budget.check()?;
                    }
                    continue;
                }
                let share = (self.tree.lines.len() as f32).recip();
                for line in self.tree.lines.drain(..) {
                    position.weights[line as usize] += share;
                }
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Working memory of the breadth-first search for a path that matches one more line.
#[derive(Clone)]
struct Tree {
    /// The lines that compete.
    lines: Vec<u32>,
    /// The lines that they compete for.
    reached: Vec<u32>,
    /// The square by which each of those was reached.
    via: Vec<u32>,
}

/// Pairs `lines`, of direction `from`, with lines of direction `to`, through open squares.
#[derive(Clone)]
struct Matching {
    lines: Range<u32>,
    from: usize,
    to: usize,
    /// The square that each line was last matched by. It counts while open and named by both.
    via: Vec<u32>,
}

impl Matching {
    fn ends(&self, square: u32, position: &Position) -> [u32; 2] {
        let lines = position.cover().lines_of(square);
        [lines[self.from], lines[self.to]]
    }

    fn square_of(&self, line: u32, position: &Position) -> Option<u32> {
        let square = self.via[line as usize];
        let holds = square != NONE
            && position.is_open(square)
            && self.ends(square, position).iter().all(|&end| self.via[end as usize] == square);
        holds.then_some(square)
    }

    /// Matches `start`, moving others aside if need be. Leaves the lines it met in `tree.lines`.
    fn augment(&mut self, start: u32, position: &Position, tree: &mut Tree) -> bool {
        for line in tree.reached.drain(..) {
            tree.via[line as usize] = NONE;
        }
        tree.lines.push(start);
        let mut next = 0;
        while let Some(&line) = tree.lines.get(next) {
            next += 1;
            for square in position.open_on(line) {
                let [_, target] = self.ends(square, position);
                if tree.via[target as usize] != NONE {
                    continue;
                }
                tree.via[target as usize] = square;
                tree.reached.push(target);
                let Some(rival) = self.square_of(target, position) else {
                    self.shift(start, square, position, tree);
                    return true;
                };
                tree.lines.push(self.ends(rival, position)[0]);
            }
        }
        false
    }

    /// Matches by `square`, and hands each line that this frees up the tree, as far as `start`.
    fn shift(&mut self, start: u32, mut square: u32, position: &Position, tree: &Tree) {
        loop {
            let [line, target] = self.ends(square, position);
            let former = std::mem::replace(&mut self.via[line as usize], square);
            self.via[target as usize] = square;
            if line == start {
                return;
            }
            square = tree.via[self.ends(former, position)[1] as usize];
        }
    }
}
