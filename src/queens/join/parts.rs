//! Splitting a count into parts, with one of each group of symmetric cases.

use super::layout::Layout;
use super::lines::{LineSets, Lines};

/// The rotations and reflections of a square.
pub const SYMMETRIES: u64 = 8;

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

/// All parts of a count. Stored shards depend on this order.
pub fn all(layout: Layout, sets: &LineSets) -> Vec<Part> {
    let mut parts = Vec::new();
    for west in 0..=sets.all() {
        let easts = sets.as_large_as(sets.complement(west));
        parts.extend(easts.iter().filter_map(|&east| ranked(west, east, sets)));
        if layout.is_odd() {
            let step = easts.len().div_ceil(EAST_SETS_PER_PART) as u16;
            parts.extend((0..step).map(|first| Part::Armed { west, first, step }));
        }
    }
    parts
}

/// The part for these columns, if they are the least of their images.
fn ranked(west: Lines, east: Lines, sets: &LineSets) -> Option<Part> {
    let (south_west, south_east) = (sets.complement(west), sets.complement(east));
    let images = [(west, east), (east, west), (south_west, south_east), (south_east, south_west)];
    let unmoved = images.iter().filter(|&&image| image == (west, east)).count();
    let least = images.iter().all(|&image| image >= (west, east));
    least.then_some(Part::Ranked { west, east, images: (images.len() / unmoved) as u8 })
}
