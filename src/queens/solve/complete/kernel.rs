//! The search over a [`Packed`] position, written once for every instruction set.
//!
//! All of a position is `V` vectors. Counting the bits of each lane shows at once which lines have
//! run out of squares, which are forced, and which is best to branch on. Backtracking costs
//! nothing, since each depth keeps its own copy.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u16x32};

use super::costs::failures_to_costs;
use super::lanes::{Block, LANE_BITS, LANES, UNFILLED};
use super::packed::{PASS, Packed};
use super::{Effort, Halt};

/// Leaves between two updates of the weights, and two looks at the budget.
const UPDATE_EVERY: u64 = 128;

type OnSolution<'a> = dyn FnMut(&[Block]) -> Result<(), Halt> + 'a;

/// Passes each solution of `packed` to `visit`, and adds each lane's failures to its weight.
pub fn search(
    packed: &Packed,
    weights: &mut [f32],
    effort: &mut Effort,
    visit: &mut OnSolution,
) -> Result<(), Halt> {
    dispatch!(effort.budget.simd(), simd => match packed.start.len() {
        1 => Kernel::<_, 1>::search(simd, packed, weights, effort, visit),
        2 => Kernel::<_, 2>::search(simd, packed, weights, effort, visit),
        3 => Kernel::<_, 3>::search(simd, packed, weights, effort, visit),
        4 => Kernel::<_, 4>::search(simd, packed, weights, effort, visit),
        6 => Kernel::<_, 6>::search(simd, packed, weights, effort, visit),
        8 => Kernel::<_, 8>::search(simd, packed, weights, effort, visit),
        width => unreachable!("no position is packed into {width} vectors"),
    })
}

/// A position, and the squares of one of its lanes that are still to be tried.
#[derive(Clone, Copy)]
struct Frame<const V: usize> {
    position: [Block; V],
    lane: usize,
    untried: u16,
}

struct Kernel<'a, S: Simd, const V: usize> {
    simd: S,
    moves: &'a [[u16; LANE_BITS]],
    survivors: &'a [[Block; V]],
    lanes: [u16x32<S>; V],
    /// How often each lane has run empty since the last update.
    failures: [u16x32<S>; V],
    costs: [u16x32<S>; V],
}

