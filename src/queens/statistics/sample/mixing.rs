//! Whether a chain can be trusted on a board, and how long it has to run there.

use super::chain::Chain;
use crate::budget::Budget;
use crate::queens::memory::reserve;
use crate::queens::statistics::repeat::repeat;
use crate::queens::{Board, SearchError};

/// At most one in this many of a free line's squares may be blocked. With a half, swaps might not
/// even connect the placements of rooks.
const SQUARES_PER_BLOCKED: u32 = 3;

/// Pilot chains move about this many queens in all. Few are enough on a large board, where they
/// all take much the same time.
const PILOT_QUEENS: usize = 1 << 10;
const MIN_PILOTS: usize = 2;
const MAX_PILOTS: usize = 32;

/// A pilot gives up after this many steps for each queen: ten times what an empty board needs.
const MAX_STEPS_PER_QUEEN: u64 = 6000;

/// A draw runs this many times as long as the pilots did. On empty boards, no trace of the start
/// can be measured after three.
const MARGIN: u64 = 6;

/// The sweeps after which a chain has forgotten its start, or `None` if it may never.
///
/// Pilot chains run until each of their queens has been seen on another square. They have seeds of
/// their own, so the verdict depends on the board alone. The board must have a solution.
pub fn sweeps_to_mix(board: &Board, budget: &Budget) -> Result<Option<u64>, SearchError> {
    if has_a_tight_line(board, budget)? {
        return Ok(None);
    }
    let pilots = (PILOT_QUEENS / board.free_rows() as usize).clamp(MIN_PILOTS, MAX_PILOTS);
    let pilot = |seed| sweeps_to_move_all(board, seed as u64, budget);
    let (sweeps, failure) = repeat(0..pilots, 3 * Chain::bytes(board), budget, pilot);
    let all: Option<u64> = failure.map_or(Ok(sweeps), Err)?.into_iter().sum();
    Ok(all.map(|sweeps| (MARGIN * sweeps).div_ceil(pilots as u64)))
}

fn has_a_tight_line(board: &Board, budget: &Budget) -> Result<bool, SearchError> {
    let n = board.n() as usize;
    let _memory = reserve(2 * n * size_of::<Option<u32>>(), budget)?;
    // The rows and then the columns: how many squares are blocked, unless a queen is fixed there.
    let mut lines = vec![Some(0_u32); 2 * n];
    for queen in board.fixed() {
        (lines[queen.row as usize], lines[n + queen.col as usize]) = (None, None);
    }
    for square in board.blocked() {
        let crossing = lines.get_disjoint_mut([square.row as usize, n + square.col as usize]);
        if let Ok([Some(row), Some(col)]) = crossing {
            *row += 1;
            *col += 1;
        }
    }
    Ok(lines.into_iter().flatten().any(|blocked| blocked > board.free_rows() / SQUARES_PER_BLOCKED))
}

fn sweeps_to_move_all(
    board: &Board,
    seed: u64,
    budget: &Budget,
) -> Result<Option<u64>, SearchError> {
    let mut chain = Chain::new(board, seed, budget)?;
    let mut unmoved: Vec<_> = chain.queens().iter().copied().enumerate().collect();
    let mut sweeps = 0;
    while !unmoved.is_empty() {
        if !chain.sweep(MAX_STEPS_PER_QUEEN * u64::from(board.free_rows()), budget)? {
            return Ok(None);
        }
        unmoved.retain(|&(index, start)| chain.queens()[index] == start);
        sweeps += 1;
    }
    Ok(Some(sweeps))
}
