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
    for (field, read) in [
        ("/board", json!(["O.X", ".O.", "..."])),
        ("/after/board", json!(["O.X", ".O.", "..X"])),
        ("/after/marks", json!(["O", "X"])),
    ] {
        let unswapped = expected.pointer(field).unwrap().clone();
        assert_eq!(std::mem::replace(swapped.pointer_mut(field).unwrap(), unswapped), read);
    }
    assert_eq!(std::mem::replace(&mut swapped["marks"], json!(["X", "O"])), json!(["O", "X"]));
    assert_eq!(swapped, expected);
    assert_eq!(get("board=X+O+X/X+O+O/O+X+X"), get("board=XOX/XOO/OXX"));
}

#[test]
fn printed_boards_get_the_right_move() {
    let server = Server::start();
    for (board, first, expected) in [
        (json!("_|X|_\n_|O|_\nO|X|X"), "x", json!([[".X.", ".O.", "OXX"], 2, "win", 1])),
        (json!("O, X, _\n_, O, _\n_, _, _"), "o", json!([["OX.", ".O.", "..."], 8, "loss", 4])),
        (json!("X.O\n---\n.X.\n---\n..."), "x", json!([["X.O", ".X.", "..."], 8, "draw", null])),
        (
            json!("X |   |  \n---------\nX |   | O\n---------\n  | O |  "),
            "x",
            json!([["X..", "X.O", ".O."], 6, "win", 1]),
        ),
        (json!(["   ", "X  ", "   "]), "x", json!([["...", "X..", "..."], 0, "draw", null])),
        (
            json!([[1, 1, -1], [-1, 1, 0], [-1, 0, 0]]),
            "x",
            json!([["XXO", "OX.", "O.."], 7, "win", 1]),
        ),
    ] {
        let body = json!({"game": "tic-tac-toe", "board": board, "first": first, "depth": 9});
        let reply = server.post("/game/move", body).json();
        assert_eq!(json!(["board", "move", "outcome", "plies"].map(|name| &reply[name])), expected);
    }
}

#[test]
fn stones_may_be_numbers_colours_or_emoji() {
    let server = Server::start();
    let read = |game: &str, board: Value| {
        let reply = server.post("/game/position", json!({"game": game, "board": board})).json();
        (reply["board"].clone(), reply["marks"][0].clone())
    };
    for board in [
        json!("X 2 O\n4 X 6\n7 8 9"),
        json!("X|8|O\n-+-+-\n4|X|6\n-+-+-\n1|2|3"),
        json!(["X", 1, "O", 3, "X", 5, 6, 7, 8]),
        json!("❌⬜⭕\n⬜❌⬜\n⬜⬜⬜"),
        json!("●+○/+●+/+++"),
        json!("x * o\n* x *\n* * *"),
        json!([["X", 0, "O"], [0, "X", 0], [0, 0, 0]]),
        json!([[1, null, 2], [null, 1, null], [null, null, null]]),
        json!("[[ 1.  0. -1.]\n [ 0.  1.  0.]\n [ 0.  0.  0.]]"),
    ] {
        assert_eq!(
            read("tic-tac-toe", board.clone()),
            (json!(["X.O", ".X.", "..."]), json!("X")),
            "{board}"
        );
    }
    let rows = [".......", ".......", ".......", ".......", "...X...", "..OXO.."];
    let draw = |[x, o, empty]: [&str; 3], [side, between]: [&str; 2]| {
        let symbol = |cell| [x, o, empty]["XO.".find(cell).unwrap()];
        let row = |row: &str| row.chars().map(symbol).collect::<Vec<_>>().join(between);
        rows.map(|cells| format!("{side}{}{side}", row(cells))).join("\n")
    };
    for symbols in [
        ["X", "O", "."],
        ["1", "2", "0"],
        ["R", "Y", " "],
        ["r", "b", "-"],
        ["🔴", "🟡", "⚪"],
        ["🔴", "🟡", "⚫"],
    ] {
        for frame in [["", ""], ["", " "], ["|", "|"], ["", ","]] {
            for footer in ["", "\n===============\n 1 2 3 4 5 6 7"] {
                let board = json!(draw(symbols, frame) + footer);
                assert_eq!(read("connect4", board.clone()), (json!(rows), json!("X")), "{board}");
            }
        }
    }
    for board in [json!(".../.Y./..."), json!([0, 0, 0, 0, -1, 0, 0, 0, 0])] {
        assert_eq!(read("tic-tac-toe", board), (json!(["...", ".O.", "..."]), json!("O")));
    }
}

