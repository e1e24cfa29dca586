//! One reply's body: the solutions and, in JSON, the object around them.

use fearless_simd::Level;
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::options::{ListOptions, Order};
use crate::budget::Budget;
use crate::queens::list::{self, Format, Listing, Progress, Query, Start};
use crate::queens::solve::Unfinished;

/// The longest `next`. Proxies commonly take request lines of 4 KiB or more.
const MAX_LINK_BYTES: usize = 4000;

/// What one square or column of `next_body` takes, as a value and then as text.
const ITEM_BYTES: usize = 8 + "[9999999,9999999],".len();

/// A page of solutions.
#[derive(Serialize, ToSchema)]
#[schema(examples(json!({
    "n": 4, "order": "lex", "solutions": [[1, 3, 0, 2]],
    "returned": 1, "complete": false, "next": "/queens/4?after=1,3,0,2&limit=1"
})))]
pub(super) struct ListReply {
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
    next_body: Option<ListOptions>,
    /// Present if the server ended the page before its limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    cut: Option<CutReason>,
}

/// Why the server ended the page early.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub(super) enum CutReason {
    Timeout,
    Shutdown,
}

/// A piece of the body.
pub(super) enum Chunk {
    More(Vec<u8>),
    Last(Vec<u8>),
    /// The end of a page that the server cut short, in a format that can say so.
    Closed(Vec<u8>),
    /// The same in any other format: the transfer must break.
    Broken,
}

pub(super) struct Page {
    query: Query,
    format: Format,
    /// As the client gave it, to be repeated in `next`.
    timeout_ms: Option<u64>,
    listing: Listing,
    is_opened: bool,
}

impl Page {
    pub fn new(query: Query, format: Format, timeout_ms: Option<u64>, level: Level) -> Self {
        let listing = Listing::new(query.clone(), format, level);
        Self { query, format, timeout_ms, listing, is_opened: false }
    }

    pub fn query(&self) -> &Query {
        &self.query
    }

    pub fn format(&self) -> Format {
        self.format
    }

    pub fn seed(&self) -> Option<u64> {
        match self.query.start {
            Start::Lex { .. } => None,
            Start::Random { seed, .. } => Some(seed),
        }
    }

    /// An upper bound on the bytes that the page and `chunks` of its chunks hold.
    pub fn memory_needed(&self, chunks: usize, threads: usize) -> usize {
        let board = &self.query.board;
        let after = if self.seed().is_some() { 0 } else { board.n() as usize };
        let link = (board.fixed().len() + board.blocked().len() + after) * ITEM_BYTES;
        board.bytes() + link + list::memory_needed(&self.query, self.format, chunks, threads)
    }

    /// Searches for the next chunk. After an error it may be called again.
    pub fn advance(&mut self, budget: &Budget) -> Result<Chunk, Unfinished> {
        let mut body = self.opening();
        let progress = self.listing.advance(&mut body, budget)?;
        self.is_opened = true;
        if progress == Progress::Ongoing {
            return Ok(Chunk::More(body));
        }
        if self.format == Format::Json {
            self.close(&mut body, progress == Progress::Complete, None);
        }
        Ok(Chunk::Last(body))
    }

    /// Ends the page early.
    pub fn cut(&self, reason: CutReason) -> Chunk {
        if self.format != Format::Json {
            return Chunk::Broken;
        }
        let mut body = self.opening();
        self.close(&mut body, false, Some(reason));
        Chunk::Closed(body)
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
        let (next, next_body) = (!complete).then(|| self.next()).unzip();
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

    /// The link to the rest of the list, and the body to go with it if the link cannot say all.
    fn next(&self) -> (String, Option<ListOptions>) {
        let path = format!("/queens/{}", self.query.board.n());
        let options = ListOptions::asking_for(self.listing.rest(), self.timeout_ms);
        let link = (options.items() < MAX_LINK_BYTES)
            .then(|| format!("{path}?{}", query_string(&options)));
        match link.filter(|link| link.len() <= MAX_LINK_BYTES) {
            Some(link) => (link, None),
            None => (path, Some(options)),
        }
    }
}

/// Options in the syntax of a query. None of their characters needs escaping.
fn query_string(options: &ListOptions) -> String {
    fn text(value: &Value, separator: &str) -> String {
        match value {
            Value::Array(items) => {
                items.iter().map(|item| text(item, ":")).collect::<Vec<_>>().join(separator)
            }
            Value::String(word) => word.clone(),
            other => other.to_string(),
        }
    }
    let fields = serde_json::to_value(options).expect("plain data");
    let fields = fields.as_object().into_iter().flatten();
    fields.map(|(name, value)| format!("{name}={}", text(value, ","))).collect::<Vec<_>>().join("&")
}
