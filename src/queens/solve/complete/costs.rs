//! Which lane the kernel branches on: the one whose squares cost least in all.

use super::lanes::{Block, LANE_BITS, LANES};

/// The share of its weight that a line keeps at each update, so that old failures fade.
const DECAY: f32 = 0.95;

/// The cost for each square of the heaviest line. Lighter lines cost more, up to the cap.
const MIN_COST: f32 = 256.0;

/// A lane's bit count times its cost must fit the lane.
const MAX_COST: f32 = (u16::MAX as usize / LANE_BITS) as f32;

/// Adds the failures in `lanes` to `weights`, and replaces them with the cost of a square.
///
/// Costs fall with the square root of the weight, so a short line still beats a heavy long one.
#[inline(never)]
pub fn failures_to_costs(lanes: &mut [Block], weights: &mut [f32]) {
    let weights = weights.as_chunks_mut::<LANES>().0;
    for (weights, failures) in weights.iter_mut().zip(&*lanes) {
        for (weight, failures) in weights.iter_mut().zip(failures.0) {
            *weight = (*weight - 1.0) * DECAY + 1.0 + f32::from(failures);
        }
    }
    let heaviest = weights.as_flattened().iter().copied().fold(1.0, f32::max);
    for (weights, costs) in weights.iter().zip(lanes) {
        costs.0 =
            weights.map(|weight| (MIN_COST * (heaviest / weight).sqrt()).min(MAX_COST) as u16);
    }
}
