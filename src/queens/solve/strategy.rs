//! The choice between the complete search and the local one.
//!
//! A small or crowded board goes straight to the complete search. On any other, the complete
//! search takes only the *core*: the few rows and columns with little choice. If those cannot all
//! be filled, nor can the board. If they can, local search fills the rest, and the lines on which
//! it gets stuck join the core. After a few such rounds the core is the whole board.

use fastrand::Rng;

use super::complete::{self, Cover, Search, max_squares};
use super::local::{self, Local, local_search};
use super::reduced::Reduced;
use crate::budget::{Budget, Stopped};
use crate::queens::lines::LineSet;
use crate::queens::{Board, Square};

/// Up to this many missing queens, local search has too little room to be worth a try.
const FEW_MISSING: usize = 32;

/// Rounds of local search before the complete search takes the whole board.
const LOCAL_ROUNDS: usize = 3;

/// Fruitless trades that local search may make in its first round. Each round adds as many.
const PATIENCE: usize = 1 << 13;

/// The most stuck lines that one round considers for the core; each costs a scan.
const STUCK_LINES: usize = 32;

/// Why a board was not listed in order, or counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfinished {
    #[error(transparent)]
    Stopped(#[from] Stopped),
    /// The board has solutions, and more open squares than the complete search can hold.
    #[error("the board has far too many open squares to go through its solutions one by one")]
    TooOpen,
}

/// One solution, checked, or `None` if it is proved that there is none.
///
/// The answer depends on `board` and `seed` alone, never on the CPU or the number of threads.
///
/// ```
/// use queenside::budget::Budget;
/// use queenside::queens::{Board, Square, solve::solve};
///
/// let budget = Budget::single_threaded();
/// let corner = vec![Square { row: 0, col: 0 }];
/// assert_eq!(solve(&Board::new(6, corner.clone(), vec![])?, 0, &budget)?, None);
/// assert!(solve(&Board::new(600, corner, vec![])?, 0, &budget)?.is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(board: &Board, seed: u64, budget: &Budget) -> Result<Option<Vec<u32>>, Stopped> {
    fill(&Reduced::new(board), seed, budget)
}

/// The most bytes that any one call or object of this module takes for `board`.
pub fn memory_needed(board: &Board, threads: usize) -> usize {
    let (n, missing) = (board.n(), board.free_rows() as usize);
    // Two reduced boards, and the sets that number a cover's lines or check a solution.
    let line_sets = 7 * LineSet::bytes(n);
    line_sets + local::memory_needed(n, missing) + complete::memory_needed(board, threads)
}

/// [`solve`], for a board with queens added.
pub fn fill(reduced: &Reduced, seed: u64, budget: &Budget) -> Result<Option<Vec<u32>>, Stopped> {
    let solution = search_in_rounds(reduced, &mut Rng::with_seed(seed), budget)?;
    let sound = solution.as_ref().is_none_or(|solution| reduced.board().admits(solution));
    assert!(sound, "the search returned a board that is not a solution");
    Ok(solution)
}

/// The complete search over the whole board, or `None` if the board plainly has no solution.
pub fn whole_search(reduced: &Reduced, budget: &Budget) -> Result<Option<Search>, Unfinished> {
    match Cover::whole(reduced, budget)? {
        Some(cover) => Ok(Search::new(cover, 0)),
        None if fill(reduced, 0, budget)?.is_none() => Ok(None),
        None => Err(Unfinished::TooOpen),
    }
}

fn search_in_rounds(
    reduced: &Reduced,
    rng: &mut Rng,
    budget: &Budget,
) -> Result<Option<Vec<u32>>, Stopped> {
    let mut core = Core::default();
    let mut wanted = crowded_lines(reduced);
    let tight = reduced.missing() <= FEW_MISSING || wanted.len() >= reduced.missing();
    let whole_board_round = if tight { 0 } else { LOCAL_ROUNDS };
    let mut round = 0;
    loop {
        if round == whole_board_round
            && let Some(cover) = Cover::whole(reduced, budget)?
        {
            return Ok(queens_for(cover, rng, budget)?.map(|queens| reduced.columns_with(queens)));
        }
        round += 1;
        core.grow(reduced, &wanted, budget)?;
        let Some(pinned) = core.queens(reduced, rng, budget)? else { return Ok(None) };
        let rest = if pinned.is_empty() { reduced } else { &reduced.clone().with(pinned) };
        match local_search(rest, PATIENCE * round, rng, budget)? {
            Local::Solved(solution) => return Ok(Some(solution)),
            Local::Stuck(lines) => wanted = lines,
        }
        wanted.truncate(STUCK_LINES);
    }
}

fn queens_for(
    cover: Cover,
    rng: &mut Rng,
    budget: &Budget,
) -> Result<Option<Vec<Square>>, Stopped> {
    Search::new(cover, rng.u64(..)).map_or(Ok(None), |mut search| search.find(budget))
}

/// The free rows and columns that are at least half blocked.
///
/// When blocked squares confine some rows to fewer columns, either those rows are among these
/// lines, or all the other columns are.
fn crowded_lines(reduced: &Reduced) -> Vec<u32> {
    let (n, blocked) = (reduced.board().n(), reduced.board().blocked());
    let half = reduced.missing().div_ceil(2).max(1);
    if blocked.len() < half {
        return Vec::new();
    }
    let mut blocks_on = vec![0_u32; 2 * n as usize];
    for lines in blocked.iter().map(|square| [square.row, n + square.col]) {
        if !lines.iter().any(|&line| reduced.taken().contains(line)) {
            lines.iter().for_each(|&line| blocks_on[line as usize] += 1);
        }
    }
    (0..2 * n).filter(|&line| blocks_on[line as usize] as usize >= half).collect()
}

/// The rows and columns that the complete search fills.
#[derive(Default)]
struct Core {
    /// In ascending order.
    lines: Vec<u32>,
    squares: usize,
}

impl Core {
    /// Adds as many of `wanted` as the complete search can hold, the tightest first.
    fn grow(&mut self, reduced: &Reduced, wanted: &[u32], budget: &Budget) -> Result<(), Stopped> {
        if wanted.is_empty() {
            return Ok(());
        }
        let (rows, columns) = (reduced.free_rows(), reduced.free_columns());
        let room = max_squares(reduced.board());
        let mut sized = Vec::with_capacity(wanted.len());
        for &line in wanted {
            budget.check()?;
            let others = if line < reduced.board().n() { &columns } else { &rows };
            sized.push((reduced.open_along(line, others).take(room + 1).count(), line));
        }
        sized.sort_unstable();
        for (squares, line) in sized {
            if self.squares + squares <= room {
                self.squares += squares;
                self.lines.push(line);
            }
        }
        self.lines.sort_unstable();
        Ok(())
    }

    /// Queens that fill every line of the core, if there are such.
    fn queens(
        &self,
        reduced: &Reduced,
        rng: &mut Rng,
        budget: &Budget,
    ) -> Result<Option<Vec<Square>>, Stopped> {
        if self.lines.is_empty() {
            return Ok(Some(Vec::new()));
        }
        let cover = Cover::of_lines(reduced, &self.lines, budget)?;
        queens_for(cover.expect("the core grows only while it fits"), rng, budget)
    }
}