#[test]
fn every_form_of_a_move_list_reads_the_same() {
    let server = Server::start();
    let get = |query: &str| server.get(&format!("/game/position?{query}")).json();
    let post = |body: Value| server.post("/game/position", body).json();
    let won = get("game=tic-tac-toe&moves=0,6,4,7,8");
    assert_eq!(won["winner"], 1);
    for moves in [
        "[0,+6,+4,+7,+8]",
        "0+6+4+7+8",
        "0:0,2:0,1:1,2:1,2:2",
        "[[0,0],[2,0],[1,1],[2,1],[2,2]]",
        "(0,+0)+(2,+0)+(1,+1)+(2,+1)+(2,+2)",
        "a3+A1+b2,b1c1&notation=coordinates",
    ] {
        assert_eq!(get(&format!("game=tic-tac-toe&moves={moves}")), won, "{moves}");
    }
    assert_eq!(
        post(json!({"game": "tic-tac-toe", "moves": [[0, 0], [2, 0], [1, 1], [2, 1], [2, 2]]})),
        won
    );

    let opening = get("game=connect-four&moves=3,3,4,2");
    for query in [
        "moves=4453&notation=digits",
        "moves=d1d2e1c1&notation=coordinates",
        "moves=3,3;4,2&rows=6&cols=7&k=4",
    ] {
        assert_eq!(get(&format!("game=Connect4&{query}")), opening, "{query}");
    }
    for moves in [json!(4453), json!("4453"), json!([4, 4, 5, 3])] {
        assert_eq!(
            post(json!({"game": "connect-four", "moves": moves, "notation": "digits"})),
            opening
        );
    }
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
        ("level=master", 400, &["level", "easy"]),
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
        ("game=tic-tac-toe&board=X/+O/++X", 400, &["board", "spaces", "write a dot"]),
        (
            "game=tic-tac-toe&board=X-O%0A---%0A-X-%0A---%0A--O",
            400,
            &["5 rows of 3", "3 rows of 3", "`---`"],
        ),
        (
            "game=tic-tac-toe&board=[[0,1,null],[null,0,null],[null,null,null]]",
            400,
            &["`0`", "may be a player"],
        ),
        ("game=tic-tac-toe&board=200/000/000", 422, &["counts", "swap"]),
        ("game=tic-tac-toe&board=X../.5./...", 400, &["`5` is not a cell"]),
        ("game=tic-tac-toe&rows=15&cols=15&k=5&moves=8,7;9,6", 400, &["moves", "pairs", "8:7,9:6"]),
        ("game=tic-tac-toe&rows=15&cols=15&k=5&moves=8+7,9+6", 400, &["pairs"]),
        ("game=tic-tac-toe&moves=(1,2)", 400, &["pairs"]),
        ("moves=0:0", 422, &["move 1", "no board"]),
        ("game=tic-tac-toe&moves=0:3", 422, &["move 1", "[2, 2]"]),
        ("game=tic-tac-toe&moves=b2", 400, &["notation=coordinates"]),
        ("game=tic-tac-toe&moves=b2b0&notation=coordinates", 422, &["move 2 (b0)", "a1 to c3"]),
        ("game=tic-tac-toe&moves=4&notation=coordinates", 400, &["a letter and a number"]),
        ("game=tic-tac-toe&moves=12&notation=digits", 422, &["notation", "columns"]),
        ("game=tic-tac-toe&notation=chess", 400, &["notation", "digits, coordinates"]),
        ("game=tic-tac-toe&rows=15&cols=15&moves=0,20,1,21,2,22", 422, &["move 6", "`k`: it is 3"]),
        (
            "game=tic-tac-toe&board=XXX./OOO./..../....",
            422,
            &["O moved after X had won", "`k`: it is 3"],
        ),
        ("game=connect-four&moves=440&notation=digits", 422, &["move 3", "1 to 7"]),
        ("game=connect-four&moves=d1d3&notation=coordinates", 422, &["move 2", "comes to rest"]),
        ("game=connect-four&rows=7", 422, &["rows", "always 6"]),
        ("moves=1,,3", 400, &["moves", "empty item"]),
        ("moves=1&notation=digits", 422, &["notation", "does not apply"]),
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
        (json!({"game": "connect-four", "moves": "4453"}), 422, "moves=3,3,4,2"),
        (json!({"game": "connect-four", "board": vec![[0; 6]; 7]}), 422, "may be its columns"),
        (json!({"game": "tic-tac-toe", "moves": [[0, 1, 2]]}), 400, "[row, col]"),
        (json!({"game": "tic-tac-toe", "board": " ".repeat(1 << 20)}), 400, "too large"),
        (json!({"game": "tic-tac-toe", "board": ["XO", "OX", "X O"]}), 400, "spaces"),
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
