//! The kernel's inner loop, written once for every instruction set and lane width.
//!
//! Each lane of a vector holds a partial board. A sweep plays the lowest untried square of every
//! board, packs the children that can go on into the next row's batch, and packs the parents with
//! squares left back in place. No branch depends on a board, so none is mispredicted.

use fearless_simd::prelude::*;

use super::plan::{Plan, RANK_BITS};

/// The boards that one sweep takes. More would leave the first-level cache.
pub(super) const SWEEP: usize = 256;

/// The most lanes in a vector. Whole vectors are stored, so a batch needs this much slack.
const MAX_LANES: usize = 32;

/// A batch grows only while it holds less than a sweep, and then by at most a sweep.
const CAPACITY: usize = 2 * SWEEP + MAX_LANES;

/// A child is kept only if this many rows below it each have an open square.
const LOOKAHEAD: usize = 4;

const COLS: usize = 0;
const LEFTWARD: usize = 1;
const RIGHTWARD: usize = 2;
/// The field with the open squares of the batch's own row that are yet to be played.
pub(super) const UNTRIED: usize = 3;
/// The first of the fields that record, when listing, the columns played so far.
pub(super) const PATH: usize = 4;

/// What a lane holds: one bit for each column.
pub(super) trait Word: SimdIntElement + Default + Into<u32> {
    /// The rows that one word of a path records.
    const RANKS: usize = Self::BITS / RANK_BITS as usize;

    type Vector<S: Simd>: SimdInt<S, Element = Self>;

    fn truncate(mask: u32) -> Self;
}

impl Word for u16 {
    type Vector<S: Simd> = S::u16s;

    fn truncate(mask: u32) -> Self {
        mask as Self
    }
}

impl Word for u32 {
    type Vector<S: Simd> = S::u32s;

    fn truncate(mask: u32) -> Self {
        mask
    }
}

/// One field of every board in a batch, aligned to a cache line.
#[derive(Clone)]
#[repr(align(64))]
pub(super) struct Field<W>(pub [W; CAPACITY]);

impl<W: Word> Default for Field<W> {
    fn default() -> Self {
        Self([W::default(); CAPACITY])
    }
}

/// The partial boards that wait at one row.
pub(super) struct Batch<'a, W> {
    pub fields: &'a mut [Field<W>],
    pub len: &'a mut usize,
}

/// Advances the last [`SWEEP`] or so of `parents`, which wait at free row `depth`.
///
/// Boards have `FIELDS` fields: the four that counting needs, and then their path.
#[inline(always)]
pub(super) fn sweep<S: Simd, W: Word, const FIELDS: usize>(
    simd: S,
    plan: &Plan,
    depth: usize,
    parents: Batch<W>,
    children: Batch<W>,
) {
    let lanes = W::Vector::<S>::LEN;
    let step = Step::<S, W>::new(simd, plan, depth);
    let (from, to) = (&mut parents.fields[..FIELDS], &mut children.fields[..FIELDS]);
    let end = *parents.len;
    let mut read = end.saturating_sub(SWEEP).next_multiple_of(lanes);
    let (mut kept, mut born) = (read, *children.len);
    // Lanes past the end have nothing to try, and so drop out.
    step.zero.store_slice(&mut from[UNTRIED].0[end..end + lanes]);
    while read < end {
        let mut parent = [step.zero; FIELDS];
        for (vector, field) in parent.iter_mut().zip(&*from) {
            *vector = SimdBase::from_slice(simd, &field.0[read..read + lanes]);
        }
        let (child, viable) = step.play(&mut parent);
        born += pack::<S, W, FIELDS>(child, viable, to, born);
        kept += pack::<S, W, FIELDS>(parent, parent[UNTRIED].simd_ne(step.zero), from, kept);
        read += lanes;
    }
    (*parents.len, *children.len) = (kept, born);
}

type Mask<S, W> = <<W as Word>::Vector<S> as SimdBase<S>>::Mask;

/// Stores the `chosen` boards side by side from index `at`, and returns how many they are.
#[inline(always)]
fn pack<S: Simd, W: Word, const FIELDS: usize>(
    boards: [W::Vector<S>; FIELDS],
    chosen: Mask<S, W>,
    fields: &mut [Field<W>],
    at: usize,
) -> usize {
    for index in 0..FIELDS {
        let slots = &mut fields[index].0[at..at + W::Vector::<S>::LEN];
        boards[index].compress(chosen).store_slice(slots);
    }
    chosen.to_bitmask().count_ones() as usize
}

/// What is the same for every board that goes from one free row to the next.
struct Step<S: Simd, W: Word> {
    zero: W::Vector<S>,
    /// The distance to each of the next free rows, and its open squares. The last row repeats.
    ahead: [(u32, W::Vector<S>); LOOKAHEAD],
    free_cols: W::Vector<S>,
    /// Where this row's rank goes in the last word of the path.
    rank_shift: u32,
    /// The bits of that word that earlier rows have written.
    earlier_ranks: W::Vector<S>,
}

impl<S: Simd, W: Word> Step<S, W> {
    #[inline(always)]
    fn new(simd: S, plan: &Plan, depth: usize) -> Self {
        let zero = W::Vector::<S>::splat(simd, W::default());
        let rows = plan.rows();
        let mut ahead = [(0, zero); LOOKAHEAD];
        for (offset, slot) in ahead.iter_mut().enumerate() {
            let row = rows[(depth + 1 + offset).min(rows.len() - 1)];
            *slot = (row.index - rows[depth].index, zero | W::truncate(row.open));
        }
        let rank_shift = (W::RANKS - 1 - depth % W::RANKS) as u32 * RANK_BITS;
        Self {
            zero,
            ahead,
            free_cols: zero | W::truncate(plan.cols),
            rank_shift,
            earlier_ranks: zero | W::truncate(u32::MAX << rank_shift << RANK_BITS),
        }
    }

    /// Plays each parent's lowest untried square. Returns the children, and which can go on.
    #[inline(always)]
    fn play<const FIELDS: usize>(
        &self,
        parent: &mut [W::Vector<S>; FIELDS],
    ) -> ([W::Vector<S>; FIELDS], Mask<S, W>) {
        let untried = parent[UNTRIED];
        let below_queen = untried - W::truncate(1);
        let queen = untried & !below_queen;
        parent[UNTRIED] = untried & below_queen;

        let cols = parent[COLS] | queen;
        let (leftward, rightward) = (parent[LEFTWARD] | queen, parent[RIGHTWARD] | queen);
        let mut open = [self.zero; LOOKAHEAD];
        let mut scarcest = queen;
        for (open, &(distance, squares)) in open.iter_mut().zip(&self.ahead) {
            *open = squares & !(cols | leftward >> distance | rightward << distance);
            scarcest = scarcest.min(*open);
        }

        let mut child = *parent;
        child[COLS] = cols;
        child[LEFTWARD] = leftward >> self.ahead[0].0;
        child[RIGHTWARD] = rightward << self.ahead[0].0;
        child[UNTRIED] = open[0];
        if FIELDS > PATH {
            let rank = (self.free_cols & below_queen & !untried).count_ones();
            child[FIELDS - 1] = parent[FIELDS - 1] & self.earlier_ranks | rank << self.rank_shift;
        }
        (child, scarcest.simd_ne(self.zero))
    }
}
