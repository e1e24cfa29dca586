//! One pass over a query's solutions: the offset, the limit and the chunks.

use std::time::{Duration, Instant};

use fearless_simd::Level;

use super::format::ALWAYS_WRITTEN;
use super::ordered::READY_BYTES;
use super::source::{self, Source};
use super::{Format, Query, Start};
use crate::budget::{Budget, Stopped};
use crate::queens::SearchError;
use crate::queens::frontier::{self, SCRATCH_BYTES};
use crate::queens::solve::{self, Unfinished};

/// A chunk ends at this size, or with the solution that passes it.
const CHUNK_BYTES: usize = 256 * 1024;

/// A chunk that has a solution starts no more searches after this time.
const CHUNK_TIME: Duration = Duration::from_millis(2);

/// A search that is under way gets this long before such a chunk leaves without its result.
const HOLD_BACK: Duration = Duration::from_millis(15);

/// How far a listing has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// There may be more to list.
    Ongoing,
    /// The limit is reached. In [`Format::Json`], more solutions are known to remain.
    Limit,
    /// No solution remains.
    Complete,
    /// The time for one solution ran out. The rest of the list starts further on than it did.
    TimedOut,
}

/// An upper bound on the bytes that a listing and `chunks` of its chunks hold.
///
/// Kernels on borrowed cores are left out: their memory goes with the cores, not with the listings.
pub fn memory_needed(query: &Query, format: Format, chunks: usize, threads: usize) -> usize {
    let n = query.board.n() as usize;
    let search = match query.start {
        Start::Lex { .. } if frontier::suits(&query.board) => READY_BYTES + SCRATCH_BYTES,
        Start::Lex { .. } => solve::memory_needed(&query.board, threads) + 3 * n * size_of::<u32>(),
        Start::Random { .. } => solve::memory_needed(&query.board, threads),
    };
    let filter = usize::from(query.unique) * n * size_of::<u32>();
    let chunks = chunks.min(query.limit.map_or(usize::MAX, |limit| limit as usize));
    search + filter + chunks * (CHUNK_BYTES + format.width(n))
}

/// The solutions of a query, as text.
///
/// ```
/// use queenside::budget::Budget;
/// use queenside::queens::Board;
/// use queenside::queens::list::{Format, Listing, Progress, Query, Start};
///
/// let board = Board::empty(4)?.into();
/// let start = Start::Lex { after: Vec::new() };
/// let query = Query { board, start, offset: 0, unique: false, limit: None };
/// let mut listing = Listing::new(query, Format::Ndjson, fearless_simd::Level::new());
/// let mut text = Vec::new();
/// while listing.advance(&mut text, &Budget::single_threaded())? == Progress::Ongoing {}
/// assert_eq!(text, b"[1,3,0,2]\n[2,0,3,1]\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Listing {
    /// Its `offset` counts down as solutions are passed over.
    query: Query,
    format: Format,
    level: Level,
    source: Box<dyn Source>,
    returned: u64,
    /// The source's position at the limit, from before it looked for one solution more.
    page_end: Option<(Start, u64)>,
}

impl Listing {
    /// Sets a listing up; the searching is done in [`Listing::advance`].
    pub fn new(query: Query, format: Format, level: Level) -> Self {
        Self {
            source: source::open(&query, level),
            query,
            format,
            level,
            returned: 0,
            page_end: None,
        }
    }

    /// Sets a listing up; the searching is done in [`Listing::next_chunk`].
    pub fn open(query: Query, format: Format) -> Self {
        Self::new(query, format, Level::new())
    }

    /// Appends one chunk of solutions to `out`, searching up to `timeout` for the first.
    pub fn next_chunk(
        &mut self,
        out: &mut Vec<u8>,
        timeout: Duration,
        budget: &Budget,
    ) -> Result<Progress, SearchError> {
        match self.advance(out, &budget.within(timeout)) {
            Err(Unfinished::Stopped(Stopped::OutOfTime)) => Ok(Progress::TimedOut),
            outcome => Ok(outcome?),
        }
    }

    /// Frees the search's memory. The next chunk sets the search up again.
    pub fn shed(&mut self) {
        self.query = self.query_from(self.source.position());
        self.source = source::open(&self.query, self.level);
    }

    /// How many solutions have been written.
    pub fn returned(&self) -> u64 {
        self.returned
    }

    /// The query that continues behind the last solution written, with the same limit.
    pub fn rest(&self) -> Query {
        self.query_from(self.page_end.clone().unwrap_or_else(|| self.source.position()))
    }

    fn query_from(&self, (start, passed): (Start, u64)) -> Query {
        Query { start, offset: self.query.offset + passed, ..self.query.clone() }
    }

