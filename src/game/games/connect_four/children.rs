//! The positions after all seven moves, one in each lane of a vector.

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use super::bits::{BOARD, BOTTOM, column, completions};
use super::position::ConnectFour;

/// The eighth lane plays no move.
const LANE_COLUMNS: [u64; 8] =
    [column(0), column(1), column(2), column(3), column(4), column(5), column(6), 0];
pub const NO_MOVE: usize = 7;

/// The position after each move, seen by the player who made it.
#[derive(Clone, Copy)]
pub struct Children<S: Simd> {
    /// The stone just played. It is 0 in a lane without a move.
    pub played: u64x8<S>,
    pub own: u64x8<S>,
    pub empty: u64x8<S>,
    pub playable: u64x8<S>,
    /// The empty cells that would give the player four.
    pub threats: u64x8<S>,
}

impl<S: Simd> Children<S> {
    #[inline(always)]
    pub fn new(simd: S, game: &ConnectFour, moves: u64) -> Self {
        let played = u64x8::load_array(simd, LANE_COLUMNS) & moves;
        let (own, taken) = (played | game.own, played | game.taken);
        let empty = taken ^ BOARD;
        Self {
            played,
            own,
            empty,
            playable: (taken + BOTTOM) & BOARD,
            threats: completions(own) & empty,
        }
    }

    /// Whether some move leaves the opponent no way to stop a four.
    #[inline(always)]
    pub fn any_wins_next(&self) -> bool {
        let urgent = self.threats & self.playable;
        let two_urgent = urgent & (urgent - 1);
        let stacked = urgent & (self.threats >> 1);
        let no_safe_reply = (self.playable & !(self.threats >> 1)).simd_eq(0);
        (((two_urgent | stacked).simd_ne(0) | no_safe_reply) & self.played.simd_ne(0)).any_true()
    }
}
