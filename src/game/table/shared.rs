//! The table of proved bounds that all requests share: one word an entry, and no locks.
//!
//! A key of up to 56 bits is scrambled reversibly. The result's high bits choose the bucket and
//! its low bits are stored, so that the two together give back the key: entries cannot collide.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};

use memmap2::{MmapMut, MmapRaw};

use super::interface::{Entry, Table, cost_of, slot_of};
use crate::budget::Budget;
use crate::game::score::{Bounds, Plies, Score, WIN};

const KEY_BITS: u32 = 56;

/// An entry holds, from the top: its cost, the lower and the upper bound, and the key's low bits.
const TAG_BITS: u32 = 42;
const TAG_MASK: u64 = (1 << TAG_BITS) - 1;
const COST_SHIFT: u32 = TAG_BITS + 2 * u8::BITS;

/// Among this many buckets or more, two keys that share a bucket differ in their low bits.
const MIN_BUCKETS: usize = 1 << (KEY_BITS - TAG_BITS);

/// Room for the endgames and for the others.
const MIN_BYTES: usize = 2 * MIN_BUCKETS * size_of::<Bucket>();

/// Odd, so that multiplying by it loses nothing: 2^64 divided by the golden ratio.
const SCRAMBLER: u64 = 0x9E37_79B9_7F4A_7C15;

/// Endgames are many, cheap and soon stale. They have one part in this many of the buckets to
/// themselves, which is little enough to stay in the processor's cache.
const ENDGAME_PART: usize = 16;

/// What a bound of [`WIN`] shrinks to. It fits any game of fewer plies than this.
const PACKED_WIN: Score = i8::MAX as Score;

/// The first touch of a huge page can take milliseconds. So that no reply is late, the table
/// comes into use a page at a time, each after this many nodes.
const NODES_PER_PAGE: u64 = 256;
const BUCKETS_PER_PAGE: usize = (2 << 20) / size_of::<Bucket>();

type Bucket = [AtomicU64; 4];

#[derive(Debug)]
pub struct SharedTable {
    memory: MmapRaw,
    endgame_buckets: usize,
    /// Keys that belong in later buckets are not remembered yet.
    buckets_in_use: AtomicUsize,
}

impl SharedTable {
    pub fn new(bytes: usize) -> Self {
        assert!(bytes >= MIN_BYTES, "the game table is too small");
        let memory = MmapRaw::from(MmapMut::map_anon(bytes).expect("no memory for the table"));
        // Huge pages spare most address translations. Without them the table is only slower.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        let endgame_buckets = (bytes / size_of::<Bucket>() / ENDGAME_PART).max(MIN_BUCKETS);
        Self { memory, endgame_buckets, buckets_in_use: BUCKETS_PER_PAGE.into() }
    }

    pub fn split_at(&self, endgame_plies: Plies) -> SplitTable<'_> {
        SplitTable { table: self, buckets: self.buckets(), endgame_plies }
    }

    fn buckets(&self) -> &[Bucket] {
        let len = self.memory.len() / size_of::<Bucket>();
        // SAFETY: the mapping is page-aligned, zeroed, writable and lives as long as `self`.
        // It is raw, so no reference to its bytes exists besides these atomics.
        unsafe { std::slice::from_raw_parts(self.memory.as_mut_ptr().cast(), len) }
    }
}

/// The table as a game uses it.
pub struct SplitTable<'a> {
    table: &'a SharedTable,
    buckets: &'a [Bucket],
    endgame_plies: Plies,
}

impl SplitTable<'_> {
    /// The bucket and the tag of a key.
    #[inline]
    fn locate(&self, key: u64, plies_left: Plies) -> Option<(&Bucket, u64)> {
        debug_assert!(key >> KEY_BITS == 0, "a longer key would collide with others");
        let split = self.table.endgame_buckets;
        let (endgames, others) = ((0, split), (split, self.buckets.len() - split));
        let (first, len) = select_unpredictable(plies_left < self.endgame_plies, endgames, others);
        let scrambled = key.wrapping_mul(SCRAMBLER);
        let index = first + slot_of(scrambled << (u64::BITS - KEY_BITS), len);
        let in_use = index < self.table.buckets_in_use.load(Ordering::Relaxed);
        in_use.then(|| (&self.buckets[index], scrambled & TAG_MASK))
    }
}

