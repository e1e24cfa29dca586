//! Skipping most pairs of halves, by splitting both lists on the diagonals that clash most.
//!
//! One list is stored, in blocks, and the other probes them. Stored halves that use a diagonal
//! go in a bucket that meets only the probes that don't. Any half may as well stay behind, so
//! buckets are cut to whole blocks, and splitting never adds a block.

use fearless_simd::Simd;

use super::block::{Block, block_len};
use super::layout::{Layout, MAX_HALF_BITS};
use super::sieve::{self, SAMPLE};
use crate::budget::{Budget, Stopped};

/// Fewer pairs than this take well under a millisecond, and need no look at the budget.
const PAIRS_PER_CHECK: usize = 1 << 24;
/// With fewer probes, a split costs more than it saves.
const PROBES_TO_SPLIT: usize = 400;
/// Storing the longer list gives finer buckets, but takes this many probes to repay its blocks.
const PROBES_TO_STORE_LONGER: usize = 2048;
/// The stack of buckets holds this many lists. Buckets halve with depth, so that is ample.
const STACKED_LISTS: usize = 4;

/// Counts the pairs of halves that make a solution.
pub struct Matcher {
    block: Box<Block>,
    stack: Vec<u64>,
}

impl Matcher {
    pub fn new(layout: Layout, list_len: usize) -> Self {
        Self { block: Block::new(layout), stack: vec![0; STACKED_LISTS * list_len] }
    }

    pub const fn bytes(list_len: usize) -> usize {
        size_of::<Block>() + STACKED_LISTS * list_len * size_of::<u64>()
    }

    /// Counts the pairs, one from each list, that share no diagonal: twice each, or once if
    /// either is tied. Tied halves must come last. The lists are used up.
    pub fn count<S: Simd>(
        &mut self,
        simd: S,
        mut lists: [&mut [u64]; 2],
        budget: &Budget,
    ) -> Result<u64, Stopped> {
        lists.sort_by_key(|list| list.len());
        let [shorter, longer] = lists;
        let (probes, stored) = if shorter.len() < PROBES_TO_STORE_LONGER {
            (longer, shorter)
        } else {
            (shorter, longer)
        };
        Bucketing { simd, block: &mut self.block, budget }.count(probes, stored, &mut self.stack)
    }
}

struct Bucketing<'a, S> {
    simd: S,
    block: &'a mut Block,
    budget: &'a Budget,
}

impl<S: Simd> Bucketing<'_, S> {
    fn count(
        &mut self,
        probes: &[u64],
        stored: &mut [u64],
        stack: &mut [u64],
    ) -> Result<u64, Stopped> {
        let (mut total, mut left) = (0, stored.len());
        let worth_splitting = probes.len() >= PROBES_TO_SPLIT && stored.len() > block_len::<S>();
        if worth_splitting && stack.len() >= stored.len() + probes.len() {
            (total, left) = self.simd.vectorize(
                #[inline(always)]
                || self.count_buckets(probes, stored, stack),
            )?;
        }
        for halves in stored[..left].chunks(block_len::<S>()) {
            self.check(probes.len(), left)?;
            total += self.block.count(self.simd, probes, halves);
        }
        Ok(total)
    }

    /// Takes buckets out of `stored` while there are any to take. Returns their count, and how
    /// many halves are left at the front of `stored`.
    #[inline(always)]
    fn count_buckets(
        &mut self,
        probes: &[u64],
        stored: &mut [u64],
        stack: &mut [u64],
    ) -> Result<(u64, usize), Stopped> {
        let (simd, layout) = (self.simd, self.block.layout());
        let (mut total, mut left) = (0, stored.len());
        let mut blocked = self.blocked_by_bit(probes);
        while left > block_len::<S>() {
            self.check(probes.len(), left)?;
            let Some(bit) = best_bit(simd, &stored[..left], &blocked) else { break };
            blocked[bit] = 0;
            // Tied halves slow their block down, so they all stay behind for the last one.
            let wanted = (1 << bit, layout.tied());
            let taken = sieve::take(simd, &mut stored[..left], wanted, stack, |found| {
                quota::<S>(found, left)
            });
            if taken == 0 {
                break;
            }
            let (bucket, stack) = stack.split_at_mut(taken);
            let free = sieve::copy_without(simd, probes, 1 << self.block.facing()[bit], stack);
            let (probes, stack) = stack.split_at_mut(free);
            total += self.count(probes, bucket, stack)?;
            left -= taken;
        }
        Ok((total, left))
    }

    /// For each bit of a stored half, how many of a sample of the probes it rules out.
    #[inline(always)]
    fn blocked_by_bit(&self, probes: &[u64]) -> [u8; MAX_HALF_BITS] {
        let usage = sieve::usage(self.simd, probes);
        let mut blocked = [0; _];
        for (blocked, &facing) in blocked.iter_mut().zip(self.block.facing()) {
            *blocked = usage[facing];
        }
        blocked
    }

    fn check(&self, probes: usize, stored: usize) -> Result<(), Stopped> {
        if probes.saturating_mul(stored) < PAIRS_PER_CHECK { Ok(()) } else { self.budget.check() }
    }
}

/// The bit that rules out the most pairs, of those that enough halves seem to have for a bucket.
/// Which diagonals are busiest depends much on the columns, so no fixed order does as well.
#[inline(always)]
fn best_bit<S: Simd>(simd: S, stored: &[u64], blocked: &[u8; MAX_HALF_BITS]) -> Option<usize> {
    let usage = sieve::usage(simd, stored);
    let too_few = (last_block_len::<S>(stored.len()) * SAMPLE / stored.len()) as u8;
    // With the bit packed under its score, one vectorised maximum finds both.
    let mut best = 0;
    for bit in 0..MAX_HALF_BITS {
        let users = if usage[bit] > too_few { usage[bit] } else { 0 };
        best = best.max((u32::from(users) * u32::from(blocked[bit])) << u8::BITS | bit as u32);
    }
    (best >> u8::BITS > 0).then_some(usize::from(best as u8))
}

/// How many of `found` halves can leave a list of `len` without making an extra block.
fn quota<S: Simd>(found: usize, len: usize) -> usize {
    let over = found % block_len::<S>();
    if over >= last_block_len::<S>(len) { found } else { found - over }
}

fn last_block_len<S: Simd>(len: usize) -> usize {
    (len - 1) % block_len::<S>() + 1
}
