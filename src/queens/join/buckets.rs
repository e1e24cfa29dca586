//! Skipping most pairs of halves, by splitting both lists on the diagonals that clash most.

use fearless_simd::prelude::*;

use super::block::{Block, block_len};
use super::layout::Layout;
use super::quadrants::PADDING;
use crate::budget::{Budget, Stopped};

/// Fewer pairs than this take well under a millisecond, and need no look at the budget.
const PAIRS_PER_CHECK: usize = 1 << 24;

/// One diagonal, as each of the two lists spells it.
#[derive(Clone, Copy)]
struct Key {
    stored: u64,
    probe: u64,
}

/// Counts the pairs of halves that make a solution.
pub struct Matcher {
    layout: Layout,
    keys: Vec<Key>,
    block: Box<Block>,
    /// A stack of the buckets being worked on.
    buckets: Vec<u64>,
}

impl Matcher {
    pub fn new(layout: Layout, capacity: usize) -> Self {
        let key = |bit: u32| Key { stored: 1 << bit, probe: 1 << layout.facing(bit) };
        Self {
            layout,
            keys: layout.central_bits().map(key).collect(),
            block: Block::new(layout),
            buckets: vec![0; 4 * capacity],
        }
    }

    /// Counts the pairs, one from each list, that share no diagonal: twice each, or once if
    /// either is tied. Tied halves must come last. The lists are used up.
    pub fn count<S: Simd>(
        &mut self,
        simd: S,
        one: &mut [u64],
        other: &mut [u64],
        budget: &Budget,
    ) -> Result<u64, Stopped> {
        // More blocks mean finer buckets, so the longer list is the one to store.
        let (probes, stored) = if one.len() < other.len() { (one, other) } else { (other, one) };
        let mut search = Search { simd, tied: self.layout.tied(), block: &mut self.block, budget };
        search.count(probes, stored, &self.keys, &mut self.buckets)
    }
}

struct Search<'a, S> {
    simd: S,
    tied: u64,
    block: &'a mut Block,
    budget: &'a Budget,
}

impl<S: Simd> Search<'_, S> {
    /// For each key in turn, takes whole blocks of halves that use its diagonal out of `stored`,
    /// and matches them with just the probes that don't. What is left meets every probe.
    fn count(
        &mut self,
        probes: &[u64],
        mut stored: &mut [u64],
        keys: &[Key],
        spare: &mut [u64],
    ) -> Result<u64, Stopped> {
        if probes.is_empty() {
            return Ok(0);
        }
        let mut total = 0;
        for (index, key) in keys.iter().enumerate() {
            if stored.len() <= block_len::<S>()
                || spare.len() < stored.len() + probes.len() + PADDING
            {
                break;
            }
            self.check(probes, stored)?;
            let taken = take_bucket(self.simd, stored, key.stored, self.tied, spare);
            if taken > 0 {
                let (bucket, spare) = spare.split_at_mut(taken);
                let free = copy_without(self.simd, probes, key.probe, spare);
                let (probes, spare) = spare.split_at_mut(free);
                total += self.count(probes, bucket, &keys[index + 1..], spare)?;
                let left = stored.len() - taken;
                stored = &mut stored[..left];
            } else {
                break;
            }
        }
        for halves in stored.chunks(block_len::<S>()) {
            self.check(probes, stored)?;
            total += self.block.count(self.simd, probes, halves);
        }
        Ok(total)
    }

    fn check(&self, probes: &[u64], stored: &[u64]) -> Result<(), Stopped> {
        if probes.len().saturating_mul(stored.len()) < PAIRS_PER_CHECK {
            Ok(())
        } else {
            self.budget.check()
        }
    }
}

/// Moves untied halves that have `bit` to `bucket`, as many as can go without making an extra
/// block, and returns how many. The others close up at the front of `halves`.
fn take_bucket<S: Simd>(
    simd: S,
    halves: &mut [u64],
    bit: u64,
    tied: u64,
    bucket: &mut [u64],
) -> usize {
    simd.vectorize(
        #[inline(always)]
        || {
            let lanes = S::u64s::LEN;
            let (mut left, mut found) = (0, 0);
            let whole = halves.len() / lanes * lanes;
            for start in (0..whole).step_by(lanes) {
                let words = S::u64s::from_slice(simd, &halves[start..][..lanes]);
                let wanted = (words & (bit | tied)).simd_eq(bit);
                words.compress(wanted).store_slice(&mut bucket[found..][..lanes]);
                words.compress(!wanted).store_slice(&mut halves[left..][..lanes]);
                found += wanted.to_bitmask().count_ones() as usize;
                left = start + lanes - found;
            }
            let block = block_len::<S>();
            let blocks = |len: usize| len.div_ceil(block);
            let free = blocks(found) + blocks(halves.len() - found) == blocks(halves.len());
            let taken = if free { found } else { found / block * block };
            halves.copy_within(whole.., left + found - taken);
            halves[left..][..found - taken].copy_from_slice(&bucket[taken..found]);
            taken
        },
    )
}

/// Copies the halves that lack `bit` to `bucket`, in order, and returns how many.
fn copy_without<S: Simd>(simd: S, halves: &[u64], bit: u64, bucket: &mut [u64]) -> usize {
    simd.vectorize(
        #[inline(always)]
        || {
            let mut len = 0;
            let vectors = halves.chunks_exact(S::u64s::LEN);
            let rest = vectors.remainder();
            for words in vectors {
                let words = S::u64s::from_slice(simd, words);
                let wanted = (words & bit).simd_eq(0);
                words.compress(wanted).store_slice(&mut bucket[len..][..S::u64s::LEN]);
                len += wanted.to_bitmask().count_ones() as usize;
            }
            for &word in rest {
                bucket[len] = word;
                len += usize::from(word & bit == 0);
            }
            len
        },
    )
}