/// Turns a proved score into its distance from a loss in 0 plies, on a scale that fits a byte.
#[inline]
fn pack(score: Score) -> u64 {
    (score - score.signum() * (WIN - PACKED_WIN) + PACKED_WIN) as u64
}

#[inline]
fn unpack(byte: u64) -> Score {
    let small = Score::from(byte as u8) - PACKED_WIN;
    small + small.signum() * (WIN - PACKED_WIN)
}

/// The depth of a proof is the number of plies left, which follows from the key.
impl Table<u64> for SplitTable<'_> {
    #[inline(always)]
    fn get(&self, &key: &u64, depth: Plies) -> Entry {
        let Some((bucket, tag)) = self.locate(key, depth) else { return Entry::MISSING };
        // No branch depends on the loads, so several lookups can wait for memory at once.
        let word = bucket.iter().fold(0, |found, slot| {
            let word = slot.load(Ordering::Relaxed);
            select_unpredictable(word & TAG_MASK == tag, word, found)
        });
        // The upper bound is stored negated, so that a word of zeros says nothing.
        let (upper, lower) = (word >> TAG_BITS, word >> (TAG_BITS + u8::BITS));
        Entry { bounds: Bounds { lower: unpack(lower), upper: -unpack(upper) }, best: None }
    }

    /// Waiting for memory is otherwise up to half of a proof's time.
    #[cfg(target_arch = "x86_64")]
    #[inline]
    fn prefetch(&self, &key: &u64, depth: Plies) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        if let Some((bucket, _)) = self.locate(key, depth) {
            // SAFETY: every x86-64 processor has SSE, and a prefetch has no visible effect.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(bucket.as_ptr().cast()) };
        }
    }

    /// Replaces the key's own entry, or else the cheapest.
    #[inline]
    fn put(&self, &key: &u64, depth: Plies, Entry { bounds, .. }: Entry, nodes: u64) {
        let Some((bucket, tag)) = self.locate(key, depth) else { return };
        let (mut victim, mut least) = (&bucket[0], u64::MAX);
        for slot in bucket {
            let word = slot.load(Ordering::Relaxed);
            let worth = select_unpredictable(word & TAG_MASK == tag, 0, word);
            (victim, least) = select_unpredictable(worth < least, (slot, worth), (victim, least));
        }
        let packed = pack(bounds.lower) << u8::BITS | pack(-bounds.upper);
        let cost = u64::from(cost_of(nodes));
        victim.store(cost << COST_SHIFT | packed << TAG_BITS | tag, Ordering::Relaxed);
    }

    fn make_room(&mut self, nodes: u64, _: &Budget) -> u64 {
        let in_use = self.table.buckets_in_use.load(Ordering::Relaxed);
        let Some(next_page) = self.buckets.get(in_use) else { return u64::MAX };
        if nodes > 0 {
            next_page[0].store(0, Ordering::Relaxed);
            self.table.buckets_in_use.fetch_max(in_use + BUCKETS_PER_PAGE, Ordering::Relaxed);
        }
        nodes + NODES_PER_PAGE
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::score::{loss_in, win_in};

    #[test]
    fn keys_with_the_same_tag_are_never_confused() {
        let memory = SharedTable::new(MIN_BYTES);
        let table = memory.split_at(1);
        let entry = Entry { bounds: Bounds { lower: loss_in(42), upper: win_in(1) }, best: None };
        let key = 0x0001_0203_0405_0607;
        table.put(&key, 1, entry, 1);
        assert_eq!(table.get(&key, 1), entry);
        for twin in (1..MIN_BUCKETS as u64).map(|high| key ^ high << TAG_BITS) {
            assert_eq!([table.get(&twin, 0), table.get(&twin, 1)], [Entry::MISSING; 2]);
        }
    }
}
