//! Local search, for boards where most squares are open. It finds solutions and proves nothing.
//!
//! Free rows are paired with free columns at random, and each pair that no diagonal attacks gets
//! its queen. The rest are paired afresh, pass after pass, which reads memory mostly in order.
//! The last few rows are then settled by trading columns with queens already placed.

use super::reduced::Reduced;
use crate::budget::{Budget, Stopped};
use crate::queens::lines::{LineSet, bits, lines_through};
use crate::queens::memory::reserve;
use crate::queens::{SearchError, Square};
use crate::random::Rng;

/// Steps between two looks at the budget.
const POLL_EVERY: usize = 1 << 14;

/// The pairs whose results share one word.
const GROUP: usize = u64::BITS as usize;

/// Pairing ends with the first pass that places fewer than one in this many of its rows.
const WORTHWHILE_PASS: usize = 64;

/// The rows that trade, for each empty one. An even sample serves as well as all of them.
const TRADERS_PER_GAP: usize = 64;
const MIN_TRADERS: usize = 1 << 14;

/// The most rows, and as many columns, that a failure reports.
const STUCK_PAIRS: usize = 16;

/// With more free columns than this, the diagonals outgrow the fastest caches.
const TILED_ABOVE: usize = 1 << 17;

/// Beyond that, this many neighbouring columns stay together, and so meet neighbouring rows.
const TILE: usize = 2048;

/// Stands for the column of a row that has no queen.
const EMPTY: u32 = u32::MAX;

/// How a local search ended.
pub enum Local {
    Solved(Vec<u32>),
    /// Some of the rows and columns, numbered as lines, that were left without a queen.
    Stuck(Vec<u32>),
}

/// Tries to fill the board, and gives up after `patience` trades in a row that gain no queen.
pub fn local_search(
    reduced: &Reduced,
    patience: usize,
    rng: &mut Rng,
    budget: &Budget,
) -> Result<Local, SearchError> {
    let n = reduced.board().n();
    // Rows, columns and traders. On an empty board, pairing leaves few of the first two.
    let lists = if reduced.board().is_plain() { 2 } else { 3 };
    let _memory = reserve(lists * reduced.missing() * size_of::<u32>(), budget)?;
    let mut state = Partial {
        reduced,
        n,
        taken: reduced.taken().clone(),
        solution: reduced.columns_with([]),
        rows: reduced.free_rows(),
        columns: Vec::new(),
    };
    budget.check()?;
    state.columns = reduced.free_columns();
    shuffle(&mut state.columns, rng, budget)?;
    while state.pair_off(budget)? {
        let turn = rng.below(state.columns.len());
        state.columns.rotate_left(turn);
    }
    for &row in &state.rows {
        state.solution[row as usize] = EMPTY;
    }
    state.rows.shrink_to_fit();
    state.columns.shrink_to_fit();
    let stride = reduced.missing() / MIN_TRADERS.max(TRADERS_PER_GAP * state.rows.len()) + 1;
    let traders: Vec<_> = reduced.taken().absent(0..n).step_by(stride).collect();
    while !state.rows.is_empty() {
        if !state.gain_a_queen(&traders, patience, rng, budget)? {
            let pairs = state.rows.iter().zip(&state.columns);
            let stuck = pairs.take(STUCK_PAIRS).flat_map(|(&row, &col)| [row, n + col]);
            return Ok(Local::Stuck(stuck.collect()));
        }
    }
    Ok(Local::Solved(state.solution))
}

fn shuffle(columns: &mut [u32], rng: &mut Rng, budget: &Budget) -> Result<(), Stopped> {
    let tile = if columns.len() > TILED_ABOVE { TILE } else { TILED_ABOVE };
    rng.shuffle(columns.as_chunks_mut::<TILE>().0);
    for tile in columns.chunks_mut(tile) {
        budget.check()?;
        rng.shuffle(tile);
    }
    Ok(())
}

