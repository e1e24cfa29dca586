//! The Python in `source` does what the events say.

use std::path::Path;
use std::process::Command;

use queenside::recursion::Recursion;
use queenside::recursion::functions::{Visitor, visit_all};
use serde_json::{Value, json};

use super::run_with_input;
use crate::common::Server;

/// Every form of every recursion, at a few sizes.
struct Paths(Vec<String>);

impl Visitor for Paths {
    fn visit<R: Recursion>(&mut self) {
        for variant in R::VARIANTS {
            let path = |n| format!("/recursion/{}/{n}?form={}", R::NAME, variant.form);
            self.0.extend([0, 1, 2, 5].map(path));
        }
    }
}

fn paths() -> Vec<String> {
    let mut paths = Paths(Vec::new());
    visit_all(&mut paths);
    let mut add = |path: &str, name: &str, values: &[&str]| {
        paths.0.extend(values.iter().map(|value| format!("{path}&{name}={value}")));
    };
    add("/recursion/factorial/25?", "form", &["recursive", "tail-recursive", "explicit-stack"]);
    for name in ["mergesort", "quicksort", "tree-walk"] {
        add(&format!("/recursion/{name}/6?"), "values", &["1,2,3,4,5,6", "3,-1,3,9,0,3"]);
        add(&format!("/recursion/{name}/30?"), "seed", &["1"]);
    }
    add("/recursion/tree-walk/7?", "order", &["pre", "post"]);
    for form in ["recursive", "tail-removed"] {
        let path = format!("/recursion/binary-search/6?values=1,3,5,7,9,11&form={form}");
        add(&path, "target", &["0", "3", "8", "11", "12"]);
    }
    for board in ["1/trace?", "5/trace?", "6/trace?first=true", "7/trace?fixed=4:1&blocked=0:0,2:2"]
    {
        add(&format!("/queens/{board}&data=true"), "method", &["scan", "marks", "arrays", "bits"]);
    }
    for game in [
        "eight",
        "eight&depth=3",
        "tic-tac-toe&moves=4,0,2,6",
        "tic-tac-toe&depth=2",
        "connect-four&moves=3,3,4,4,5&depth=3",
        "tree&tree=[[3,12,8],[2,4,6],[14,5,2]]",
        "tree&tree=[[[1.5,inf],[7,[0,9]],4],[-inf,[2]],[[0,1],[8,9]],3]",
    ] {
        add(&format!("/game/trace?game={game}"), "algorithm", &["minimax", "alpha-beta"]);
    }
    paths.0
}

/// For each trace until the first that its source contradicts, the events checked; and the error.
fn run_sources(traces: &[String]) -> (Vec<Value>, String) {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/api/traces/run_source.py");
    let output = run_with_input(Command::new("python3").arg("-B").arg(script), &traces.join("\n"));
    let counts = String::from_utf8(output.stdout).unwrap();
    (
        counts.lines().map(|count| count.parse().unwrap()).collect(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
#[ignore = "needs python3"]
fn every_source_runs_as_its_trace_says() {
    let (server, paths) = (Server::start(), paths());
    let replies: Vec<_> = paths.iter().map(|path| server.get(path)).collect();
    let events: Vec<_> =
        replies.iter().map(|reply| reply.json()["summary"]["events"].take()).collect();
    let (checked, error) =
        run_sources(&replies.into_iter().map(|reply| reply.text).collect::<Vec<_>>());
    assert!(checked == events, "{:?}: {error}", paths.get(checked.len()));
}

#[test]
#[ignore = "needs python3"]
fn a_trace_that_drifts_from_its_source_is_caught() {
    let trace = Server::start().get("/recursion/factorial/2").json();
    for (pointer, wrong) in [
        ("/events/1/args/n", 0),
        ("/events/1/returns_to_line", 4),
        ("/events/3/line", 1),
        ("/events/4/locals/rest", 2),
        ("/events/7/value", 3),
    ] {
        let mut drifted = trace.clone();
        *drifted.pointer_mut(pointer).unwrap() = json!(wrong);
        let (checked, error) = run_sources(&[drifted.to_string()]);
        assert!(
            checked.is_empty() && error.contains("in Python, but not in"),
            "{pointer}: {error}"
        );
    }
}
