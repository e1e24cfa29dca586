//! A Markov chain that spends equally long on every solution.
//!
//! Each free row has a queen, on a free column of her own. A step offers to swap two queens'
//! columns, and Metropolis's rule accepts it, with the pairs that share a diagonal as the energy.
//! Solutions all have energy 0, and so the same weight.
//!
//! The chain's clock runs only while it is on a solution. That leaves a chain on the solutions
//! alone, whose limit is uniform, and which can be read at any time that was fixed beforehand.

use crate::budget::{Budget, Stopped};
use crate::queens::solve::find;
use crate::queens::{Board, SearchError, Square, squares_of};
use crate::random::Rng;

/// Steps between two looks at the budget.
const STEPS_PER_CHECK: u64 = 1 << 14;

/// An offer that adds a clash is accepted with this chance, over the number of queens. More would
/// leave the chain seldom on a solution, and less would seldom let it cross between two.
const HEAT: f64 = 0.4;

/// An offer that adds this many clashes has next to no chance, and is never accepted.
const MAX_RISE: usize = 7;

pub struct Chain<'a> {
    board: &'a Board,
    /// The queens that are not fixed.
    queens: Vec<Square>,
    /// The queens on each rising diagonal, and then on each falling one.
    diagonals: Vec<u8>,
    /// The pairs of queens that share a diagonal.
    clashes: i32,
    /// For each rise in clashes, how many of 2^64 such offers are accepted.
    acceptance: [u64; MAX_RISE + 1],
    rng: Rng,
    steps: u64,
}

impl<'a> Chain<'a> {
    /// A chain that starts on a solution that `seed` picks. The board must have one.
    pub fn new(board: &'a Board, seed: u64, budget: &Budget) -> Result<Self, SearchError> {
        let mut rng = Rng::with_seed(seed);
        let solution = find(board, rng.u64(), budget)?.expect("the board has a solution");
        let all = squares_of(&solution);
        let mut queens = Vec::with_capacity(board.free_rows() as usize);
        queens.extend(all.clone().filter(|queen| board.fixed_in(queen.row).is_none()));
        let mut acceptance = [0; MAX_RISE + 1];
        acceptance[0] = u64::MAX;
        for rise in 1..MAX_RISE {
            acceptance[rise] = (acceptance[rise - 1] as f64 * HEAT / queens.len() as f64) as u64;
        }
        let diagonals = vec![0; 4 * solution.len()];
        let mut chain = Self { board, queens, diagonals, clashes: 0, acceptance, rng, steps: 0 };
        all.for_each(|queen| chain.put(queen));
        Ok(chain)
    }

    /// The memory that a chain on `board` takes.
    pub fn bytes(board: &Board) -> usize {
        board.free_rows() as usize * size_of::<Square>()
            + board.n() as usize * (4 + size_of::<u32>())
    }

    /// The queens that are not fixed, by row.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// The solution that the chain is on, checked.
    pub fn into_solution(self, budget: &Budget) -> Result<Vec<u32>, SearchError> {
        let mut solution = vec![0; self.board.n() as usize];
        for queen in self.board.fixed().iter().chain(&self.queens) {
            solution[queen.row as usize] = queen.col;
        }
        assert!(self.board.admits(&solution, budget)?, "the chain was read off a solution");
        Ok(solution)
    }

    /// Runs on until as many steps as there are free queens have ended on a solution.
    ///
    /// Returns `false` if the chain's steps come to `max_steps` first.
    pub fn sweep(&mut self, max_steps: u64, budget: &Budget) -> Result<bool, Stopped> {
        let mut ticks = self.queens.len();
        while ticks > 0 && self.steps < max_steps {
            self.step();
            ticks -= usize::from(self.clashes == 0);
            self.steps += 1;
            if self.steps.is_multiple_of(STEPS_PER_CHECK) {
                budget.check()?;
            }
        }
        Ok(ticks == 0)
    }

    #[inline]
    fn step(&mut self) {
        // The offer need only be as likely as the one that undoes it, and that is the same one.
        let (draw, len) = (self.rng.u64(), self.queens.len() as u64);
        let [a, b] = [draw >> 32, draw & 0xffff_ffff].map(|half| ((half * len) >> 32) as usize);
        let old = [self.queens[a], self.queens[b]];
        let new = [Square { col: old[1].col, ..old[0] }, Square { col: old[0].col, ..old[1] }];
        // Each of the two queens counts herself on both old diagonals. If they attack each other
        // they still will, but that pair is counted twice on the old diagonals and not on the new.
        let is_pair = old[0].row.abs_diff(old[1].row) == old[0].col.abs_diff(old[1].col);
        let rise = self.crowd(new) - (self.crowd(old) - 4) + 2 * i32::from(is_pair);
        let chance = self.acceptance[rise.clamp(0, MAX_RISE as i32) as usize];
        if self.rng.u64() < chance && a != b && !new.iter().any(|&it| self.board.is_blocked(it)) {
            for queen in old {
                self.diagonals_of(queen).into_iter().for_each(|line| self.diagonals[line] -= 1);
            }
            new.into_iter().for_each(|queen| self.put(queen));
            [self.queens[a], self.queens[b]] = new;
            self.clashes += rise;
        }
    }

    /// The queens on the diagonals of each of `squares`, added up.
    #[inline]
    fn crowd(&self, squares: [Square; 2]) -> i32 {
        let lines = squares.map(|square| self.diagonals_of(square));
        lines.as_flattened().iter().map(|&line| i32::from(self.diagonals[line])).sum()
    }

    fn put(&mut self, queen: Square) {
        self.diagonals_of(queen).into_iter().for_each(|line| self.diagonals[line] += 1);
    }

    #[inline]
    fn diagonals_of(&self, Square { row, col }: Square) -> [usize; 2] {
        [row + col, 3 * self.board.n() + row - col].map(|line| line as usize)
    }
}