impl<S: Simd, const V: usize> Kernel<'_, S, V> {
    #[inline(always)]
    fn search(
        simd: S,
        packed: &Packed,
        weights: &mut [f32],
        effort: &mut Effort,
        visit: &mut OnSolution,
    ) -> Result<(), Halt> {
        let zeros = [u16x32::splat(simd, 0); V];
        let mut kernel = Kernel {
            simd,
            moves: &packed.moves[..V * LANES],
            survivors: packed.survivors.as_chunks().0,
            lanes: zeros,
            failures: zeros,
            costs: zeros,
        };
        kernel.update_costs(weights);
        let root = Frame { position: packed.start.as_chunks::<V>().0[0], lane: 0, untried: 0 };
        kernel.lanes = load(simd, &root.position);
        let mut stack = vec![root; V * LANES + 1];
        let (mut depth, mut leaves) = (0, 0);
        loop {
            let alive = kernel.make_forced_moves();
            if alive && let Some(lane) = kernel.best_lane() {
                let frame = &mut stack[depth];
                frame.position = store(&kernel.lanes);
                frame.lane = lane;
                frame.untried = frame.position[lane / LANES].0[lane % LANES] & !UNFILLED;
                depth += 1;
            } else {
                if alive {
                    visit(&store(&kernel.lanes))?;
                }
                leaves += 1;
                if leaves == UPDATE_EVERY || depth == 0 {
                    kernel.update_costs(weights);
                    effort.spend(std::mem::take(&mut leaves))?;
                }
                if depth == 0 {
                    return Ok(());
                }
                kernel.lanes = load(simd, &stack[depth - 1].position);
            }
            let frame = &mut stack[depth - 1];
            kernel.play(kernel.lowest_move(frame.lane, frame.untried));
            frame.untried &= frame.untried - 1;
            depth -= usize::from(frame.untried == 0);
        }
    }

    #[inline(always)]
    fn lowest_move(&self, lane: usize, squares: u16) -> usize {
        self.moves[lane][squares.trailing_zeros() as usize % LANE_BITS].into()
    }

    #[inline(always)]
    fn play(&mut self, chosen: usize) {
        for (lanes, block) in self.lanes.iter_mut().zip(&self.survivors[chosen]) {
            *lanes &= u16x32::simd_from(self.simd, block.0);
        }
    }

    /// Fills each line that has one square left, and says whether all lines still have one.
    #[inline(always)]
    fn make_forced_moves(&mut self) -> bool {
        loop {
            let mut fewest = self.lanes[0] & !UNFILLED;
            let mut forced = [0; V];
            for (forced, &lanes) in forced.iter_mut().zip(&self.lanes) {
                fewest = fewest.min(lanes & !UNFILLED);
                // The flag and one square.
                *forced = lanes.count_ones().simd_eq(2).to_bitmask() as u32;
            }
            if fewest.simd_eq(0).any_true() {
                for (failures, &lanes) in self.failures.iter_mut().zip(&self.lanes) {
                    *failures = (lanes & !UNFILLED).simd_eq(0).select(*failures + 1, *failures);
                }
                return false;
            }
            if forced.iter().fold(0, |any, lanes| any | lanes) == 0 {
                return true;
            }
            // One move from each vector, or a pass: a loop over all of them would be mispredicted.
            let position = store(&self.lanes);
            for (block, forced) in forced.into_iter().enumerate() {
                let lane = forced.trailing_zeros() as usize % LANES;
                let only = self.lowest_move(block * LANES + lane, position[block].0[lane]);
                self.play(std::hint::select_unpredictable(forced == 0, PASS, only));
            }
        }
    }

    /// The unfilled lane whose squares cost least in all, if any is left.
    #[inline(always)]
    fn best_lane(&self) -> Option<usize> {
        let mut totals = [u16x32::splat(self.simd, u16::MAX); V];
        let mut least = totals[0];
        for ((total, &lanes), &cost) in totals.iter_mut().zip(&self.lanes).zip(&self.costs) {
            *total =
                lanes.simd_ge(UNFILLED).select((lanes & !UNFILLED).count_ones() * cost, *total);
            least = least.min(*total);
        }
        let least = least.reduce_min();
        let mut best = 0;
        for (block, total) in totals.iter().enumerate() {
            let lanes = total.simd_eq(least).to_bitmask();
            let first = block * LANES + lanes.trailing_zeros() as usize;
            best = std::hint::select_unpredictable(lanes == 0, best, first);
        }
        (least < u16::MAX).then_some(best)
    }

    #[inline(always)]
    fn update_costs(&mut self, weights: &mut [f32]) {
        let mut lanes = store(&self.failures);
        failures_to_costs(&mut lanes, weights);
        self.costs = load(self.simd, &lanes);
        self.failures = [u16x32::splat(self.simd, 0); V];
    }
}

#[inline(always)]
fn load<S: Simd, const V: usize>(simd: S, blocks: &[Block; V]) -> [u16x32<S>; V] {
    let mut vectors = [u16x32::splat(simd, 0); V];
    for (vector, block) in vectors.iter_mut().zip(blocks) {
        *vector = block.0.simd_into(simd);
    }
    vectors
}

#[inline(always)]
fn store<S: Simd, const V: usize>(vectors: &[u16x32<S>; V]) -> [Block; V] {
    let mut blocks = [Block([0; LANES]); V];
    for (block, &vector) in blocks.iter_mut().zip(vectors) {
        block.0 = vector.into();
    }
    blocks
}
