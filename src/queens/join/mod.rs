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
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use fearless_simd::{Level, Simd, dispatch};

use self::arms::ArmedStrip;
use self::block::Block;
use self::buckets::Matcher;
use self::halves::{Half, HalfList, Quarter};
use self::layout::Layout;
use self::lines::{LineSets, Lines};
use self::parts::{Part, SYMMETRIES};
use self::quadrants::{Quadrants, Strip};
use crate::budget::{Budget, Stopped};
use crate::queens::count::Counter;

/// The read-only tables for counting one size of board.
pub struct Join {
    level: Level,
    layout: Layout,
    sets: LineSets,
    quadrants: Quadrants,
    parts: Vec<Part>,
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

impl Join {
    /// The sizes for which the join is the fastest counter.
    pub const SIZES: RangeInclusive<usize> = 13..=23;

    /// Builds the tables for an `n` by `n` board.
    pub fn new(n: usize, level: Level, budget: &Budget) -> Result<Self, Stopped> {
        let layout = Layout::new(n);
        let sets = LineSets::new(layout.side());
        let quadrants = Quadrants::new(layout, &sets, budget)?;
        let parts = parts::all(layout, &sets);
        Ok(Self { level, layout, sets, quadrants, parts })
    }

    /// The most memory that the tables take, while they are built too.
    pub const fn table_bytes(n: usize) -> usize {
        Quadrants::bytes(Layout::new(n)) + 32 * capacity(Layout::new(n))
    }

    /// The most memory that each counting thread takes.
    pub const fn scratch_bytes(n: usize) -> usize {
        72 * capacity(Layout::new(n)) + size_of::<Block>()
    }

    fn count<S: Simd>(
        &self,
        simd: S,
        part: Part,
        scratch: &mut Scratch,
        budget: &Budget,
    ) -> Result<u64, Stopped> {
        let Scratch { armed, lists } = scratch;
        match part {
            Part::Ranked { west, east, images } => {
                let halves = self.halves(west, east, None);
                Ok(u64::from(images) * self.count_pairs(simd, &halves, lists, budget)?)
            }
            Part::Armed { west, first, step } => {
                let north_west = armed.fill(west, self.layout, &self.sets, &self.quadrants);
                let easts = self.sets.as_large_as(self.sets.complement(west));
                let mut doubled = 0;
                for &east in easts[first.into()..].iter().step_by(step.into()) {
                    let halves = self.halves(west, east, Some(north_west));
                    doubled += self.count_pairs(simd, &halves, lists, budget)?;
                }
                Ok(SYMMETRIES / 2 * doubled)
            }
        }
    }

    /// The north half on these columns, and the south half on the others.
    fn halves<'a>(&'a self, west: Lines, east: Lines, armed: Option<Strip<'a>>) -> [Half<'a>; 2] {
        let (layout, sets) = (self.layout, &self.sets);
        let quarter = |columns| Quarter {
            columns,
            strip: self.quadrants.strip(columns),
            ignored: layout.rim(),
        };
        let [mut north_west, north_east, mut south_west, south_east] =
            [west, east, sets.complement(west), sets.complement(east)].map(quarter);
        let mut top_rank = sets.rank(west).max(sets.rank(east));
        let mut taken = if layout.is_odd() { layout.long() } else { 0 };
        if let Some(strip) = armed {
            (north_west.strip, north_west.ignored, south_west.ignored) = (strip, 0, 0);
            (top_rank, taken) = (u32::MAX, 0);
        }
        let pairs = if west.count_ones() >= east.count_ones() {
            [(north_west, north_east), (south_east, south_west)]
        } else {
            [(north_east, north_west), (south_west, south_east)]
        };
        pairs.map(|(large, small)| Half { large, small, taken, top_rank })
    }

    fn count_pairs<S: Simd>(
        &self,
        simd: S,
        [north, south]: &[Half; 2],
        lists: &mut Lists,
        budget: &Budget,
    ) -> Result<u64, Stopped> {
        simd.vectorize(
            #[inline(always)]
            || {
                let north_steps = lists.north.start(north, self.layout, &self.sets);
                let south_steps = lists.south.start(south, self.layout, &self.sets);
                let (mut total, mut north_step, mut south_step) = (0, 0, 0);
                while north_step < north_steps && south_step < south_steps {
                    budget.check()?;
                    let (northern, north_next) = lists.north.batch(simd, north, north_step);
                    let (southern, south_next) = lists.south.batch(simd, south, south_step);
                    total += lists.matcher.count(simd, northern, southern, budget)?;
                    (north_step, south_step) = if south_next < south_steps {
                        (north_step, south_next)
                    } else {
                        (north_next, 0)
                    };
                }
                Ok(total)
            },
        )
    }
}

impl Counter for Join {
    type Scratch = Scratch;

    fn parts(&self) -> u64 {
        self.parts.len() as u64
    }

    fn scratch(&self) -> Scratch {
        let capacity = capacity(self.layout);
        let (north, south) = (HalfList::new(capacity), HalfList::new(capacity));
        let matcher = Matcher::new(self.layout, capacity);
        Scratch { armed: ArmedStrip::new(capacity), lists: Lists { north, south, matcher } }
    }

    fn count_part(
        &self,
        part: u64,
        scratch: &mut Scratch,
        budget: &Budget,
    ) -> Result<u64, Stopped> {
        let part = self.parts[part as usize];
        dispatch!(self.level, simd => self.count(simd, part, scratch, budget))
    }
}

/// The words in a working list.
const fn capacity(layout: Layout) -> usize {
    1 << (2 * layout.side() - 2)
}
