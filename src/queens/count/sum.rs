//! Adding up shard results, and refusing any set that is not exactly one whole count.

use std::collections::BTreeMap;
use std::io;

use serde::{Deserialize, Serialize};

use super::{Method, SHARD_FORMAT, Shard};
use crate::input::without_byte_order_mark;

/// The most faults that are spelled out. The shards to run again are always listed in full.
const MAX_FAULTS_SHOWN: usize = 20;

/// The total of all the shards of one count.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Sum {
    pub n: u32,
    pub total: u128,
    pub total_text: String,
    pub problem: String,
    pub shards: u32,
}

/// Everything that is wrong with a set of results, one fault a line.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("these results are not one whole count:\n  {}", .0.join("\n  "))]
pub struct SumError(Vec<String>);

/// One shard's result, as it is stored.
#[derive(Deserialize)]
struct Stored {
    n: u32,
    /// Tools that hold numbers as doubles round this one, so it only checks `total_text`.
    total: f64,
    total_text: String,
    method: Method,
    shard: Shard,
    problem: String,
    format: u32,
}

impl Stored {
    /// Results belong together if this is equal.
    fn count_name(&self) -> String {
        format!("{} in {} shards by {:?}", self.problem, self.shard.count(), self.method)
            .to_lowercase()
    }

    fn exact_total(&self) -> Result<u64, String> {
        if self.format != SHARD_FORMAT {
            return Err(format!(
                "it has format {}, and this version reads format {SHARD_FORMAT}",
                self.format
            ));
        }
        let total =
            self.total_text.parse().ok().filter(|&total: &u64| {
                (total as f64 - self.total).abs() <= self.total * f64::EPSILON
            });
        total.ok_or_else(|| "its total and total_text disagree".to_owned())
    }
}

struct Entry {
    file: String,
    stored: Stored,
    total: u64,
}

/// Adds the results in `files`, each given as its name and its content of one or more results.
pub fn sum(
    files: impl IntoIterator<Item = (String, io::Result<Vec<u8>>)>,
) -> Result<Sum, SumError> {
    let mut faults = Vec::new();
    let mut counts: BTreeMap<String, Vec<Entry>> = BTreeMap::new();
    for (file, content) in files {
        for entry in read(&file, content) {
            match entry {
                Ok(entry) => counts.entry(entry.stored.count_name()).or_default().push(entry),
                Err(cause) => faults.push(format!("{file}: {cause}")),
            }
        }
    }
    // Where counts are mixed, the one with the most results is taken to be the one that was meant.
    let Some((meant, entries)) = counts.iter().max_by_key(|(_, entries)| entries.len()) else {
        return Err(refusal(faults, Some("there is no shard result among them".to_owned())));
    };
    for (name, foreign) in counts.iter().filter(|&(name, _)| name != meant) {
        faults.extend(
            foreign
                .iter()
                .map(|entry| format!("{}: it belongs to {name}, not to {meant}", entry.file)),
        );
    }
    let mut file_of_shard = BTreeMap::new();
    for Entry { file, stored, .. } in entries {
        if let Some(other) = file_of_shard.insert(stored.shard.index(), file) {
            faults.push(format!("{file}: shard {} is repeated; {other} has it too", stored.shard));
        }
    }
    let Stored { n, problem, shard, .. } = &entries[0].stored;
    let missing = gaps(file_of_shard.into_keys(), shard.count());
    if faults.is_empty() && missing.is_empty() {
        let total: u128 = entries.iter().map(|entry| u128::from(entry.total)).sum();
        return Ok(Sum {
            n: *n,
            total,
            total_text: total.to_string(),
            problem: problem.clone(),
            shards: shard.count(),
        });
    }
    let rerun = format!("missing from {meant}; run these shards again: {missing}");
    Err(refusal(faults, (!missing.is_empty()).then_some(rerun)))
}

/// A file's results, up to and including the first that cannot be read.
fn read(file: &str, content: io::Result<Vec<u8>>) -> Vec<Result<Entry, String>> {
    let json = match &content {
        Ok(bytes) => without_byte_order_mark(bytes),
        Err(error) => return vec![Err(error.to_string())],
    };
    let results = serde_json::Deserializer::from_slice(json).into_iter::<Stored>();
    let mut entries = Vec::new();
    for result in results {
        match result {
            Ok(stored) => entries.push(stored.exact_total().map(|total| Entry {
                file: file.to_owned(),
                stored,
                total,
            })),
            Err(error) => {
                let kind = if error.is_eof() { "truncated" } else { "not a shard's result" };
                entries.push(Err(format!("{kind} ({error})")));
                break;
            }
        }
    }
    if entries.is_empty() {
        entries.push(Err("empty".to_owned()));
    }
    entries
}

/// The numbers below `end` that the ascending `present` lacks, as Slurm's `--array` takes them.
fn gaps(present: impl Iterator<Item = u32>, end: u32) -> String {
    let mut next = 0;
    let mut gaps = Vec::new();
    for number in present.chain([end]) {
        match number - next {
            0 => {}
            1 => gaps.push(next.to_string()),
            _ => gaps.push(format!("{next}-{}", number - 1)),
        }
        next = number + 1;
    }
    gaps.join(",")
}

fn refusal(mut faults: Vec<String>, conclusion: Option<String>) -> SumError {
    if faults.len() > MAX_FAULTS_SHOWN {
        let hidden = faults.drain(MAX_FAULTS_SHOWN..).count();
        faults.push(format!("and {hidden} more"));
    }
    faults.extend(conclusion);
    SumError(faults)
}
