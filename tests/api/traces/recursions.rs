//! `/recursion/...`

use serde_json::json;

use super::assert_replays;
use crate::common::Server;

#[test]
fn every_form_replays_to_the_same_result() {
    let server = Server::start();
    for (exercise, result, third_form) in [
        ("factorial/20", "2432902008176640000", "tail-removed"),
        ("fibonacci/10", "55", "memoized"),
        ("hanoi/6", "63", "Tail_Removed"),
    ] {
        for form in ["recursive", "tail-recursive", "iterative", "explicit-stack", third_form] {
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
        ("factorial", "tail-recursive", [11, 10, 0, 0], "chain", "A loop"),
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
fn recursions_on_values_give_their_results_and_comparisons() {
    let server = Server::start();
    for (request, result, comparisons) in [
        ("mergesort/4?", "1,2,5,7", json!(5)),
        ("quicksort/4?", "1,2,5,7", json!(4)),
        ("binary-search/4?target=7&", "3", json!(3)),
        ("binary-search/4?target=3&", "-1", json!(2)),
        ("tree-walk/4?order=post&", "1,2,7,5", json!(null)),
        ("permutations/4?", "24", json!(null)),
    ] {
        let reply = server.get(&format!("/recursion/{request}values=5,2,7,1")).json();
        assert_replays(&reply);
        let summary = &reply["summary"];
        assert_eq!((&summary["result"], &summary["comparisons"]), (&json!(result), &comparisons));
    }
}

#[test]
fn a_seed_picks_the_values_and_the_summary_shows_them() {
    let server = Server::start();
    let drawn = |seed| server.get(&format!("/recursion/quicksort/9?seed={seed}")).json();
    assert_ne!(drawn(1)["summary"]["values"], drawn(2)["summary"]["values"]);
    let given = json!({"values": drawn(1)["summary"]["values"]});
    assert_eq!(server.post("/recursion/quicksort/9", given).json(), drawn(1));
}

#[test]
fn a_thousand_sorted_values_make_a_chain_that_fits_the_stack() {
    let server = Server::start();
    for (name, depth) in [("quicksort", 999), ("tree-walk", 1000)] {
        let sorted = json!({"values": (0..1000).collect::<Vec<_>>(), "limit": 0});
        let reply = server.post(&format!("/recursion/{name}/1000"), sorted).json();
        assert_eq!(
            json!([reply["summary"]["shape"], reply["summary"]["max_depth"]]),
            json!(["chain", depth])
        );
    }
}

#[test]
fn an_explicit_stack_shows_its_contents() {
    let server = Server::start();
    for (name, stack) in [
        ("factorial", json!([3, 2, 1])),
        ("fibonacci", json!([1])),
        ("hanoi", json!([[3, "A", "C", "B"]])),
    ] {
        let reply = server.get(&format!("/recursion/{name}/3?form=explicit-stack")).json();
        assert_eq!(reply["events"][3]["locals"]["stack"], stack, "{name}");
    }
}
