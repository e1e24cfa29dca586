//! Turning a word for each half into a vector for each bit.

use fearless_simd::prelude::*;

/// Bits transposed at a time: that many vectors fit in registers.
pub const FIELD: usize = 16;
const FIELDS_PER_LANE: usize = u64::BITS as usize / FIELD;

/// For each of the [`FIELD`] bits from `first_bit` on, which of `halves` have it. There must be
/// as many halves as a vector has bits.
///
/// They end up shuffled, but alike for every bit, and only their number matters.
#[inline(always)]
pub fn transpose<S: Simd>(simd: S, halves: &[u64], first_bit: u32) -> [S::u64s; FIELD] {
    let mut rows = [S::u64s::splat(simd, 0); FIELD];
    for (row, vectors) in rows.iter_mut().zip(halves.chunks_exact(FIELDS_PER_LANE * S::u64s::LEN)) {
        let mut fields = S::u64s::splat(simd, 0);
        for slot in 0..FIELDS_PER_LANE {
            let words = S::u64s::from_slice(simd, &vectors[slot * S::u64s::LEN..][..S::u64s::LEN]);
            fields |= ((words >> first_bit) & ((1 << FIELD) - 1)) << (slot * FIELD) as u32;
        }
        *row = fields;
    }
    swap_corners::<S, 8>(&mut rows);
    swap_corners::<S, 4>(&mut rows);
    swap_corners::<S, 2>(&mut rows);
    swap_corners::<S, 1>(&mut rows);
    rows
}

/// One round of transposing bit matrices: in each square of `2 * SIZE` rows and bits, the two
/// corners off the diagonal change places.
#[inline(always)]
fn swap_corners<S: Simd, const SIZE: usize>(rows: &mut [S::u64s; FIELD]) {
    // Runs of SIZE ones and SIZE zeros.
    let low_bits = u64::MAX / ((1 << SIZE) + 1);
    for pair in 0..FIELD / 2 {
        let upper = pair / SIZE * 2 * SIZE + pair % SIZE;
        let (top, bottom) = (rows[upper], rows[upper + SIZE]);
        rows[upper] = (top & low_bits) | ((bottom << SIZE as u32) & !low_bits);
        rows[upper + SIZE] = ((top >> SIZE as u32) & low_bits) | (bottom & !low_bits);
    }
}
