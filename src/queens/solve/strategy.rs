//! The choice between the complete search and the local one.
//!
//! A small or crowded board goes straight to the complete search. On any other, the complete
//! search takes only the *core*: the few rows and columns with little choice. If those cannot all
//! be filled, nor can the board. If they can, local search fills the rest. When that has failed a
//! few times, the complete search takes the whole board; or, if the board is too large, the lines
//! on which local search gets stuck join the core, round after round.

use std::borrow::Cow;
use std::ops::ControlFlow::{self, Break, Continue};

use super::complete::{Backtracker, Cover, Outcome};
use super::core_lines::{Core, crowded_lines};
use super::forced::make_forced_moves;
use super::local::{Local, local_search};
use super::reduced::Reduced;
use crate::budget::{Budget, Stopped};
use crate::queens::lines::LineSet;
use crate::queens::memory::reserve;
use crate::queens::{Board, SearchError};
use crate::random::Rng;

/// Up to this many missing queens, local search has too little room to be worth a try.
const FEW_MISSING: usize = 32;

/// Rounds of local search before the complete search takes the whole board.
const QUICK_ROUNDS: usize = 3;

/// Fruitless trades that local search may make in its first round. Each round adds as many.
const PATIENCE: usize = 1 << 13;

/// One solution of a board with queens added, checked, or `None` if it is proved that there is none.
pub fn fill(reduced: Reduced, seed: u64, budget: &Budget) -> Result<Option<Vec<u32>>, SearchError> {
    let board = reduced.board();
    let _memory = reserve(linear_bytes(board), budget)?;
    let solution = Solver { rng: Rng::with_seed(seed), patience: 0, budget }.fill(reduced)?;
    checked(solution, board, budget)
}

/// Passes `solution` on, once it is seen to be one.
pub fn checked(
    solution: Option<Vec<u32>>,
    board: &Board,
    budget: &Budget,
) -> Result<Option<Vec<u32>>, SearchError> {
    let sound = solution.as_ref().map_or(Ok(true), |cols| board.admits(cols, budget))?;
    assert!(sound, "the search returned a board that is not a solution");
    Ok(solution)
}

/// The memory that [`fill`] takes, beside what each of the two searches reserves for itself.
fn linear_bytes(board: &Board) -> usize {
    let (n, missing) = (board.n() as usize, board.free_rows() as usize);
    let solution = n * size_of::<u32>();
    // Local search has a set of lines, and afterwards so has the check of its solution.
    let lines = Reduced::bytes(board.n()) + LineSet::bytes(board.n());
    let constraints = board.fixed().len() + board.blocked().len();
    // Only many constraints bring a core: a second reduced board, and the sets that number its lines.
    // They also bring two counts for each row, a list of free lines, and forced queens.
    let core = 2 * Reduced::bytes(board.n()) + (2 * n + 4 * missing) * size_of::<u32>();
    solution + lines + if constraints >= missing / 4 { core } else { 0 }
}

/// The complete search over the whole board, or `None` if the board plainly has no solution.
pub fn whole_search(board: &Board, budget: &Budget) -> Result<Option<Backtracker>, SearchError> {
    let reduced = Reduced::new(board);
    match Cover::whole(&reduced, budget)? {
        Some(cover) => Ok(Backtracker::new(cover, 0)),
        None if fill(reduced, 0, budget)?.is_none() => Ok(None),
        None => Err(SearchError::TooOpen),
    }
}

struct Solver<'a> {
    rng: Rng,
    patience: usize,
    budget: &'a Budget,
}

impl Solver<'_> {
    fn fill(&mut self, mut reduced: Reduced) -> Result<Option<Vec<u32>>, SearchError> {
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
                if let Break(answer) = self.round(&reduced, &core, Backtracker::short_run)? {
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
        complete: fn(&mut Backtracker, &Budget) -> Result<Outcome, Stopped>,
    ) -> Result<ControlFlow<Option<Vec<u32>>, Vec<u32>>, SearchError> {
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

    fn search(&mut self, cover: Cover) -> Option<Backtracker> {
        Backtracker::new(cover, self.rng.u64())
    }
}

/// Whether a large board's fixed queens could close half of a line. Only then can a line that is
/// not crowded be down to one square.
fn may_have_forced_moves(reduced: &Reduced) -> bool {
    // A queen attacks at most two of the squares of a free line.
    let closed = 2 * reduced.board().fixed().len();
    reduced.missing() > FEW_MISSING && closed >= reduced.missing() / 2
}
