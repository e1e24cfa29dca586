//! Matching one half against hundreds at once, with a bit for each of them.
//!
//! A block holds as many halves as a vector has bits. Transposed, it is one vector for each
//! diagonal, saying which of them use it. A probe from the other side clashes with the union of
//! the vectors of its own diagonals. That union is not formed diagonal by diagonal: the probe's
//! word is cut into a few chunks, and the union for each value of each chunk is tabulated.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::layout::{Layout, MAX_HALF_BITS};
use super::transpose::{FIELD, transpose};

/// The lanes of the widest vector.
const MAX_LANES: usize = 8;
/// The last chunk has whatever bits the others leave, up to this many.
const LAST_CHUNK_BITS: u32 = 8;
/// Rows for the largest board: seven chunks of seven bits, and the last.
const TABLE_ROWS: usize = (7 << 7) + (1 << LAST_CHUNK_BITS);

/// The halves in a full block.
pub const fn block_len<S: Simd>() -> usize {
    S::u64s::LEN * u64::BITS as usize
}

/// Working memory for one block. No row of it straddles a cache line.
#[repr(C, align(64))]
pub struct Block {
    /// For each value of each chunk, the halves that a probe with that value clashes with.
    table: [u64; TABLE_ROWS * MAX_LANES],
    /// For each bit of a half's word, the halves that have it.
    planes: [u64; MAX_HALF_BITS * MAX_LANES],
    /// The halves of a block that is not full, and filler.
    padded: [u64; u64::BITS as usize * MAX_LANES],
    layout: Layout,
    facing: Vec<usize>,
}

impl Block {
    pub fn new(layout: Layout) -> Box<Self> {
        let facing = (0..layout.half_bits()).map(|bit| layout.facing(bit) as usize).collect();
        Box::new(Self { table: [0; _], planes: [0; _], padded: [0; _], layout, facing })
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// [`Layout::facing`] for every diagonal.
    pub fn facing(&self) -> &[usize] {
        &self.facing
    }

    /// Counts the pairs of a probe and one of `halves`, a block at most, that share no diagonal:
    /// twice each, or once if either is tied. The tied probes must come last.
    pub fn count<S: Simd>(&mut self, simd: S, probes: &[u64], halves: &[u64]) -> u64 {
        simd.vectorize(
            #[inline(always)]
            || {
                self.store(simd, halves);
                // Fewer chunks mean fewer loads, as long as the table stays in the first cache.
                match self.layout.half_bits() {
                    ..=31 => self.count_in_chunks::<S, 5, 6>(simd, probes),
                    32..=35 => self.count_in_chunks::<S, 5, 7>(simd, probes),
                    36..=43 => self.count_in_chunks::<S, 6, 7>(simd, probes),
                    44..=50 => self.count_in_chunks::<S, 7, 7>(simd, probes),
                    _ => self.count_in_chunks::<S, 8, 7>(simd, probes),
                }
            },
        )
    }

    #[inline(always)]
    fn store<S: Simd>(&mut self, simd: S, halves: &[u64]) {
        let mut halves = halves;
        if halves.len() < block_len::<S>() {
            let (used, unused) = self.padded[..block_len::<S>()].split_at_mut(halves.len());
            used.copy_from_slice(halves);
            // A half that uses every diagonal fits no probe.
            unused.fill(self.layout.tied() - 1);
            halves = &self.padded;
        }
        let fields = self.planes.chunks_exact_mut(FIELD * S::u64s::LEN);
        for (first_bit, stored) in (0..=self.layout.half_bits()).step_by(FIELD).zip(fields) {
            let planes = transpose(simd, &halves[..block_len::<S>()], first_bit);
            for (plane, row) in planes.iter().zip(stored.chunks_exact_mut(S::u64s::LEN)) {
                plane.store_slice(row);
            }
        }
    }

    #[inline(always)]
    fn count_in_chunks<S: Simd, const CHUNKS: u32, const WIDTH: u32>(
        &mut self,
        simd: S,
        probes: &[u64],
    ) -> u64 {
        let (bits, flag) = (self.layout.half_bits(), self.layout.tied());
        for chunk in 0..CHUNKS {
            let end = if chunk == CHUNKS - 1 { bits } else { bits.min((chunk + 1) * WIDTH) };
            self.tabulate(simd, (chunk as usize) << WIDTH, chunk * WIDTH..end);
        }
        let tied_halves = row(simd, &self.planes, bits as usize);
        let (untied, tied) = probes.split_at(probes.partition_point(|probe| probe & flag == 0));
        let mut counts = S::u64s::splat(simd, 0);
        if tied_halves.simd_eq(0).all_true() {
            for &probe in untied {
                counts += self.fitting::<S, CHUNKS, WIDTH>(simd, probe).count_ones();
            }
            counts += counts;
        } else {
            for &probe in untied {
                let fitting = self.fitting::<S, CHUNKS, WIDTH>(simd, probe);
                counts += fitting.count_ones() + (fitting & !tied_halves).count_ones();
            }
        }
        for &probe in tied {
            counts += self.fitting::<S, CHUNKS, WIDTH>(simd, probe ^ flag).count_ones();
        }
        counts.reduce_sum()
    }

    /// Fills the rows of the chunk that holds a probe's `bits`. Each bit doubles them.
    #[inline(always)]
    fn tabulate<S: Simd>(&mut self, simd: S, first_row: usize, bits: Range<u32>) {
        let lanes = S::u64s::LEN;
        let rows = &mut self.table[first_row * lanes..];
        rows[..lanes].fill(0);
        for (done, bit) in bits.enumerate() {
            let plane = row(simd, &self.planes, self.facing[bit as usize]);
            let (without, with) = rows.split_at_mut(lanes << done);
            for (old, new) in without.chunks_exact(lanes).zip(with.chunks_exact_mut(lanes)) {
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

#[inline(always)]
fn row<S: Simd>(simd: S, rows: &[u64], index: usize) -> S::u64s {
    S::u64s::from_slice(simd, &rows[index * S::u64s::LEN..][..S::u64s::LEN])
}
