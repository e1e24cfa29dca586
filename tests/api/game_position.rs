//! `/game/position`, and what `/game/move` shares with it.

use serde_json::{Value, json};

use crate::common::Server;

#[test]
fn a_position_shows_its_board_and_its_legal_moves() {
    let server = Server::start();
    let get = |query: &str| server.get(&format!("/game/position?{query}")).json();
    let expected = json!({
        "game": "tic-tac-toe", "over": false, "winner": null, "to_move": 2, "marks": ["O", "X"],
        "board": [".O..", "X..O"], "rows": 2, "cols": 4, "k": 3, "winning_cells": [],
        "legal_moves": [0, 2, 3, 5, 6],
    });
    assert_eq!(get("game=tic-tac-toe&rows=2&cols=4&first=o&moves=1,4,7"), expected);
    let expected = json!({"game": "eight", "over": false, "winner": null, "to_move": 2, "legal_moves": [1, 3]});
    assert_eq!(get("moves=2"), expected);
    assert_eq!(
        get("game=connect-four&moves=3,3,3,3,3,3")["legal_moves"],
        json!([0, 1, 2, 4, 5, 6])
    );
}

#[test]
fn winning_cells_are_those_of_every_winning_line() {
    let server = Server::start();
    for (query, expected) in [
        ("game=tic-tac-toe&board=XXX/OXO/XOO", json!([[0, 0], [0, 1], [0, 2], [1, 1], [2, 0]])),
        ("game=tic-tac-toe&board=XOX/XOO/OXX", json!([])),
        (
            "game=connect-four&moves=0,0,1,1,3,3,4,4,2",
            json!([[5, 0], [5, 1], [5, 2], [5, 3], [5, 4]]),
        ),
        ("game=connect-four&moves=0,1,0,1,0,1,2,1", json!([[2, 1], [3, 1], [4, 1], [5, 1]])),
    ] {
        let reply = server.get(&format!("/game/position?{query}")).json();
        let found = json!([reply["over"], reply["legal_moves"], reply["winning_cells"]]);
        assert_eq!(found, json!([true, [], expected]), "{query}");
    }
}

#[test]
fn a_game_can_be_played_from_after_and_move_text_alone() {
    let server = Server::start();
    for game in [
        json!({"game": "connect-four", "notation": "digits"}),
        json!({"game": "connect-four", "notation": "coordinates"}),
        json!({"game": "tic-tac-toe", "rows": 11, "cols": 6, "k": 4, "notation": "coordinates"}),
    ] {
        let (mut setup, mut moves) = (game, String::new());
        loop {
            let mut search = setup.clone();
            (search["level"], search["seed"]) = (json!("easy"), json!(1));
            let reply = server.post("/game/move", search).json();
            if reply["over"] == true {
                assert_eq!([reply.get("move_text"), reply.get("after")], [Some(&Value::Null); 2]);
                break;
            }
            moves += reply["move_text"].as_str().unwrap();
            setup["moves"] = json!(moves);
            assert_eq!(server.post("/game/position", &setup).json(), reply["after"], "{setup}");
        }
    }
}

#[test]
fn move_text_is_written_in_the_notation() {
    let server = Server::start();
    for (query, expected) in [
        ("game=connect-four&moves=121212&notation=digits", json!([0, "1"])),
        ("game=connect-four&moves=ababab&notation=coordinates", json!([0, "a4"])),
        ("game=tic-tac-toe&board=XX./OO./...&notation=coordinates", json!([2, "c3"])),
    ] {
        let reply = server.get(&format!("/game/move?{query}")).json();
        assert_eq!(json!([reply["move"], reply["move_text"]]), expected, "{query}");
    }
}