    /// Appends one chunk of solutions to `out`.
    ///
    /// It searches until it has some or the listing ends, and then goes on for a few
    /// milliseconds at most. After an error nothing has been written, and it may be called again.
    pub fn advance(&mut self, out: &mut Vec<u8>, budget: &Budget) -> Result<Progress, Unfinished> {
        let (started, start) = (Instant::now(), out.len());
        let mut progress = Progress::Ongoing;
        while progress == Progress::Ongoing && out.len() == start {
            progress = self.step(out, CHUNK_BYTES, budget)?;
        }
        let budget = budget.within(HOLD_BACK);
        while progress == Progress::Ongoing {
            let room = CHUNK_BYTES.saturating_sub(out.len() - start);
            let is_due = room == 0 || started.elapsed() >= CHUNK_TIME;
            if is_due && self.wanted() > 0 {
                break;
            }
            // An error that lasts comes up again in the next call.
            let Ok(further) = self.step(out, room, &budget) else { break };
            progress = further;
        }
        Ok(progress)
    }

    fn wanted(&self) -> u64 {
        self.query.limit.unwrap_or(u64::MAX) - self.returned
    }

    /// Asks the source once, for about `room` bytes of solutions.
    fn step(
        &mut self,
        out: &mut Vec<u8>,
        room: usize,
        budget: &Budget,
    ) -> Result<Progress, Unfinished> {
        if self.wanted() == 0 {
            return self.look_past_limit(budget);
        }
        budget.check()?;
        let n = self.query.board.n() as usize;
        if self.query.offset > 0 {
            self.source.leap(&mut self.query.offset, budget)?;
        }
        let wanted = match self.query.offset {
            0 => self.wanted().min(room.div_ceil(self.format.width(n)) as u64),
            offset => offset,
        };
        let before = (n > ALWAYS_WRITTEN).then(|| self.source.position());
        let Some(solutions) = self.source.fetch(wanted, budget)? else {
            return Ok(Progress::Complete);
        };
        let count = solutions.count(n);
        if self.query.offset > 0 {
            self.query.offset -= count;
        } else if count > 0 {
            let start = out.len();
            if let Err(cancelled) = self.format.write(solutions, n, self.level, out, budget) {
                // The solution is still to come, so the source goes back to where it was.
                out.truncate(start);
                self.query = self.query_from(before.expect("only a long solution is cancelled"));
                self.source = source::open(&self.query, self.level);
                return Err(cancelled.into());
            }
            if self.format == Format::Json && self.returned == 0 {
                out.remove(start);
            }
            self.returned += count;
        }
        Ok(Progress::Ongoing)
    }

    /// Finds out whether the last solution wanted was the last of all. Only JSON can say so.
    fn look_past_limit(&mut self, budget: &Budget) -> Result<Progress, Unfinished> {
        self.page_end.get_or_insert_with(|| self.source.position());
        let Query { board, start, .. } = &self.query;
        let is_random = matches!(start, Start::Random { .. });
        let is_inexhaustible = is_random && board.is_plain() && board.n() > frontier::MAX_N;
        if self.format != Format::Json || is_inexhaustible {
            return Ok(Progress::Limit);
        }
        budget.check()?;
        Ok(match self.source.fetch(1, budget)? {
            None => Progress::Complete,
            Some(solutions) if solutions.count(board.n() as usize) > 0 => Progress::Limit,
            Some(_) => Progress::Ongoing,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::queens::Board;
    use crate::queens::list::source::Solutions;

    /// Cancels the budget between finding a solution and writing it.
    struct Cancelling(Box<dyn Source>);

    impl Source for Cancelling {
        fn fetch(&mut self, n: u64, budget: &Budget) -> Result<Option<Solutions<'_>>, Unfinished> {
            self.0.fetch(n, budget).inspect(|_| budget.cancel())
        }

        fn position(&self) -> (Start, u64) {
            self.0.position()
        }
    }

    #[test]
    fn a_long_solution_that_is_cancelled_half_written_is_not_lost() {
        let board = Board::empty(ALWAYS_WRITTEN as u32 + 1).unwrap().into();
        let start = Start::Random { seed: 1, cursor: Default::default() };
        let query = Query { board, start, offset: 0, unique: false, limit: Some(1) };
        let open = |query| Listing::new(query, Format::Json, Level::new());
        let first = |mut listing: Listing| {
            let mut out = Vec::new();
            listing.advance(&mut out, &Budget::single_threaded()).unwrap();
            out
        };
        let (mut cancelled, mut out) = (open(query.clone()), Vec::new());
        cancelled.source = Box::new(Cancelling(cancelled.source));
        let outcome = cancelled.advance(&mut out, &Budget::single_threaded());
        assert_eq!((outcome, out.len()), (Err(Stopped::Cancelled.into()), 0));

        let expected = first(open(query));
        assert!(first(open(cancelled.rest())) == expected);
        assert!(first(cancelled) == expected);
    }
}
