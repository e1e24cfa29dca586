//! Whether a board can be counted with a given amount of work.
//!
//! Seeds and stored cursors rest on the answer. So it follows from the board alone, never from a
//! clock, and any change to it needs a new version of the cursor.

use super::complete::{Backtracker, Cover, Effort, Halt};
use super::reduced::Reduced;
use crate::budget::Budget;
use crate::queens::frontier::{self, Grid};
use crate::queens::{Board, SearchError, Square};
use crate::random::Rng;

/// The random paths from which the size of a grid's tree is judged.
const PROBES: u32 = 64;

/// A plain board is searched for only one of each solution's eight images.
const SYMMETRIES: f64 = 8.0;

/// A leaf of the complete search takes as long as this many nodes of the frontier.
const NODES_PER_LEAF: u64 = 16;

/// A trial of the complete search is lost if it fails, so it is never longer than this.
const MAX_TRIAL_LEAVES: u64 = 1 << 19;

/// With more queens missing, a trial would nearly always be lost.
const MAX_TRIAL_ROWS: u32 = 64;

/// Whether visiting every solution takes no more than about `nodes` of a few nanoseconds each.
pub fn is_countable(board: &Board, nodes: u64, budget: &Budget) -> Result<bool, SearchError> {
    if frontier::suits(board) {
        let nodes = nodes as f64 * if board.is_plain() { SYMMETRIES } else { 1.0 };
        return Ok(Grid::new(board).is_none_or(|grid| has_tree_within(grid, nodes)));
    }
    if board.is_plain() || board.free_rows() > MAX_TRIAL_ROWS {
        return Ok(false);
    }
    let Some(cover) = Cover::whole(&Reduced::new(board), budget)? else { return Ok(false) };
    let Some(mut search) = Backtracker::new(cover, 0) else { return Ok(true) };
    let mut effort = Effort::new((nodes / NODES_PER_LEAF).min(MAX_TRIAL_LEAVES), budget);
    Ok(Halt::finished(search.explore(&mut effort, &mut |_| Ok(())))?)
}

/// Knuth's estimate: each node on a random path stands for the product of the choices above it.
fn has_tree_within(root: Grid, nodes: f64) -> bool {
    let (mut rng, mut left) = (Rng::with_seed(0), nodes * f64::from(PROBES));
    (0..PROBES).all(|_| {
        let (mut node, mut peers) = (Some(root), 1.0);
        while let Some(grid) = node
            && let Some(row) = grid.free_rows().next()
        {
            let choices: Vec<_> = grid.choices(row).collect();
            peers *= choices.len() as f64;
            left -= peers;
            node = rng.choose(&choices).and_then(|&col| grid.with_queens([Square { row, col }]));
        }
        left >= 0.0
    })
}
