//! Where a listing's solutions come from.

use super::Start;
use crate::budget::Budget;
use crate::queens::SearchError;
use crate::queens::frontier::has_smaller_image;
use crate::queens::memory::reserve;
use crate::queens::solve::{LexSolutions, RandomSolutions};

/// Some solutions, in order, each as the column of every row's queen.
#[derive(Clone, Copy, Debug)]
pub enum Solutions<'a> {
    /// Any number of a small board's, one after the other.
    Many(&'a [u8]),
    /// One, of a board of any size.
    One(&'a [u32]),
}

impl Solutions<'_> {
    /// How many they are, on a board of `n` rows.
    pub fn count(self, n: u32) -> usize {
        match self {
            Self::Many(all) => all.len() / n as usize,
            Self::One(_) => 1,
        }
    }
}

/// A resumable search. After an error it is still valid, and can be asked again.
pub(super) trait Source: Send {
    /// Up to `wanted` more solutions, and perhaps none yet. `None` once there are no more.
    fn fetch(
        &mut self,
        wanted: usize,
        budget: &Budget,
    ) -> Result<Option<Solutions<'_>>, SearchError>;

    /// Passes over as many of `offset` solutions as it can without making them, and deducts those.
    fn leap(&mut self, _offset: &mut u64, _budget: &Budget) -> Result<(), SearchError> {
        Ok(())
    }

    /// Where a new source would take over.
    fn position(&self) -> Start;
}

impl Source for LexSolutions {
    fn fetch(&mut self, _: usize, budget: &Budget) -> Result<Option<Solutions<'_>>, SearchError> {
        Ok(self.next(budget)?.map(Solutions::One))
    }

    fn leap(&mut self, offset: &mut u64, budget: &Budget) -> Result<(), SearchError> {
        self.skip(offset, budget)
    }

    fn position(&self) -> Start {
        Start::Lex { after: self.after() }
    }
}

impl Source for RandomSolutions {
    fn fetch(&mut self, _: usize, budget: &Budget) -> Result<Option<Solutions<'_>>, SearchError> {
        Ok(self.next(budget)?.map(Solutions::One))
    }

    fn position(&self) -> Start {
        Start::Random { seed: self.seed(), cursor: self.cursor() }
    }
}

/// The smallest images among the solutions of a source that finds one at a time.
pub(super) struct SmallestImages {
    pub source: Box<dyn Source>,
    pub n: u32,
}

impl Source for SmallestImages {
    fn fetch(&mut self, _: usize, budget: &Budget) -> Result<Option<Solutions<'_>>, SearchError> {
        // From the middle of the first row on, every solution has a smaller mirror image.
        if let Start::Lex { after } = self.position()
            && let Some(col) = after.first()
            && 2 * (col + u32::from(after.len() == 1)) >= self.n
        {
            return Ok(None);
        }
        let _rows = reserve(self.n as usize * size_of::<u32>(), budget)?;
        Ok(self.source.fetch(1, budget)?.map(|found| match found {
            Solutions::One(cols) if !has_smaller_image(cols, &mut vec![0; cols.len()]) => found,
            _ => Solutions::Many(&[]),
        }))
    }

    fn position(&self) -> Start {
        self.source.position()
    }
}
