//! Regions as people have them.

use serde_json::{Value, json};

use crate::common::Server;

const ROWS: [&str; 6] = ["AAABBB", "ACBBDD", "ACBBBD", "CCEEED", "CEEFED", "EEEFED"];

fn relabelled<T: Clone>(labels: [T; 6]) -> Vec<Vec<T>> {
    ROWS.map(|row| row.bytes().map(|c| labels[usize::from(c - b'A')].clone()).collect()).into()
}

fn joined(labels: [&str; 6], between_cells: &str, between_rows: &str) -> Value {
    let rows: Vec<_> = relabelled(labels).iter().map(|row| row.join(between_cells)).collect();
    rows.join(between_rows).into()
}

#[test]
fn every_way_to_write_a_board_gives_the_same_solution() {
    let server = Server::start();
    let solve = |regions: &Value| server.post("/puzzle/solve", json!({"regions": regions})).json();
    let expected = solve(&json!(ROWS));
    let letters = ["A", "B", "C", "D", "E", "F"];
    let digits = ["0", "1", "2", "3", "4", "5"];
    let colours = ["red", "blue", "green", "Purple", "#ffaa00", "grey"];
    let mut mixed_case = relabelled(colours);
    mixed_case[0][0] = "Red";
    for regions in [
        joined(letters, "", "\n"),
        joined(letters, "", "/"),
        joined(letters, "", ","),
        joined(letters, "", " "),
        joined(letters, "", ""),
        joined(letters, " ", "\r\n"),
        joined(letters, "\t", "\n"),
        joined(letters, " | ", "\n"),
        joined(["x", "X", "o", "O", "q", "Q"], "", "\n"),
        joined(digits, "", "\n"),
        joined(digits, ",", ";"),
        joined(["1", "2", "3", "10", "11", "12"], " ", "\n"),
        joined(colours, ", ", "\n"),
        joined(colours, " ", "\n"),
        joined(["🟥", "🟦", "🟩", "🟪", "⬜", "⬛"], "", "\n"),
        json!(relabelled(letters)),
        json!(relabelled(letters).concat()),
        json!(relabelled([0, 1, 2, 3, 4, 5])),
        json!(relabelled([1.0, 2.0, 3.0, 4.0, 5.0, 6.0])),
        json!(relabelled(["light blue", "dark blue", "red", "pale green", "tan", "grey"])),
        json!(mixed_case),
    ] {
        let reply = solve(&regions);
        assert_eq!(reply["solution"], expected["solution"], "{regions}");
        let again = server.post("/puzzle/solve", &reply["puzzle"]).json();
        assert_eq!(again["puzzle"], reply["puzzle"], "{regions}");
    }
}

#[test]
fn a_malformed_puzzle_is_named() {
    let server = Server::start();
    let square = ["AABB", "AABB", "CCDD", "CCDD"];
    for (body, status, phrases) in [
        (
            json!({"regions": ["AABB", "AABB", "CCD", "CCDD"]}),
            422,
            &["regions: ", "row 2", "3"][..],
        ),
        (
            json!({"regions": ["AABB", "AABB", "CCCC", "CCCC"]}),
            422,
            &["needs 4 regions", "has 3: A, B, C"],
        ),
        (json!({"regions": ["AABB", "AABB", "CCCC"]}), 422, &["regions: ", "3 rows of 4"]),
        (json!({"regions": square, "n": 5}), 422, &["n: regions has 4 rows"]),
        (json!({"regions": square, "stars": 0}), 422, &["stars: must be from 1 to 3"]),
        (json!({"regions": square, "rules": "classic"}), 422, &["rules: "]),
        (
            json!({"regions": square, "fixed": [[0, 0], [1, 1]]}),
            422,
            &["fixed: ", "0:0 and 1:1", "region"],
        ),
        (json!({"regions": square, "blocked": [[4, 0]]}), 422, &["blocked: 4:0 is off the board"]),
        (json!({"n": 8, "stars": 2}), 422, &["stars: ", "give regions"]),
        (json!({"n": 33}), 422, &["n: ", "32"]),
        (json!({}), 422, &["regions: missing"]),
    ] {
        for route in ["/puzzle/solve", "/puzzle/hint"] {
            server.post(route, &body).assert_problem(status, phrases);
        }
    }
    server
        .get("/puzzle/hint?n=4&queens=0:4")
        .assert_problem(422, &["queens: 0:4 is off the board"]);
}

#[test]
fn a_drawn_board_gives_fixed_queens_or_the_players() {
    let server = Server::start();
    let solved = server.get("/puzzle/solve?board=.Q../..../..../....").json();
    assert_eq!(solved["puzzle"], json!({"n": 4, "fixed": [[0, 1]], "blocked": []}));
    let hint =
        server.get("/puzzle/hint?regions=AAAB/CDBB/DDBB/DDDB&board=Q.Q./..../..../....").json();
    assert_eq!(hint["mistakes"], json!([[0, 0]]));
}
