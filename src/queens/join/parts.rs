//! Splitting a count into parts, with one of each group of symmetric cases.
//!
//! Stored shards depend on the order of the parts, and on what each holds.

use super::half::{Half, Quarter, split};
use super::layout::{Layout, MAX_NARROW_N};
use super::lines::{LineSets, Lines};
use crate::budget::{Budget, Stopped};

/// The rotations and reflections of a square.
const SYMMETRIES: u64 = 8;

/// Sets of east columns in an armed part of a board that has a table: enough to repay making its
/// north-west strip, and few enough for even shards.
const EAST_SETS_PER_PART: usize = 12;

/// For each size past [`MAX_NARROW_N`]: how many times a set of columns is [`split`] into parts.
/// It keeps the longest parts to seconds, which is all that a checkpoint can lose.
const SPLITS: [u32; 5] = [0, 1, 3, 4, 8];

/// Some ways to share the columns between the halves, named by those that the north half takes
/// in the east. Those in the west are the same for all.
#[derive(Clone, Copy)]
enum Easts {
    /// An even board, or an odd one with a queen in its centre. Mirror and flip turn these
    /// columns into `images` different sets, and they stand for them all.
    Ranked { east: Lines, images: u64 },
    /// An odd board with queens on two arms of its middle lines: every `step`th set of east
    /// columns, from position `first` on.
    Armed { first: usize, step: usize },
}

/// The numbering of one board's parts.
pub struct Parts {
    layout: Layout,
    pub sets: LineSets,
    splits: u32,
    /// For each set of west columns, how many [`Easts`] it and those before it have.
    ends: Vec<u64>,
}

impl Parts {
    pub fn new(layout: Layout, budget: &Budget) -> Result<Self, Stopped> {
        let splits = layout.n().checked_sub(MAX_NARROW_N + 1).map_or(0, |past| SPLITS[past]);
        let mut parts =
            Self { layout, sets: LineSets::new(layout.side()), splits, ends: Vec::new() };
        let mut end = 0;
        for west in 0..=parts.sets.all() {
            budget.check()?;
            end += parts.with_west(west).count() as u64;
            parts.ends.push(end);
        }
        Ok(parts)
    }

    pub fn len(&self) -> u64 {
        self.ends[self.ends.len() - 1] << self.splits
    }

    /// A part's north and south halves, and what each pair of them that fits is worth when tied.
    pub fn halves(&self, part: u64) -> impl Iterator<Item = ([Half; 2], u64)> {
        let index = part >> self.splits;
        let west = self.ends.partition_point(|&end| end <= index);
        let before = west.checked_sub(1).map_or(0, |previous| self.ends[previous]);
        let (west, index) = (west as Lines, (index - before) as usize);
        let chosen = self.with_west(west).nth(index).expect("`ends` has counted it");
        let (first, step, weight) = match chosen {
            Easts::Ranked { east, images } => (self.sets.position(east), usize::MAX, images),
            Easts::Armed { first, step } => (first, step, SYMMETRIES / 2),
        };
        self.easts(west)[first..].iter().step_by(step).map(move |&east| {
            let whole = self.whole(west, east, matches!(chosen, Easts::Armed { .. }));
            let piece = (0..self.splits).fold(whole, |halves, bit| {
                split(halves, bit as usize % 2, self.layout)[(part >> bit & 1) as usize]
            });
            (piece, weight)
        })
    }

    fn with_west(&self, west: Lines) -> impl Iterator<Item = Easts> {
        let easts = self.easts(west);
        let per_part = if self.layout.n() <= MAX_NARROW_N { EAST_SETS_PER_PART } else { 1 };
        let step = if self.layout.is_odd() { easts.len().div_ceil(per_part) } else { 0 };
        let ranked = easts.iter().filter_map(move |&east| self.ranked(west, east));
        ranked.chain((0..step).map(move |first| Easts::Armed { first, step }))
    }

    /// The sets of east columns that make up a half's number of columns with `west`.
    fn easts(&self, west: Lines) -> &[Lines] {
        self.sets.as_large_as(self.sets.complement(west))
    }

    /// These columns, if they are the least of their images.
    fn ranked(&self, west: Lines, east: Lines) -> Option<Easts> {
        let [south_west, south_east] = [west, east].map(|lines| self.sets.complement(lines));
        let others = [(east, west), (south_west, south_east), (south_east, south_west)];
        others.iter().all(|&image| image >= (west, east)).then(|| Easts::Ranked {
            east,
            images: if others.contains(&(west, east)) { 2 } else { 4 },
        })
    }

    /// All north and south halves on these columns, with the large quadrants in opposite corners.
    pub fn whole(&self, west: Lines, east: Lines, is_armed: bool) -> [Half; 2] {
        let (layout, sets) = (self.layout, &self.sets);
        // The queen on the west arm can reach the south-west rim.
        let [west_ignored, east_ignored] = [if is_armed { 0 } else { layout.rim() }, layout.rim()];
        let quarter = |columns, ignored| Quarter { columns, ignored, is_armed: false };
        let north_west = Quarter { is_armed, ..quarter(west, west_ignored) };
        let north_east = quarter(east, east_ignored);
        let south_west = quarter(sets.complement(west), west_ignored);
        let south_east = quarter(sets.complement(east), east_ignored);
        let by_size = match west.count_ones() >= east.count_ones() {
            true => [(north_west, north_east), (south_east, south_west)],
            false => [(north_east, north_west), (south_west, south_east)],
        };
        let top_rank = if is_armed { u32::MAX } else { sets.rank(west).max(sets.rank(east)) };
        let centre = if layout.is_odd() && !is_armed { layout.long() } else { 0 };
        let forbidden = centre | layout.as_small(centre);
        by_size.map(|(large, small)| Half {
            large,
            small,
            top_rank,
            required: 0,
            forbidden,
            splits: 0,
        })
    }
}
