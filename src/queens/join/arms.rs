//! The middle row and column of an odd board, folded into the north-west quadrant.

use super::layout::Layout;
use super::lines::{Lines, numbers, only};
use super::quadrants::{PADDING, Quadrants, Strip};

/// A north-west strip whose placements include a queen on the west arm of the middle row and,
/// nearer to the centre, one on the north arm of the middle column.
///
/// The first uses up a column of the quadrant and the second a row. So the strip has the same
/// cells as any other, and the rest of the join need not know about them.
#[derive(Default)]
pub struct ArmedStrip {
    /// The columns that it was last filled for.
    columns: Option<Lines>,
    words: Vec<u32>,
    bounds: Vec<u32>,
}

impl ArmedStrip {
    pub const fn bytes(layout: Layout) -> usize {
        (layout.strip_capacity() + PADDING + (1 << layout.side())) * size_of::<u32>()
    }

    pub fn fill(&mut self, columns: Lines, quadrants: &Quadrants) -> Strip<'_> {
        if self.columns.replace(columns) != Some(columns) {
            self.refill(columns, quadrants);
        }
        Strip { words: &self.words, bounds: &self.bounds }
    }

    fn refill(&mut self, columns: Lines, quadrants: &Quadrants) {
        let (layout, sets) = (quadrants.layout, &quadrants.sets);
        if self.words.is_empty() {
            self.words = vec![0; layout.strip_capacity() + PADDING];
        }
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
                    let queens = (north_queen | west_queen) as u32;
                    for &word in &others.words[others.cell(cell)] {
                        // From here on the rim bit means the south-west rim, which only a queen
                        // at the end of the west arm reaches.
                        self.words[len] = word & !layout.rim() as u32 | queens;
                        len += usize::from(word & queens == 0);
                    }
                }
            }
            self.bounds.push(len as u32);
        }
    }
}
