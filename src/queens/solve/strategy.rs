//! The choice between the complete search and the local one.
//!
//! A small or crowded board goes straight to the complete search. On any other, the complete
//! search takes only the *core*: the few rows and columns with little choice. If those cannot all
//! be filled, nor can the board. If they can, local search fills the rest. When that has failed a
//! few times, the complete search takes the whole board; or, if the board is too large, the lines
//! on which local search gets stuck join the core, round after round.

use std::borrow::Cow;
use std::ops::ControlFlow::{self, Break, Continue};

use fastrand::Rng;
use fearless_simd::Level;

use super::complete::{self, Cover, Outcome, Search};
use super::core_lines::{Core, crowded_lines};
use super::forced::make_forced_moves;
use super::local::{self, Local, local_search};
use super::reduced::Reduced;
use crate::budget::{Budget, Stopped};
use crate::queens::lines::LineSet;
use crate::queens::{Board, Square};

/// Up to this many missing queens, local search has too little room to be worth a try.
const FEW_MISSING: usize = 32;

/// Rounds of local search before the complete search takes the whole board.
const QUICK_ROUNDS: usize = 3;

/// Fruitless trades that local search may make in its first round. Each round adds as many.
const PATIENCE: usize = 1 << 13;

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
/// let (level, budget) = (fearless_simd::Level::new(), Budget::single_threaded());
/// let corner = vec![Square { row: 0, col: 0 }];
/// assert_eq!(solve(&Board::new(6, corner.clone(), vec![])?, 0, level, &budget)?, None);
/// assert!(solve(&Board::new(600, corner, vec![])?, 0, level, &budget)?.is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(
    board: &Board,
    seed: u64,
    level: Level,
    budget: &Budget,
) -> Result<Option<Vec<u32>>, Stopped> {
    fill(Reduced::new(board), seed, level, budget)
}

/// The most bytes that [`solve`], or either list of solutions, takes for `board`.
pub fn memory_needed(board: &Board, threads: usize) -> usize {
    let (n, missing) = (board.n() as usize, board.free_rows() as usize);
    let constraints = board.fixed().len() + board.blocked().len();
    // Two reduced boards, and the sets that number a cover's lines or check a solution.
    let line_sets = 7 * LineSet::bytes(board.n());
    // Forced queens, and the counts that find crowded lines, come only with many constraints.
    let is_crowded = missing / 4 <= constraints;
    let preparation = if is_crowded { size_of::<Square>() * (n + 2 * missing) } else { 0 };
    let searches = local::memory_needed(board).max(complete::memory_needed(board, threads));
    n * size_of::<u32>() + line_sets + preparation + searches
}

/// [`solve`], for a board with queens added.
pub fn fill(
    reduced: Reduced,
    seed: u64,
    level: Level,
    budget: &Budget,
) -> Result<Option<Vec<u32>>, Stopped> {
    let board = reduced.board();
    let solution =
        Solver { rng: Rng::with_seed(seed), patience: 0, level, budget }.fill(reduced)?;
    let sound = solution.as_ref().map_or(Ok(true), |cols| board.admits(cols, budget))?;
    assert!(sound, "the search returned a board that is not a solution");
    Ok(solution)
}

/// The complete search over the whole board, or `None` if the board plainly has no solution.
pub fn whole_search(
    board: &Board,
    level: Level,
    budget: &Budget,
) -> Result<Option<Search>, Unfinished> {
    let reduced = Reduced::new(board);
    match Cover::whole(&reduced, budget)? {
        Some(cover) => Ok(Search::new(cover, 0, level)),
        None if fill(reduced, 0, level, budget)?.is_none() => Ok(None),
        None => Err(Unfinished::TooOpen),
    }
}

struct Solver<'a> {
    rng: Rng,
    patience: usize,
    level: Level,
    budget: &'a Budget,
}

impl Solver<'_> {
    fn fill(&mut self, mut reduced: Reduced) -> Result<Option<Vec<u32>>, Stopped> {
        let budget = self.budget;
        if may_have_forced_moves(&reduced) && !make_forced_moves(&mut reduced, budget)? {
            return Ok(None);
        }
        let crowded = crowded_lines(&reduced);
        let tight = reduced.missing() <= FEW_MISSING || crowded.len() >= reduced.missing();
        let mut core = Core::default();
        if !tight {
            core.grow(&reduced, &crowded, budget)?;
            for _ in 0..QUICK_ROUNDS {
                if let Break(answer) = self.round(&reduced, &core, Search::short_run)? {
                    return Ok(answer);
                }
            }
        }
        if let Some(cover) = Cover::whole(&reduced, budget)? {
            let Some(mut search) = self.search(cover) else { return Ok(None) };
            return Ok(search.find(budget)?.map(|queens| reduced.columns_with(queens)));
        }
        let mut wanted = if tight { crowded } else { Vec::new() };
        loop {
            core.grow(&reduced, &wanted, budget)?;
            match self.round(&reduced, &core, |search, budget| Ok(search.find(budget)?.into()))? {
                Break(answer) => return Ok(answer),
                Continue(stuck) => wanted = stuck,
            }
        }
    }

    /// Fills the core by `complete`, and the rest by local search.
    ///
    /// Breaks with the answer, or continues with some lines that were left empty.
    fn round(
        &mut self,
        reduced: &Reduced,
        core: &Core,
        complete: fn(&mut Search, &Budget) -> Result<Outcome, Stopped>,
    ) -> Result<ControlFlow<Option<Vec<u32>>, Vec<u32>>, Stopped> {
        let mut rest = Cow::Borrowed(reduced);
        if let Some(cover) = core.cover(reduced, self.budget)? {
            let Some(mut search) = self.search(cover) else { return Ok(Break(None)) };
            match complete(&mut search, self.budget)? {
                Outcome::Solved(queens) => queens.into_iter().for_each(|it| rest.to_mut().add(it)),
                Outcome::Refuted => return Ok(Break(None)),
                Outcome::Undecided => return Ok(Continue(Vec::new())),
            }
        }
        self.patience += PATIENCE;
        Ok(match local_search(&rest, self.patience, &mut self.rng, self.budget)? {
            Local::Solved(solution) => Break(Some(solution)),
            Local::Stuck(lines) => Continue(lines),
        })
    }

    fn search(&mut self, cover: Cover) -> Option<Search> {
        Search::new(cover, self.rng.u64(..), self.level)
    }
}

/// Whether a large board's fixed queens could close half of a line. Only then can a line that is
/// not crowded be down to one square.
fn may_have_forced_moves(reduced: &Reduced) -> bool {
    // A queen attacks at most two of the squares of a free line.
    let closed = 2 * reduced.board().fixed().len();
    reduced.missing() > FEW_MISSING && closed >= reduced.missing() / 2
}
