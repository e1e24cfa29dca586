//! Searching a grid: one batch of partial boards for each free row, swept in turn.

use std::ops::ControlFlow::{self, Break, Continue};

use fearless_simd::{Simd, dispatch, u16x16};

use super::Grid;
use super::masks::MAX_ROWS;
use super::plan::{MAX_LISTED_ROWS, Plan, RANK_BITS, decode};
use super::sweep::{Batch, Field, PATH, SWEEP, UNTRIED, Word, sweep};
use crate::budget::{Budget, Stopped};

/// The most solutions that the kernel lists at once. They wait in memory to be sorted.
pub const MAX_LISTED_SOLUTIONS: usize = 8192;

/// Sweeps between two looks at the budget: well under a millisecond with vectors.
const SWEEPS_PER_CHECK: u32 = 1024;

/// Is given the keys once they are over [`MAX_LISTED_SOLUTIONS`], to empty them or end the search.
type Overflow<'a> = &'a mut dyn FnMut(&mut Vec<u64>) -> ControlFlow<()>;

/// One thread's search engine. Its memory grows to fit, and is reused from grid to grid.
#[derive(Default)]
pub struct Kernel {
    narrow: Vec<Field<u16>>,
    wide: Vec<Field<u32>>,
    keys: Vec<u64>,
}

impl Kernel {
    /// The most memory that counting takes with `missing` free rows, at both lane widths together.
    pub(super) fn counting_bytes(missing: usize) -> usize {
        missing * PATH * (size_of::<Field<u16>>() + size_of::<Field<u32>>())
    }

    /// Counts the solutions of `grid`.
    pub fn count(&mut self, grid: &Grid, budget: &Budget) -> Result<u64, Stopped> {
        self.search(grid, None, budget)
    }

    /// The solutions of `grid` in lexicographic order, one after the other, each as `n` columns.
    ///
    /// Returns `None` for a grid that must be split first: one with more than [`MAX_LISTED_ROWS`]
    /// queens missing, or more than [`MAX_LISTED_SOLUTIONS`] solutions.
    pub fn list(&mut self, grid: &Grid, budget: &Budget) -> Result<Option<Vec<u8>>, Stopped> {
        if grid.missing() > MAX_LISTED_ROWS
            || self.search(grid, Some(&mut |_| Break(())), budget)? > MAX_LISTED_SOLUTIONS as u64
        {
            return Ok(None);
        }
        self.keys.sort_unstable();
        Ok(Some(dispatch!(budget.simd(), simd => decode(simd, grid, &self.keys))))
    }

    /// Counts a grid with at most [`MAX_LISTED_ROWS`] queens missing, and hands over its solutions'
    /// keys, some at a time and in no order.
    pub(super) fn stream(
        &mut self,
        grid: &Grid,
        budget: &Budget,
        mut take: impl FnMut(&[u64]),
    ) -> Result<u64, Stopped> {
        let mut drain = |keys: &mut Vec<u64>| {
            take(keys);
            keys.clear();
            Continue(())
        };
        let total = self.search(grid, Some(&mut drain), budget)?;
        take(&self.keys);
        Ok(total)
    }

    /// Counts the solutions and, given an `overflow`, leaves their keys in `self.keys`.
    fn search(
        &mut self,
        grid: &Grid,
        overflow: Option<Overflow>,
        budget: &Budget,
    ) -> Result<u64, Stopped> {
        self.keys.clear();
        if grid.missing() == 0 {
            self.keys.push(0);
            return Ok(1);
        }
        let plan = &Plan::new(grid);
        let keys = overflow.is_some().then_some(&mut self.keys);
        dispatch!(budget.simd(), simd => if plan.fits(u16::BITS) && narrow_lanes_pay(simd) {
            Frontier::new(plan, &mut self.narrow, keys).run(simd, overflow, budget)
        } else {
            Frontier::new(plan, &mut self.wide, keys).run(simd, overflow, budget)
        })
    }
}

/// Narrow lanes hold twice the boards, but AVX2's 256-bit vectors have no quick way to pack them.
fn narrow_lanes_pay<S: Simd>(_: S) -> bool {
    size_of::<S::u16s>() != size_of::<u16x16<S>>()
}

/// The partial boards of one plan that wait to be swept, in lanes of `W`.
struct Frontier<'a, W> {
    plan: &'a Plan,
    /// The batches, one after the other, each of `stride` fields.
    fields: &'a mut [Field<W>],
    stride: usize,
    /// How many boards wait at each free row.
    lens: [usize; MAX_ROWS],
    keys: Option<&'a mut Vec<u64>>,
}

impl<'a, W: Word> Frontier<'a, W> {
    fn new(plan: &'a Plan, fields: &'a mut Vec<Field<W>>, keys: Option<&'a mut Vec<u64>>) -> Self {
        let rows = plan.rows();
        let stride = PATH + keys.as_ref().map_or(0, |_| (rows.len() - 1).div_ceil(W::RANKS));
        if fields.len() < rows.len() * stride {
            *fields = vec![Field::default(); rows.len() * stride];
        }
        for (index, field) in fields[..PATH].iter_mut().enumerate() {
            field.0[0] = W::truncate(if index == UNTRIED { rows[0].open } else { 0 });
        }
        let mut lens = [0; MAX_ROWS];
        lens[0] = 1;
        Self { plan, fields, stride, lens, keys }
    }

