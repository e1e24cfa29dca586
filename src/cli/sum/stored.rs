//! Reading shard results as people store them: joined, re-encoded, or passed through other tools.

use std::io;

use serde::Deserialize;
use serde_json::Value;

use crate::queens::Board;
use crate::queens::count::{Method, Shard, fingerprint};

/// One shard's result.
pub(super) struct StoredShard {
    pub n: u32,
    pub total: u64,
    pub shard: Shard,
    pub problem: String,
    method: Method,
    format: u32,
}

impl StoredShard {
    /// Results belong together if this is equal.
    pub fn count_name(&self) -> String {
        let Self { problem, shard, method, format, .. } = self;
        let split = if *format > 1 { format!(" in format {format}") } else { String::new() };
        format!("{problem} in {} shards by {method:?}{split}", shard.count()).to_lowercase()
    }

    /// Advice to name the method, where it is not the one that this version would take.
    pub fn flags_to_repeat(&self) -> String {
        let plain = Board::empty(self.n).ok().filter(|board| fingerprint(board) == self.problem);
        match plain.map(|board| Method::fastest_for(&board, Some(self.shard))) {
            Some(usual) if usual != self.method => {
                format!("with --method {:?}, ", self.method).to_lowercase()
            }
            _ => String::new(),
        }
    }
}

/// Why part of a file gave no result.
#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    /// The result is not there, so its shard has to run again.
    #[error("{0}")]
    Lost(String),
    /// Results may be there, in a form that cannot be read.
    #[error("{0}")]
    Unreadable(String),
}

/// A result's fields. Tools that hold all numbers as doubles write 14.0, and round `total`.
#[derive(Deserialize)]
struct Fields {
    n: f64,
    total: f64,
    total_text: Value,
    method: Method,
    shard: Shard,
    problem: String,
    format: f64,
}

/// The results in a file, as far as it is JSON.
pub(super) fn read(content: io::Result<Vec<u8>>) -> Vec<Result<StoredShard, Fault>> {
    let mut json = match content {
        Ok(bytes) => bytes,
        Err(error) => return vec![Err(Fault::Unreadable(error.to_string()))],
    };
    // Results are ASCII, so this undoes UTF-16 and byte-order marks, in any mixture.
    json.retain(|&byte| byte != 0 && byte.is_ascii());
    let mut values = serde_json::Deserializer::from_slice(&json).into_iter();
    let mut results = Vec::new();
    while let Some(value) = values.next() {
        let is_array = json[values.byte_offset()..].starts_with(b"[");
        match value {
            Ok(value) => collect(value, &mut results),
            Err(error) => results.push(Err(match error.is_eof() {
                true if is_array => Fault::Unreadable(format!("an unclosed array ({error})")),
                true => Fault::Lost(format!("truncated ({error})")),
                false => Fault::Unreadable(format!("not JSON ({error})")),
            })),
        }
    }
    if results.is_empty() {
        results.push(Err(Fault::Lost("empty".to_owned())));
    }
    results
}

fn collect(value: Value, results: &mut Vec<Result<StoredShard, Fault>>) {
    match value {
        Value::Array(items) => items.into_iter().for_each(|item| collect(item, results)),
        progress_line if progress_line.get("eta_ms").is_some() => {}
        result => results.push(check(result)),
    }
}

fn check(result: Value) -> Result<StoredShard, Fault> {
    let Fields { n, total, total_text, method, shard, problem, format } =
        serde_json::from_value(result)
            .map_err(|error| Fault::Unreadable(format!("not a shard's result ({error})")))?;
    let newest = method.split_version();
    let Some(format) = (1..=newest).find(|&known| f64::from(known) == format) else {
        return Err(Fault::Unreadable(format!(
            "it has format {format}, and this version reads up to format {newest}"
        )));
    };
    let total = total_text
        .as_str()
        .map_or(total_text.as_u64(), |text| text.parse().ok())
        .filter(|&exact| (exact as f64 - total).abs() <= total * f64::EPSILON)
        .ok_or_else(|| Fault::Lost("its total and total_text disagree".to_owned()))?;
    Ok(StoredShard { n: n as u32, total, shard, problem, method, format })
}
