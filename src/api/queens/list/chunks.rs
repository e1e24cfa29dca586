//! A listing's solutions as text, a chunk at a time, up to a limit.

use std::time::{Duration, Instant};

use super::format::{ALWAYS_WRITTEN, Format};
use crate::budget::{Budget, Stopped};
use crate::queens::SearchError;
use crate::queens::list::{Listing, Query};

/// A chunk ends at this size, or with the solution that passes it.
const CHUNK_BYTES: usize = 256 * 1024;

/// A chunk that has a solution starts no more searches after this time.
const CHUNK_TIME: Duration = Duration::from_millis(2);

/// A search that is under way gets this long before such a chunk leaves without its result.
const HOLD_BACK: Duration = Duration::from_millis(15);

/// Why no chunk follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    /// The limit is reached. If the format has a `next`, more solutions are known to remain.
    Limit,
    /// No solution remains.
    Complete,
}

pub(super) struct Chunks {
    /// As it was asked for.
    pub query: Query,
    pub limit: Option<u64>,
    pub format: Format,
    /// How many solutions have been written.
    pub returned: u64,
    listing: Listing,
    /// What remained at the limit, before the listing looked for one solution more.
    rest_at_limit: Option<Query>,
}

impl Chunks {
    pub fn new(query: Query, limit: Option<u64>, format: Format) -> Self {
        let listing = Listing::new(query.clone());
        Self { query, limit, format, returned: 0, listing, rest_at_limit: None }
    }

    /// The query that continues behind the last solution written.
    pub fn rest(&self) -> Query {
        self.rest_at_limit.clone().unwrap_or_else(|| self.listing.rest())
    }

    /// Whether [`Self::rest`] starts further on than the query did.
    pub fn has_advanced(&self) -> bool {
        self.returned > 0 || self.rest().start != self.query.start
    }

    /// Frees the search. The next chunk takes it up again.
    pub fn shed(&mut self) {
        self.listing = Listing::new(self.listing.rest());
    }

    /// The most that the next chunk can take.
    pub fn most_bytes(&self) -> usize {
        let width = self.format.width(self.query.board.n());
        self.wanted(CHUNK_BYTES) * width
    }

    /// Appends one chunk to `out`, and says if it is the last.
    ///
    /// It searches until it has some solutions or the listing ends, and then goes on for a few
    /// milliseconds at most. After an error nothing has been written, and it may be called again.
    pub fn next(&mut self, out: &mut Vec<u8>, budget: &Budget) -> Result<Option<End>, SearchError> {
        let (started, start) = (Instant::now(), out.len());
        let mut end = None;
        while end.is_none() && out.len() == start {
            end = self.step(out, CHUNK_BYTES, budget)?;
        }
        let budget = budget.within(HOLD_BACK);
        while end.is_none() {
            let room = CHUNK_BYTES.saturating_sub(out.len() - start);
            let is_due = room == 0 || started.elapsed() >= CHUNK_TIME;
            if is_due && !self.is_at_limit() {
                break;
            }
            // An error that lasts comes up again in the next call.
            let Ok(further) = self.step(out, room, &budget) else { break };
            end = further;
        }
        Ok(end)
    }

    fn is_at_limit(&self) -> bool {
        self.limit == Some(self.returned)
    }

    /// How many solutions would fill `room` bytes, or reach the limit.
    fn wanted(&self, room: usize) -> usize {
        let filling = room.div_ceil(self.format.width(self.query.board.n())) as u64;
        self.limit.map_or(filling, |limit| filling.min(limit - self.returned)) as usize
    }

    /// Asks the listing once, for about `room` bytes of solutions.
    fn step(
        &mut self,
        out: &mut Vec<u8>,
        room: usize,
        budget: &Budget,
    ) -> Result<Option<End>, SearchError> {
        if self.is_at_limit() {
            return self.look_past_limit(budget);
        }
        let (n, start) = (self.query.board.n(), out.len());
        let before = (n as usize > ALWAYS_WRITTEN).then(|| self.listing.rest());
        let Some(solutions) = self.listing.fetch(self.wanted(room), budget)? else {
            return Ok(Some(End::Complete));
        };
        let count = solutions.count(n);
        if self.format.write(solutions, n, out, budget).is_err() {
            // The solution is still to come, so the listing goes back to where it was.
            out.truncate(start);
            self.listing = Listing::new(before.expect("only a long solution is cancelled"));
            return Err(Stopped::Cancelled.into());
        }
        self.returned += count as u64;
        Ok(None)
    }

    /// Finds out whether the last solution wanted was the last of all, if the format can say so.
    fn look_past_limit(&mut self, budget: &Budget) -> Result<Option<End>, SearchError> {
        if !self.format.has_next() || self.query.is_inexhaustible() {
            return Ok(Some(End::Limit));
        }
        self.rest_at_limit.get_or_insert_with(|| self.listing.rest());
        Ok(match self.listing.fetch(1, budget)? {
            None => Some(End::Complete),
            Some(solutions) => (solutions.count(self.query.board.n()) > 0).then_some(End::Limit),
        })
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::budget::{Reservation, Shortage, Supervisor};
    use crate::queens::Board;
    use crate::queens::list::{Cursor, Start};

    const N: usize = ALWAYS_WRITTEN + 1;

    /// Cancels a budget between finding a solution and writing it, which is when it is reserved.
    #[derive(Debug)]
    struct CancelOnceFound(Budget);

    impl Supervisor for CancelOnceFound {
        fn poll(&self, _: Instant) -> bool {
            true
        }

        fn reserve(&self, bytes: usize) -> Result<Reservation, Shortage> {
            if bytes == N * size_of::<u32>() {
                self.0.cancel();
            }
            Ok(Reservation::default())
        }

        fn waited(&self) -> Duration {
            Duration::ZERO
        }
    }

    #[test]
    fn a_long_solution_that_is_cancelled_half_written_is_not_lost() {
        let start = Start::Random { seed: 1, cursor: Cursor::default() };
        let query = Query { start, ..Query::all(Board::empty(N as u32).unwrap()) };
        let (mut chunks, mut out) = (Chunks::new(query.clone(), Some(1), Format::Json), Vec::new());
        let budget = Budget::single_threaded();
        let budget = budget.clone().with_supervisor(Arc::new(CancelOnceFound(budget)));
        assert_eq!(chunks.next(&mut out, &budget), Err(Stopped::Cancelled.into()));
        assert_eq!((out.len(), chunks.rest().start), (0, query.start));
        assert_eq!(chunks.next(&mut out, &Budget::single_threaded()), Ok(Some(End::Limit)));
        assert_eq!(out.len(), Format::Json.width(N as u32));
    }
}
