//! The middle row and column of an odd board, folded into the north-west quadrant.

use super::layout::Layout;
use super::lines::{LineSets, Lines, numbers, only};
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
    pub fn new(capacity: usize) -> Self {
        Self { words: vec![0; capacity + PADDING], bounds: Vec::new() }
    }

    pub fn fill(
        &mut self,
        columns: Lines,
        layout: Layout,
        sets: &LineSets,
        quadrants: &Quadrants,
    ) -> Strip<'_> {
        let west_queens: Vec<_> = numbers(columns)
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
                for (_, west_queen, inner) in west_queens.iter().filter(|queen| queen.0 > row) {
                    let queens = north_queen | west_queen;
                    for &word in &inner.words[inner.cell(cell)] {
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
