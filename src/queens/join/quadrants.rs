//! The table of all ways to put queens on one quadrant.

use std::ops::Range;

use super::layout::Layout;
use super::lines::{LineSets, Lines, numbers, only};
use crate::budget::{Budget, Reservation, Stopped};

/// Spare words after the last placement, so that the widest vector can be loaded from any cell.
pub const PADDING: usize = 16;

/// The placements on one set of columns, in one cell for each set of rows of that size.
#[derive(Clone, Copy)]
pub struct Strip<'a> {
    /// The placements' diagonals, followed by at least [`PADDING`] other words.
    pub words: &'a [u32],
    /// Where each cell starts in `words`, and where the last one ends.
    pub bounds: &'a [u32],
}

impl Strip<'_> {
    /// Where in `words` the cell lies whose rows stand at `position` among their size.
    #[inline(always)]
    pub fn cell(&self, position: usize) -> Range<usize> {
        self.bounds[position] as usize..self.bounds[position + 1] as usize
    }

    /// The placements of the first `cells` cells.
    pub fn leading(&self, cells: usize) -> &[u32] {
        &self.words[..self.bounds[cells] as usize]
    }
}

/// Every placement of any number of queens on a quadrant. One table serves all four.
pub struct Quadrants {
    pub layout: Layout,
    pub sets: LineSets,
    words: Vec<u32>,
    bounds: Vec<u32>,
    /// By set of columns: where its words start, and where its bounds lie.
    strips: Vec<(usize, Range<usize>)>,
    _memory: Reservation,
}

impl Quadrants {
    /// Builds the table, in `memory` of [`Quadrants::bytes`].
    pub fn new(layout: Layout, memory: Reservation, budget: &Budget) -> Result<Self, Stopped> {
        let strips = 1 << layout.side();
        let mut table = Self {
            layout,
            sets: LineSets::new(layout.side()),
            words: Vec::with_capacity(placements(layout) + PADDING),
            bounds: Vec::with_capacity(layout.cells() + strips),
            strips: vec![(0, 0..0); strips],
            _memory: memory,
        };
        let mut drafts = vec![Vec::new(); layout.side() as usize + 1];
        drafts[0].push(0);
        table.add_from(0, &mut drafts, budget)?;
        debug_assert_eq!(table.words.len(), placements(layout));
        debug_assert!(drafts.iter().map(Vec::capacity).sum::<usize>() <= most_drafts(layout));
        table.words.extend([0; PADDING]);
        Ok(table)
    }

    /// The most memory that the table takes, which is while it is being built.
    pub const fn bytes(layout: Layout) -> usize {
        /// A strip's entry in `strips`, its last bound and its share of `sets`, rounded up.
        const PER_STRIP: usize = 64;
        (placements(layout) + PADDING + layout.cells()) * size_of::<u32>()
            + (PER_STRIP << layout.side())
            + most_drafts(layout) * size_of::<Draft>()
    }

    pub fn strip(&self, columns: Lines) -> Strip<'_> {
        let (first, bounds) = &self.strips[columns as usize];
        Strip { words: &self.words[*first..], bounds: &self.bounds[bounds.clone()] }
    }

    /// Adds the strip of `columns`, whose placements are `drafts[0]`, and every strip that
    /// extends it outwards. The other lists of `drafts` are working space.
    fn add_from(
        &mut self,
        columns: Lines,
        drafts: &mut [Vec<Draft>],
        budget: &Budget,
    ) -> Result<(), Stopped> {
        budget.check()?;
        let (own, deeper) = drafts.split_first_mut().expect("a list for each number of queens");
        self.add_strip(columns, own);
        for column in numbers(self.sets.all()).filter(|&column| only(column) > columns) {
            add_queen(own, column, self.layout, &mut deeper[0]);
            self.add_from(columns | only(column), deeper, budget)?;
        }
        Ok(())
    }

    /// Sorts a strip's placements into their cells, by counting.
    fn add_strip(&mut self, columns: Lines, drafts: &[Draft]) {
        let (first_word, first_bound) = (self.words.len(), self.bounds.len());
        self.words.resize(first_word + drafts.len(), 0);
        self.bounds.resize(first_bound + self.sets.as_large_as(columns).len() + 1, 0);
        self.strips[columns as usize] = (first_word, first_bound..self.bounds.len());

        let (words, bounds) = (&mut self.words[first_word..], &mut self.bounds[first_bound..]);
        let cell = |draft: Draft| self.sets.position((draft >> ROWS) as Lines);
        for &draft in drafts {
            bounds[cell(draft)] += 1;
        }
        for position in 1..bounds.len() {
            bounds[position] += bounds[position - 1];
        }
        for &draft in drafts {
            let bound = &mut bounds[cell(draft)];
            *bound -= 1;
            words[*bound as usize] = draft as u32;
        }
    }
}

/// A placement in the making: the union of its queens' [`Layout::draft`]s, and above that its rows.
type Draft = u64;

/// A table's quadrants have no more than 11 lines, and leave the top of a draft unused.
const ROWS: u32 = Draft::BITS - 11;

/// Lists in `longer` all ways to add a queen in `column` to one of `drafts`.
fn add_queen(drafts: &[Draft], column: u32, layout: Layout, longer: &mut Vec<Draft>) {
    let mut len = 0;
    for row in 1..=layout.side() {
        let queen = layout.draft(row, column) | Draft::from(only(row)) << ROWS;
        longer.resize(len + drafts.len(), 0);
        // Writing every draft and keeping some is faster than a branch that cannot be predicted.
        for &draft in drafts {
            longer[len] = draft | queen;
            len += usize::from(draft & queen == 0);
        }
    }
    longer.truncate(len);
}

/// The table's length. Its memory has to be granted before it is built.
const fn placements(layout: Layout) -> usize {
    const BY_SIDE: [usize; 12] =
        [1, 2, 5, 18, 87, 462, 2_635, 16_870, 118_969, 915_442, 7_535_369, 66_807_234];
    BY_SIDE[layout.side() as usize]
}

/// A bound on the room that the lists of drafts take together.
const fn most_drafts(layout: Layout) -> usize {
    4 * layout.strip_capacity()
}
