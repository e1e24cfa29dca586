//! `/queens/{n}/trace` and `/recursion/...`

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::common::{QUEENS_TOTALS, Server};

/// Replays a whole trace, and checks that it is one well-nested tree that matches its summary.
#[track_caller]
pub fn assert_replays(reply: &Value) {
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

/// The graph as Graphviz reads it: its nodes' labels, and its number of edges.
pub fn read_with_graphviz(source: &str) -> (Vec<String>, usize) {
    let pipes = Command::new("dot")
        .arg("-Tjson0")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn();
    let mut dot = pipes.expect("Graphviz's dot is on the PATH");
    dot.stdin.take().unwrap().write_all(source.as_bytes()).unwrap();
    let output = dot.wait_with_output().unwrap();
    assert_eq!((output.status.success(), &*String::from_utf8_lossy(&output.stderr)), (true, ""));
    let graph: Value = serde_json::from_slice(&output.stdout).unwrap();
    let nodes = graph["objects"].as_array().into_iter().flatten();
    let labels = nodes.map(|node| node["label"].as_str().unwrap().to_owned()).collect();
    (labels, graph["edges"].as_array().map_or(0, Vec::len))
}

#[test]
fn eight_queens_fit_the_default_page_and_each_method_checks_less() {
    let server = Server::start();
    let checks = ["scan", "marks", "arrays", "bits"].map(|method| {
        let reply = server.get(&format!("/queens/8/trace?method={method}")).json();
        assert_replays(&reply);
        let summary = &reply["summary"];
        assert_eq!((&summary["calls"], &summary["solutions"]), (&json!(2057), &json!(92)));
        summary["checks"].as_u64().unwrap()
    });
    assert!(checks.is_sorted_by(|earlier, later| earlier > later), "{checks:?}");
}

#[test]
fn traces_find_the_published_counts() {
    let server = Server::start();
    for (n, total) in (1..=10).zip(QUEENS_TOTALS) {
        let reply = server.get(&format!("/queens/{n}/trace?limit=0")).json();
        assert_eq!(reply["summary"]["solutions"], total);
    }
}

#[test]
fn placing_and_removing_rebuilds_each_solution() {
    let reply = Server::start().get("/queens/4/trace").json();
    let (mut queens, mut solutions) = (Vec::new(), Vec::new());
    for event in reply["events"].as_array().unwrap() {
        match event["action"].as_str() {
            Some("place") => queens.push(&event["locals"]["col"]),
            Some("remove") => assert_eq!(queens.pop(), Some(&event["locals"]["col"])),
            Some("solution") => {
                assert_eq!(event["locals"]["queens"], json!(queens));
                solutions.push(json!(queens));
            }
            _ => {}
        }
    }
    assert_eq!(json!(solutions), json!([[1, 3, 0, 2], [2, 0, 3, 1]]));
}

#[test]
fn every_form_replays_to_the_same_result() {
    let server = Server::start();
    for (exercise, result, third_form) in [
        ("factorial/20", "2432902008176640000", "tail-removed"),
        ("fibonacci/10", "55", "memoized"),
        ("hanoi/6", "63", "Tail_Removed"),
    ] {
        for form in ["recursive", "iterative", "explicit-stack", third_form] {
            let reply = server.get(&format!("/recursion/{exercise}?form={form}")).json();
            assert_replays(&reply);
            assert_eq!(reply["summary"]["result"], result, "{exercise} {form}");
        }
    }
}

#[test]
fn each_refinement_shows_in_the_summary_and_its_advice() {
    let server = Server::start();
    let fields = ["calls", "max_depth", "repeated_calls", "max_stack"];
    for (function, form, measures, shape, phrase) in [
        ("factorial", "recursive", [11, 10, 0, 0], "chain", "A loop"),
        ("factorial", "tail-removed", [1, 0, 0, 0], "single", "no stack"),
        ("factorial", "explicit-stack", [1, 0, 0, 10], "single", "heap"),
        ("fibonacci", "recursive", [177, 9, 166, 0], "repeating", "in a table"),
        ("fibonacci", "memoized", [11, 9, 0, 0], "chain", "A loop"),
        ("fibonacci", "iterative", [1, 0, 0, 0], "single", "no stack"),
        ("hanoi", "recursive", [2047, 10, 0, 0], "bushy", "recursion suits"),
        ("hanoi", "tail-removed", [1024, 10, 0, 0], "bushy", "recursion suits"),
        ("hanoi", "explicit-stack", [1, 0, 0, 10], "single", "heap"),
    ] {
        let reply = server.get(&format!("/recursion/{function}/10?form={form}&limit=0")).json();
        let summary = &reply["summary"];
        assert_eq!(fields.map(|field| summary[field].as_u64().unwrap()), measures, "{summary}");
        assert_eq!(summary["shape"], shape);
        assert!(summary["advice"].as_str().unwrap().contains(phrase), "{summary}");
    }
}

#[test]
fn long_numbers_keep_every_digit() {
    let server = Server::start();
    for (path, digits) in [
        ("factorial/25?", "15511210043330985984000000"),
        ("fibonacci/100?form=memoized", "354224848179261915075"),
        ("fibonacci/79?form=iterative", "14472334024676221"),
    ] {
        let reply = server.get(&format!("/recursion/{path}")).json();
        assert_eq!(reply["summary"]["result"], digits);
        assert_eq!(reply["events"].as_array().unwrap().last().unwrap()["value"], digits);
    }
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
fn text_draws_the_tree() {
    let reply = Server::start().get("/recursion/fibonacci/3?format=text");
    let tree = "\
fibonacci(n=3)
├─ fibonacci(n=2)
│  ├─ fibonacci(n=1) → 1
│  │  assign left=1
│  ├─ fibonacci(n=0) → 0
│  │  assign right=0
│  └─ return 1
│  assign left=1
├─ fibonacci(n=1) → 1  [repeat]
│  assign right=1
└─ return 2

";
    assert!(reply.text.starts_with(tree), "{}", reply.text);
    assert!(reply.text.contains("\ncalls: 5\n") && !reply.text.contains("partial"));
    assert_eq!(reply.header("content-type"), "text/plain; charset=utf-8");
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_reads_a_node_for_each_call() {
    let server = Server::start();
    for (path, calls, root) in [
        ("/queens/5/trace?", 54, "solve_from(row=0)\\n→ 10"),
        ("/recursion/fibonacci/5?", 15, "fibonacci(n=5)\\nassign left=3\\nassign right=2\\n→ 5"),
        ("/recursion/hanoi/2?", 7, "hanoi(n=2, from=A, to=C, via=B)\\nmove disk=2, from=A, to=C"),
        ("/queens/4/trace?offset=4&limit=9&", 4, "call 1"),
        ("/recursion/factorial/1000?form=iterative&", 1, "factorial(n=1000)\\nmultiply"),
    ] {
        let (labels, edges) = read_with_graphviz(&server.get(&format!("{path}format=dot")).text);
        assert_eq!((labels.len(), edges), (calls, calls - 1));
        assert!(labels[0].starts_with(root), "{}", labels[0]);
    }
}

#[test]
fn a_drawing_of_one_page_says_so() {
    let server = Server::start();
    let page =
        |format| server.get(&format!("/queens/4/trace?offset=4&limit=9&format={format}")).text;
    for format in ["text", "dot"] {
        assert!(
            page(format)
                .contains("partial: 9 of 68 events, from offset 4; the next page has offset=13")
        );
    }
}

#[test]
fn the_deepest_recursions_fit_the_stack() {
    let server = Server::start();
    for (path, digits) in [("factorial/1000?", 2568), ("fibonacci/1000?form=memoized&", 209)] {
        let reply = server.get(&format!("/recursion/{path}")).json();
        assert_replays(&reply);
        assert_eq!(reply["summary"]["result"].as_str().unwrap().len(), digits);
        assert!(server.get(&format!("/recursion/{path}format=text")).text.contains("\n[+984] │"));
    }
}

#[test]
fn refusals_name_the_field_and_the_way_out() {
    let server = Server::start();
    let refusals: [(&str, u16, &[&str]); 12] = [
        ("/queens/0/trace", 422, &["n:", "1 to 14"]),
        ("/queens/15/trace", 422, &["n:", "1 to 14"]),
        ("/queens/8/trace?method=guess", 400, &["method", "scan"]),
        ("/queens/8/trace?fixed=0:0", 400, &["fixed"]),
        ("/queens/8/trace?limit=100001", 422, &["limit", "100000", "offset"]),
        ("/queens/8/trace?limit=-1", 400, &["limit"]),
        ("/queens/10/trace?limit=all", 422, &["limit", "142878 events", "offset"]),
        ("/queens/14/trace?timeout_ms=1", 422, &["timeout_ms", "smaller"]),
        ("/recursion/hanoi/26", 422, &["n:", "0 to 25"]),
        ("/recursion/hanoi/3?form=memoized", 422, &["form", "tail-removed"]),
        ("/recursion/fibonacci/41", 422, &["0 to 40", "memoized, iterative"]),
        ("/recursion/factorial/-1", 422, &["0 to 1000"]),
    ];
    for (path, status, phrases) in refusals {
        server.get(path).assert_problem(status, phrases);
    }
}
