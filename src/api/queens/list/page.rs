//! One reply's body: the solutions and, in JSON, the object around them.

use std::io::{self, Write};
use std::time::Duration;

use serde::Serialize;
use utoipa::ToSchema;

use super::chunks::{Chunks, End};
use super::format::Format;
use super::next::{self, NextOptions};
use super::options::{Client, DEFAULT_TIMEOUT, ListOptions, Order};
use crate::api::context::Context;
use crate::api::problem::Problem;
use crate::api::reply::{Answer, Described, Media, Output};
use crate::budget::{Budget, Reservation, Stopped};
use crate::queens::SearchError;
use crate::queens::list::Start;

/// Room for the rest of the object around the solutions.
const OBJECT_BYTES: usize = 1024;

/// What one square or column of `next_body` takes, as a value and then as text.
const ITEM_BYTES: usize = 8 + "[9999999,9999999],".len();

/// The longest that a page searches, however short its timeout, to come any further at all.
const GRACE: Duration = Duration::from_millis(100);

/// A page of solutions.
#[derive(Serialize, ToSchema)]
#[schema(examples(json!({
    "n": 4, "order": "lex", "solutions": [[1, 3, 0, 2]],
    "returned": 1, "complete": false, "next": "/queens/4?after=1,3,0,2&limit=1"
})))]
pub struct ListReply {
    #[serde(flatten)]
    #[schema(inline)]
    opening: Opening,
    /// In each, element `r` is the column of row `r`'s queen.
    solutions: Vec<Vec<u32>>,
    #[serde(flatten)]
    #[schema(inline)]
    closing: Closing,
}

#[derive(Serialize, ToSchema)]
struct Opening {
    /// The size of the board.
    n: u32,
    order: Order,
    /// The seed, if the order is random.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
}

#[derive(Serialize, ToSchema)]
struct Closing {
    /// How many solutions this page has.
    returned: u64,
    /// True only when no solution remains.
    complete: bool,
    /// The path and query of the next page, unless the list is complete.
    #[schema(required)]
    next: Option<String>,
    /// The body to POST to `next`, if the options do not fit in a URL.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<ListOptions>)]
    next_body: Option<NextOptions>,
    /// Present if the server ended the page before its limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    cut: Option<CutReason>,
}

/// Why the server ended the page early.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum CutReason {
    Timeout,
    Shutdown,
}

/// A piece of the body.
pub struct Chunk {
    pub bytes: Vec<u8>,
    pub memory: Reservation,
    pub is_last: bool,
}

/// A list in the making. It does nothing between two chunks.
pub struct Page {
    chunks: Chunks,
    /// As the client gave it, to be repeated in `next`.
    timeout_ms: Option<u64>,
    timeout: Duration,
    prefix: String,
    is_opened: bool,
    is_repeatable: bool,
    _board: Reservation,
}

impl Page {
    /// Checks the options. No search starts yet.
    pub fn open(options: ListOptions, client: Client, context: &Context) -> Result<Self, Problem> {
        let (timeout_ms, seed) = (options.timeout_ms, options.seed);
        let timeout = context.time_limit(timeout_ms, DEFAULT_TIMEOUT)?;
        let chunks = options.into_chunks(&client, &context.budget)?;
        Ok(Self {
            is_opened: false,
            is_repeatable: seed.is_some() || Order::of(&chunks.query.start) == Order::Lex,
            _board: context.budget.reserve(chunks.query.board.bytes())?,
            prefix: client.prefix,
            chunks,
            timeout_ms,
            timeout,
        })
    }

    /// The seed, if the order is random.
    pub fn seed(&self) -> Option<u64> {
        match self.chunks.query.start {
            Start::Lex { .. } => None,
            Start::Random { seed, .. } => Some(seed),
        }
    }

