//! What a player can guarantee just by answering each move on top of it.

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use super::ConnectFour;
use super::bits::{BOARD, BOTTOM, COLUMN, EVEN_ROWS, ODD_ROWS, fours, up_to_lowest};
use super::children::Children;
use crate::game::score::{Plies, Score, win_in};

#[inline(always)]
pub fn guarantee<S: Simd>(game: &ConnectFour, children: &Children<S>) -> Option<Score> {
    let Children { played, own, empty, playable, threats } = *children;
    let later = empty ^ playable;
    let claimed = if game.empty_cells % 2 == 1 {
        later & EVEN_ROWS
    } else {
        let odd = threats & later & ODD_ROWS;
        let lowest = odd & !(odd - 1);
        let col = (((lowest + BOARD) >> 6) & BOTTOM) * COLUMN;
        odd.simd_ne(0).select(later & (col ^ EVEN_ROWS), odd)
    };
    let sure = own | claimed;
    let cut = threats & claimed;
    let reachable = up_to_lowest(cut);
    let safe = fours(reachable & !sure).simd_eq(0) & played.simd_ne(0);
    if !safe.any_true() {
        return None;
    }
    let wins = safe & fours(sure).simd_ne(0);
    if !wins.any_true() {
        return Some(0);
    }
    let none: u64x8<S> = played | BOARD;
    let plies = wins.select((reachable & empty).count_ones() + 1, none).reduce_min();
    Some(win_in(plies as Plies))
}
