//! Positions as people write them, and those that no game can reach.

use serde_json::{Value, json};

use crate::common::Server;

fn without_timing(mut reply: Value) -> Value {
    reply["elapsed_ms"].take();
    reply
}

#[test]
fn every_form_of_a_board_reads_the_same() {
    let server = Server::start();
    let get = |query: &str| {
        without_timing(
            server.get(&format!("/game/move?game=Tic-Tac-Toe&analyze=true&{query}")).json(),
        )
    };
    let expected = get("moves=0,2,4");
    assert_eq!((&expected["move"], &expected["marks"]), (&json!(8), &json!(["X", "O"])));
    for board in [
        "X.O/.X./...",
        "x-o|-x-|---",
        "X.O.X....",
        "X.O,+.X.,+...",
        "X,,O,,X,,,,",
        "X+.+O/.+X+./.+.+./",
    ] {
        assert_eq!(get(&format!("board={board}")), expected, "{board}");
    }
    for board in [
        json!("X.O\r\n.X.\r\n...\r\n"),
        json!(["X.O", ".X.", "..."]),
        json!(["X", null, "O", "", "x", " ", ".", null, null]),
        json!([["X", "", "O"], [null, "X", null], ["", "", ""]]),
        json!([[1, 0, 2], [0, 1, 0], [0, 0, 0]]),
    ] {
        let reply = server
            .post("/game/move", json!({"game": "tic-tac-toe", "board": board, "analyze": true}));
        assert_eq!(without_timing(reply.json()), expected, "{board}");
    }
    let mut swapped = get("board=O.X/.O./...&first=o");
    assert_eq!(std::mem::replace(&mut swapped["marks"], json!(["X", "O"])), json!(["O", "X"]));
    assert_eq!(swapped, expected);
    assert_eq!(get("board=X+O+X/X+O+O/O+X+X"), get("board=XOX/XOO/OXX"));
}

#[test]
fn boards_and_moves_agree() {
    let server = Server::start();
    let get = |query: &str| {
        without_timing(server.get(&format!("/game/move?depth=4&analyze=true&{query}")).json())
    };
    assert_eq!(
        get("game=connect-four&board=......./......./......./...X.../...O.../O..XX.."),
        get("game=connect-four&moves=3,3,3,0,4")
    );
    assert_eq!(
        get("game=tic-tac-toe&board=.X../..../O..."),
        get("game=tic-tac-toe&cols=4&moves=1,8")
    );
}

#[test]
fn illegal_requests_name_the_field_and_the_cause() {
    let server = Server::start();
    let floating = "game=connect-four&board=......./......./......./......./X....../.O.....";
    let buried = "game=connect-four&board=......./......./......./X....../OO.O.../XXXXO..";
    let covered = "game=connect-four&board=......./......./......./X....../OOXO.../XXXXOO.";
    assert_eq!(server.get(&format!("/game/move?{buried}")).json()["winner"], 1);
    for (query, status, phrases) in [
        ("moves=1,1", 422, &["moves", "move 2", "repeats"][..]),
        ("moves=4", 422, &["move 1", "1 to 3"]),
        ("moves=3,2,3,1", 422, &["move 4", "over"]),
        ("moves=1&sum=3", 422, &["sum", "not by both"]),
        ("sum=8", 422, &["sum", "below the target"]),
        ("sum=3&last=4", 422, &["last", "1 to 3"]),
        ("max_pick=1", 422, &["max_pick", "from 2"]),
        ("board=X../.../...", 422, &["board", "game=tic-tac-toe"]),
        ("depth=0", 422, &["depth", "from 1"]),
        ("depth=2&level=easy", 422, &["level", "depth"]),
        ("level=expert", 400, &["level", "easy"]),
        ("game=chess", 400, &["game", "connect-four"]),
        ("game=tic-tac-toe&target=9", 422, &["target", "does not apply"]),
        ("game=tic-tac-toe&k=4", 422, &["k", "do not fit"]),
        ("game=tic-tac-toe&moves=4,4", 422, &["move 2", "taken"]),
        ("game=tic-tac-toe&moves=9", 422, &["0 to 8"]),
        ("game=tic-tac-toe&board=O.O/XXX/.O.", 422, &["O moved after X had won"]),
        ("game=tic-tac-toe&board=XXX./OO../XXX./OO.O", 422, &["after X had won"]),
        ("game=tic-tac-toe&board=O../.../...", 422, &["counts", "first=O"]),
        ("game=tic-tac-toe&board=XX./.../...", 422, &["X has 2 and O has 0"]),
        ("game=tic-tac-toe&board=X../../...", 422, &["row 1 has 2 cells"]),
        ("game=tic-tac-toe&board=X../.../...&rows=4", 422, &["has 3 rows"]),
        ("game=tic-tac-toe&board=X.......", 422, &["has 8 cells"]),
        ("game=tic-tac-toe&board=X0./.../...", 400, &["board", "`0` is not a cell"]),
        ("game=tic-tac-toe&board=X++/+O+/++X", 400, &["board", "spaces", "write a dot"]),
        (floating, 422, &["row 4, column 0", "floating"]),
        (covered, 422, &["after X had won"]),
        ("game=connect-four&moves=0,1,0,1,0,1,0,1", 422, &["move 8", "over"]),
        ("game=connect-four&moves=0,0,0,0,0,0,0", 422, &["move 7", "full"]),
        ("game=connect-four&moves=7", 422, &["0 to 6"]),
        ("game=connect-four&moves=4453", 422, &["moves=3,3,4,2"]),
        ("game=connect-four&moves=03", 400, &["moves=0,3"]),
        ("game=connect-four&moves=225257625346224411156336", 400, &["moves=1,1,4,1,4,6"]),
    ] {
        server.get(&format!("/game/move?{query}")).assert_problem(status, phrases);
    }
    for (body, status, phrase) in [
        (json!({"game": "connect-four", "moves": "4453"}), 400, "moves=3,3,4,2"),
        (json!({"game": "tic-tac-toe", "board": ["XO ", "OX ", "X O"]}), 400, "spaces"),
        (json!({"moves": [-1]}), 400, "whole number"),
        (json!({"moves": vec![1; 100_000]}), 422, "move 2"),
        (json!({"game": "tic-tac-toe", "board": [[["X"]]]}), 400, "nested"),
        (json!({"game": "tic-tac-toe", "board": vec![""; 226]}), 400, "too large"),
        (json!({"game": "tic-tac-toe", "board": []}), 422, "has 0 cells"),
        (json!({"game": "tic-tac-toe", "board": [0, 1, 2, "X", "O", 0, 0, 0, 0]}), 422, "mixes"),
    ] {
        server.post("/game/move", body).assert_problem(status, &[phrase]);
    }
}
