//! Counting the solutions of an empty board by joining half-boards, without backtracking.
//!
//! For each way to share the columns between the north and the south half, both halves are listed
//! as words of the diagonals that cross the equator, and a solution is a pair with no diagonal in
//! common. `docs/join.md` has the method and the argument for its symmetry weights.

mod arms;
mod block;
mod buckets;
mod cells;
mod half;
mod layout;
mod lines;
mod lister;
mod parts;
mod quadrants;
mod sieve;
mod tables;
#[cfg(test)]
mod tests;
mod transpose;

use std::ops::RangeInclusive;
use std::sync::Arc;

use fearless_simd::{Simd, dispatch};

use self::buckets::Matcher;
use self::half::{Half, split};
use self::layout::{Layout, MAX_NARROW_N};
use self::lines::MAX_SIDE;
use self::lister::Lister;
use self::parts::Parts;
use self::quadrants::Quadrants;
use crate::budget::{Budget, Stopped};
use crate::queens::SearchError;
use crate::queens::counter::Counter;

/// Lists are never longer than this, where splitting them costs next to nothing.
const MAX_LIST: usize = 1 << 21;

/// Nor does a shortage of memory make them shorter than this.
const MIN_LIST: usize = 1 << 14;

/// A forecast times this many parts of a board of this size, which takes some 30 ms.
const TIMED_PARTS: u64 = 61;
const TIMED_N: usize = 20;

/// A board has about n times this many solutions for each one of the next smaller board. It is
/// e^(1 - α), with Simkin's constant α = 1.944.
const GROWTH: f64 = 0.389;

/// From n = 24 to 28 a solution takes about this share of its time in the timed parts, as measured.
const RELATIVE_PACE: f64 = 0.53;

/// Counts one size of empty board.
pub struct Join {
    layout: Layout,
    parts: Parts,
    table: Option<Arc<Quadrants>>,
    /// The most halves in a list. It changes the time, never a count.
    list_len: usize,
}

impl Join {
    /// The sizes that the join can count.
    pub const SIZES: RangeInclusive<usize> = 8..=2 * MAX_SIDE;

    /// A join with a table, if the board is small enough and the memory large enough for one.
    ///
    /// # Panics
    /// If `n` is not among [`Join::SIZES`].
    pub fn new(n: usize, budget: &Budget) -> Result<Self, SearchError> {
        assert!(Self::SIZES.contains(&n), "the join cannot count n = {n}");
        let mut join = Self::without_table(n, budget)?;
        if n <= MAX_NARROW_N {
            let list_len = join.layout.strip_capacity();
            match tables::shared(join.layout, scratch_bytes(join.layout, list_len, true), budget) {
                Ok(table) => (join.table, join.list_len) = (Some(table), list_len),
                Err(SearchError::Memory(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(join)
    }

    /// Its lists are as long as lets every core have them.
    fn without_table(n: usize, budget: &Budget) -> Result<Self, Stopped> {
        let layout = Layout::new(n);
        let each = budget.memory().free() / budget.cores().total();
        let mut list_len = layout.strip_capacity().min(MAX_LIST);
        while list_len > MIN_LIST && scratch_bytes(layout, list_len, false) > each {
            list_len /= 2;
        }
        Ok(Self { layout, parts: Parts::new(layout, budget)?, table: None, list_len })
    }

    /// Counts the solutions that two halves make: twice each, or once if either half is tied.
    fn count_pairs<S: Simd>(
        &self,
        simd: S,
        halves: [Half; 2],
        scratch: &mut Scratch,
        budget: &Budget,
    ) -> Result<u64, Stopped> {
        budget.check()?;
        let table = self.table.as_deref().filter(|_| halves.iter().all(|half| half.splits == 0));
        let mut lens = [0; 2];
        for (side, half) in halves.iter().enumerate() {
            let (lister, list) = (&mut scratch.lister, &mut scratch.lists[side]);
            let listed = match table {
                Some(table) => lister.look_up(simd, half, table, list),
                None => lister.make(simd, half, &self.parts.sets, list, budget)?,
            };
            match listed {
                Some(0) => return Ok(0),
                Some(len) => lens[side] = len,
                None => {
                    let pieces = split(halves, side, self.layout).into_iter();
                    return pieces
                        .map(|piece| self.count_pairs(simd, piece, scratch, budget))
                        .sum();
                }
            }
        }
        let [north, south] = &mut scratch.lists;
        scratch.matcher.count(simd, [&mut north[..lens[0]], &mut south[..lens[1]]], budget)
    }
}

impl Counter for Join {
    type Scratch = Scratch;

    fn parts(&self) -> u64 {
        self.parts.len()
    }

    fn scratch_bytes(&self) -> usize {
        scratch_bytes(self.layout, self.list_len, self.table.is_some())
    }

    fn scratch(&self) -> Scratch {
        Scratch {
            lister: Lister::new(self.layout),
            lists: [vec![0; self.list_len], vec![0; self.list_len]],
            matcher: Matcher::new(self.layout, self.list_len),
        }
    }

    fn count_part(
        &self,
        part: u64,
        scratch: &mut Scratch,
        budget: &Budget,
    ) -> Result<u64, Stopped> {
        let mut total = 0;
        for (halves, weight) in self.parts.halves(part) {
            total += weight
                * dispatch!(budget.simd(), simd => self.count_pairs(simd, halves, scratch, budget))?;
        }
        Ok(total)
    }

    fn forecast(&self, budget: &Budget) -> Result<Option<f64>, Stopped> {
        if self.layout.n() <= MAX_NARROW_N {
            return Ok(None);
        }
        // It works in less memory than the count has reserved, and is done before that begins.
        let mut timed = Self::without_table(TIMED_N, budget)?;
        timed.list_len = timed.list_len.min(self.list_len);
        let (mut scratch, stride, started) =
            (timed.scratch(), timed.parts() / TIMED_PARTS, budget.now());
        for index in 0..TIMED_PARTS {
            timed.count_part(index * stride + stride / 2, &mut scratch, budget)?;
        }
        let seconds = (budget.now() - started).as_secs_f64() * stride as f64 * RELATIVE_PACE;
        Ok(Some((TIMED_N + 1..=self.layout.n()).fold(seconds, |time, n| time * n as f64 * GROWTH)))
    }
}

fn scratch_bytes(layout: Layout, list_len: usize, has_table: bool) -> usize {
    Lister::bytes(layout, has_table) + 2 * list_len * size_of::<u64>() + Matcher::bytes(list_len)
}

/// One thread's working memory.
pub struct Scratch {
    lister: Lister,
    /// The north halves and the south halves.
    lists: [Vec<u64>; 2],
    matcher: Matcher,
}
