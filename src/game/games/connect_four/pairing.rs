//! What a player can guarantee with no search, by answering each move directly on top of it.
//!
//! Answering on top claims every second cell of a column: normally those on even rows. A playable
//! cell on an even row is left over. Such cells are paired with each other, so when the opponent
//! takes one, the player takes another, and never has to move first anywhere else.
//!
//! That needs an even number of left-over cells, which the second player always has. The first
//! player must switch one column to claiming its odd rows. That strands the column's top cell, so
//! it works only if a threat on an odd row stops the opponent from ever getting there. The second
//! player may likewise switch two columns.
//!
//! If the cells that are not claimed hold no line for the opponent, the player cannot lose. If the
//! player's stones and claimed cells hold a line too, the player wins.

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use super::bits::{BOARD, BOTTOM, EVEN_ROWS, ODD_ROWS, ROWS, fours, up_to_lowest};
use super::children::Children;
use crate::game::score::{Plies, Score, win_in};

/// The best score that some move guarantees, if any move guarantees at least a draw.
#[inline(always)]
pub fn guarantee<S: Simd>(children: &Children<S>, is_first_player: bool) -> Option<Score> {
    let later = children.empty ^ children.playable;
    let (one, others) = split_lowest(columns_with(children.threats & later & ODD_ROWS));
    let usual = if is_first_player { switching(one, one, later) } else { later & EVEN_ROWS };
    let best = outcome(children, usual);
    if !others.simd_ne(0).any_true() {
        return best;
    }
    let (two, _) = split_lowest(others);
    best.max(outcome(
        children,
        switching(if is_first_player { two } else { one | two }, two, later),
    ))
}

/// The cells of `later` that are claimed if `columns` are switched. Where the column `needed` is
/// missing, none are, which is always safe.
#[inline(always)]
fn switching<S: Simd>(columns: u64x8<S>, needed: u64x8<S>, later: u64x8<S>) -> u64x8<S> {
    let whole_columns = (columns << u32::from(ROWS)) - columns;
    needed.simd_ne(0).select(later & (whole_columns ^ EVEN_ROWS), needed)
}

#[inline(always)]
fn outcome<S: Simd>(children: &Children<S>, claimed: u64x8<S>) -> Option<Score> {
    let sure = children.own | claimed;
    // The opponent cannot play above a claimed cell that wins.
    let wins = children.threats & claimed;
    let reachable = up_to_lowest(wins);
    let is_safe = fours(reachable & !sure).simd_eq(0) & children.played.simd_ne(0);
    if !is_safe.any_true() {
        return None;
    }
    let is_won = is_safe & fours(sure).simd_ne(0);
    if !is_won.any_true() {
        return Some(0);
    }
    // The opponent can delay by filling all it can reach, but must lose in the first of these
    // columns that runs out, which leaves two cells in each of the others.
    let (_, other_columns) = split_lowest(columns_with(wins));
    let plies = (reachable & children.empty).count_ones() + 1 - other_columns.count_ones() * 2;
    Some(win_in(is_won.select(plies, plies | u64::MAX).reduce_min() as Plies))
}

/// The bottom cell of each column that holds one of `cells`.
#[inline(always)]
fn columns_with<S: Simd>(cells: u64x8<S>) -> u64x8<S> {
    ((cells + BOARD) >> u32::from(ROWS)) & BOTTOM
}

/// The lowest set bit, and the rest.
#[inline(always)]
fn split_lowest<S: Simd>(bits: u64x8<S>) -> (u64x8<S>, u64x8<S>) {
    let rest = bits & (bits - 1);
    (bits ^ rest, rest)
}
