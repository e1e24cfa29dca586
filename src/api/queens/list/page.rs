//! One reply's body: the solutions and, in JSON, the object around them.

use std::io::{self, Write};
use std::time::Duration;

use serde::Serialize;
use utoipa::ToSchema;

use super::next::{self, NextOptions};
use super::options::{Client, DEFAULT_TIMEOUT, ListOptions, Order};
use crate::api::context::Context;
use crate::api::problem::Problem;
use crate::api::reply::{Answer, Described, Media, Output};
use crate::budget::{Budget, Reservation, Stopped};
use crate::queens::SearchError;
use crate::queens::list::{Format, Listing, Progress, Query, Start};

/// What one square or column of `next_body` takes, as a value and then as text.
const ITEM_BYTES: usize = 8 + "[9999999,9999999],".len();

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
    query: Query,
    format: Format,
    /// As the client gave it, to be repeated in `next`.
    timeout_ms: Option<u64>,
    timeout: Duration,
    prefix: String,
    listing: Listing,
    is_opened: bool,
    is_repeatable: bool,
    _board: Reservation,
}

impl Page {
    pub fn open(options: ListOptions, client: Client, context: &Context) -> Result<Self, Problem> {
        let (format, timeout_ms, seed) =
            (options.format(&client), options.timeout_ms, options.seed);
        let timeout = context.time_limit(timeout_ms, DEFAULT_TIMEOUT)?;
        let query = options.into_query(format, &context.budget)?;
        Ok(Self {
            listing: Listing::open(query.clone(), format),
            is_opened: false,
            is_repeatable: seed.is_some() || Order::of(&query.start) == Order::Lex,
            _board: context.budget.reserve(query.board.bytes())?,
            prefix: client.prefix,
            query,
            format,
            timeout_ms,
            timeout,
        })
    }

    pub fn seed(&self) -> Option<u64> {
        match self.query.start {
            Start::Lex { .. } => None,
            Start::Random { seed, .. } => Some(seed),
        }
    }

    /// Searches for the next chunk. A list that has to stop early in a format that cannot say so
    /// is a problem. After a transient one it may be called again.
    pub fn advance(&mut self, budget: &Budget) -> Result<Chunk, Problem> {
        let mut memory = budget.reserve(self.chunk_bytes())?;
        let mut bytes = self.opening();
        let (progress, cut) = match self.listing.next_chunk(&mut bytes, self.timeout, budget) {
            Ok(Progress::TimedOut) if self.format != Format::Json => {
                return Err(Stopped::OutOfTime.into());
            }
            Ok(Progress::TimedOut) => (Progress::TimedOut, Some(CutReason::Timeout)),
            Ok(progress) => (progress, None),
            Err(SearchError::Stopped(_)) if self.is_opened && self.format == Format::Json => {
                (Progress::TimedOut, Some(CutReason::Shutdown))
            }
            Err(error) => return Err(error.into()),
        };
        self.is_opened = true;
        self.is_repeatable &= cut.is_none();
        let is_last = progress != Progress::Ongoing;
        if is_last && self.format == Format::Json {
            self.close(&mut bytes, progress == Progress::Complete, cut);
        }
        bytes.shrink_to_fit();
        memory.shrink_to(bytes.len());
        Ok(Chunk { bytes, memory, is_last })
    }

    /// Frees the search while the reader is away. The next chunk takes it up again.
    pub fn shed(&mut self) {
        self.listing.shed();
    }

    /// The most that a chunk can take, with the link that may end it.
    fn chunk_bytes(&self) -> usize {
        let board = &self.query.board;
        let after = if self.seed().is_some() { 0 } else { board.n() as usize };
        let link = (board.fixed().len() + board.blocked().len() + after) * ITEM_BYTES;
        256 * 1024 + self.format.width(board.n() as usize) + link
    }

    /// What has to come before the next solution.
    fn opening(&self) -> Vec<u8> {
        if self.is_opened || self.format != Format::Json {
            return Vec::new();
        }
        let (n, order) = (self.query.board.n(), Order::of(&self.query.start));
        let mut body =
            serde_json::to_vec(&Opening { n, order, seed: self.seed() }).expect("plain data");
        body.pop();
        body.extend(br#","solutions":["#);
        body
    }

    fn close(&self, body: &mut Vec<u8>, complete: bool, cut: Option<CutReason>) {
        let (next, next_body) = (!complete)
            .then(|| next::link(self.listing.rest(), self.timeout_ms, &self.prefix))
            .unzip();
        let closing = Closing {
            returned: self.listing.returned(),
            complete,
            next,
            next_body: next_body.flatten(),
            cut,
        };
        body.push(b']');
        let brace = body.len();
        serde_json::to_writer(&mut *body, &closing).expect("plain data");
        body[brace] = b',';
    }
}

impl Answer for Page {
    fn media(&self) -> Media {
        match self.format {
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
