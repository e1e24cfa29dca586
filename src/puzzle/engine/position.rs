//! A board in play: its queens, its open squares, and what each unit still needs.

use super::{Bits, Kind, Layout, MAX_UNITS, Units};
use crate::puzzle::model::Puzzle;

/// A technique that looks at one unit at a time, and so can skip those that have not changed.
#[derive(Clone, Copy)]
pub enum Watcher {
    LastSquares,
    Spacing,
    Confined,
    Crowding,
}

/// A square is *open* while it may take a queen. The squares that a queen rules out never are.
#[derive(Clone)]
pub struct Position<'a, const W: usize> {
    pub layout: &'a Layout<W>,
    pub queens: Bits<W>,
    pub open: Bits<W>,
    /// The units that need more queens.
    pub unfilled: Units,
    /// By unit, the queens that it lacks.
    pub need: [u8; MAX_UNITS],
    /// By unit, how many of its squares are open.
    pub left: [u16; MAX_UNITS],
    /// By [`Watcher`], the units that have changed since it looked.
    unseen: [Units; 4],
}

impl<'a, const W: usize> Position<'a, W> {
    /// The board with no queens, and with only `open` to put them on.
    pub fn new(layout: &'a Layout<W>, open: Bits<W>) -> Self {
        let (mut need, mut left) = ([u8::MAX; MAX_UNITS], [0; MAX_UNITS]);
        // A classic board's one region is not among the units, and never fills.
        left[0] = open.len() as u16;
        for unit in layout.units {
            need[unit] = layout.stars;
            left[unit] = (layout.squares[unit] & open).len() as u16;
        }
        let (queens, unfilled) = (Bits::EMPTY, layout.units);
        Self { layout, queens, open, unfilled, need, left, unseen: [unfilled; 4] }
    }

    /// Where `puzzle` starts: with its fixed queens, and without its blocked squares.
    pub fn start(layout: &'a Layout<W>, puzzle: &Puzzle) -> Self {
        let mut position = Self::new(layout, layout.board - layout.set_of(puzzle.blocked()));
        position.mark(layout.set_of(puzzle.fixed()), Bits::EMPTY);
        position
    }

    #[inline]
    pub fn is_solved(&self) -> bool {
        self.unfilled.is_empty()
    }

    #[inline]
    pub fn open_in(&self, unit: usize) -> Bits<W> {
        self.layout.squares[unit] & self.open
    }

    /// The queens that `units`, which must not overlap, lack between them.
    pub fn need_of(&self, units: Units) -> usize {
        units.into_iter().map(|unit| usize::from(self.need[unit])).sum()
    }

    /// The unfilled units of one kind, in order.
    pub fn unfilled_of(&self, kind: Kind) -> impl Iterator<Item = usize> {
        kind.units(self.layout.n).filter(|&unit| self.unfilled.contains(unit))
    }

    /// Puts a queen on an open square, and crosses out what it rules out.
    #[inline]
    pub fn place(&mut self, square: usize) {
        debug_assert!(self.open.contains(square));
        let cell = &self.layout.cells[square];
        self.cross(self.layout.ruled_out(square, &self.need));
        self.queens.insert(square);
        for unit in cell.units.map(usize::from) {
            self.need[unit] -= 1;
            if self.need[unit] == 0 {
                self.unfilled.remove(unit);
            }
        }
        if self.layout.stars > 1 {
            // Units that cross these three can now put fewer queens in them.
            let beside = self.layout.area(cell.unit_set) & self.open;
            self.note(beside.into_iter().map(|other| self.layout.cells[other].unit_set).collect());
        }
    }

    #[inline]
    pub fn cross(&mut self, squares: Bits<W>) {
        let mut changed = Units::EMPTY;
        for square in squares & self.open {
            let cell = &self.layout.cells[square];
            changed |= cell.unit_set;
            for unit in cell.units.map(usize::from) {
                self.left[unit] -= 1;
            }
        }
        self.open -= squares;
        self.note(changed);
    }

    /// Places `queens`, which must fit, and crosses out `crosses`.
    #[inline]
    pub fn mark(&mut self, queens: Bits<W>, crosses: Bits<W>) {
        for square in queens {
            self.place(square);
        }
        self.cross(crosses);
    }

    /// The position after [`Position::mark`], unless the queens do not fit or are crossed out.
    pub fn marked(&self, queens: Bits<W>, crosses: Bits<W>) -> Option<Self> {
        let mut position = self.clone();
        position.cross(crosses);
        for square in queens - self.queens {
            position.open.contains(square).then(|| position.place(square))?;
        }
        (!position.queens.meets(crosses)).then_some(position)
    }

    /// The first thing that `look` finds in a unit that has changed since `watcher` last saw it.
    #[inline]
    pub fn watch<T>(
        &mut self,
        watcher: Watcher,
        look: impl Fn(&Self, usize) -> Option<T>,
    ) -> Option<T> {
        let mut unseen = self.unseen[watcher as usize] & self.unfilled;
        let mut found = None;
        for unit in unseen {
            found = look(self, unit);
            if found.is_some() {
                break;
            }
            unseen.remove(unit);
        }
        self.unseen[watcher as usize] = unseen;
        found
    }

    #[inline]
    fn note(&mut self, changed: Units) {
        for unseen in &mut self.unseen {
            *unseen |= changed;
        }
    }
}