    /// Searches for the next chunk. A list that has to stop early in a format that cannot say so
    /// is a problem. After a transient one it may be called again.
    pub fn advance(&mut self, budget: &Budget) -> Result<Chunk, Problem> {
        let mut memory = budget.reserve(self.chunks.most_bytes() + self.object_bytes())?;
        let mut bytes = self.opening();
        let (opening_len, has_next) = (bytes.len(), self.chunks.format.has_next());
        let (end, cut) = match self.search(&mut bytes, budget) {
            Ok(end) => (end, None),
            Err(SearchError::Stopped(why)) if has_next && self.chunks.has_advanced() => match why {
                Stopped::OutOfTime => (None, Some(CutReason::Timeout)),
                _ if self.is_opened => (None, Some(CutReason::Shutdown)),
                _ => return Err(why.into()),
            },
            Err(SearchError::Stopped(Stopped::OutOfTime)) if has_next => return Err(self.stalled()),
            Err(error) => return Err(error.into()),
        };
        if opening_len > 0 {
            // The array opens in place of its first element's comma.
            bytes.resize(bytes.len().max(opening_len + 1), 0);
            bytes[opening_len] = b'[';
        }
        self.is_opened = true;
        self.is_repeatable &= cut.is_none();
        let is_last = end.is_some() || cut.is_some();
        if is_last && has_next {
            self.close(&mut bytes, end == Some(End::Complete), cut);
        }
        bytes.shrink_to_fit();
        memory.shrink_to(bytes.len());
        Ok(Chunk { bytes, memory, is_last })
    }

    /// Frees the search while the reader is away. The next chunk takes it up again.
    pub fn shed(&mut self) {
        self.chunks.shed();
    }

    /// A `next` that came no further would lead back to this page for ever. So until it does, a
    /// short timeout is tried again at twice the length.
    fn search(&mut self, out: &mut Vec<u8>, budget: &Budget) -> Result<Option<End>, SearchError> {
        let mut timeout = self.timeout;
        loop {
            let outcome = self.chunks.next(out, &budget.within(timeout));
            let is_stuck = outcome == Err(Stopped::OutOfTime.into())
                && self.chunks.format.has_next()
                && !self.chunks.has_advanced();
            if !is_stuck || timeout >= GRACE {
                return outcome;
            }
            timeout = GRACE.min(2 * timeout);
        }
    }

    fn stalled(&self) -> Problem {
        let or_else = if self.seed().is_none() { ", or use order=random" } else { "" };
        Problem::unprocessable(format_args!(
            "timeout_ms: the search for the next solution came no further in {} ms; \
             raise timeout_ms{or_else}",
            self.timeout.max(GRACE).as_millis()
        ))
    }

    /// The most that the object around the solutions can take, with its link.
    fn object_bytes(&self) -> usize {
        let board = &self.chunks.query.board;
        let after = if self.seed().is_some() { 0 } else { board.n() as usize };
        OBJECT_BYTES + (board.fixed().len() + board.blocked().len() + after) * ITEM_BYTES
    }

    /// What has to come before the array of solutions.
    fn opening(&self) -> Vec<u8> {
        if self.is_opened || self.chunks.format != Format::Json {
            return Vec::new();
        }
        let query = &self.chunks.query;
        let opening =
            Opening { n: query.board.n(), order: Order::of(&query.start), seed: self.seed() };
        let mut body = serde_json::to_vec(&opening).expect("plain data");
        body.pop();
        body.extend(br#","solutions":"#);
        body
    }

    fn close(&self, body: &mut Vec<u8>, complete: bool, cut: Option<CutReason>) {
        let Chunks { limit, returned, .. } = self.chunks;
        let (next, next_body) = (!complete)
            .then(|| next::link(self.chunks.rest(), limit, self.timeout_ms, &self.prefix))
            .unzip();
        let closing = Closing { returned, complete, next, next_body: next_body.flatten(), cut };
        body.push(b']');
        let brace = body.len();
        serde_json::to_writer(&mut *body, &closing).expect("plain data");
        body[brace] = b',';
    }
}

impl Answer for Page {
    fn media(&self) -> Media {
        match self.chunks.format {
            Format::Json => Media::JSON,
            Format::Ndjson => Media::NDJSON,
            Format::Text => Media::TEXT,
        }
    }

    /// Only the last chunk settles it, since the time may yet run out.
    fn is_repeatable(&self) -> bool {
        self.is_repeatable
    }

    fn write(mut self: Box<Self>, out: &mut Output, context: &Context) -> io::Result<()> {
        loop {
            let chunk = self.advance(&context.budget)?;
            out.write_all(&chunk.bytes)?;
            if chunk.is_last {
                return Ok(());
            }
            out.flush()?;
        }
    }
}

impl Described for Page {
    type Json = ListReply;
}
