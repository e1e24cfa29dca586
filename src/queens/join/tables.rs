//! The join's tables, built once for all the counts of one size that are running.

use std::sync::{Arc, Mutex, MutexGuard, TryLockError, Weak};
use std::thread::sleep;
use std::time::Duration;

use super::layout::{Layout, MAX_NARROW_N};
use super::quadrants::Quadrants;
use crate::budget::{Budget, Stopped};
use crate::queens::SearchError;
use crate::queens::memory::reserve;

/// How often a count that waits for another's tables looks at its own budget.
const POLL_EVERY: Duration = Duration::from_millis(1);

type Slot = Mutex<Weak<Quadrants>>;

/// The tables in use, by board size. They are freed with the last count that uses them.
static IN_USE: [Slot; MAX_NARROW_N + 1] = [const { Mutex::new(Weak::new()) }; _];

/// The first caller builds while the others wait. If it is stopped, the next one builds.
///
/// It builds only if `scratch_bytes` are left over, since a table is of no use without them.
pub fn shared(
    layout: Layout,
    scratch_bytes: usize,
    budget: &Budget,
) -> Result<Arc<Quadrants>, SearchError> {
    let mut slot = lock(&IN_USE[layout.n()], budget)?;
    if let Some(table) = slot.upgrade() {
        return Ok(table);
    }
    let mut memory = reserve(Quadrants::bytes(layout) + scratch_bytes, budget)?;
    memory.shrink_to(Quadrants::bytes(layout));
    let table = Arc::new(Quadrants::new(layout, memory, budget)?);
    *slot = Arc::downgrade(&table);
    Ok(table)
}

fn lock<'a>(slot: &'a Slot, budget: &Budget) -> Result<MutexGuard<'a, Weak<Quadrants>>, Stopped> {
    loop {
        match slot.try_lock() {
            Ok(guard) => return Ok(guard),
            // A builder that panicked has left the slot as it found it.
            Err(TryLockError::Poisoned(poisoned)) => return Ok(poisoned.into_inner()),
            Err(TryLockError::WouldBlock) => budget.check()?,
        }
        sleep(POLL_EVERY);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    // These sizes are too small for the join, so no other test holds their tables.
    #[test]
    fn tables_are_shared_while_in_use_and_then_freed() {
        let [first, second] =
            [(); 2].map(|()| shared(Layout::new(6), 0, &Budget::default()).unwrap());
        assert!(Arc::ptr_eq(&first, &second));
        drop((first, second));
        assert_eq!(IN_USE[6].lock().unwrap().strong_count(), 0);
    }

    #[test]
    fn a_count_that_waits_for_tables_can_be_stopped() {
        let _building = IN_USE[7].lock().unwrap();
        let waited = shared(Layout::new(7), 0, &Budget::default().within(3 * POLL_EVERY));
        assert_eq!(waited.err(), Some(Stopped::OutOfTime.into()));
    }
}
