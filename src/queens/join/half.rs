//! Which half-boards to list, and how to split a pair of lists in two.

use super::layout::Layout;
use super::lines::{LineSets, Lines};

/// One quadrant of a half.
#[derive(Clone, Copy, Debug)]
pub struct Quarter {
    pub columns: Lines,
    /// Whether it holds the queens on the arms of an odd board too.
    pub is_armed: bool,
    /// Bits of its words that mean nothing here.
    pub ignored: u64,
}

/// The half-boards on one set of columns.
#[derive(Clone, Copy, Debug)]
pub struct Half {
    pub large: Quarter,
    pub small: Quarter,
    /// Rows that rank higher than this are left out, and those that equal it are tied.
    pub top_rank: u32,
    /// The diagonals that they must use, and those that they must not, as bits of a half's word.
    pub required: u64,
    pub forbidden: u64,
    /// How many of its diagonals have been split on.
    pub splits: u32,
}

impl Half {
    /// The sets of rows that the large quadrant may have. The small one has the other rows.
    pub fn row_sets<'a>(&self, sets: &'a LineSets) -> &'a [Lines] {
        let all = sets.as_large_as(self.large.columns);
        &all[..all.partition_point(|&rows| sets.rank(rows) <= self.top_rank)]
    }
}

/// Splits the pairs of a north and a south half by the next diagonal of `halves[side]`: those where
/// that half leaves it free, and those where it uses it and the other half therefore cannot.
///
/// The matcher's buckets do the same, so this costs little more than listing the halves again.
/// Stored shards depend on the order of the diagonals.
pub fn split(halves: [Half; 2], side: usize, layout: Layout) -> [[Half; 2]; 2] {
    // The busiest come first, from the two quadrants in turn. The long ones are left to the north.
    let splits = halves[side].splits;
    let offset = splits / 2 + side as u32;
    assert!(offset < layout.side(), "a list that agrees on all these diagonals is short");
    let word = layout.across(offset);
    let diagonal = if splits.is_multiple_of(2) { word } else { layout.as_small(word) };

    let mut free = halves;
    free[side].splits += 1;
    let mut used = free;
    free[side].forbidden |= diagonal;
    used[side].required |= diagonal;
    used[1 - side].forbidden |= 1 << layout.facing(diagonal.trailing_zeros());
    [free, used]
}
