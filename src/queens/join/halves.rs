//! Listing half-boards, by joining the placements of two quadrants.

use fearless_simd::prelude::*;

use super::layout::Layout;
use super::lines::Lines;
use super::quadrants::{PADDING, Quadrants, Strip};

/// One quadrant of a half.
#[derive(Clone, Copy)]
pub struct Quarter<'a> {
    pub columns: Lines,
    pub strip: Strip<'a>,
    /// Bits of the strip's words that mean nothing here.
    pub ignored: u32,
}

/// The half-boards on one set of columns.
pub struct Half<'a> {
    pub quadrants: &'a Quadrants,
    pub large: Quarter<'a>,
    pub small: Quarter<'a>,
    /// The diagonals that a queen in the centre has taken, in any quadrant's word.
    pub taken: u32,
    /// Rows that rank higher than this are left out, and those that equal it are tied.
    pub top_rank: u32,
}

impl<'a> Half<'a> {
    /// The sets of rows that the large quadrant may have. The small one has the other rows.
    pub fn row_sets(&self) -> &'a [Lines] {
        let sets = &self.quadrants.sets;
        let all = sets.as_large_as(self.large.columns);
        &all[..all.partition_point(|&rows| sets.rank(rows) <= self.top_rank)]
    }
}

/// A reusable list of half-boards.
pub struct HalfList {
    words: Vec<u64>,
    /// The small quadrant's strip, laid out as halves.
    partners: Vec<u64>,
}

impl HalfList {
    pub fn new(layout: Layout) -> Self {
        let capacity = layout.list_capacity();
        Self { words: vec![0; capacity + PADDING], partners: vec![0; capacity] }
    }

    pub const fn bytes(layout: Layout) -> usize {
        (2 * layout.list_capacity() + PADDING) * size_of::<u64>()
    }

    #[cfg(test)]
    pub fn shrink_to(&mut self, capacity: usize) {
        self.words.truncate(capacity + PADDING);
    }

    /// Lists the halves on `row_sets`, which is a tail of [`Half::row_sets`], until they end or
    /// the list is full. Returns them, the tied ones last, and the row sets still to do.
    pub fn fill<'a, S: Simd>(
        &mut self,
        simd: S,
        half: &Half,
        row_sets: &'a [Lines],
    ) -> (&mut [u64], &'a [Lines]) {
        let (len, done) = simd.vectorize(
            #[inline(always)]
            || {
                lay_out_partners(half, &mut self.partners);
                join_cells(simd, half, row_sets, &self.partners, &mut self.words)
            },
        );
        (&mut self.words[..len], &row_sets[done..])
    }
}

#[inline(always)]
fn lay_out_partners(half: &Half, partners: &mut [u64]) {
    let (layout, taken, ignored) = (half.quadrants.layout, half.taken, half.small.ignored);
    // A set ranks as its complement does, so the small strip needs as many cells as the large.
    let words = half.small.strip.leading(half.row_sets().len());
    for (partner, &word) in partners[..words.len()].iter_mut().zip(words) {
        let fits_nothing = if word & taken == 0 { 0 } else { u64::MAX };
        *partner = layout.as_small(word & !ignored) | fits_nothing;
    }
}

/// Returns the length of the list, and how many of `row_sets` it covers.
#[inline(always)]
fn join_cells<S: Simd>(
    simd: S,
    half: &Half,
    row_sets: &[Lines],
    partners: &[u64],
    list: &mut [u64],
) -> (usize, usize) {
    let (layout, sets) = (half.quadrants.layout, &half.quadrants.sets);
    let (large, small) = (half.large, half.small);
    let untied = row_sets.partition_point(|&rows| sets.rank(rows) < half.top_rank);
    let lanes = S::u32s::from_fn(simd, |lane| lane as u32);
    let mut len = 0;
    for (done, &rows) in row_sets.iter().enumerate() {
        let mut cell = large.strip.cell(sets.position(rows));
        let partners = &partners[small.strip.cell(sets.position(sets.complement(rows)))];
        if done > 0 && len + cell.len() * partners.len() + PADDING > list.len() {
            return (len, done);
        }
        let first = len;
        while !cell.is_empty() {
            let words = S::u32s::from_slice(simd, &large.strip.words[cell.start..][..S::u32s::LEN]);
            let live = lanes.simd_lt(cell.len() as u32) & (words & half.taken).simd_eq(0);
            len = join_vector::<S>(words & !large.ignored, live, partners, list, len);
            cell.start += S::u32s::LEN;
        }
        if done >= untied {
            list[first..len].iter_mut().for_each(|word| *word |= layout.tied());
        }
    }
    (len, row_sets.len())
}

/// Appends to `list[..len]` each pair of a live word and a partner that share no diagonal, and
/// returns the new length.
#[inline(always)]
fn join_vector<S: Simd>(
    words: S::u32s,
    live: S::mask32s,
    partners: &[u64],
    list: &mut [u64],
    mut len: usize,
) -> usize {
    for &partner in partners {
        let fits = (words & partner as u32).simd_eq(0) & live;
        // The second vector is seldom needed, but storing it costs less than a branch.
        let (first, second) = words.compress(fits).widen();
        let (first_room, second_room) = list[len..][..S::u32s::LEN].split_at_mut(S::u64s::LEN);
        (first | partner).store_slice(first_room);
        (second | partner).store_slice(second_room);
        len += fits.to_bitmask().count_ones() as usize;
    }
    len
}
