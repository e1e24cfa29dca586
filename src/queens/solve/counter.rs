//! Counting the completions of a board of any size.

use super::complete::{Backtracker, Effort, Found, Halt};
use super::reduced::Reduced;
use super::strategy::whole_search;
use crate::budget::{Budget, Stopped};
use crate::queens::counter::Counter;
use crate::queens::enumerator::Enumerator;
use crate::queens::{Board, SearchError, Square};

/// A search tree with no more leaves than this is one part: splitting it would cost more.
const SMALL_TREE: u64 = 1 << 14;

/// How many parts a larger tree has, roughly.
const PARTS: usize = 1 << 10;

/// Counts with the complete search, on the free rows and columns only.
pub struct CompletionCounter<'a> {
    board: &'a Board,
    /// `None` if the board plainly has no solution.
    search: Option<Backtracker>,
    /// The queens that each part starts from.
    parts: Vec<Vec<u32>>,
}

impl<'a> CompletionCounter<'a> {
    /// Splits the count of `board` into parts.
    pub fn new(board: &'a Board, budget: &Budget) -> Result<Self, SearchError> {
        let Some(search) = whole_search(board, budget)? else {
            return Ok(Self { board, search: None, parts: Vec::new() });
        };
        // Trials run on a copy, so that what they learn has no say in the numbering of parts.
        let mut trial = search.clone();
        let small = trial.explore(&mut Effort::new(SMALL_TREE, budget), &mut |_| Ok(()));
        let parts = if Halt::finished(small)? {
            vec![Vec::new()]
        } else if trial.find(budget)?.is_none() {
            // Looking for one solution has proofs that counting lacks.
            Vec::new()
        } else {
            search.clone().split(vec![Vec::new()], PARTS, budget)?
        };
        Ok(Self { board, search: Some(search), parts })
    }

    /// Counts the solutions of `part`, and shows each to `visit` with its rank.
    fn visit(
        &self,
        part: u64,
        search: &mut Option<Backtracker>,
        budget: &Budget,
        mut visit: impl FnMut(u64, Found) -> Result<(), Halt>,
    ) -> Result<u64, Stopped> {
        let Some(search) = search else { return Ok(0) };
        let mut count = 0;
        let explored = search.under(&self.parts[part as usize], |search| {
            search.explore(&mut Effort::new(u64::MAX, budget), &mut |found| {
                count += 1;
                visit(count - 1, found)
            })
        });
        Halt::finished(explored).map(|_| count)
    }
}

impl Counter for CompletionCounter<'_> {
    type Scratch = Option<Backtracker>;

    fn parts(&self) -> u64 {
        self.parts.len() as u64
    }

    fn scratch_bytes(&self) -> usize {
        self.search.as_ref().map_or(0, |search| search.position.cover().search_bytes())
    }

    fn scratch(&self) -> Self::Scratch {
        self.search.clone()
    }

    fn count_part(
        &self,
        part: u64,
        scratch: &mut Self::Scratch,
        budget: &Budget,
    ) -> Result<u64, Stopped> {
        self.visit(part, scratch, budget, |_, _| Ok(()))
    }

    fn forecast(&self, budget: &Budget) -> Result<Option<f64>, Stopped> {
        let split = self.search.as_ref().filter(|_| self.parts.len() > 1);
        split.map(|search| search.clone().forecast(budget)).transpose()
    }
}

impl Enumerator for CompletionCounter<'_> {
    fn tally_part(
        &self,
        part: u64,
        squares: &mut [u64],
        scratch: &mut Self::Scratch,
        budget: &Budget,
    ) -> Result<u64, Stopped> {
        let Some(search) = &self.search else { return Ok(0) };
        let cover = search.position.cover();
        // A solution names some squares twice, so each remembers the last one that counted it.
        let mut tallies = vec![(0, u64::MAX); cover.square_count()];
        let total = self.visit(part, scratch, budget, |rank, found| {
            found.queens().for_each(|id| {
                let (count, last) = &mut tallies[id as usize];
                *count += u64::from(std::mem::replace(last, rank) != rank);
            });
            Ok(())
        })?;
        let free = (0..).zip(tallies).map(|(id, (count, _))| (cover.square(id), count));
        let fixed = self.board.fixed().iter().map(|&queen| (queen, total));
        for (Square { row, col }, count) in free.chain(fixed) {
            squares[row as usize * self.board.n() as usize + col as usize] += count;
        }
        Ok(total)
    }

    fn select(
        &self,
        part: u64,
        mut ranks: &[u64],
        scratch: &mut Self::Scratch,
        budget: &Budget,
    ) -> Result<Vec<Vec<u32>>, Stopped> {
        // What a search has learnt changes its order, so each part gets a fresh one.
        *scratch = self.scratch();
        let mut solutions = Vec::new();
        self.visit(part, scratch, budget, |rank, found| {
            while let [wanted, rest @ ..] = ranks
                && *wanted == rank
            {
                let queens = found.queens().map(|id| found.position.cover().square(id));
                solutions.push(Reduced::new(self.board).columns_with(queens));
                ranks = rest;
            }
            if ranks.is_empty() { Err(Halt::Enough) } else { Ok(()) }
        })?;
        Ok(solutions)
    }
}
