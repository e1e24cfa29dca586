//! Sampling, splitting and filtering lists of halves, a vector at a time.

use fearless_simd::prelude::*;
use fearless_simd::{mask8x64, u8x64};

/// The halves of a list that [`usage`] looks at. More would choose little better.
pub const SAMPLE: usize = 96;

/// For each bit, how many of a [`SAMPLE`] spread over `halves` have it. The list must be at
/// least that long.
#[inline(always)]
pub fn usage<S: Simd>(simd: S, halves: &[u64]) -> [u8; 64] {
    let mut counts = u8x64::splat(simd, 0);
    for &half in halves.iter().step_by(halves.len() / SAMPLE).take(SAMPLE) {
        counts = mask8x64::from_bitmask(simd, half).select(counts + 1, counts);
    }
    counts.into()
}

/// Moves halves that have `bit` and lack `unless` to `bucket`, and returns how many. The others
/// close up at the front of `halves`.
///
/// `quota` hears how many were found, and says how many of those to move. The last few halves,
/// short of a vector, are never found.
#[inline(always)]
pub fn take<S: Simd>(
    simd: S,
    halves: &mut [u64],
    (bit, unless): (u64, u64),
    bucket: &mut [u64],
    quota: impl Fn(usize) -> usize,
) -> usize {
    let lanes = S::u64s::LEN;
    let (mut seen, mut found) = (0, 0);
    while let Some(vector) = halves.get(seen..seen + lanes) {
        let words = S::u64s::from_slice(simd, vector);
        let wanted = (words & (bit | unless)).simd_eq(bit);
        words.compress(wanted).store_slice(&mut bucket[found..][..lanes]);
        words.compress(!wanted).store_slice(&mut halves[seen - found..][..lanes]);
        found += wanted.to_bitmask().count_ones() as usize;
        seen += lanes;
    }
    let taken = quota(found);
    halves.copy_within(seen.., seen - taken);
    halves[seen - found..seen - taken].copy_from_slice(&bucket[taken..found]);
    taken
}

/// Copies the halves that lack `bit` to `bucket`, in order, and returns how many.
#[inline(always)]
pub fn copy_without<S: Simd>(simd: S, halves: &[u64], bit: u64, bucket: &mut [u64]) -> usize {
    let vectors = halves.chunks_exact(S::u64s::LEN);
    let rest = vectors.remainder();
    let mut len = 0;
    for vector in vectors {
        let words = S::u64s::from_slice(simd, vector);
        let wanted = (words & bit).simd_eq(0);
        words.compress(wanted).store_slice(&mut bucket[len..][..S::u64s::LEN]);
        len += wanted.to_bitmask().count_ones() as usize;
    }
    for &word in rest {
        bucket[len] = word;
        len += usize::from(word & bit == 0);
    }
    len
}
