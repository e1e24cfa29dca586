//! Making one cell of a quadrant on demand, where there is no table to look it up in.

use fearless_simd::prelude::*;

use super::layout::{DRAFT_BITS, Layout};
use super::lines::{Lines, MAX_SIDE, numbers, only};
use super::quadrants::PADDING;
use crate::budget::{Budget, Stopped};

/// The last queens are placed a vector at a time, with a bit of the draft for each of their rows.
const VECTOR_ROWS: usize = 8;

/// One quadrant's columns, and the squares that its queens may take.
pub struct Squares {
    layout: Layout,
    columns: Lines,
    /// By column and then by row, both from 0 for an arm: [`Layout::draft`], or 0 if it is closed.
    drafts: [[u64; MAX_SIDE + 1]; MAX_SIDE + 1],
}

impl Squares {
    /// `is_open` judges a square by its word.
    pub fn new(layout: Layout, columns: Lines, is_open: impl Fn(u64) -> bool) -> Self {
        let mut drafts = [[0; _]; _];
        let first = u32::from(!layout.is_odd());
        for column in (first..1).chain(numbers(columns)) {
            for row in (first..=layout.side()).filter(|&row| row + column > 0) {
                if is_open(layout.square(row, column)) {
                    drafts[column as usize][row as usize] = layout.draft(row, column);
                }
            }
        }
        Self { layout, columns, drafts }
    }

    fn open(&self, row: u32, column: u32) -> Option<u64> {
        Some(self.drafts[column as usize][row as usize]).filter(|&draft| draft != 0)
    }
}

/// Working memory for making cells.
pub struct CellMaker {
    drafts: [Vec<u64>; 2],
}

impl CellMaker {
    pub fn new(layout: Layout) -> Self {
        Self { drafts: [(); 2].map(|()| vec![0; most_drafts(layout)]) }
    }

    pub fn bytes(layout: Layout) -> usize {
        2 * most_drafts(layout) * size_of::<u64>()
    }

    /// Appends the placements on `rows` to `cell`, with bits of their drafts still above the words.
    ///
    /// If `is_armed`, they have the two queens that [`ArmedStrip`](super::arms::ArmedStrip) adds.
    pub fn make<S: Simd>(
        &mut self,
        simd: S,
        squares: &Squares,
        (rows, is_armed): (Lines, bool),
        cell: &mut Vec<u64>,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        if !is_armed {
            return self.extend(simd, squares, (0, rows, squares.columns), cell, budget);
        }
        let rim = squares.layout.rim();
        for column in numbers(squares.columns) {
            let Some(west) = squares.open(0, column) else { continue };
            let first = cell.len();
            for row in numbers(rows).take_while(|&row| row < column) {
                let Some(north) = squares.open(row, 0) else { continue };
                let rest = (west | north, rows ^ only(row), squares.columns ^ only(column));
                self.extend(simd, squares, rest, cell, budget)?;
            }
            cell[first..].iter_mut().for_each(|word| *word = *word & !rim | west);
        }
        Ok(())
    }

    /// Appends all ways to add queens on `rows` and `columns` to `draft`.
    fn extend<S: Simd>(
        &mut self,
        simd: S,
        squares: &Squares,
        (draft, rows, columns): (u64, Lines, Lines),
        cell: &mut Vec<u64>,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        if rows.count_ones() as usize <= VECTOR_ROWS {
            simd.vectorize(
                #[inline(always)]
                || cell.extend_from_slice(self.complete(simd, squares, (draft, rows, columns))),
            );
            return Ok(());
        }
        budget.check()?;
        let column = columns.trailing_zeros() + 1;
        for row in numbers(rows) {
            if let Some(queen) = squares.open(row, column).filter(|queen| queen & draft == 0) {
                let rest = (draft | queen, rows ^ only(row), columns ^ only(column));
                self.extend(simd, squares, rest, cell, budget)?;
            }
        }
        Ok(())
    }

    /// The same for a few rows, breadth first: each column's queen is tried on all drafts at once.
    #[inline(always)]
    fn complete<S: Simd>(
        &mut self,
        simd: S,
        squares: &Squares,
        (draft, rows, columns): (u64, Lines, Lines),
    ) -> &[u64] {
        let lanes = S::u64s::LEN;
        let [mut drafts, mut longer] = self.drafts.each_mut().map(Vec::as_mut_slice);
        let mut len = 1;
        drafts[0] = draft;
        for column in numbers(columns) {
            let (mut queens, mut open) = ([0; VECTOR_ROWS], 0);
            for (bit, row) in (DRAFT_BITS..).zip(numbers(rows)) {
                let queen = squares.drafts[column as usize][row as usize];
                queens[open] = queen | 1 << bit;
                open += usize::from(queen != 0);
            }
            // Lanes past the end clash with every queen.
            drafts[len..][..lanes].fill(u64::MAX);
            let vectors = drafts[..len.next_multiple_of(lanes)].chunks_exact(lanes);
            len = 0;
            for vector in vectors {
                let vector = S::u64s::from_slice(simd, vector);
                for &queen in &queens[..open] {
                    let fits = (vector & queen).simd_eq(0);
                    (vector | queen).compress(fits).store_slice(&mut longer[len..][..lanes]);
                    len += fits.to_bitmask().count_ones() as usize;
                }
            }
            (drafts, longer) = (longer, drafts);
        }
        &drafts[..len]
    }
}

/// Room for every order of the rows that are placed by vectors, and for the widest vector more.
fn most_drafts(layout: Layout) -> usize {
    (1..=VECTOR_ROWS.min(layout.side() as usize)).product::<usize>() + PADDING
}
