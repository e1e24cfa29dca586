//! Upper bounds on the memory of the complete search.

use super::{Cover, batch, max_squares, packed};
use crate::queens::Board;

/// The helper threads of one search for a solution take no more than this, all together.
const HELPER_BYTES: usize = 16 << 20;

/// The most bytes that a search for one solution, or for a batch of them, takes.
pub fn memory_needed(board: &Board, threads: usize) -> usize {
    let size = Size::largest_for(board);
    let helpers = HELPER_BYTES.min(threads.saturating_sub(1) * size.search_bytes());
    size.cover_bytes() + 2 * size.search_bytes() + helpers + batch::memory_needed(size.rows)
}

/// The most bytes that a count takes on `threads` threads.
pub fn counting_memory(board: &Board, threads: usize) -> usize {
    let size = Size::largest_for(board);
    size.cover_bytes() + (threads + 2) * size.search_bytes()
}

/// How many threads may help to search `cover`.
pub fn max_helpers(cover: &Cover) -> usize {
    let (squares, lines) = (cover.square_count(), cover.line_count());
    HELPER_BYTES / Size { rows: cover.required().len(), squares, lines }.search_bytes().max(1)
}

/// The dimensions of a cover.
struct Size {
    rows: usize,
    squares: usize,
    lines: usize,
}

impl Size {
    fn largest_for(board: &Board) -> Self {
        let squares = max_squares(board);
        let lines = (4 * squares).min(6 * board.n() as usize);
        Self { rows: squares.min(board.free_rows() as usize), squares, lines }
    }

    /// Each square with its four lines, and its place in theirs; each line's start and scales.
    fn cover_bytes(&self) -> usize {
        (2 + 4 + 4) * size_of::<u32>() * self.squares
            + (size_of::<u32>() + 2 * size_of::<f64>()) * self.lines
    }

    /// Each square's flag and places on two stacks; each line's counts and matchings.
    fn search_bytes(&self) -> usize {
        const PER_SQUARE: usize = 9;
        const PER_LINE: usize = 40;
        let packed = packed::memory_needed(2 * self.rows, self.squares, self.lines);
        PER_SQUARE * self.squares + PER_LINE * self.lines + packed
    }
}
