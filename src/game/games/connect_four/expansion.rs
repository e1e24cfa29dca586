//! Bounds a position and orders its moves, by judging all seven at once.

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use super::children::{Children, NO_MOVE};
use super::pairing;
use super::position::ConnectFour;
use crate::game::rules::{Expansion, Move};
use crate::game::score::{Plies, Score, Window, loss_in, win_in};

/// What adds to a move's rank: not playing under one's own threat, which lets the opponent block
/// it; each threat; more if it is new and must be blocked at once, or lies directly above a
/// playable cell or another threat; and between equals, being near the centre.
const KEEPS_THREATS: u64 = 128;
const THREAT: u64 = 8;
const THREAT_NOW: u64 = 32;
const THREAT_NEXT: u64 = 16;
const CENTRALITY: [u64; 8] = [0, 1, 2, 3, 2, 1, 0, 0];

impl ConnectFour {
    /// The playable cells after which the opponent cannot make four at once.
    #[inline(always)]
    pub(super) fn safe_moves(&self) -> u64 {
        let threats = self.threats_of(self.others());
        let urgent = threats & self.playable();
        let candidates = match urgent {
            0 => self.playable(),
            _ if urgent & (urgent - 1) == 0 => urgent,
            _ => 0,
        };
        candidates & !(threats >> 1)
    }

    /// The score of a win in `plies`, or of a draw if the board is full before then.
    #[inline(always)]
    fn win_or_draw_in(&self, plies: Plies) -> Score {
        if plies <= self.empty_cells { win_in(plies) } else { 0 }
    }
}

#[inline(always)]
pub fn expand<S: Simd>(simd: S, game: &ConnectFour, window: Window) -> Expansion<Columns> {
    let moves = game.safe_moves();
    let children = Children::new(simd, game, moves);
    if (children.threats & children.playable)[NO_MOVE] != 0 {
        return Expansion::settled(win_in(1));
    }
    if moves == 0 {
        return Expansion::settled(loss_in(2));
    }
    if game.empty_cells <= 2 {
        return Expansion::settled(0);
    }
    if children.any_wins_next() {
        return Expansion::settled(win_in(3));
    }
    let (floor, ceiling) = (-game.win_or_draw_in(4), game.win_or_draw_in(5));
    if floor >= window.beta || ceiling <= window.alpha {
        return Expansion { floor, ceiling, moves: Columns::default() };
    }
    let floor = pairing::guarantee(&children, game.empty_cells.is_multiple_of(2)).unwrap_or(floor);
    if floor >= window.beta {
        return Expansion { floor, ceiling, moves: Columns::default() };
    }
    Expansion { floor, ceiling, moves: sorted(simd, ranks(simd, game, &children), &children) }
}

/// The columns of the cells in `moves`, the most promising first.
#[inline(always)]
pub fn ranked<S: Simd>(simd: S, game: &ConnectFour, moves: u64) -> Columns {
    let children = Children::new(simd, game, moves);
    sorted(simd, ranks(simd, game, &children), &children)
}

/// Few and coarse terms work best. They keep the order alike from one position to the next, so
/// that different lines meet in the table.
#[inline(always)]
fn ranks<S: Simd>(simd: S, game: &ConnectFour, children: &Children<S>) -> u64x8<S> {
    let Children { playable, threats, .. } = *children;
    // A threat directly above one of the opponent's never comes into play.
    let useful = threats & !(game.threats_of(game.others()) << 1);
    let old = u64x8::splat(simd, threats[NO_MOVE]);
    let keeps_threats = (old & playable)
        .simd_eq(0)
        .select(u64x8::splat(simd, KEEPS_THREATS), u64x8::splat(simd, 0));
    keeps_threats
        + u64x8::load_array(simd, CENTRALITY)
        + useful.count_ones() * THREAT
        + (useful & playable & !old).count_ones() * THREAT_NOW
        + (useful & (playable << 1)).count_ones() * THREAT_NEXT
        + (useful & (useful >> 1)).count_ones() * THREAT_NEXT
}

/// A list of columns, four bits each and counted from 1, with the first in the lowest bits.
#[derive(Clone, Copy, Debug, Default)]
pub struct Columns(u32);

impl Iterator for Columns {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let first = (self.0 & 0xF) as Move;
        self.0 >>= 4;
        first.checked_sub(1)
    }
}

/// Sorts without a branch: a move's place is the number of moves that outrank it.
#[inline(always)]
fn sorted<S: Simd>(simd: S, ranks: u64x8<S>, children: &Children<S>) -> Columns {
    let zero = u64x8::splat(simd, 0);
    let numbers =
        children.played.simd_ne(0).select(u64x8::load_array(simd, [1, 2, 3, 4, 5, 6, 7, 0]), zero);
    let keys = numbers.simd_ne(0).select((ranks << 3) | numbers, zero);
    let mut shifts = zero;
    for lane in 0..NO_MOVE {
        shifts = keys.simd_lt(keys[lane]).select(shifts + 4, shifts);
    }
    Columns((numbers << shifts).reduce_sum() as u32)
}
