//! A list's options, and the query that they stand for.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa::openapi::ObjectBuilder;

use super::chunks::Chunks;
use super::format::{Format, MAX_TEXT_N};
use super::limit::ListLimit;
use crate::api::context::fresh_seed;
use crate::api::problem::{Problem, refuse_if};
use crate::api::queens::board::BoardOptions;
use crate::api::queens::numbering::ensure_columns;
use crate::api::schema;
use crate::budget::Budget;
use crate::queens::frontier;
use crate::queens::list::{Cursor, Query, Start};

pub(super) const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

/// What a client says of itself, beside its options.
#[derive(Default)]
pub struct Client {
    /// Whether NDJSON is the default format.
    pub prefers_ndjson: bool,
    /// What stands before a route's path in the client's URLs.
    pub prefix: String,
}

/// List solutions
///
/// Streams the solutions as they are found, for as long as the client reads. If it has to stop
/// early, `json` closes with `complete: false` and `next`, and the other formats break the
/// transfer. To resume one of those, pass its last whole solution as `after`.
#[derive(Deserialize, ToSchema)]
#[schema(examples(json!({"fixed": [[4, 1]], "limit": 5})))]
pub struct ListOptions {
    #[serde(rename = "..board")]
    board: BoardOptions,
    limit: Option<ListLimit>,
    /// `lex` is the default up to n = 32, and `random` above.
    order: Option<Order>,
    /// Picks the random order; one is drawn unless given.
    pub(super) seed: Option<u64>,
    /// Only the smallest of each solution's eight rotations and reflections. For boards with
    /// nothing fixed or blocked.
    unique: Option<bool>,
    /// In `lex` order: a solution, or its first rows. The list resumes behind all that start so.
    after: Option<Vec<u32>>,
    /// In `random` order: where to resume, as `next` gave it.
    #[schema(pattern = r"^(v[12]\.)?[0-9]{1,9}(\.[0-9]{1,9})*(\.end)?$")]
    cursor: Option<String>,
    /// How many solutions to pass over first.
    offset: Option<u64>,
    /// `json` is the default, unless the request has `Accept: application/x-ndjson`.
    format: Option<ListFormat>,
    #[schema(schema_with = timeout_schema)]
    pub(super) timeout_ms: Option<u64>,
}

fn timeout_schema() -> ObjectBuilder {
    schema::timeout_ms(DEFAULT_TIMEOUT, "The longest search between two solutions.")
}

/// `lex` compares solutions row by row. `random` follows from `seed`, and is not uniform:
/// for statistics, use `sample`.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub(super) enum Order {
    Lex,
    Random,
}

/// One JSON object, one solution a line, or drawn boards.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum ListFormat {
    Json,
    Ndjson,
    Text,
}

impl Order {
    pub fn default_for(n: u32) -> Self {
        if n <= frontier::MAX_N { Self::Lex } else { Self::Random }
    }

    pub fn of(start: &Start) -> Self {
        if matches!(start, Start::Lex { .. }) { Self::Lex } else { Self::Random }
    }
}

impl ListOptions {
    fn format(&self, client: &Client) -> Format {
        match self.format {
            None if client.prefers_ndjson => Format::Ndjson,
            None | Some(ListFormat::Json) => Format::Json,
            Some(ListFormat::Ndjson) => Format::Ndjson,
            Some(ListFormat::Text) => Format::Text,
        }
    }

    pub(super) fn into_chunks(self, client: &Client, budget: &Budget) -> Result<Chunks, Problem> {
        let format = self.format(client);
        let board = self.board.into_board(budget)?;
        let n = board.n();
        let order = self.order.unwrap_or(Order::default_for(n));
        let start = match order {
            Order::Lex => lex_start(n, self.after, self.seed, self.cursor)?,
            Order::Random => random_start(self.after, self.seed, self.cursor)?,
        };
        let limit = ListLimit::resolve(self.limit, n, order == Order::Random, format)?;
        let unique = self.unique.unwrap_or(false);
        refuse_if(
            unique && !board.is_plain(),
            "unique: a turned or reflected solution need not respect fixed and blocked; leave out unique, or those",
        )?;
        refuse_if(
            format == Format::Text && n > MAX_TEXT_N,
            format_args!("format: text draws boards up to n = {MAX_TEXT_N}; use json or ndjson"),
        )?;
        let offset = self.offset.unwrap_or(0);
        Ok(Chunks::new(Query { board: board.into(), start, offset, unique }, limit, format))
    }
}

fn lex_start(
    n: u32,
    after: Option<Vec<u32>>,
    seed: Option<u64>,
    cursor: Option<String>,
) -> Result<Start, Problem> {
    for (field, is_given) in [("seed", seed.is_some()), ("cursor", cursor.is_some())] {
        refuse_if(
            is_given,
            format_args!("{field}: lex order has no use for it; add order=random, or leave it out"),
        )?;
    }
    let after = after.unwrap_or_default();
    refuse_if(
        after.len() > n as usize,
        format_args!(
            "after: {} columns are too many for {n} rows; give a solution, or its first rows",
            after.len()
        ),
    )?;
    ensure_columns(n, "after", after.iter().copied().map(Some))?;
    Ok(Start::Lex { after })
}

fn random_start(
    after: Option<Vec<u32>>,
    seed: Option<u64>,
    cursor: Option<String>,
) -> Result<Start, Problem> {
    refuse_if(
        after.is_some_and(|after| !after.is_empty()),
        "after: it is a place in lex order, and the order is random; add order=lex, or follow next",
    )?;
    refuse_if(
        cursor.is_some() && seed.is_none(),
        "cursor: it is a place in one seed's order; give that seed too, as next does",
    )?;
    let cursor = cursor.as_deref().map_or(Ok(Cursor::default()), str::parse);
    let cursor = cursor.map_err(|error| Problem::malformed(format!("cursor: {error}")))?;
    Ok(Start::Random { seed: seed.unwrap_or_else(fresh_seed), cursor })
}
