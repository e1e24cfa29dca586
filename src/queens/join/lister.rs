//! Listing half-boards, by joining the placements of two quadrants.
//!
//! The placements come from the table, as 32-bit words, or are made cell by cell, as 64-bit ones.

use fearless_simd::prelude::*;

use super::arms::ArmedStrip;
use super::cells::{CellMaker, Squares};
use super::half::{Half, Quarter};
use super::layout::Layout;
use super::lines::{LineSets, Lines};
use super::quadrants::{Quadrants, Strip};
use crate::budget::{Budget, Stopped};

/// Working memory for listing halves. Each way returns the length of the list, whose tied halves
/// come last, or `None` if there is no room for it.
pub struct Lister {
    layout: Layout,
    maker: CellMaker,
    armed: ArmedStrip,
    /// One cell of the large quadrant.
    cell: Vec<u64>,
    /// Placements of the small quadrant, laid out as halves.
    partners: Vec<u64>,
}

impl Lister {
    pub fn new(layout: Layout) -> Self {
        let (maker, armed) = (CellMaker::new(layout), ArmedStrip::default());
        Self { layout, maker, armed, cell: Vec::new(), partners: Vec::new() }
    }

    pub fn bytes(layout: Layout, has_table: bool) -> usize {
        let strips = layout.strip_capacity() * size_of::<u64>() + ArmedStrip::bytes(layout);
        CellMaker::bytes(layout)
            + layout.cell_capacity() * size_of::<u64>()
            + usize::from(has_table) * strips
    }

    /// Lists a half that has not been split, from the table.
    pub fn look_up<S: Simd>(
        &mut self,
        simd: S,
        half: &Half,
        table: &Quadrants,
        list: &mut [u64],
    ) -> Option<usize> {
        let armed = [half.large, half.small].into_iter().find(|quarter| quarter.is_armed);
        let armed = armed.map(|quarter| self.armed.fill(quarter.columns, table));
        let strip = |quarter: Quarter| {
            armed.filter(|_| quarter.is_armed).unwrap_or_else(|| table.strip(quarter.columns))
        };
        let (large, small, sets) = (strip(half.large), strip(half.small), &table.sets);
        let (layout, row_sets) = (self.layout, half.row_sets(sets));
        // Only a queen in the centre forbids anything here: each quadrant's long diagonal.
        let taken = (half.forbidden & layout.long()) as u32;
        // A set ranks as its complement does, so the small strip needs as many cells as the large.
        let words = small.leading(row_sets.len());
        if self.partners.len() < words.len() {
            self.partners = vec![0; layout.strip_capacity()];
        }
        simd.vectorize(
            #[inline(always)]
            || {
                for (partner, &word) in self.partners.iter_mut().zip(words) {
                    let fits_nothing = if word & taken == 0 { 0 } else { u64::MAX };
                    *partner =
                        layout.as_small(u64::from(word) & !half.small.ignored) | fits_nothing;
                }
                let mut len = 0;
                for &rows in row_sets {
                    let partners = &self.partners[small.cell(sets.position(sets.complement(rows)))];
                    let (first, masks) = (len, (taken, half.large.ignored as u32));
                    len = join_narrow(
                        simd,
                        (large, sets.position(rows)),
                        masks,
                        partners,
                        list,
                        len,
                    )?;
                    flag_if_tied(&mut list[first..len], rows, half, sets, layout);
                }
                Some(len)
            },
        )
    }