/// Queens that never attack each other, and the rows and columns that still lack one.
struct Partial<'a> {
    reduced: &'a Reduced<'a>,
    n: u32,
    /// Only its diagonals are kept up to date.
    taken: LineSet,
    solution: Vec<u32>,
    rows: Vec<u32>,
    columns: Vec<u32>,
}

impl Partial<'_> {
    /// Puts a queen on a square of a free row and column if it fits, and says whether it did.
    #[inline(always)]
    fn try_place(&mut self, row: u32, col: u32) -> bool {
        let square = Square { row, col };
        let [_, _, rising, falling] = lines_through(self.n, square);
        let fits = !self.reduced.is_blocked(square) & !self.is_attacked(square);
        self.taken.toggle_if(fits, rising);
        self.taken.toggle_if(fits, falling);
        self.solution[row as usize] = if fits { col } else { EMPTY };
        fits
    }

    #[inline(always)]
    fn is_attacked(&self, square: Square) -> bool {
        let [_, _, rising, falling] = lines_through(self.n, square);
        self.taken.contains(rising) | self.taken.contains(falling)
    }

    fn lift(&mut self, row: u32, col: u32) {
        let [_, _, rising, falling] = lines_through(self.n, Square { row, col });
        self.taken.toggle_if(true, rising);
        self.taken.toggle_if(true, falling);
    }

    /// Tries each row with the column at the same index. Says whether another pass would pay.
    fn pair_off(&mut self, budget: &Budget) -> Result<bool, Stopped> {
        let tried = self.rows.len();
        let mut left = 0;
        for start in (0..tried).step_by(GROUP) {
            if start % POLL_EVERY == 0 {
                budget.check()?;
            }
            // Most pairs are attacked. A loop that only reads finds those without a branch.
            let group = start..tried.min(start + GROUP);
            let pairs = self.rows[group.clone()].iter().zip(&self.columns[group.clone()]);
            let hopeful = pairs.rev().fold(0, |mask, (&row, &col)| {
                mask << 1 | u64::from(!self.is_attacked(Square { row, col }))
            });
            let mut failed = u64::MAX >> (GROUP - group.len());
            for offset in bits(hopeful) {
                let index = start + offset as usize;
                failed ^=
                    u64::from(self.try_place(self.rows[index], self.columns[index])) << offset;
            }
            for index in bits(failed).map(|offset| start + offset as usize) {
                (self.rows[left], self.columns[left]) = (self.rows[index], self.columns[index]);
                left += 1;
            }
        }
        self.rows.truncate(left);
        self.columns.truncate(left);
        Ok(left > 0 && (tried - left) * WORTHWHILE_PASS >= tried)
    }

    /// Trades at random until one more row has a queen, or patience runs out.
    fn gain_a_queen(
        &mut self,
        traders: &[u32],
        patience: usize,
        rng: &mut Rng,
        budget: &Budget,
    ) -> Result<bool, Stopped> {
        for step in 0..patience {
            if step % POLL_EVERY == 0 {
                budget.check()?;
            }
            let (i, j) = (rng.below(self.rows.len()), rng.below(self.rows.len()));
            if self.try_place(self.rows[i], self.columns[j])
                || self.trade(i, j, traders[rng.below(traders.len())])
            {
                self.rows.swap_remove(i);
                self.columns.swap_remove(j);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Offers the column of row `trader` to `rows[i]`, and `columns[j]` to `trader`.
    ///
    /// Says whether both fitted. If only one did, that move stands: it gains nothing, but shifts
    /// the gap to a row or a column that may be easier to fill.
    fn trade(&mut self, i: usize, j: usize, trader: u32) -> bool {
        let traded = self.solution[trader as usize];
        if traded == EMPTY {
            return false;
        }
        self.lift(trader, traded);
        match (self.try_place(self.rows[i], traded), self.try_place(trader, self.columns[j])) {
            (true, true) => return true,
            (true, false) => self.rows[i] = trader,
            (false, true) => self.columns[j] = traded,
            (false, false) => _ = self.try_place(trader, traded),
        }
        false
    }
}
