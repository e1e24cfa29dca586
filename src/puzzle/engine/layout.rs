//! The rules as data: the squares of each unit, and the squares that each queen attacks.
//!
//! A square is numbered `row * n + col`. A *unit* is a region, a row or a column.

use std::ops::Range;

use super::Bits;
use crate::puzzle::model::{MAX_CLASSIC_N, Puzzle, Unit};
use crate::queens::Square;

/// The numbers set aside for the units of each [`Kind`].
pub const PER_KIND: usize = MAX_CLASSIC_N as usize;
pub const MAX_UNITS: usize = 3 * PER_KIND;

/// A set of units.
pub type Units = Bits<2>;

/// Evaluates `$body` with the constant `$W` set to enough words for an `$n` by `$n` board.
macro_rules! with_words {
    ($n:expr, |$W:ident| $body:expr) => {
        with_words!($n, $W, $body, 0..=11 => 2, 12..=16 => 4, 17..=22 => 8, _ => 16)
    };
    ($n:expr, $W:ident, $body:expr, $($sizes:pat => $words:literal),*) => {
        match $n {
            $($sizes => {
                const $W: usize = $words;
                $body
            })*
        }
    };
}
pub(crate) use with_words;

/// Regions come first, because players look at them first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Region,
    Row,
    Column,
}

impl Kind {
    /// The number of this kind's unit `index`.
    #[inline]
    pub const fn unit(self, index: usize) -> usize {
        self as usize * PER_KIND + index
    }

    /// The numbers of this kind's units, on a board of size `n`.
    pub const fn units(self, n: usize) -> Range<usize> {
        self.unit(0)..self.unit(n)
    }
}

/// What never changes while a puzzle is solved.
///
/// A classic board has a single region that holds every queen, and is left out of `units`.
#[derive(Clone)]
pub struct Layout<const W: usize> {
    pub n: usize,
    pub stars: u8,
    pub has_regions: bool,
    pub board: Bits<W>,
    /// The units that constrain the queens.
    pub units: Units,
    /// By unit.
    pub squares: [Bits<W>; MAX_UNITS],
    /// By square.
    pub cells: Vec<Cell<W>>,
}

/// Where a square lies.
#[derive(Clone)]
pub struct Cell<const W: usize> {
    /// Its unit of each [`Kind`].
    pub units: [u8; 3],
    /// The same three, as a set.
    pub unit_set: Units,
    /// The square itself, and those that it touches or, by classic rules, shares a diagonal with.
    pub attacks: Bits<W>,
}

impl<const W: usize> Layout<W> {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (n, stars) = (puzzle.n() as usize, puzzle.stars() as u8);
        match puzzle.regions() {
            Some(regions) => Self::with_regions(n, stars, |square| regions.index_at(square)),
            None => Self::classic(n),
        }
    }

    pub fn with_regions(n: usize, stars: u8, region_of: impl Fn(usize) -> usize) -> Self {
        let mut layout = Self::without_attacks(n, stars, true, region_of);
        let around = |kind: Kind, index: usize| -> Bits<W> {
            let lines = index.saturating_sub(1)..n.min(index + 2);
            lines.map(|line| layout.squares[kind.unit(line)]).collect()
        };
        let bands: Vec<_> =
            (0..n).map(|i| (around(Kind::Row, i), around(Kind::Column, i))).collect();
        for (cells, (rows, _)) in layout.cells.chunks_mut(n).zip(&bands) {
            for (cell, (_, cols)) in cells.iter_mut().zip(&bands) {
                cell.attacks = *rows & *cols;
            }
        }
        layout
    }

    pub fn classic(n: usize) -> Self {
        let mut layout = Self::without_attacks(n, 1, false, |_| 0);
        let diagonals = |square: usize| [square / n + square % n, 3 * n + square / n - square % n];
        let mut lines = vec![Bits::EMPTY; 4 * n];
        for square in 0..n * n {
            for line in diagonals(square) {
                lines[line].insert(square);
            }
        }
        for (square, cell) in layout.cells.iter_mut().enumerate() {
            cell.attacks = diagonals(square).into_iter().map(|line| lines[line]).collect();
        }
        layout
    }

    fn without_attacks(
        n: usize,
        stars: u8,
        has_regions: bool,
        region_of: impl Fn(usize) -> usize,
    ) -> Self {
        let mut squares = [Bits::EMPTY; MAX_UNITS];
        let mut cells = Vec::with_capacity(n * n);
        for row in Kind::Row.units(n) {
            for col in Kind::Column.units(n) {
                let units = [region_of(cells.len()), row, col];
                for unit in units {
                    squares[unit].insert(cells.len());
                }
                let unit_set = units.into_iter().collect();
                cells.push(Cell { units: units.map(|u| u as u8), unit_set, attacks: Bits::EMPTY });
            }
        }
        let regions = Kind::Region.units(if has_regions { n } else { 0 });
        let units = regions.chain(Kind::Row.units(n)).chain(Kind::Column.units(n)).collect();
        let board = Kind::Row.units(n).map(|row| squares[row]).collect();
        Self { n, stars, has_regions, board, units, squares, cells }
    }

    /// Hands `squares` to `region`.
    pub fn assign(&mut self, squares: Bits<W>, region: usize) {
        for square in squares {
            let cell = &mut self.cells[square];
            let old = std::mem::replace(&mut cell.units[Kind::Region as usize], region as u8);
            cell.unit_set = (cell.unit_set - Units::only(old.into())) | Units::only(region);
            self.squares[usize::from(old)].remove(square);
        }
        self.squares[region] |= squares;
    }

    #[inline]
    pub fn unit_of(&self, square: usize, kind: Kind) -> usize {
        self.cells[square].units[kind as usize].into()
    }

    /// The squares of all of `units`.
    #[inline]
    pub fn area(&self, units: Units) -> Bits<W> {
        units.into_iter().map(|unit| self.squares[unit]).collect()
    }

    /// What a queen on `square` would take, itself included, while each unit lacks `need` queens.
    #[inline]
    pub fn ruled_out(&self, square: usize, need: &[u8; MAX_UNITS]) -> Bits<W> {
        let cell = &self.cells[square];
        let filled = cell.units.into_iter().map(usize::from).filter(|&unit| need[unit] == 1);
        filled.fold(cell.attacks, |taken, unit| taken | self.squares[unit])
    }

    pub fn set_of(&self, squares: &[Square]) -> Bits<W> {
        squares.iter().map(|square| square.row as usize * self.n + square.col as usize).collect()
    }

    pub fn square(&self, square: usize) -> Square {
        let index = |kind| (self.unit_of(square, kind) % PER_KIND) as u32;
        Square { row: index(Kind::Row), col: index(Kind::Column) }
    }

    pub fn list(&self, squares: Bits<W>) -> Vec<Square> {
        let mut list = Vec::with_capacity(squares.len());
        list.extend(squares.into_iter().map(|square| self.square(square)));
        list
    }

    pub fn name(&self, unit: usize) -> Unit {
        [Unit::Region, Unit::Row, Unit::Column][unit / PER_KIND]((unit % PER_KIND) as u32)
    }
}
