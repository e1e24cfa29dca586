//! `/game/trace`.

use serde_json::{Value, json};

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
