//! The join's tables, built once for all the counts of one size that are running.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use fearless_simd::Level;

use crate::budget::{Budget, Stopped};
use crate::jobs::{JobError, Memory, Reservation};
use crate::queens::join::Join;

/// The tables in use, by board size. They are freed with the last count that uses them.
#[derive(Default)]
pub(super) struct JoinTables(HashMap<usize, Weak<Table>>);

impl JoinTables {
    /// The tables for `n`. If nobody has them yet, their memory is reserved now.
    pub fn reserve(&mut self, n: usize, memory: &Memory) -> Result<Arc<Table>, JobError> {
        if let Some(table) = self.0.get(&n).and_then(Weak::upgrade) {
            return Ok(table);
        }
        let table = Arc::new(Table {
            n,
            join: Mutex::default(),
            _memory: memory.reserve(Join::table_bytes(n))?,
        });
        self.0.insert(n, Arc::downgrade(&table));
        Ok(table)
    }
}

pub(super) struct Table {
    n: usize,
    join: Mutex<Option<Arc<Join>>>,
    _memory: Reservation,
}

impl Table {
    /// The first caller builds while the others wait. If it is stopped, the next one builds.
    pub fn get_or_build(&self, simd: Level, budget: &Budget) -> Result<Arc<Join>, Stopped> {
        let mut slot = self.join.lock().unwrap_or_else(PoisonError::into_inner);
        match &*slot {
            Some(join) => Ok(join.clone()),
            None => Ok(slot.insert(Arc::new(Join::new(self.n, simd, budget)?)).clone()),
        }
    }
}
