//! The join's tables, built once for all the counts of one size that are running.

use std::sync::{Arc, Mutex, MutexGuard, TryLockError, Weak};
use std::thread::sleep;
use std::time::Duration;

use crate::budget::{Budget, Stopped};
use crate::queens::SearchError;
use crate::queens::join::Join;

/// How often a count that waits for another's tables looks at its own budget.
const POLL_EVERY: Duration = Duration::from_millis(1);

type Slot = Mutex<Weak<Join>>;

/// The tables in use, by board size. They are freed with the last count that uses them.
static IN_USE: [Slot; *Join::SIZES.end() + 1] = [const { Mutex::new(Weak::new()) }; _];

/// The first caller builds while the others wait. If it is stopped, the next one builds.
pub(super) fn shared(n: usize, budget: &Budget) -> Result<Arc<Join>, SearchError> {
    let mut slot = lock(&IN_USE[n], budget)?;
    if let Some(join) = slot.upgrade() {
        return Ok(join);
    }
    let join = Arc::new(Join::new(n, budget)?);
    *slot = Arc::downgrade(&join);
    Ok(join)
}

fn lock<'a>(slot: &'a Slot, budget: &Budget) -> Result<MutexGuard<'a, Weak<Join>>, Stopped> {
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

    #[test]
    fn tables_are_shared_while_in_use_and_then_freed() {
        let [first, second] = [(); 2].map(|()| shared(9, &Budget::default()).unwrap());
        assert!(Arc::ptr_eq(&first, &second));
        drop((first, second));
        assert_eq!(IN_USE[9].lock().unwrap().strong_count(), 0);
    }

    #[test]
    fn a_count_that_waits_for_tables_can_be_stopped() {
        let _building = IN_USE[10].lock().unwrap();
        let waited = shared(10, &Budget::default().within(3 * POLL_EVERY));
        assert_eq!(waited.err(), Some(Stopped::OutOfTime.into()));
    }
}
