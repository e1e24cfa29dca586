//! The request for the rest of a list.

use serde::Serialize;
use serde_json::Value;

use super::limit::ListLimit;
use super::options::Order;
use crate::api::limit::Limit;
use crate::queens::Square;
use crate::queens::list::{Query, Start};

/// The longest `next`. Proxies commonly take request lines of 4 KiB or more.
const MAX_LINK_BYTES: usize = 4000;

/// The options of a `next` link.
#[derive(Default, Serialize)]
pub(super) struct NextOptions {
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<ListLimit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    order: Option<Order>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unique: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fixed: Option<Vec<Square>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    blocked: Option<Vec<Square>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    after: Option<Vec<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cursor: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    offset: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    timeout_ms: Option<u64>,
}

/// The link to `rest`, and the body to go with it if the link cannot say all.
pub(super) fn link(
    rest: Query,
    limit: Option<u64>,
    timeout_ms: Option<u64>,
    prefix: &str,
) -> (String, Option<NextOptions>) {
    let path = format!("{prefix}/queens/{}", rest.board.n());
    let options = NextOptions::asking_for(rest, limit, timeout_ms);
    let link =
        (options.items() < MAX_LINK_BYTES).then(|| format!("{path}?{}", query_string(&options)));
    match link.filter(|link| link.len() <= MAX_LINK_BYTES) {
        Some(link) => (link, None),
        None => (path, Some(options)),
    }
}

impl NextOptions {
    /// The options that ask for `query` in JSON, with the usual ones left out.
    fn asking_for(query: Query, limit: Option<u64>, timeout_ms: Option<u64>) -> Self {
        let listed = |squares: &[Square]| (!squares.is_empty()).then(|| squares.to_vec());
        let order = Order::of(&query.start);
        let is_usual = order == Order::Lex && order == Order::default_for(query.board.n());
        let options = Self {
            limit: Some(ListLimit(limit.map_or(Limit::All, Limit::AtMost))),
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
    fn items(&self) -> usize {
        let squares = [&self.fixed, &self.blocked].into_iter().flatten().map(Vec::len);
        squares.chain(self.after.as_ref().map(Vec::len)).sum()
    }
}

/// Options in the syntax of a query. None of their characters needs escaping.
fn query_string(options: &NextOptions) -> String {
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
