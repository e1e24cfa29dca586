//! Listing half-boards, by joining the placements of two quadrants.

use std::cmp::Ordering;

use fearless_simd::prelude::*;

use super::layout::Layout;
use super::lines::{LineSets, Lines};
use super::quadrants::{PADDING, Strip};

/// One quadrant of a half.
#[derive(Clone, Copy)]
pub struct Quarter<'a> {
    pub columns: Lines,
    pub strip: Strip<'a>,
    /// Bits of the strip's words that mean nothing here.
    pub ignored: u32,
}

/// The half-boards on one set of columns.
#[derive(Clone, Copy)]
pub struct Half<'a> {
    pub large: Quarter<'a>,
    pub small: Quarter<'a>,
    /// The diagonals that a queen in the centre has taken, in any quadrant's word.
    pub taken: u32,
    /// Rows that rank higher than this are left out, and those that equal it are tied.
    pub top_rank: u32,
}

/// A reusable list of half-boards.
pub struct HalfList {
    words: Vec<u64>,
    small_words: Vec<u64>,
    /// The cells of the large strip to join, each with its tie flag, in the order of the list.
    cells: Vec<(usize, u64)>,
}

impl HalfList {
    pub fn new(capacity: usize) -> Self {
        Self { words: vec![0; capacity + PADDING], small_words: vec![0; capacity], cells: vec![] }
    }

    /// Gets ready to list `half`, and returns the number of steps that it takes.
    #[inline(always)]
    pub fn start(&mut self, half: &Half, layout: Layout, sets: &LineSets) -> usize {
        let small = half.small.strip.placements();
        for (moved, &word) in self.small_words[..small.len()].iter_mut().zip(small) {
            let fits_nothing = u64::from(word & half.taken != 0).wrapping_neg();
            *moved = layout.as_small(word & !half.small.ignored) | fits_nothing;
        }
        self.cells.clear();
        for (order, flag) in [(Ordering::Less, 0), (Ordering::Equal, layout.tied())] {
            for (position, &rows) in sets.as_large_as(half.large.columns).iter().enumerate() {
                if sets.rank(rows).cmp(&half.top_rank) == order {
                    self.cells.push((position, flag));
                }
            }
        }
        self.cells.len()
    }

    /// Lists halves from step `first` on, until they end or the list is full. Returns them, the
    /// tied ones last, and the step to go on from.
    #[inline(always)]
    pub fn batch<S: Simd>(&mut self, simd: S, half: &Half, first: usize) -> (&mut [u64], usize) {
        let (large, small) = (half.large.strip, half.small.strip);
        let (mut len, mut next) = (0, first);
        for &(position, flag) in &self.cells[first..] {
            let cell = large.cell(position);
            // The small quadrant has the rows that the large one leaves.
            let partners = &self.small_words[small.cell(small.cells() - 1 - position)];
            if len > 0 && len + cell.len() * partners.len() + PADDING > self.words.len() {
                break;
            }
            for start in cell.clone().step_by(S::u32s::LEN) {
                let words = S::u32s::from_slice(simd, &large.words[start..][..S::u32s::LEN]);
                let lanes = S::u32s::from_fn(simd, |lane| lane as u32);
                let live =
                    lanes.simd_lt((cell.end - start) as u32) & (words & half.taken).simd_eq(0);
                let words = words & !half.large.ignored;
                len = join(simd, words, live, partners, flag, &mut self.words, len);
            }
            next += 1;
        }
        (&mut self.words[..len], next)
    }
}

/// Appends to `list[..len]` each pair of a live word and a partner that share no diagonal, and
/// returns the new length.
#[inline(always)]
fn join<S: Simd>(
    simd: S,
    words: S::u32s,
    live: S::mask32s,
    partners: &[u64],
    flag: u64,
    list: &mut [u64],
    mut len: usize,
) -> usize {
    let lanes = S::u64s::LEN;
    for &partner in partners {
        let fits = (words & partner as u32).simd_eq(0) & live;
        let found = fits.to_bitmask().count_ones() as usize;
        let (low, high) = words.compress(fits).widen();
        let partner = S::u64s::splat(simd, partner) | flag;
        let room = &mut list[len..][..2 * lanes];
        (low | partner).store_slice(&mut room[..lanes]);
        if found > lanes {
            (high | partner).store_slice(&mut room[lanes..]);
        }
        len += found;
    }
    len
}
