//! Adding up shard results, and refusing any set that is not exactly one whole count.

use std::collections::BTreeMap;
use std::io;

use serde::Serialize;

use super::stored::{self, Fault, StoredShard};

/// The most faults that are spelled out. The missing shards are always listed in full.
const MAX_FAULTS_SHOWN: usize = 20;

/// The total of all the shards of one count.
#[derive(Serialize)]
pub(super) struct Sum {
    n: u32,
    total: u128,
    total_text: String,
    problem: String,
    shards: u32,
}

/// Everything that is wrong with a set of results, one fault a line.
#[derive(Debug, thiserror::Error)]
#[error("these results are not one whole count:\n  {}", .0.join("\n  "))]
pub(super) struct SumError(Vec<String>);

/// Adds the results in `files`, each given as its name and its content of one or more results.
///
/// A shard may be there more than once, if its total is the same each time.
pub(super) fn sum(
    files: impl IntoIterator<Item = (String, io::Result<Vec<u8>>)>,
) -> Result<Sum, SumError> {
    let (mut faults, mut is_all_read) = (Vec::new(), true);
    let mut counts: BTreeMap<String, Vec<(String, StoredShard)>> = BTreeMap::new();
    for (file, content) in files {
        for result in stored::read(content) {
            match result {
                Ok(it) => counts.entry(it.count_name()).or_default().push((file.clone(), it)),
                Err(fault) => {
                    is_all_read &= matches!(fault, Fault::Lost(_));
                    faults.push(format!("{file}: {fault}"));
                }
            }
        }
    }
    // Where counts are mixed, the one with the most results is taken to be the one that was meant.
    let Some((meant, results)) = counts.iter().max_by_key(|(_, results)| results.len()) else {
        return Err(refusal(faults, Some("there is no shard result among them".to_owned())));
    };
    for (name, foreign) in counts.iter().filter(|&(name, _)| name != meant) {
        let misplaced =
            |(file, _): &(_, _)| format!("{file}: it belongs to {name}, not to {meant}");
        faults.extend(foreign.iter().map(misplaced));
    }
    let mut totals = BTreeMap::new();
    for (file, StoredShard { shard, total, .. }) in results {
        let (other_file, other) = *totals.entry(shard.index()).or_insert((file, total));
        if other != total {
            faults.push(format!(
                "{file}: shard {shard} is repeated with another total: {total} here, \
                 and {other} in {other_file}"
            ));
        }
    }
    let (_, StoredShard { n, problem, shard, .. }) = &results[0];
    let missing = gaps(totals.keys().copied(), shard.count());
    if faults.is_empty() && missing.is_empty() {
        let total: u128 = totals.values().map(|&(_, &total)| u128::from(total)).sum();
        let (total_text, problem) = (total.to_string(), problem.clone());
        return Ok(Sum { n: *n, total, total_text, problem, shards: shard.count() });
    }
    let advice = match is_all_read {
        true => format!("{}run these shards again", results[0].1.flags_to_repeat()),
        false => "mend what could not be read, since it may hold these shards".to_owned(),
    };
    let conclusion = format!("missing from {meant}; {advice}: {missing}");
    Err(refusal(faults, (!missing.is_empty()).then_some(conclusion)))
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
