//! A table for one search, which holds whole keys of any size.

use std::hash::Hash;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Entry, Table, cost_of, hash, slot_of};
use crate::game::score::Plies;

/// A table may grow this large without borrowing, so that no search is left without one.
pub const FREE_BYTES: usize = 512 << 10;

/// Growing cannot be interrupted, so it stops where it takes a few milliseconds.
const MAX_BYTES: usize = 16 << 20;

/// Few enough to set up in well under a microsecond.
const FIRST_BUCKETS: usize = 32;

const GROWTH: usize = 8;

/// A table grows once its search has visited this many nodes for each bucket.
const NODES_PER_BUCKET: u64 = 8;

#[derive(Clone, Copy)]
struct Slot<K> {
    key: K,
    depth: Plies,
    cost: u8,
    entry: Entry,
}

/// The costliest entry that has come here, and the latest.
type Bucket<K> = Mutex<[Option<Slot<K>>; 2]>;

/// A thread that finds a bucket locked moves on, as if the table had forgotten.
pub struct PrivateTable<'a, K> {
    buckets: Vec<Bucket<K>>,
    lendable_bytes: &'a AtomicUsize,
    borrowed_bytes: usize,
}

impl<'a, K: Copy + Eq + Hash> PrivateTable<'a, K> {
    pub fn new(lendable_bytes: &'a AtomicUsize) -> Self {
        Self { buckets: empty_buckets(FIRST_BUCKETS), lendable_bytes, borrowed_bytes: 0 }
    }

    fn bucket(&self, key: &K, depth: Plies) -> &Bucket<K> {
        &self.buckets[slot_of(hash((key, depth)), self.buckets.len())]
    }

    fn insert(&self, new: Slot<K>) {
        let Ok(mut bucket) = self.bucket(&new.key, new.depth).try_lock() else { return };
        match &mut *bucket {
            [Some(old), _] if old.cost > new.cost && !old.holds(&new.key, new.depth) => {
                bucket[1] = Some(new);
            }
            [costliest, _] => *costliest = Some(new),
        }
    }

    /// Borrows what it can towards a table of `bytes`, and returns the size now allowed.
    fn borrow_for(&mut self, bytes: usize) -> usize {
        let wanted = bytes.saturating_sub(FREE_BYTES + self.borrowed_bytes);
        let lend = |left: usize| left.saturating_sub(wanted);
        let before = self.lendable_bytes.update(Ordering::Relaxed, Ordering::Relaxed, lend);
        self.borrowed_bytes += wanted.min(before);
        bytes.min(FREE_BYTES + self.borrowed_bytes)
    }
}

impl<K: Eq> Slot<K> {
    fn holds(&self, key: &K, depth: Plies) -> bool {
        self.depth == depth && self.key == *key
    }
}

fn empty_buckets<K>(len: usize) -> Vec<Bucket<K>> {
    std::iter::repeat_with(Bucket::default).take(len).collect()
}

impl<K: Copy + Eq + Hash + Send> Table<K> for PrivateTable<'_, K> {
    fn get(&self, key: &K, depth: Plies) -> Entry {
        let Ok(bucket) = self.bucket(key, depth).try_lock() else { return Entry::MISSING };
        let found = bucket.iter().flatten().find(|slot| slot.holds(key, depth));
        found.map_or(Entry::MISSING, |slot| slot.entry)
    }

    fn put(&self, key: &K, depth: Plies, entry: Entry, nodes: u64) {
        self.insert(Slot { key: *key, depth, cost: cost_of(nodes), entry });
    }

    fn make_room(&mut self, nodes: u64) -> u64 {
        let len = self.buckets.len();
        if nodes >= len as u64 * NODES_PER_BUCKET {
            let bucket_bytes = size_of::<Bucket<K>>();
            let allowed = self.borrow_for(MAX_BYTES.min(len * GROWTH * bucket_bytes));
            if allowed / bucket_bytes <= len {
                return u64::MAX;
            }
            let old = std::mem::replace(&mut self.buckets, empty_buckets(allowed / bucket_bytes));
            let slots = old.into_iter().flat_map(Mutex::into_inner).flatten().flatten();
            slots.for_each(|slot| self.insert(slot));
            return self.make_room(nodes);
        }
        len as u64 * NODES_PER_BUCKET
    }
}

impl<K> Drop for PrivateTable<'_, K> {
    fn drop(&mut self) {
        self.lendable_bytes.fetch_add(self.borrowed_bytes, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::score::Bounds;

    #[test]
    fn growth_keeps_entries_and_borrows_no_more_than_there_is() {
        let lendable = AtomicUsize::new(1 << 20);
        let entry = Entry { bounds: Bounds::exactly(5), best: Some(2) };
        let (mut first, mut second) = (PrivateTable::new(&lendable), PrivateTable::new(&lendable));
        first.put(&7_u64, 3, entry, 1);
        assert_eq!(first.make_room(1 << 40), u64::MAX);
        assert_eq!(Table::<u64>::make_room(&mut second, 1 << 40), u64::MAX);

        assert_eq!((first.get(&7, 3), first.get(&7, 4)), (entry, Entry::MISSING));
        assert!(size_of_val(first.buckets.as_slice()) <= FREE_BYTES + (1 << 20));
        assert!(size_of_val(second.buckets.as_slice()) <= FREE_BYTES);
        drop((first, second));
        assert_eq!(lendable.into_inner(), 1 << 20);
    }
}
