//! A table for one search, which holds whole keys of any size.

use std::hash::Hash;
use std::mem;
use std::sync::Mutex;

use super::interface::{Entry, Table, cost_of, hash, slot_of};
use crate::budget::{Budget, Reservation};
use crate::game::score::Plies;

/// A table may grow this large without reserving, so that no search is left without one.
const FREE_BYTES: usize = 256 << 10;

/// Growing cannot be interrupted, so it stops where it takes a few milliseconds.
const MAX_BYTES: usize = 16 << 20;

/// A table takes at most one part in this many of the free memory, since it can do without.
const FREE_MEMORY_PART: usize = 8;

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
pub struct PrivateTable<K> {
    buckets: Vec<Bucket<K>>,
    _reservation: Reservation,
}

impl<K: Copy + Eq + Hash> PrivateTable<K> {
    /// It starts tiny, and grows as the search goes on.
    pub fn new() -> Self {
        Self { buckets: empty_buckets(FIRST_BUCKETS), _reservation: Reservation::default() }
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
}

impl<K: Eq> Slot<K> {
    fn holds(&self, key: &K, depth: Plies) -> bool {
        self.depth == depth && self.key == *key
    }
}

fn empty_buckets<K>(len: usize) -> Vec<Bucket<K>> {
    std::iter::repeat_with(Bucket::default).take(len).collect()
}

impl<K: Copy + Eq + Hash + Send> Table<K> for PrivateTable<K> {
    fn get(&self, key: &K, depth: Plies) -> Entry {
        let Ok(bucket) = self.bucket(key, depth).try_lock() else { return Entry::MISSING };
        let found = bucket.iter().flatten().find(|slot| slot.holds(key, depth));
        found.map_or(Entry::MISSING, |slot| slot.entry)
    }

    fn put(&self, key: &K, depth: Plies, entry: Entry, nodes: u64) {
        self.insert(Slot { key: *key, depth, cost: cost_of(nodes), entry });
    }

    fn make_room(&mut self, nodes: u64, budget: &Budget) -> u64 {
        let (len, bucket_bytes) = (self.buckets.len(), size_of::<Bucket<K>>());
        if nodes < len as u64 * NODES_PER_BUCKET {
            return len as u64 * NODES_PER_BUCKET;
        }
        let spare = (budget.memory().free() / FREE_MEMORY_PART).clamp(FREE_BYTES, MAX_BYTES);
        let wanted = (len * GROWTH).min(spare / bucket_bytes);
        if wanted > len {
            let reservation = match wanted * bucket_bytes {
                ..=FREE_BYTES => Ok(Reservation::default()),
                bytes => budget.reserve(bytes),
            };
            if let Ok(_reservation) = reservation {
                let old = mem::replace(self, Self { buckets: empty_buckets(wanted), _reservation });
                let slots = old.buckets.into_iter().flat_map(Mutex::into_inner).flatten().flatten();
                slots.for_each(|slot| self.insert(slot));
            }
        }
        (self.buckets.len() as u64 * NODES_PER_BUCKET).max(2 * nodes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::{MIB, Memory};
    use crate::game::score::Bounds;

    #[test]
    fn growth_keeps_entries_and_reserves_what_it_uses() {
        let budget = Budget::single_threaded().with_memory(Memory::new(16 * MIB));
        let entry = Entry { bounds: Bounds::exactly(5), best: Some(2) };
        let mut table = PrivateTable::new();
        table.put(&7_u64, 3, entry, 1);
        let nodes = table.make_room(1000, &budget);
        assert_eq!(budget.memory().reserved(), 0);

        (0..9).fold(nodes, |nodes, _| table.make_room(nodes, &budget));
        assert_eq!((table.get(&7, 3), table.get(&7, 4)), (entry, Entry::MISSING));
        assert_eq!(budget.memory().reserved(), size_of_val(table.buckets.as_slice()));
        assert!((MIB..=2 * MIB).contains(&budget.memory().reserved()));
        drop(table);
        assert_eq!(budget.memory().reserved(), 0);
    }
}
