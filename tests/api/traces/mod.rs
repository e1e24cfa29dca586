//! The trace routes, and here what they have in common.

mod drawings;
mod games;
mod lesson;
mod queens;
mod recursions;
mod source;

use std::io::{Seek, Write};
use std::process::{Command, Output};

use serde_json::{Value, json};

use crate::common::Server;

/// Replays a whole trace, and checks that it is one well-nested tree that matches its summary.
#[track_caller]
fn assert_replays(reply: &Value) {
    let (mut stack, mut calls, mut max_depth) = (Vec::new(), 0, 0);
    let events = reply["events"].as_array().unwrap();
    for event in events {
        if event["event"] == "call" {
            assert_eq!((&event["id"], &event["depth"]), (&json!(calls), &json!(stack.len())));
            assert_eq!(event["parent"], json!(stack.last()));
            assert_eq!(stack.is_empty(), calls == 0);
            max_depth = max_depth.max(stack.len());
            stack.push(calls);
            calls += 1;
        }
        assert_eq!(event["id"], json!(stack.last()));
        let line = |name| reply["source"][event[name].as_u64().unwrap() as usize].as_str().unwrap();
        assert_eq!(line("line").starts_with("def "), event["event"] == "call", "{event}");
        if event["parent"].is_u64() {
            assert_eq!(event["returns_to"], line("returns_to_line").trim());
        }
        if event["event"] == "return" {
            stack.pop();
        }
    }
    assert!(stack.is_empty());
    let summary = &reply["summary"];
    let measures = json!([summary["calls"], summary["max_depth"], summary["events"]]);
    assert_eq!(measures, json!([calls, max_depth, events.len()]));
    assert_eq!((&reply["complete"], &reply["next_offset"]), (&json!(true), &Value::Null));
}

/// Runs a program to its end, with `input` on its stdin.
fn run_with_input(command: &mut Command, input: &str) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).and_then(|()| file.rewind()).unwrap();
    command.stdin(file).output().expect("the program is on the PATH")
}

#[test]
fn pages_join_up_and_each_has_the_whole_summary() {
    let server = Server::start();
    let whole = server.get("/recursion/fibonacci/9?limit=all").json();
    let (mut events, mut offset) = (Vec::new(), json!(0));
    while !offset.is_null() {
        let page = server.get(&format!("/recursion/fibonacci/9?limit=50&offset={offset}")).json();
        assert_eq!(page["summary"], whole["summary"]);
        events.extend(page["events"].as_array().unwrap().clone());
        offset = page["next_offset"].clone();
        assert_eq!(page["complete"], offset.is_null());
    }
    assert_eq!(json!(events), whole["events"]);
}

#[test]
fn refusals_name_the_field_and_the_way_out() {
    let server = Server::start();
    let refusals: [(&str, u16, &[&str]); _] = [
        ("/queens/0/trace", 422, &["n:", "1 to 14"]),
        ("/queens/15/trace", 422, &["n:", "1 to 14"]),
        ("/queens/8/trace?method=guess", 400, &["method", "scan"]),
        ("/queens/8/trace?fixed=0:0,1:1", 422, &["fixed", "attack"]),
        ("/queens/8/trace?blocked=0:8", 422, &["blocked", "0 to 7"]),
        ("/queens/8/trace?limit=100001", 422, &["limit", "100000", "offset"]),
        ("/queens/8/trace?limit=-1", 400, &["limit"]),
        ("/queens/10/trace?limit=all", 422, &["limit", "142878 events", "offset"]),
        ("/queens/14/trace?timeout_ms=1", 422, &["timeout_ms", "smaller"]),
        ("/recursion/hanoi/26", 422, &["n:", "0 to 25"]),
        ("/recursion/hanoi/3?form=memoized", 422, &["form", "tail-removed"]),
        ("/recursion/fibonacci/41", 422, &["0 to 40", "memoized, iterative"]),
        ("/recursion/mergesort/3?values=1,2", 422, &["values", "2", "n is 3"]),
        ("/recursion/mergesort/2?values=1,x", 400, &["values", "a whole number"]),
        ("/recursion/hanoi/2000", 422, &["n:", "0 to 25"]),
        ("/game/trace?game=tre", 400, &["game:", "eight", "tree"]),
        ("/recursion/mergesort/2?target=1", 400, &["target", "values"]),
        ("/recursion/quicksort/3?form=iterative", 422, &["form", "recursive"]),
        ("/recursion/tree-walk/3?order=level", 400, &["order", "post"]),
        ("/recursion/permutations/12", 422, &["n:", "0 to 11"]),
        ("/recursion/factorial/-1", 422, &["0 to 1000"]),
    ];
    for (path, status, phrases) in refusals {
        server.get(path).assert_problem(status, phrases);
    }
}
