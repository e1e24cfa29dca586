//! Upper bounds on the memory of the complete search.

use super::lanes::{Block, LANE_BITS, LANES, MAX_WIDTH};

/// The dimensions of a cover.
#[derive(Clone, Copy)]
pub struct Size {
    pub squares: usize,
    pub lines: usize,
    /// The lines that need a queen.
    pub required: usize,
    /// Whether they are all the free rows and columns.
    pub is_whole: bool,
}

const WORD: usize = size_of::<u32>();

impl Size {
    /// The cover, and a search of it that is split: the copy that runs, and its original.
    pub fn total_bytes(self) -> usize {
        // A square's row and column, its four lines, and its place in each of those.
        const PER_SQUARE: usize = (2 + 4 + 4) * WORD;
        // A line's start, and its last two scales in `Fractions`.
        const PER_LINE: usize = WORD + 2 * size_of::<f64>();
        PER_SQUARE * self.squares + PER_LINE * self.lines + self.state_bytes() + self.search_bytes()
    }

    /// One more search of the cover, while it runs.
    pub fn search_bytes(self) -> usize {
        let lanes = self.required.next_multiple_of(2 * LANES).min(MAX_WIDTH * LANES);
        // A position is packed once its lines fit the lanes. A whole board's rows hold all its squares.
        let lines_with_squares = if self.is_whole { self.required / 2 } else { self.required };
        let squares = self.squares.min(lines_with_squares.min(lanes) * (LANE_BITS - 1));
        // A packed position for each square, each line and each depth, and its bookkeeping.
        let positions = squares + self.lines.min(4 * squares) + 2 * lanes;
        self.state_bytes() + positions * (lanes * size_of::<u16>() + size_of::<Block>())
    }

    fn state_bytes(self) -> usize {
        // A square's flag, and its places among the closed squares and the untried ones.
        const PER_SQUARE: usize = 1 + 2 * WORD;
        // A line's flag, choices and weight, and its entries in six matchings and their tree.
        const PER_LINE: usize = 1 + (2 + 6 + 1) * WORD;
        PER_SQUARE * self.squares + PER_LINE * self.lines
    }
}
