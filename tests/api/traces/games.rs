//! `/game/trace`.

use serde_json::{Value, json};

use super::assert_replays;
use crate::common::Server;

fn trace(server: &Server, query: &str) -> Value {
    server.get(&format!("/game/trace?{query}")).json()
}

#[test]
fn whole_trees_have_their_published_sizes() {
    let server = Server::start();
    let eight = trace(&server, "algorithm=minimax")["summary"].take();
    assert_eq!([&eight["calls"], &eight["move"], &eight["cutoffs"]], [62, 1, 0]);
    let board = trace(&server, "game=tic-tac-toe&algorithm=minimax&limit=1")["summary"].take();
    assert_eq!(
        [&board["calls"], &board["evaluated"], &board["max_depth"], &board["score"]],
        [549_946, 255_168, 9, 0]
    );
}

#[test]
fn both_algorithms_agree_with_the_move_route() {
    let server = Server::start();
    for position in [
        "target=12&depth=5",
        "game=tic-tac-toe&moves=4,1&depth=7",
        "game=connect-four&moves=3&depth=4",
    ] {
        let played = server.get(&format!("/game/move?{position}")).json();
        let [plain, pruned] = ["minimax", "alpha-beta"].map(|name| {
            trace(&server, &format!("{position}&algorithm={name}&limit=1"))["summary"].take()
        });
        for summary in [&plain, &pruned] {
            assert_eq!((&summary["move"], &summary["score"]), (&played["move"], &played["score"]));
        }
        assert!(pruned["calls"].as_u64() < plain["calls"].as_u64() && pruned["cutoffs"] != 0);
    }
}

#[test]
fn replaying_the_events_gives_every_value_and_cut_off() {
    let server = Server::start();
    let reply =
        server.post("/game/trace", json!({"game": "tic-tac-toe", "board": "X.O/.X./..."})).json();
    assert_replays(&reply);
    assert_eq!(json!([reply["board"], reply["k"]]), json!([["X.O", ".X.", "..."], 3]));
    // For each open call: its `beta`, and the best that its children have returned.
    let mut stack: Vec<(i64, Option<i64>)> = Vec::new();
    let mut cutoffs = 0;
    for event in reply["events"].as_array().unwrap() {
        match (event["event"].as_str().unwrap(), event["action"].as_str()) {
            ("call", _) => {
                assert_eq!(event["args"]["move"].is_null(), stack.is_empty());
                stack.push((event["args"]["beta"].as_i64().unwrap(), None));
            }
            ("step", Some("evaluate")) => {
                stack.last_mut().unwrap().1 = event["locals"]["score"].as_i64()
            }
            ("step", Some("best")) => {
                assert_eq!(stack.last().unwrap().1, event["locals"]["score"].as_i64())
            }
            ("step", _) => {
                let (beta, best) = *stack.last().unwrap();
                assert!(best >= Some(beta), "{event}");
                assert_eq!(
                    event["locals"]["skipped"],
                    event["locals"]["pruned"].as_array().unwrap().len()
                );
                cutoffs += 1;
            }
            _ => {
                let value = stack.pop().unwrap().1;
                assert_eq!(event["value"].as_i64(), value);
                if let Some((_, best)) = stack.last_mut() {
                    *best = (*best).max(value.map(|value| -value));
                }
            }
        }
    }
    assert!(stack.is_empty() && cutoffs > 0);
    assert_eq!(reply["summary"]["cutoffs"], cutoffs);
}

#[test]
fn a_finished_game_is_one_call_and_a_long_one_needs_a_depth() {
    let server = Server::start();
    let summary = trace(&server, "moves=3,2,3")["summary"].take();
    assert_eq!((&summary["calls"], &summary["move"]), (&json!(1), &json!(null)));
    server.get("/game/trace?game=connect-four").assert_problem(422, &["depth", "42"]);
    server
        .get("/game/trace?game=connect-four&depth=30&timeout_ms=20")
        .assert_problem(422, &["timeout_ms"]);
}

#[test]
fn a_tree_is_searched_as_a_textbook_shows_it() {
    let server = Server::start();
    let reply = trace(&server, "game=tree&tree=[[3,12,8],[2,4,6],[14,5,2]]");
    assert_replays(&reply);
    let summary = &reply["summary"];
    assert_eq!(["move", "score", "evaluated", "cutoffs"].map(|name| &summary[name]), [0, 3, 7, 1]);
    let events = reply["events"].as_array().unwrap();
    let returned: Vec<_> = events.iter().filter_map(|event| event.get("value")).collect();
    assert_eq!(returned, [3, 12, 8, 3, 2, 2, 14, 5, 2, 2, 3]);
    let cutoff = events.iter().find(|event| event["action"] == "cutoff").unwrap();
    let locals =
        json!({"alpha": 3, "beta": 2, "skipped": 2, "pruned": [1, 2], "pruned_nodes": [4, 6]});
    assert_eq!(cutoff["locals"], locals);

    let posted = json!({"game": "tree", "tree": [[3, 12, 8], [2, 4.0, 6], [14, 5, 2]]});
    assert_eq!(server.post("/game/trace", posted).json(), reply);
    assert_eq!(trace(&server, "tree=(3+12+8)(2+4+6)(14+5+2)&depth=2"), reply);
}

#[test]
fn a_tree_that_cannot_be_searched_is_refused() {
    let server = Server::start();
    for (request, status, phrases) in [
        (json!({"game": "tree"}), 422, ["tree:", "[[3,12,8]"]),
        (json!({"game": "eight", "tree": [1]}), 422, ["tree:", "game=tree"]),
        (json!({"tree": [1], "moves": [0]}), 422, ["moves:", "leave it out"]),
        (json!({"tree": [[1]], "depth": 1}), 422, ["depth:", "leaves"]),
        (json!({"tree": [[1], []]}), 400, ["tree:", "empty"]),
        (json!({"tree": [1, null]}), 400, ["tree:", "nested arrays"]),
        (json!({"tree": "[".repeat(100_000)}), 422, ["tree:", "32 moves"]),
        (json!({"tree": vec![1; 10_000]}), 422, ["tree:", "10000 nodes"]),
    ] {
        server.post("/game/trace", request).assert_problem(status, &phrases);
    }
}
