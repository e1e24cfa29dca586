//! Counting the solutions of an empty board by joining half-boards, without backtracking.
//!
//! For each way to share the columns between the north and the south half, both halves are listed
//! as words of the diagonals that cross the equator, and a solution is a pair with no diagonal in
//! common. `docs/join.md` has the method and the argument for its symmetry weights.

mod arms;
mod block;
mod buckets;
mod halves;
mod layout;
mod lines;
mod parts;
mod quadrants;
mod sieve;
#[cfg(test)]
mod tests;
mod transpose;

use std::ops::RangeInclusive;

use fearless_simd::{Simd, dispatch};

use self::arms::ArmedStrip;
use self::buckets::Matcher;
use self::halves::{Half, HalfList};
use self::layout::Layout;
use self::parts::Part;
use self::quadrants::Quadrants;
use crate::budget::{Budget, Reservation, Stopped};
use crate::queens::SearchError;
use crate::queens::counter::Counter;
use crate::queens::memory::reserve;

/// The rotations and reflections of a square.
const SYMMETRIES: u64 = 8;

/// The smallest board that the join can count, though other methods are faster there.
const MIN_N: usize = 8;

/// An allowance for the few small allocations that the memory bounds do not list.
const SUNDRY_BYTES: usize = 4096;

/// The read-only tables for counting one size of board.
pub struct Join {
    quadrants: Quadrants,
    parts: Vec<Part>,
    _memory: Reservation,
}

impl Join {
    /// The sizes for which the join is the fastest counter. Past them, a quadrant's diagonals
    /// outgrow a 32-bit word, and its table takes gigabytes.
    ///
    /// Stored shards of larger boards were split by the frontier, so widening this changes them.
    pub const SIZES: RangeInclusive<usize> = 13..=23;

    /// Builds the tables for an `n` by `n` board.
    ///
    /// # Panics
    ///
    /// If `n` is under 8 or past [`Join::SIZES`].
    pub fn new(n: usize, budget: &Budget) -> Result<Self, SearchError> {
        assert!((MIN_N..=*Self::SIZES.end()).contains(&n), "the join cannot count n = {n}");
        let layout = Layout::new(n);
        // Tables are of no use without room for one thread to count in.
        drop(reserve(table_bytes(layout) + scratch_bytes(layout), budget)?);
        let _memory = reserve(table_bytes(layout), budget)?;
        let quadrants = Quadrants::new(layout, budget)?;
        Ok(Self { parts: parts::all(&quadrants), quadrants, _memory })
    }

    fn count<S: Simd>(
        &self,
        simd: S,
        part: Part,
        Scratch { armed, lists }: &mut Scratch,
        budget: &Budget,
    ) -> Result<u64, Stopped> {
        let quadrants = &self.quadrants;
        match part {
            Part::Ranked { west, east, images } => {
                let halves = parts::ranked_halves(west, east, quadrants);
                Ok(u64::from(images) * lists.count_pairs(simd, &halves, budget)?)
            }
            Part::Armed { west, first, step } => {
                let north_west = armed.fill(west, quadrants);
                let easts = &parts::easts(west, &quadrants.sets)[first.into()..];
                let mut doubled = 0;
                for &east in easts.iter().step_by(step.into()) {
                    let halves = parts::armed_halves(west, east, north_west, quadrants);
                    doubled += lists.count_pairs(simd, &halves, budget)?;
                }
                Ok(SYMMETRIES / 2 * doubled)
            }
        }
    }
}

impl Counter for Join {
    type Scratch = Scratch;

    fn parts(&self) -> u64 {
        self.parts.len() as u64
    }

    fn scratch_bytes(&self) -> usize {
        scratch_bytes(self.quadrants.layout)
    }

    fn scratch(&self) -> Scratch {
        let layout = self.quadrants.layout;
        Scratch { armed: ArmedStrip::new(layout), lists: Lists::new(layout) }
    }

    fn count_part(
        &self,
        part: u64,
        scratch: &mut Scratch,
        budget: &Budget,
    ) -> Result<u64, Stopped> {
        let part = self.parts[part as usize];
        dispatch!(budget.simd(), simd => self.count(simd, part, scratch, budget))
    }
}

/// The most memory that [`Join::new`] takes.
fn table_bytes(layout: Layout) -> usize {
    Quadrants::bytes(layout) + layout.cells() * size_of::<Part>() + SUNDRY_BYTES
}

fn scratch_bytes(layout: Layout) -> usize {
    ArmedStrip::bytes(layout) + 2 * HalfList::bytes(layout) + Matcher::bytes(layout) + SUNDRY_BYTES
}

/// One thread's working memory.
pub struct Scratch {
    armed: ArmedStrip,
    lists: Lists,
}

struct Lists {
    north: HalfList,
    south: HalfList,
    matcher: Matcher,
}

impl Lists {
    fn new(layout: Layout) -> Self {
        Self {
            north: HalfList::new(layout),
            south: HalfList::new(layout),
            matcher: Matcher::new(layout),
        }
    }

    /// Counts the solutions that two halves make: twice each, or once if either half is tied.
    fn count_pairs<S: Simd>(
        &mut self,
        simd: S,
        [north, south]: &[Half; 2],
        budget: &Budget,
    ) -> Result<u64, Stopped> {
        let (mut north_rows, mut south_rows) = (north.row_sets(), south.row_sets());
        let mut total = 0;
        // Nearly always one round. Otherwise each batch of one half meets each of the other.
        while !north_rows.is_empty() {
            budget.check()?;
            let (northern, north_left) = self.north.fill(simd, north, north_rows);
            let (southern, south_left) = self.south.fill(simd, south, south_rows);
            total += self.matcher.count(simd, [northern, southern], budget)?;
            (north_rows, south_rows) = match south_left {
                [] => (north_left, south.row_sets()),
                _ => (north_rows, south_left),
            };
        }
        Ok(total)
    }
}
