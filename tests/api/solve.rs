//! `/queens/{n}/solve`.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::common::Server;

/// The reply's solution, after checking that it is one.
#[track_caller]
fn solution(reply: &Value) -> Vec<i64> {
    assert_eq!(reply["status"], "solved");
    let columns: Vec<i64> = serde_json::from_value(reply["solution"].clone()).unwrap();
    let n = reply["n"].as_i64().unwrap();
    assert!(columns.len() as i64 == n && columns.iter().all(|col| (0..n).contains(col)));
    for slope in [-1, 0, 1] {
        let lines: HashSet<_> =
            columns.iter().zip(0..).map(|(col, row)| col + slope * row).collect();
        assert_eq!(lines.len(), columns.len());
    }
    columns
}

/// A request whose search would take far longer than any test waits.
fn hard_board() -> Value {
    let mut rng = fastrand::Rng::with_seed(1);
    let squares = (0..150).flat_map(|row| (0..150).map(move |col| [row, col]));
    // Fewer open squares would let forced moves refute the board, and more would make it easy.
    let blocked = squares.filter(|[row, col]| (col + 7 * row) % 50 != 0 && rng.u32(..150) >= 5);
    json!({"blocked": blocked.collect::<Vec<_>>()})
}

#[test]
fn empty_boards_of_any_size_are_solved() {
    let server = Server::start();
    for n in [1, 4, 8, 32, 33, 50, 500, 200_000] {
        solution(&server.get(&format!("/queens/{n}/solve")).json());
    }
}

#[test]
fn impossible_boards_are_proved_so() {
    let server = Server::start();
    for path in ["/queens/2/solve", "/queens/3/solve", "/queens/6/solve?fixed=0:0"] {
        let reply = server.get(path).json();
        assert_eq!((&reply["status"], &reply["solution"]), (&json!("impossible"), &Value::Null));
    }
    let column: Vec<_> = (0..100_000).map(|row| [row, 5]).collect();
    let reply = server.post("/queens/100000/solve", json!({"blocked": column})).json();
    assert_eq!(reply["status"], "impossible");
}

#[test]
fn the_query_and_the_body_give_the_same_constraints() {
    let server = Server::start();
    let by_query = server.get("/queens/8/solve?fixed=4:1,3:3&blocked=1:6").json();
    let body = json!({"fixed": [[4, 1], [3, 3]], "blocked": [[1, 6]]});
    assert_eq!(solution(&by_query), [4, 0, 7, 3, 1, 6, 2, 5]);
    assert_eq!(solution(&server.post("/queens/8/solve", body).json()), solution(&by_query));
}

#[test]
fn a_large_board_keeps_its_fixed_queens() {
    let server = Server::start();
    let whole = solution(&server.get("/queens/30000/solve?seed=4").json());
    for one_free_in in [2, 100, 1500] {
        let queens = whole.iter().copied().enumerate();
        let fixed: Vec<_> = queens.filter(|(row, _)| row % one_free_in != 0).collect();
        let found = solution(&server.post("/queens/30000/solve", json!({"fixed": fixed})).json());
        assert!(fixed.iter().all(|&(row, col)| found[row] == col));
    }
}

#[test]
fn a_seed_is_echoed_and_decides_the_solution() {
    let server = Server::start();
    let [one, again, other] =
        [1, 1, 2].map(|seed| server.get(&format!("/queens/100/solve?seed={seed}")).json());
    assert_eq!(one["seed"], 1);
    assert_eq!(solution(&one), solution(&again));
    assert_ne!(solution(&one), solution(&other));
}

#[test]
fn out_of_time_is_unknown_and_not_to_be_cached() {
    let server = Server::start();
    let reply = server.post("/queens/150/solve?timeout_ms=30", hard_board());
    assert_eq!(reply.json()["status"], "unknown");
    assert_eq!(reply.header("cache-control"), "no-store");
    assert!(server.get("/queens/8/solve").header("cache-control").starts_with("public"));
}

#[test]
fn a_search_ends_when_its_client_leaves() {
    let server = Server::start();
    let body = hard_board().to_string();
    let head = "POST /queens/150/solve?timeout_ms=300000 HTTP/1.1\r\nHost: test";
    let socket = server.send(&format!("{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()));
    server.await_metric("queenside_heavy_jobs", 1.0);
    drop(socket);
    server.await_metric("queenside_heavy_jobs", 0.0);
}

#[test]
fn illegal_boards_are_refused_with_the_cause() {
    let server = Server::start();
    for (request, status, phrases) in [
        ("8/solve?fixed=0:0,5:2,7:7", 422, &["fixed", "0:0 and 7:7", "diagonal"][..]),
        ("8/solve?fixed=1:2&blocked=1:2", 422, &["1:2", "blocked"]),
        ("8/solve?blocked=3:8", 422, &["blocked", "3:8", "0 to 7"]),
        ("10000001/solve", 422, &["1 to 10000000"]),
        ("8/solve?timeout_ms=0", 422, &["timeout_ms"]),
        ("8/solve?limit=3", 400, &["limit"]),
    ] {
        server.get(&format!("/queens/{request}")).assert_problem(status, phrases);
    }
}