    /// Lists any half, making each cell as it is needed.
    pub fn make<S: Simd>(
        &mut self,
        simd: S,
        half: &Half,
        sets: &LineSets,
        list: &mut [u64],
        budget: &Budget,
    ) -> Result<Option<usize>, Stopped> {
        let Self { layout, ref mut maker, ref mut cell, ref mut partners, .. } = *self;
        let Half { large, small, required, forbidden, .. } = *half;
        let large_squares = Squares::new(layout, large.columns, |word| word & forbidden == 0);
        let small_squares =
            Squares::new(layout, small.columns, |word| layout.as_small(word) & forbidden == 0);
        // Each diagonal that is split on crosses only one of the two quadrants.
        let (of_large, of_small) =
            (required & layout.quadrant_mask(), required & !layout.quadrant_mask());
        let mut len = 0;
        for &rows in half.row_sets(sets) {
            budget.check()?;
            partners.clear();
            maker.make(
                simd,
                &small_squares,
                (sets.complement(rows), small.is_armed),
                partners,
                budget,
            )?;
            keep_using(of_small, partners, |word| layout.as_small(word & !small.ignored));
            if partners.is_empty() {
                continue;
            }
            cell.clear();
            maker.make(simd, &large_squares, (rows, large.is_armed), cell, budget)?;
            keep_using(of_large, cell, |word| word & layout.quadrant_mask() & !large.ignored);
            let Some(end) = simd.vectorize(
                #[inline(always)]
                || join_wide(simd, cell, partners, list, len),
            ) else {
                return Ok(None);
            };
            flag_if_tied(&mut list[len..end], rows, half, sets, layout);
            len = end;
        }
        Ok(Some(len))
    }
}

/// Lays each of `words` out as part of a half, and keeps those that use all of `required`.
fn keep_using(required: u64, words: &mut Vec<u64>, lay_out: impl Fn(u64) -> u64) {
    let mut kept = 0;
    // Writing every word and keeping some is faster than a branch that cannot be predicted.
    for index in 0..words.len() {
        let word = lay_out(words[index]);
        words[kept] = word;
        kept += usize::from(word & required == required);
    }
    words.truncate(kept);
}

#[inline(always)]
fn flag_if_tied(halves: &mut [u64], rows: Lines, half: &Half, sets: &LineSets, layout: Layout) {
    if sets.rank(rows) == half.top_rank {
        halves.iter_mut().for_each(|word| *word |= layout.tied());
    }
}

/// Appends to `list[..len]` each pair of a word of the cell and a partner that share no diagonal,
/// and returns the new length. Words that use a `taken` diagonal are left out.
#[inline(always)]
fn join_narrow<S: Simd>(
    simd: S,
    (strip, position): (Strip, usize),
    (taken, ignored): (u32, u32),
    partners: &[u64],
    list: &mut [u64],
    mut len: usize,
) -> Option<usize> {
    let (mut cell, lanes) = (strip.cell(position), S::u32s::from_fn(simd, |lane| lane as u32));
    while !cell.is_empty() {
        let words = S::u32s::from_slice(simd, &strip.words[cell.start..][..S::u32s::LEN]);
        let live = lanes.simd_lt(cell.len() as u32) & (words & taken).simd_eq(0);
        let words = words & !ignored;
        for &partner in partners {
            let fits = (words & partner as u32).simd_eq(0) & live;
            // The second vector is seldom needed, but storing it costs less than a branch.
            let (first, second) = words.compress(fits).widen();
            let room = list.get_mut(len..len + S::u32s::LEN)?;
            let (first_room, second_room) = room.split_at_mut(S::u64s::LEN);
            (first | partner).store_slice(first_room);
            (second | partner).store_slice(second_room);
            len += fits.to_bitmask().count_ones() as usize;
        }
        cell.start += S::u32s::LEN;
    }
    Some(len)
}

/// [`join_narrow`] for 64-bit words.
#[inline(always)]
fn join_wide<S: Simd>(
    simd: S,
    cell: &mut Vec<u64>,
    partners: &[u64],
    list: &mut [u64],
    mut len: usize,
) -> Option<usize> {
    let lanes = S::u64s::LEN;
    cell.resize(cell.len().next_multiple_of(lanes), u64::MAX);
    for words in cell.chunks_exact(lanes) {
        let words = S::u64s::from_slice(simd, words);
        let live = words.simd_ne(u64::MAX);
        for &partner in partners {
            let fits = (words & partner).simd_eq(0) & live;
            (words | partner).compress(fits).store_slice(list.get_mut(len..len + lanes)?);
            len += fits.to_bitmask().count_ones() as usize;
        }
    }
    Some(len)
}
