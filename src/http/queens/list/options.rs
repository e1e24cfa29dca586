//! The list route's options, and the query that they stand for.

use std::time::Duration;

use axum::http::{HeaderMap, header};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa::openapi::ObjectBuilder;

use super::limit::ListLimit;
use crate::http::limit::Limit;
use crate::http::streaming::NDJSON;
use crate::http::{Problem, openapi};
use crate::queens::list::{Format, MAX_TEXT_N, Query, Start};
use crate::queens::solve::Cursor;
use crate::queens::{Board, Square, frontier};

pub(super) const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

/// Which solutions to list, and how.
#[derive(Default, Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"fixed": [[4, 1]], "limit": 5})))]
pub(in crate::http) struct ListOptions {
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<ListLimit>,
    /// `lex` is the default up to n = 32, and `random` above.
    #[serde(skip_serializing_if = "Option::is_none")]
    order: Option<Order>,
    /// Picks the random order; one is drawn unless given.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    /// Only the smallest of each solution's eight rotations and reflections. For boards with
    /// nothing fixed or blocked.
    #[serde(skip_serializing_if = "Option::is_none")]
    unique: Option<bool>,
    /// Queens already placed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) fixed: Option<Vec<Square>>,
    /// Squares where no queen may go.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) blocked: Option<Vec<Square>>,
    /// In `lex` order: a solution, or its first rows. The list resumes behind all that start so.
    #[serde(skip_serializing_if = "Option::is_none")]
    after: Option<Vec<u32>>,
    /// In `random` order: where to resume, as `next` gave it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(pattern = r"^[0-9]{1,9}(\.[0-9]{1,9})*(\.end)?$")]
    cursor: Option<String>,
    /// How many solutions to pass over first.
    #[serde(skip_serializing_if = "Option::is_none")]
    offset: Option<u64>,
    /// `json` is the default, unless the request has `Accept: application/x-ndjson`.
    #[serde(skip_serializing_if = "Option::is_none")]
    format: Option<ListFormat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(schema_with = timeout_schema)]
    pub(super) timeout_ms: Option<u64>,
}

fn timeout_schema() -> ObjectBuilder {
    openapi::timeout_ms(DEFAULT_TIMEOUT, "The longest search between two solutions.")
}

/// `lex` compares solutions row by row. `random` follows from `seed`, and is not uniform.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub(super) enum Order {
    Lex,
    Random,
}

/// One JSON object, one solution a line, or drawn boards.
#[derive(Clone, Copy, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum ListFormat {
    Json,
    Ndjson,
    Text,
}

impl Order {
    fn default_for(n: u32) -> Self {
        if n <= frontier::MAX_N { Self::Lex } else { Self::Random }
    }

    pub fn of(start: &Start) -> Self {
        if matches!(start, Start::Lex { .. }) { Self::Lex } else { Self::Random }
    }
}

impl ListOptions {
    /// The options that ask for `query` in JSON, with the usual ones left out.
    pub(super) fn asking_for(query: Query, timeout_ms: Option<u64>) -> Self {
        let listed = |squares: &[Square]| (!squares.is_empty()).then(|| squares.to_vec());
        let order = Order::of(&query.start);
        let is_usual = order == Order::Lex && order == Order::default_for(query.board.n());
        let options = Self {
            limit: Some(ListLimit(query.limit.map_or(Limit::All, Limit::AtMost))),
            order: (!is_usual).then_some(order),
            unique: query.unique.then_some(true),
            fixed: listed(query.board.fixed()),
            blocked: listed(query.board.blocked()),
            offset: (query.offset > 0).then_some(query.offset),
            timeout_ms,
            ..Self::default()
        };
        match query.start {
            Start::Lex { after } => Self { after: (!after.is_empty()).then_some(after), ..options },
            Start::Random { seed, cursor } => {
                Self { seed: Some(seed), cursor: Some(cursor.to_string()), ..options }
            }
        }
    }

    /// How many squares and columns the options list.
    pub(super) fn items(&self) -> usize {
        let squares = [&self.fixed, &self.blocked].into_iter().flatten().map(Vec::len);
        squares.chain(self.after.as_ref().map(Vec::len)).sum()
    }

