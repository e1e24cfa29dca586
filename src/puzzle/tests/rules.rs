//! The rules, written plainly and with none of the engine.

use std::collections::BTreeSet;

use crate::puzzle::{Puzzle, Unit};
use crate::queens::Square;

pub type Set = BTreeSet<Square>;

#[derive(Clone)]
pub struct Board<'a> {
    pub puzzle: &'a Puzzle,
    pub queens: Set,
    pub crosses: Set,
}

impl<'a> Board<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let set = |squares: &[Square]| squares.iter().copied().collect();
        Self { puzzle, queens: set(puzzle.fixed()), crosses: set(puzzle.blocked()) }
    }

    pub fn units_of(&self, square: Square) -> impl Iterator<Item = Unit> + use<> {
        let region = self.puzzle.regions().map(|map| Unit::Region(map.region_of(square) as u32));
        [Unit::Row(square.row), Unit::Column(square.col)].into_iter().chain(region)
    }

    pub fn is_in(&self, square: Square, units: &[Unit]) -> bool {
        self.units_of(square).any(|unit| units.contains(&unit))
    }

    /// The queens that `units` lack between them.
    pub fn need(&self, units: &[Unit]) -> usize {
        let held = self.queens.iter().filter(|&&queen| self.is_in(queen, units)).count();
        units.len() * self.puzzle.stars() as usize - held
    }

    pub fn is_open(&self, square: Square) -> bool {
        let attacks = |queen: &Square| {
            let (rows, cols) = (queen.row.abs_diff(square.row), queen.col.abs_diff(square.col));
            if self.puzzle.regions().is_some() { rows.max(cols) <= 1 } else { rows == cols }
        };
        !self.crosses.contains(&square)
            && !self.queens.iter().any(attacks)
            && self.units_of(square).all(|unit| self.need(&[unit]) > 0)
    }

    pub fn open(&self) -> Set {
        self.puzzle.squares().filter(|&square| self.is_open(square)).collect()
    }

    pub fn open_in(&self, units: &[Unit]) -> Set {
        let inside = self.puzzle.squares().filter(|&square| self.is_in(square, units));
        inside.filter(|&square| self.is_open(square)).collect()
    }

    pub fn is_solved(&self) -> bool {
        self.queens.len() == (self.puzzle.n() * self.puzzle.stars()) as usize
    }

    /// Every board that adds `queens` queens on `area` and breaks no rule. The rest of `area` is crossed.
    pub fn ways(&self, area: &Set, queens: usize) -> Vec<Self> {
        let mut rest = self.clone();
        if queens == 0 {
            rest.crosses.extend(area - &self.queens);
            return vec![rest];
        }
        let mut ways = Vec::new();
        for &square in area.iter().filter(|&&square| self.is_open(square)) {
            let mut next = rest.clone();
            next.queens.insert(square);
            ways.extend(next.ways(area, queens - 1));
            rest.crosses.insert(square);
        }
        ways
    }

    /// Every solution, by filling one row after another.
    pub fn solutions(&self) -> Vec<Set> {
        let fill = |boards: Vec<Self>, row| {
            let row = [Unit::Row(row)];
            boards
                .iter()
                .flat_map(|board| board.ways(&board.open_in(&row), board.need(&row)))
                .collect()
        };
        let boards = (0..self.puzzle.n()).fold(vec![self.clone()], fill);
        boards.into_iter().map(|board| board.queens).collect()
    }
}