    /// Sweeps the deepest full batch or, when none is full, the shallowest that has any boards.
    #[inline(always)]
    fn run<S: Simd>(
        mut self,
        simd: S,
        mut overflow: Option<Overflow>,
        budget: &Budget,
    ) -> Result<u64, Stopped> {
        let last = self.plan.rows().len() - 1;
        let (mut shallowest, mut depth) = (0, 0);
        let (mut solutions, mut sweeps) = (0, 0_u32);
        while shallowest < last {
            self.sweep(simd, depth);
            if depth + 1 == last {
                solutions += self.collect(last);
                if let (Some(keys), Some(overflow)) = (&mut self.keys, &mut overflow)
                    && keys.len() > MAX_LISTED_SOLUTIONS
                    && overflow(keys).is_break()
                {
                    break;
                }
            }
            depth += 1;
            while depth > shallowest && self.lens[depth] < SWEEP {
                depth -= 1;
            }
            while shallowest < last && self.lens[shallowest] == 0 {
                shallowest += 1;
            }
            depth = depth.max(shallowest);
            sweeps = sweeps.wrapping_add(1);
            if sweeps.is_multiple_of(SWEEPS_PER_CHECK) {
                budget.check()?;
            }
        }
        Ok(solutions)
    }

    #[inline(always)]
    fn sweep<S: Simd>(&mut self, simd: S, depth: usize) {
        let (above, below) = self.fields[depth * self.stride..].split_at_mut(self.stride);
        let (above_lens, below_lens) = self.lens.split_at_mut(depth + 1);
        let parents = Batch { fields: above, len: &mut above_lens[depth] };
        let children = Batch { fields: below, len: &mut below_lens[0] };
        // A path is carried only as far as it has been written.
        match if self.keys.is_some() { depth / W::RANKS + 1 } else { 0 } {
            0 => sweep::<S, W, PATH>(simd, self.plan, depth, parents, children),
            1 => sweep::<S, W, { PATH + 1 }>(simd, self.plan, depth, parents, children),
            2 => sweep::<S, W, { PATH + 2 }>(simd, self.plan, depth, parents, children),
            3 => sweep::<S, W, { PATH + 3 }>(simd, self.plan, depth, parents, children),
            _ => sweep::<S, W, { PATH + 4 }>(simd, self.plan, depth, parents, children),
        }
    }

    /// Empties the last row's batch. Each board there has one open square, and so is a solution.
    #[inline(always)]
    fn collect(&mut self, last: usize) -> u64 {
        let found = std::mem::take(&mut self.lens[last]);
        if let Some(keys) = &mut self.keys {
            let batch = &self.fields[last * self.stride..][..self.stride];
            let start = keys.len();
            keys.resize(start + found, 0);
            let last_shift = u64::BITS - (last as u32 + 1) * RANK_BITS;
            for (key, &queen) in keys[start..].iter_mut().zip(&batch[UNTRIED].0) {
                *key = u64::from((self.plan.cols & (queen.into() - 1)).count_ones()) << last_shift;
            }
            for (words, field) in (1..).zip(&batch[PATH..]) {
                for (key, &ranks) in keys[start..].iter_mut().zip(&field.0) {
                    *key |= u64::from(ranks.into()) << (u64::BITS as usize - words * W::BITS);
                }
            }
        }
        found as u64
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use proptest::prelude::*;

    use super::*;
    use crate::queens::Board;
    use crate::queens::testing::{back_ends, boards, naive_solutions, seeded};

    fn assert_agrees_with_a_naive_solver(board: &Board, kernel: &mut Kernel) {
        let expected = naive_solutions(board);
        let Some(grid) = Grid::new(board) else { return assert!(expected.is_empty()) };
        for budget in back_ends() {
            assert_eq!(kernel.count(&grid, &budget), Ok(expected.len() as u64));
            let listed = kernel.list(&grid, &budget).unwrap().unwrap();
            assert!(listed.into_iter().map(u32::from).eq(expected.concat()));
        }
    }

    #[test]
    fn every_back_end_is_right_on_plain_boards() {
        let mut kernel = Kernel::default();
        for n in 1..=10 {
            assert_agrees_with_a_naive_solver(&Board::empty(n).unwrap(), &mut kernel);
        }
    }

    proptest! {
        #![proptest_config(seeded(160))]

        #[test]
        fn every_back_end_is_right_on_a_kernel_that_is_reused(pair in [boards(1..=32), boards(1..=32)]) {
            let mut kernel = Kernel::default();
            pair.iter().for_each(|board| assert_agrees_with_a_naive_solver(board, &mut kernel));
        }
    }

    #[test]
    fn a_grid_with_too_many_solutions_is_not_listed_in_part() {
        let grid = Grid::new(&Board::empty(12).unwrap()).unwrap();
        assert_eq!(Kernel::default().list(&grid, &Budget::single_threaded()), Ok(None));
    }

    #[test]
    fn a_spent_budget_stops_the_search() {
        let grid = Grid::new(&Board::empty(32).unwrap()).unwrap();
        let spent = Budget::single_threaded().within(Duration::ZERO);
        assert_eq!(Kernel::default().count(&grid, &spent), Err(Stopped::OutOfTime));
    }
}
