//! A position, as two sets of cells.

use fearless_simd::Level;

use super::bits::{self, ACROSS, BOARD, BOTTOM, column, completions};
use crate::game::rules::Move;
use crate::game::score::Plies;

pub const CELLS: Plies = bits::COLS * bits::ROWS;

/// A position. The default is the empty board.
#[derive(Clone, Copy, Debug)]
pub struct ConnectFour {
    /// The stones of the player to move.
    pub(super) own: u64,
    pub(super) taken: u64,
    pub(super) empty_cells: Plies,
    pub(super) simd: Level,
}

impl Default for ConnectFour {
    fn default() -> Self {
        Self { own: 0, taken: 0, empty_cells: CELLS, simd: Level::new() }
    }
}

impl ConnectFour {
    /// The board's width.
    pub const COLS: u16 = bits::COLS;
    /// The board's height.
    pub const ROWS: u16 = bits::ROWS;

    /// The position with the given stones, of the two players alternately. Each is a column and
    /// a height from 0. They may come in any order, but in the end none may float.
    pub fn from_stones(stones: impl Iterator<Item = (u16, u16)>) -> Self {
        stones.fold(Self::default(), |game, (col, height)| Self {
            own: game.others(),
            taken: game.taken | 1 << (u32::from(col) * ACROSS + u32::from(height)),
            empty_cells: game.empty_cells - 1,
            ..game
        })
    }

    /// The stones on the board, which is the number of plies played.
    pub fn stones(&self) -> Plies {
        CELLS - self.empty_cells
    }

    #[inline(always)]
    pub(super) fn others(&self) -> u64 {
        self.own ^ self.taken
    }

    /// The lowest empty cell of each column.
    #[inline(always)]
    pub(super) fn playable(&self) -> u64 {
        (self.taken + BOTTOM) & BOARD
    }

    /// The empty cells where `stones` would make four.
    #[inline(always)]
    pub(super) fn threats_of(&self, stones: u64) -> u64 {
        completions(stones) & (BOARD ^ self.taken)
    }

    pub(super) fn columns_in(cells: u64) -> impl Iterator<Item = Move> + Clone {
        (0..Self::COLS).filter(move |&col| cells & column(col) != 0)
    }
}
