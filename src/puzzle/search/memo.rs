//! The totals of positions already counted. Different queens often leave the same squares open.

use std::collections::HashMap;

use foldhash::fast::FixedState;

use crate::budget::{Budget, MIB, Reservation};
use crate::puzzle::engine::{Bits, Position, Units};

/// When the table is this large, or memory is short, it starts afresh instead of growing.
const MAX_BYTES: usize = 128 * MIB;

/// The open squares, and the units that need at least one, two and three queens.
pub type Key<const W: usize> = (Bits<W>, [Units; 3]);

pub struct Memo<'a, const W: usize> {
    totals: HashMap<Key<W>, u128, FixedState>,
    budget: &'a Budget,
    reservation: Option<Reservation>,
}

impl<'a, const W: usize> Memo<'a, W> {
    pub fn new(budget: &'a Budget) -> Self {
        Self { totals: HashMap::default(), budget, reservation: None }
    }

    /// All that the number of solutions depends on.
    pub fn key(position: &Position<W>) -> Key<W> {
        let needing = |queens: u8| match queens <= position.layout.stars {
            true => position
                .unfilled
                .into_iter()
                .filter(|&unit| position.need[unit] >= queens)
                .collect(),
            false => Units::EMPTY,
        };
        (position.open, [position.unfilled, needing(2), needing(3)])
    }

    pub fn get(&self, key: &Key<W>) -> Option<u128> {
        self.totals.get(key).copied()
    }

    pub fn insert(&mut self, key: Key<W>, total: u128) {
        if self.totals.len() == self.totals.capacity() {
            // The table doubles, and keeps an eighth of its slots free.
            let bytes = 2 * self.totals.capacity() * size_of::<(Key<W>, u128)>() * 8 / 7;
            match (bytes <= MAX_BYTES).then(|| self.budget.reserve(bytes).ok()).flatten() {
                Some(reservation) => self.reservation = Some(reservation),
                None => self.totals.clear(),
            }
        }
        self.totals.insert(key, total);
    }
}
