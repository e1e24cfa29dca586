//! Splitting a count into parts, with one of each group of symmetric cases.

use super::halves::{Half, Quarter};
use super::lines::{LineSets, Lines};
use super::quadrants::{Quadrants, Strip};

/// Sets of east columns in an armed part: enough to repay making its north-west strip, and few
/// enough for even shards.
const EAST_SETS_PER_PART: usize = 12;

/// Some ways to share the columns between the halves, named by those that the north half takes.
#[derive(Clone, Copy, Debug)]
pub enum Part {
    /// An even board, or an odd one with a queen in its centre. Mirror and flip turn these
    /// columns into `images` different sets, and this part stands for them all.
    Ranked { west: Lines, east: Lines, images: u8 },
    /// An odd board with queens on two arms of its middle lines. The part has every `step`th
    /// set of east columns, from position `first` on.
    Armed { west: Lines, first: u16, step: u16 },
}

/// All parts of a count: fewer than the table has cells. Stored shards depend on this order.
pub fn all(quadrants: &Quadrants) -> Vec<Part> {
    let (layout, sets) = (quadrants.layout, &quadrants.sets);
    let mut parts = Vec::with_capacity(layout.cells());
    for west in 0..=sets.all() {
        let easts = easts(west, sets);
        parts.extend(easts.iter().filter_map(|&east| ranked(west, east, sets)));
        if layout.is_odd() {
            let step = easts.len().div_ceil(EAST_SETS_PER_PART) as u16;
            parts.extend((0..step).map(|first| Part::Armed { west, first, step }));
        }
    }
    parts
}

/// The sets of east columns that make up a half's number of columns with `west`.
pub fn easts(west: Lines, sets: &LineSets) -> &[Lines] {
    sets.as_large_as(sets.complement(west))
}

/// The part for these columns, if they are the least of their images.
fn ranked(west: Lines, east: Lines, sets: &LineSets) -> Option<Part> {
    let (south_west, south_east) = (sets.complement(west), sets.complement(east));
    let images = [(west, east), (east, west), (south_west, south_east), (south_east, south_west)];
    let unmoved = images.iter().filter(|&&image| image == (west, east)).count();
    let least = images.iter().all(|&image| image >= (west, east));
    least.then_some(Part::Ranked { west, east, images: (images.len() / unmoved) as u8 })
}

/// The north and south halves of a ranked part.
pub fn ranked_halves(west: Lines, east: Lines, quadrants: &Quadrants) -> [Half<'_>; 2] {
    let (layout, sets) = (quadrants.layout, &quadrants.sets);
    let taken = if layout.is_odd() { layout.long() } else { 0 };
    let top_rank = sets.rank(west).max(sets.rank(east));
    by_size(quarters(west, east, quadrants)).map(|(large, small)| Half {
        quadrants,
        large,
        small,
        taken,
        top_rank,
    })
}

/// The north and south halves on one set of columns of an armed part.
pub fn armed_halves<'a>(
    west: Lines,
    east: Lines,
    armed: Strip<'a>,
    quadrants: &'a Quadrants,
) -> [Half<'a>; 2] {
    let [north_west, north_east, south_west, south_east] = quarters(west, east, quadrants);
    // The queen on the west arm can reach the south-west rim.
    let north_west = Quarter { strip: armed, ignored: 0, ..north_west };
    let south_west = Quarter { ignored: 0, ..south_west };
    by_size([north_west, north_east, south_west, south_east]).map(|(large, small)| Half {
        quadrants,
        large,
        small,
        taken: 0,
        top_rank: u32::MAX,
    })
}

/// The north-west, north-east, south-west and south-east quadrants.
fn quarters(west: Lines, east: Lines, quadrants: &Quadrants) -> [Quarter<'_>; 4] {
    let (sets, ignored) = (&quadrants.sets, quadrants.layout.rim());
    [west, east, sets.complement(west), sets.complement(east)].map(|columns| Quarter {
        columns,
        strip: quadrants.strip(columns),
        ignored,
    })
}

/// Each half's large and small quadrant, with the large ones in opposite corners.
fn by_size(quarters: [Quarter; 4]) -> [(Quarter, Quarter); 2] {
    let [north_west, north_east, south_west, south_east] = quarters;
    if north_west.columns.count_ones() >= north_east.columns.count_ones() {
        [(north_west, north_east), (south_east, south_west)]
    } else {
        [(north_east, north_west), (south_west, south_east)]
    }
}
