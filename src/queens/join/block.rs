//! Matching one half against hundreds at once, with a bit for each of them.
//!
//! A block holds as many halves as a vector has bits. Transposed, it is one vector for each
//! diagonal, saying which of them use it. A probe from the other side clashes with the union of
//! the vectors of its own diagonals. That union is not formed diagonal by diagonal: the probe's
//! word is cut into a few chunks, and the union for each value of each chunk is tabulated.

use fearless_simd::prelude::*;

use super::layout::Layout;

/// The bits of the widest vector, and so the most halves in a block.
const MAX_BLOCK: usize = 512;
/// Bits transposed at a time: that many vectors fit in registers.
const FIELD: usize = 16;
/// Room for the diagonals and tie flag of the largest board.
const PLANES: usize = 3 * FIELD;
/// The last chunk has whatever bits the others leave, up to this many.
const LAST_CHUNK_BITS: u32 = 8;
/// Rows for the largest board's chunks.
const TABLE_ROWS: usize = 1024;

/// The halves in a full block.
#[inline(always)]
pub fn block_len<S: Simd>() -> usize {
    S::u64s::LEN * u64::BITS as usize
}

/// Working memory for one block. No row of it straddles a cache line.
#[repr(C, align(64))]
pub struct Block {
    /// For each value of each chunk, the halves that a probe with that value clashes with.
    table: [u64; TABLE_ROWS * MAX_BLOCK / 64],
    /// For each bit of a half's word, the halves that have it.
    planes: [u64; PLANES * MAX_BLOCK / 64],
    padded: [u64; MAX_BLOCK],
    layout: Layout,
    facing: [usize; PLANES],
}

impl Block {
    pub fn new(layout: Layout) -> Box<Self> {
        Box::new(Self {
            table: [0; _],
            planes: [0; _],
            padded: [0; _],
            layout,
            facing: std::array::from_fn(|bit| layout.facing(bit as u32) as usize),
        })
    }

    /// Counts the pairs of a probe and one of `halves`, a block at most, that share no diagonal:
    /// twice each, or once if either is tied. The tied probes must come last.
    pub fn count<S: Simd>(&mut self, simd: S, probes: &[u64], halves: &[u64]) -> u64 {
        simd.vectorize(
            #[inline(always)]
            || {
                self.transpose(simd, halves);
                // Fewer chunks mean fewer loads, as long as the table stays in the first cache.
                match self.layout.half_bits() {
                    ..=31 => self.count_in_chunks::<S, 5, 6>(simd, probes),
                    32..=35 => self.count_in_chunks::<S, 5, 7>(simd, probes),
                    _ => self.count_in_chunks::<S, 6, 7>(simd, probes),
                }
            },
        )
    }

    #[inline(always)]
    fn transpose<S: Simd>(&mut self, simd: S, halves: &[u64]) {
        let mut halves = halves;
        if halves.len() < block_len::<S>() {
            let (used, unused) = self.padded[..block_len::<S>()].split_at_mut(halves.len());
            used.copy_from_slice(halves);
            // A half that uses every diagonal fits no probe.
            unused.fill(self.layout.tied() - 1);
            halves = &self.padded;
        }
        let halves = &halves[..block_len::<S>()];
        for first_bit in (0..=self.layout.half_bits() as usize).step_by(FIELD) {
            let planes = transpose_field(simd, halves, first_bit as u32);
            let stored = &mut self.planes[first_bit * S::u64s::LEN..][..FIELD * S::u64s::LEN];
            for (bit, plane) in planes.into_iter().enumerate() {
                store_row::<S>(stored, bit, plane);
            }
        }
    }

    #[inline(always)]
    fn count_in_chunks<S: Simd, const CHUNKS: u32, const WIDTH: u32>(
        &mut self,
        simd: S,
        probes: &[u64],
    ) -> u64 {
        let bits = self.layout.half_bits();
        for chunk in 0..CHUNKS {
            let end = if chunk == CHUNKS - 1 { bits } else { bits.min((chunk + 1) * WIDTH) };
            self.tabulate(simd, (chunk as usize) << WIDTH, chunk * WIDTH..end);
        }
        let tied_halves = row(simd, &self.planes, bits as usize);
        let (untied, tied) =
            probes.split_at(probes.partition_point(|probe| probe & self.layout.tied() == 0));
        let zero = S::u64s::splat(simd, 0);
        let (mut once, mut twice) = (zero, zero);
        for &probe in tied {
            once += self.fitting::<S, CHUNKS, WIDTH>(simd, probe ^ self.layout.tied()).count_ones();
        }
        if tied_halves.simd_eq(0).all_true() {
            for &probe in untied {
                twice += self.fitting::<S, CHUNKS, WIDTH>(simd, probe).count_ones();
            }
        } else {
            for &probe in untied {
                let fitting = self.fitting::<S, CHUNKS, WIDTH>(simd, probe);
                once += fitting.count_ones() + (fitting & !tied_halves).count_ones();
            }
        }
        (once + twice + twice).reduce_sum()
    }

    /// Fills the rows of the chunk that holds a probe's `bits`. Each bit doubles them.
    #[inline(always)]
    fn tabulate<S: Simd>(&mut self, simd: S, first_row: usize, bits: std::ops::Range<u32>) {
        let rows = &mut self.table[first_row * S::u64s::LEN..];
        store_row::<S>(rows, 0, S::u64s::splat(simd, 0));
        for (done, bit) in bits.enumerate() {
            let plane = row(simd, &self.planes, self.facing[bit as usize]);
            let (without, with) = rows.split_at_mut(S::u64s::LEN << done);
            for (old, new) in
                without.chunks_exact(S::u64s::LEN).zip(with.chunks_exact_mut(S::u64s::LEN))
            {
                (S::u64s::from_slice(simd, old) | plane).store_slice(new);
            }
        }
    }

    /// The halves that share no diagonal with `probe`.
    #[inline(always)]
    fn fitting<S: Simd, const CHUNKS: u32, const WIDTH: u32>(
        &self,
        simd: S,
        probe: u64,
    ) -> S::u64s {
        let mut clashing = S::u64s::splat(simd, 0);
        for chunk in 0..CHUNKS {
            let width = if chunk == CHUNKS - 1 { LAST_CHUNK_BITS } else { WIDTH };
            let value = (probe >> (chunk * WIDTH)) as usize & ((1 << width) - 1);
            clashing |= row(simd, &self.table, ((chunk as usize) << WIDTH) + value);
        }
        !clashing
    }
}

/// For each of the [`FIELD`] bits from `first_bit` on, which of a block's halves have it.
///
/// The halves end up shuffled, but alike for every bit, and only their number matters.
#[inline(always)]
fn transpose_field<S: Simd>(simd: S, halves: &[u64], first_bit: u32) -> [S::u64s; FIELD] {
    let mut rows = [S::u64s::splat(simd, 0); FIELD];
    for (index, packed) in rows.iter_mut().enumerate() {
        for slot in 0..u64::BITS as usize / FIELD {
            let field = (row(simd, halves, slot * FIELD + index) >> first_bit) & ((1 << FIELD) - 1);
            *packed |= field << (slot * FIELD) as u32;
        }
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

#[inline(always)]
fn row<S: Simd>(simd: S, rows: &[u64], index: usize) -> S::u64s {
    S::u64s::from_slice(simd, &rows[index * S::u64s::LEN..][..S::u64s::LEN])
}

#[inline(always)]
fn store_row<S: Simd>(rows: &mut [u64], index: usize, row: S::u64s) {
    row.store_slice(&mut rows[index * S::u64s::LEN..][..S::u64s::LEN]);
}
