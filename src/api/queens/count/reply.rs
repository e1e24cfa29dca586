//! A count's result, as it is sent and as shard files hold it.

use std::time::Duration;

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::context::milliseconds;
use crate::queens::Board;
use crate::queens::count::{Count, Method, Shard, fingerprint};

/// What is counted. Equal subjects have equal counts.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Subject {
    n: u32,
    pub(super) problem: String,
    pub(super) shard: Option<Shard>,
    pub(super) method: Option<Method>,
}

impl Subject {
    pub(super) fn new(board: &Board, shard: Option<Shard>, method: Option<Method>) -> Self {
        Self { n: board.n(), problem: fingerprint(board), shard, method }
    }
}

/// A finished count. A shard's also says which piece of which count it is.
#[derive(Serialize, ToSchema)]
#[schema(examples(json!({
    "n": 8, "total": 92, "total_text": "92", "unique": 12, "cached": false, "elapsed_ms": 0.1, "method": "frontier"
})))]
pub struct CountReply {
    n: u32,
    /// The number of solutions.
    total: u64,
    /// The same as text, since JavaScript misreads numbers past 2^53.
    total_text: String,
    /// The solutions up to rotation and reflection. Null under constraints, and for a shard.
    #[schema(required)]
    unique: Option<u64>,
    /// Whether an earlier request computed it.
    cached: bool,
    elapsed_ms: f64,
    #[schema(inline)]
    method: Method,
    /// For a shard: which one, as `I/K`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>)]
    shard: Option<Shard>,
    /// For a shard: a name for the board and its constraints.
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<String>,
    /// For a shard: the version of the method's split.
    #[serde(skip_serializing_if = "Option::is_none")]
    format: Option<u32>,
}

impl CountReply {
    pub fn new(subject: &Subject, count: Count, cached: bool, elapsed: Duration) -> Self {
        let (&Subject { n, shard, .. }, Count { total, unique, method }) = (subject, count);
        Self {
            n,
            total,
            total_text: total.to_string(),
            unique,
            cached,
            elapsed_ms: milliseconds(elapsed),
            method,
            shard,
            problem: shard.map(|_| subject.problem.clone()),
            format: shard.map(|_| method.split_version()),
        }
    }
}
