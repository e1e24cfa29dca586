//! An early position as a number of 29 bits.
//!
//! In base 3 it spells out the columns from the left, each from the bottom: 1 for a stone of the
//! player who has moved, 2 for one of the player to move, and 0 between two columns.

use super::super::bits::{ACROSS, COLS};
use super::super::position::ConnectFour;
use crate::game::score::Plies;

pub const MAX_STONES: Plies = 12;

/// Every code is below this.
pub const LIMIT: u32 = 3_u32.pow((MAX_STONES + COLS - 1) as u32);

/// The code of the position with this key, which has at most [`MAX_STONES`].
pub fn of(key: u64) -> u32 {
    key.to_le_bytes()[..COLS as usize].iter().fold(0, |code, &pile| {
        (0..pile.ilog2()).fold(3 * code, |code, row| 3 * code + 1 + u32::from(pile >> row & 1))
    })
}

/// The inverse of [`of`].
pub fn position(mut code: u32) -> ConnectFour {
    let mut game = ConnectFour::default();
    for col in (0..u32::from(COLS)).rev() {
        let (mut own, mut taken) = (0, 0);
        while !code.is_multiple_of(3) {
            (own, taken) = (own << 1 | u64::from(code % 3 - 1), taken << 1 | 1);
            game.empty_cells -= 1;
            code /= 3;
        }
        game.own |= own << (col * ACROSS);
        game.taken |= taken << (col * ACROSS);
        code /= 3;
    }
    game
}
