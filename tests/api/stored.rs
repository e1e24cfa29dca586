//! Shard results and `next` links that users have stored. Add to these files; never regenerate them.

use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::common::Server;
use crate::shards::{count, field, sum};

fn entries(ndjson: &str) -> Vec<Value> {
    ndjson.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn any_stored_shard_can_be_run_again_and_added_to_the_others() {
    for shards in entries(include_str!("stored/shards.ndjson")).chunks(3) {
        let problem = shards[0]["arguments"].as_str().unwrap();
        let whole = field(&count(problem), "total");
        for index in 0..3 {
            let mut files: Vec<_> = shards.iter().map(Value::to_string).collect();
            files[index] = count(&format!("{problem} --shard {index}/3"));
            assert_eq!(field(&sum(&files).unwrap(), "total"), whole, "{problem}");
        }
    }
}

/// One shard each of counts too long to run whole. The method may no longer be the usual one.
#[test]
fn a_stored_shard_holds_the_same_solutions_when_it_is_run_again() {
    for stored in entries(include_str!("stored/single-shards.ndjson")) {
        let arguments = stored["arguments"].as_str().unwrap();
        let again = count(&format!("{arguments} --method {}", stored["method"].as_str().unwrap()));
        for name in ["total", "method", "shard", "problem", "format"] {
            assert_eq!(field(&again, name), stored[name], "{name} of {arguments}");
        }
    }
}

/// A long page is stored as the digest of its solutions.
#[test]
fn a_stored_link_leads_to_the_same_page() {
    let server = Server::start();
    for page in entries(include_str!("stored/links.ndjson")) {
        let link = page["link"].as_str().unwrap();
        let solutions = server.get(link).json()["solutions"].take();
        match page["sha256"].as_str() {
            Some(digest) => assert_eq!(sha256(&solutions.to_string()), digest, "{link}"),
            None => assert_eq!(solutions, page["solutions"], "{link}"),
        }
    }
}

fn sha256(text: &str) -> String {
    Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect()
}
