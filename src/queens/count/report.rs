//! A count's result, as the service sends it and as shard files hold it.

use serde::Serialize;
use sha2::{Digest, Sha256};

use super::{Method, Shard};
use crate::queens::Board;

/// The version of shard results. It changes if any shard of any board would hold other solutions.
pub const SHARD_FORMAT: u32 = 1;

/// What a finished count found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub total: u64,
    /// The solutions up to rotation and reflection, for the whole of a plain board.
    pub unique: Option<u64>,
    pub method: Method,
}

/// A finished count. A shard's also says which piece of which count it is.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "service", schema(as = CountReply, examples(json!({
    "n": 8, "total": 92, "total_text": "92", "unique": 12, "cached": false, "elapsed_ms": 0.1, "method": "frontier"
}))))]
pub struct Report {
    pub n: u32,
    /// The number of solutions.
    pub total: u64,
    /// The same as text, since JavaScript misreads numbers past 2^53.
    pub total_text: String,
    /// The solutions up to rotation and reflection. Null under constraints, and for a shard.
    #[cfg_attr(feature = "service", schema(required))]
    pub unique: Option<u64>,
    /// Whether an earlier request computed it.
    pub cached: bool,
    pub elapsed_ms: f64,
    #[cfg_attr(feature = "service", schema(inline))]
    pub method: Method,
    /// For a shard: which one, as `I/K`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "service", schema(value_type = Option<String>))]
    pub shard: Option<Shard>,
    /// For a shard: a name for the board and its constraints.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub problem: Option<String>,
    /// For a shard: the version of the split and of these fields.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub format: Option<u32>,
}

/// A short name for a board: `n=8`, or `n=8 fixed=1 blocked=0` and a hash of the squares.
pub fn fingerprint(board: &Board) -> String {
    let (n, fixed, blocked) = (board.n(), board.fixed(), board.blocked());
    if board.is_plain() {
        return format!("n={n}");
    }
    let mut hash = Sha256::new();
    for square in fixed.iter().chain(blocked) {
        hash.update(square.row.to_be_bytes());
        hash.update(square.col.to_be_bytes());
    }
    let digest = u128::from_be_bytes(*hash.finalize().first_chunk().expect("SHA-256 has 32 bytes"));
    format!("n={n} fixed={} blocked={} {digest:032x}", fixed.len(), blocked.len())
}