    /// Whether the same request always lists the same solutions.
    pub(super) fn is_repeatable(&self, n: u32) -> bool {
        self.seed.is_some() || self.order.unwrap_or(Order::default_for(n)) == Order::Lex
    }

    pub(super) fn format(&self, headers: &HeaderMap) -> Format {
        match self.format {
            None if prefers_ndjson(headers) => Format::Ndjson,
            None | Some(ListFormat::Json) => Format::Json,
            Some(ListFormat::Ndjson) => Format::Ndjson,
            Some(ListFormat::Text) => Format::Text,
        }
    }

    pub(super) fn into_query(mut self, board: Board, format: Format) -> Result<Query, Problem> {
        let n = board.n();
        let start = match self.order.unwrap_or(Order::default_for(n)) {
            Order::Lex => self.lex_start(n)?,
            Order::Random => self.random_start()?,
        };
        let limit = ListLimit::resolve(self.limit, n, Order::of(&start), format)?;
        let unique = self.unique.unwrap_or(false);
        refuse_if(
            unique && !board.is_plain(),
            "unique: a turned or reflected solution need not respect fixed and blocked; leave out unique, or those",
        )?;
        refuse_if(
            format == Format::Text && n > MAX_TEXT_N,
            format_args!("format: text draws boards up to n = {MAX_TEXT_N}; use json or ndjson"),
        )?;
        Ok(Query { board: board.into(), start, offset: self.offset.unwrap_or(0), unique, limit })
    }

    fn lex_start(&mut self, n: u32) -> Result<Start, Problem> {
        for (field, is_given) in [("seed", self.seed.is_some()), ("cursor", self.cursor.is_some())]
        {
            refuse_if(
                is_given,
                format_args!(
                    "{field}: lex order has no use for it; add order=random, or leave it out"
                ),
            )?;
        }
        let after = self.after.take().unwrap_or_default();
        refuse_if(
            after.len() > n as usize,
            format_args!(
                "after: {} columns are too many for {n} rows; give a solution, or its first rows",
                after.len()
            ),
        )?;
        let widest = after.iter().copied().max().unwrap_or(0);
        refuse_if(
            widest >= n,
            format_args!("after: {widest} is off the board; columns run from 0 to {}", n - 1),
        )?;
        Ok(Start::Lex { after })
    }

    fn random_start(&self) -> Result<Start, Problem> {
        refuse_if(
            self.after.as_ref().is_some_and(|after| !after.is_empty()),
            "after: it is a place in lex order, and the order is random; add order=lex, or follow next",
        )?;
        refuse_if(
            self.cursor.is_some() && self.seed.is_none(),
            "cursor: it is a place in one seed's order; give that seed too, as next does",
        )?;
        let cursor = self.cursor.as_deref().map_or(Ok(Cursor::default()), str::parse);
        let cursor = cursor.map_err(|error| Problem::malformed(format!("cursor: {error}")))?;
        // A drawn seed stays small enough for JavaScript to read.
        Ok(Start::Random { seed: self.seed.unwrap_or_else(|| fastrand::u32(..).into()), cursor })
    }
}

fn refuse_if(is_wrong: bool, detail: impl std::fmt::Display) -> Result<(), Problem> {
    if is_wrong { Err(Problem::unprocessable(detail)) } else { Ok(()) }
}

/// Whether `Accept` names NDJSON, and does not rank JSON above it.
fn prefers_ndjson(headers: &HeaderMap) -> bool {
    let quality = |media_type: &str| {
        let values = headers.get_all(header::ACCEPT).iter().filter_map(|value| value.to_str().ok());
        values.flat_map(|value| value.split(',')).find_map(|range| {
            let mut parts = range.split(';').map(str::trim);
            let is_named = parts.next()?.eq_ignore_ascii_case(media_type);
            is_named.then(|| {
                parts.find_map(|part| part.strip_prefix("q=")?.parse().ok()).unwrap_or(1.0)
            })
        })
    };
    quality(NDJSON)
        .is_some_and(|ndjson: f32| ndjson > 0.0 && Some(ndjson) >= quality("application/json"))
}
