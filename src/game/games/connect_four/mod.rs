//! Connect Four on seven columns of six cells.

mod bits;
mod book;
mod children;
mod entry;
mod evaluation;
mod expansion;
mod pairing;
mod position;

use fearless_simd::dispatch;

use crate::budget::Budget;
use crate::game::rules::{Expansion, Game, Move};
use crate::game::score::{Plies, Score, Window, loss_in};
use crate::game::table::{Table, Tables};
use bits::{ACROSS, BOTTOM, fours, mirror};
pub use book::{DamagedBook, OpeningBook};
use position::CELLS;
pub use position::ConnectFour;

/// A proof with fewer plies left takes microseconds.
const ENDGAME_PLIES: Plies = 22;

impl Game for ConnectFour {
    type Key = u64;

    const PEEK_FROM: Plies = 16;

    const SHARE_FROM: Plies = ENDGAME_PLIES;

    fn result(&self) -> Option<Score> {
        if fours(self.others()) != 0 {
            Some(loss_in(0))
        } else {
            (self.empty_cells == 0).then_some(0)
        }
    }

    fn moves(&self) -> impl Iterator<Item = Move> + Clone {
        Self::columns_in(self.playable())
    }

    #[inline]
    fn play(&mut self, col: Move) {
        self.own = self.others();
        self.taken |= self.taken + (1 << (u32::from(col) * ACROSS));
        self.empty_cells -= 1;
    }

    #[inline]
    fn plies_left(&self) -> Plies {
        self.empty_cells
    }

    fn evaluate(&self) -> Score {
        dispatch!(self.simd, _ => evaluation::evaluate(self))
    }

    /// In each column, the mover's stones and a bit on top of the pile. Mirror images share a key.
    #[inline]
    fn key(&self) -> u64 {
        let key = self.own + self.taken + BOTTOM;
        key.min(mirror(key))
    }

    /// Wins, or else blocks; then the moves that do not lose at once; then the rest.
    fn ranked_moves(&self) -> impl Iterator<Item = Move> + Clone {
        let wins = self.playable() & self.threats_of(self.own);
        let blocks = self.playable() & self.threats_of(self.others());
        let urgent = if wins != 0 { wins } else { blocks };
        let safe = self.safe_moves() & !urgent;
        let ranked = dispatch!(self.simd, simd => expansion::ranked(simd, self, safe));
        Self::columns_in(urgent)
            .chain(ranked)
            .chain(Self::columns_in(self.playable() & !urgent & !safe))
    }

    #[inline]
    fn expand(&self, window: Window) -> Expansion<impl Iterator<Item = Move> + Clone> {
        dispatch!(self.simd, simd => expansion::expand(simd, self, window))
    }

    fn is_proof_likely(&self) -> bool {
        true
    }

    #[inline]
    fn book_score(&key: &u64, plies_left: Plies) -> Option<Score> {
        let is_early = CELLS - plies_left <= OpeningBook::MAX_STONES;
        if is_early { book::built_in_score(key) } else { None }
    }

    /// There is one board, so every proof serves all later requests.
    fn proof_table(tables: &Tables) -> impl Table<u64> {
        tables.shared(ENDGAME_PLIES)
    }

    fn tuned_to(self, budget: &Budget) -> Self {
        Self { simd: budget.simd(), ..self }
    }
}
