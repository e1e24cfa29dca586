//! Connect Four on seven columns of six cells.

mod bits;
mod book;
mod children;
mod entry;
mod evaluation;
mod pairing;

use fearless_simd::{Level, dispatch};

use crate::budget::Budget;
use crate::game::rules::{Expansion, Game, Move};
use crate::game::score::{Plies, Score, Window, loss_in};
use crate::game::table::{Table, Tables};
use bits::{ACROSS, BOARD, BOTTOM, column, completions, fours, mirror};
pub use book::{DamagedBook, OpeningBook};

const CELLS: Plies = bits::COLS * bits::ROWS;

/// A proof with fewer plies left takes microseconds.
const ENDGAME_PLIES: Plies = 22;

/// A position. The default is the empty board.
#[derive(Clone, Copy, Debug)]
pub struct ConnectFour {
    /// The stones of the player to move.
    own: u64,
    taken: u64,
    empty_cells: Plies,
    simd: Level,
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
    fn others(&self) -> u64 {
        self.own ^ self.taken
    }

    /// The lowest empty cell of each column.
    #[inline(always)]
    fn playable(&self) -> u64 {
        (self.taken + BOTTOM) & BOARD
    }

    /// The empty cells where `stones` would make four.
    #[inline(always)]
    fn threats_of(&self, stones: u64) -> u64 {
        completions(stones) & (BOARD ^ self.taken)
    }

    fn columns_in(cells: u64) -> impl Iterator<Item = Move> + Clone {
        (0..Self::COLS).filter(move |&col| cells & column(col) != 0)
    }
}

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
        let ranked = dispatch!(self.simd, simd => children::ranked(simd, self, safe));
        Self::columns_in(urgent)
            .chain(ranked)
            .chain(Self::columns_in(self.playable() & !urgent & !safe))
    }

    #[inline]
    fn expand(&self, window: Window) -> Expansion<impl Iterator<Item = Move> + Clone> {
        dispatch!(self.simd, simd => children::expand(simd, self, window))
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
