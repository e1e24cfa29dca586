//! The middle row and column of an odd board, folded into the north-west quadrant.

use super::layout::Layout;
use super::lines::{Lines, numbers, only};
use super::quadrants::{PADDING, Quadrants, Strip};

/// A north-west strip whose placements include a queen on the west arm of the middle row and,
/// nearer to the centre, one on the north arm of the middle column.
///
/// The first uses up a column of the quadrant and the second a row. So the strip has the same
/// cells as any other, and the rest of the join need not know about them.
pub struct ArmedStrip {
    words: Vec<u32>,
    bounds: Vec<u32>,
}

impl ArmedStrip {
    pub fn new(layout: Layout) -> Self {
        let bounds = Vec::with_capacity(1 << layout.side());
        Self { words: vec![0; layout.list_capacity() + PADDING], bounds }
    }

    pub const fn bytes(layout: Layout) -> usize {
        (layout.list_capacity() + PADDING + (1 << layout.side())) * size_of::<u32>()
    }

    pub fn fill(&mut self, columns: Lines, quadrants: &Quadrants) -> Strip<'_> {
        let (layout, sets) = (quadrants.layout, &quadrants.sets);
        let west_arm: Vec<_> = numbers(columns)
            .map(|column| {
                (column, layout.square(0, column), quadrants.strip(columns ^ only(column)))
            })
            .collect();
        let mut len = 0;
        self.bounds.clear();
        self.bounds.push(0);
        for &rows in sets.as_large_as(columns) {
            for row in numbers(rows) {
                let (north_queen, cell) = (layout.square(row, 0), sets.position(rows ^ only(row)));
                for (_, west_queen, others) in west_arm.iter().filter(|(column, ..)| *column > row)
                {
                    let queens = north_queen | west_queen;
                    for &word in &others.words[others.cell(cell)] {
                        // From here on the rim bit means the south-west rim, which only a queen
                        // at the end of the west arm reaches.
                        self.words[len] = word & !layout.rim() | queens;
                        len += usize::from(word & queens == 0);
                    }
                }
            }
            self.bounds.push(len as u32);
        }
        Strip { words: &self.words, bounds: &self.bounds }
    }
}
