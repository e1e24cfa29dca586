//! Shard results and `next` links that users have stored. Add to these files; never regenerate them.

use serde_json::Value;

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

#[test]
fn a_stored_link_leads_to_the_same_page() {
    let server = Server::start();
    for page in entries(include_str!("stored/links.ndjson")) {
        let link = page["link"].as_str().unwrap();
        assert_eq!(server.get(link).json()["solutions"], page["solutions"], "{link}");
    }
}
