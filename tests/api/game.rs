//! `/game/move` and `/games`.

use serde_json::{Value, json};

use crate::common::Server;

fn ask(server: &Server, query: &str) -> Value {
    server.get(&format!("/game/move?{query}")).json()
}

/// The named fields of a reply, as an array.
fn fields(reply: &Value, names: &str) -> Value {
    names.split(' ').map(|name| reply[name].clone()).collect()
}

#[test]
fn eight_is_lost_from_the_start() {
    let server = Server::start();
    let mut reply = ask(&server, "");
    assert!(reply["nodes"].take().is_u64() && reply["elapsed_ms"].take().is_f64());
    let expected = json!({
        "game": "eight", "over": false, "winner": null, "to_move": 1, "move": 1, "outcome": "loss",
        "plies": 5, "score": -9995, "exact": true, "depth": 5, "line": [1, 3, 2, 1, 2],
        "forced": "loss", "nodes": null, "elapsed_ms": null,
        "after": {"game": "eight", "over": false, "winner": null, "to_move": 2, "legal_moves": [2, 3]},
    });
    assert_eq!(reply, expected);

    let options = ask(&server, "analyze=true")["options"].take();
    let options: Vec<_> = options
        .as_array()
        .unwrap()
        .iter()
        .map(|option| fields(option, "move outcome plies"))
        .collect();
    assert_eq!(json!(options), json!([[1, "loss", 5], [3, "loss", 5], [2, "loss", 4]]));
}

#[test]
fn known_positions() {
    let server = Server::start();
    for (query, expected) in [
        ("sum=6&last=2", json!([1, 1, "win", 2])),
        ("moves=1,3&depth=4", json!([1, 2, "loss", 3])),
        ("game=tic-tac-toe&board=.X./.O./OXX", json!([2, 2, "win", 1])),
        ("game=tic-tac-toe&rows=4&cols=4&k=4", json!([1, 5, "draw", null])),
        ("game=connect-four&moves=3,3,4,4", json!([1, 2, "win", 3])),
    ] {
        let found = fields(&ask(&server, query), "to_move move outcome plies");
        assert_eq!(found, expected, "{query}");
    }
    let analysis = ask(&server, "game=connect-four&moves=3,3,4,4&analyze=true&timeout_ms=100");
    assert_eq!(fields(&analysis, "outcome plies"), json!(["win", 3]));
    assert_eq!(
        fields(&analysis["options"][0], "move outcome plies"),
        json!([analysis["move"], "win", 3])
    );
    assert_eq!(analysis["options"].as_array().unwrap().len(), 7);
}

#[test]
fn finished_games_name_the_winner() {
    let server = Server::start();
    for (query, winner, outcome) in [
        ("game=connect-four&moves=0,1,0,1,0,1,0", json!(1), "loss"),
        ("moves=3,2,3", json!(1), "loss"),
        ("moves=3,1,3,2", json!(1), "win"),
        ("game=tic-tac-toe&board=XOX/XOO/OXX", json!(null), "draw"),
        ("game=tic-tac-toe&board=XXX/OO./O..&first=o", json!(2), "loss"),
    ] {
        let found = fields(&ask(&server, query), "over winner move outcome line after");
        assert_eq!(found, json!([true, winner, null, outcome, [], null]), "{query}");
    }
}

#[test]
fn playing_against_itself_ends_as_announced() {
    let server = Server::start();
    for (game, start) in [
        (json!({"target": 30, "max_pick": 4}), vec![]),
        (json!({"game": "tic-tac-toe", "rows": 4}), vec![]),
        (
            json!({"game": "tic-tac-toe", "rows": 15, "cols": 15, "k": 5}),
            vec![112, 0, 113, 14, 127, 210, 142, 157],
        ),
        (json!({"game": "connect-four"}), vec![3, 3, 3, 3, 3, 2, 2, 2, 4, 4, 1, 0, 4, 4, 2, 6]),
    ] {
        let (mut body, mut moves) = (game, start.clone());
        body["timeout_ms"] = json!(60_000);
        let mut next = |moves: &[u64]| {
            (body["moves"], body["seed"]) = (json!(moves), json!(moves.len()));
            server.post("/game/move", &body).json()
        };
        let first = next(&moves);
        let mut reply = first.clone();
        while let Some(mv) = reply["move"].as_u64() {
            moves.push(mv);
            reply = next(&moves);
        }
        assert_eq!(first["plies"], moves.len() - start.len(), "{first}");
        assert_eq!(first["outcome"] == "win", reply["winner"] == first["to_move"], "{first}");
    }
}

#[test]
fn out_of_time_gives_a_move_and_no_proof() {
    let server = Server::start();
    for query in ["game=tic-tac-toe&rows=15&cols=15&k=5&moves=112", "game=connect-four&depth=40"] {
        let reply = server.get(&format!("/game/move?{query}&timeout_ms=30"));
        assert_eq!(reply.header("cache-control"), "no-store");
        let reply = reply.json();
        assert_eq!(
            fields(&reply, "outcome exact plies forced"),
            json!(["unknown", false, null, null])
        );
        assert!(reply["move"].is_u64() && reply["move"] == reply["line"][0], "{reply}");
        assert!((1..40).contains(&reply["depth"].as_u64().unwrap()), "{reply}");
    }
}

#[test]
fn a_client_that_leaves_frees_its_slot() {
    let server = Server::start();
    let connection =
        server.open("/game/move?game=tic-tac-toe&rows=15&cols=15&k=5&timeout_ms=300000");
    server.await_metric("queenside_heavy_jobs", 1.0);
    drop(connection);
    server.await_metric("queenside_heavy_jobs", 0.0);
}

#[test]
fn a_seed_is_echoed_and_repeats_the_answer() {
    let server = Server::start();
    let pick = |seed| {
        fields(&ask(&server, &format!("game=connect-four&level=easy&seed={seed}")), "move seed")
    };
    assert!((0..8).all(|seed| pick(seed) == pick(seed) && pick(seed)[1] == seed));
    assert!((1..20).any(|seed| pick(seed)[0] != pick(0)[0]));
}

#[test]
fn the_games_are_listed_with_limits_that_hold() {
    let server = Server::start();
    let games = server.get("/games").json()["games"].take();
    let games = games.as_array().unwrap();
    assert_eq!(
        games.iter().map(|game| &game["name"]).collect::<Vec<_>>(),
        ["eight", "tic-tac-toe", "connect-four"]
    );
    for game in games {
        for option in game["options"].as_array().unwrap() {
            let (name, max) = (option["name"].as_str().unwrap(), option["max"].as_u64().unwrap());
            let mut body = json!({"game": game["name"], "depth": 1});
            if name == "k" {
                body["rows"] = json!(max);
            }
            body[name] = json!(max);
            assert_eq!(server.post("/game/move", &body).json()["game"], game["name"]);
            body[name] = json!(max + 1);
            server.post("/game/move", &body).assert_problem(422, &[name, &max.to_string()]);
        }
    }
}
