//! `/game/review`, and the opening book behind it and `/game/move`.

use serde_json::{Value, json};

use crate::common::Server;

/// The named fields of each entry of a review.
fn entries(review: &Value, names: &str) -> Value {
    let fields =
        |entry: &Value| names.split(' ').map(|name| entry[name].clone()).collect::<Value>();
    review["moves"].as_array().unwrap().iter().map(fields).collect()
}

#[test]
fn each_move_gets_a_verdict() {
    let review = Server::start().get("/game/review?game=tic-tac-toe&moves=0,1,4,2,8").json();
    assert_eq!(
        entries(&review, "move player verdict outcome plies best best_outcome best_plies"),
        json!([
            [0, 1, "best", "draw", null, [0, 1, 2, 3, 4, 5, 6, 7, 8], "draw", null],
            [1, 2, "blunder", "loss", 6, [4], "draw", null],
            [4, 1, "best", "win", 5, [3, 4, 6], "win", 5],
            [2, 2, "inaccuracy", "loss", 2, [8], "loss", 4],
            [8, 1, "best", "win", 1, [8], "win", 1],
        ])
    );
    assert_eq!([&review["exact"], &review["winner"]], [&json!(true), &json!(1)]);
}

#[test]
fn connect_four_is_exact_from_the_first_move_on_a_fresh_server() {
    let server = Server::start();
    let review = server.get("/game/review?game=connect-four&moves=24&notation=digits").json();
    assert_eq!(
        entries(&review, "move_text verdict exact outcome best_text best_outcome"),
        json!([
            ["2", "blunder", true, "loss", ["4"], "win"],
            ["4", "blunder", true, "draw", ["3"], "win"],
        ])
    );
    let reply = server.get("/game/move?game=connect-four&moves=1").json();
    assert_eq!([&reply["move"], &reply["outcome"]], [&json!(2), &json!("win")]);
}

#[test]
fn estimates_are_marked_and_not_cached() {
    let body = json!({
        "game": "tic-tac-toe", "rows": 15, "cols": 15, "k": 5, "timeout_ms": 1,
        "moves": [0, 224, 1, 210, 2, 194, 3, 165, 4],
    });
    let reply = Server::start().post("/game/review", body);
    assert_eq!(reply.header("cache-control"), "no-store");
    let found = entries(&reply.json(), "exact outcome best_outcome");
    assert_eq!(found[0], json!([false, "unknown", "unknown"]));
    assert_eq!(found[7], json!([false, "loss", "unknown"]));
    assert_eq!(found[8], json!([true, "win", "win"]));
}

#[test]
fn only_legal_moves_are_reviewed() {
    let server = Server::start();
    assert_eq!(server.get("/game/review").json()["moves"], json!([]));
    for (query, words) in [
        ("game=connect-four&moves=0,0,0,0,0,0,0", ["move 7", "full"]),
        ("game=tic-tac-toe&board=X../.O./...", ["moves", "order of play"]),
    ] {
        server.get(&format!("/game/review?{query}")).assert_problem(422, &words);
    }
}
