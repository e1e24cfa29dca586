//! `/queens/{n}/check`.

use serde_json::json;

use crate::common::Server;

#[test]
fn a_solution_is_valid_and_complete() {
    let reply = Server::start().post("/queens/4/check", json!({"solution": [1, 3, 0, 2]})).json();
    let expected = json!({
        "n": 4, "valid": true, "complete": true,
        "conflicts": [], "truncated": false, "max_conflicts": 1000
    });
    assert_eq!(reply, expected);
}

#[test]
fn a_partial_board_is_valid_and_not_complete() {
    let server = Server::start();
    for body in
        [json!({"queens": [[7, 0], [2, 2]]}), json!({"solution": [0, 2]}), json!({"queens": []})]
    {
        let reply = server.post("/queens/8/check", &body).json();
        assert_eq!((&reply["valid"], &reply["complete"]), (&json!(true), &json!(false)), "{body}");
    }
}

#[test]
fn an_attack_between_distant_rows_is_found() {
    let reply =
        Server::start().post("/queens/5/check", json!({"solution": [1, 3, 0, 4, 2]})).json();
    assert_eq!((&reply["valid"], &reply["complete"]), (&json!(false), &json!(true)));
    let expected = json!([
        {"squares": [[0, 1], [3, 4]], "kind": "diagonal"},
        {"squares": [[2, 0], [4, 2]], "kind": "diagonal"},
    ]);
    assert_eq!(reply["conflicts"], expected);
}

#[test]
fn each_kind_of_conflict_is_named() {
    let server = Server::start();
    for (other, kind) in
        [([2, 7], "row"), ([6, 2], "column"), ([4, 0], "diagonal"), ([2, 2], "square")]
    {
        let reply = server.post("/queens/8/check", json!({"queens": [[2, 2], other]})).json();
        assert_eq!(reply["conflicts"], json!([{"squares": [[2, 2], other], "kind": kind}]));
    }
}

#[test]
fn a_long_list_of_conflicts_is_cut_and_says_so() {
    let body = json!({"solution": vec![0; 100_000]});
    let reply = Server::start().post("/queens/100000/check", body).json();
    assert_eq!(reply["conflicts"].as_array().unwrap().len(), 1000);
    assert_eq!(reply["truncated"], true);
}

#[test]
fn rows_without_a_queen_may_be_null_or_minus_one() {
    let server = Server::start();
    let expected = json!([{"squares": [[0, 1], [2, 3]], "kind": "diagonal"}]);
    for gap in [json!(null), json!(-1), json!(-1.0), json!(".")] {
        let check = |col| {
            server.post("/queens/6/check", json!({"solution": [1, gap, col, gap, gap, gap]})).json()
        };
        assert_eq!((&check(5)["valid"], &check(5)["complete"]), (&json!(true), &json!(false)));
        assert_eq!(check(3)["conflicts"], expected);
    }
    assert_eq!(
        server.post("/queens/6/check?solution=1,-1,3,null", "").json()["conflicts"],
        expected
    );
}

#[test]
fn fixed_queens_stand_on_the_board_too_and_blocked_squares_stay_empty() {
    let server = Server::start();
    for (body, valid, complete, on_blocked) in [
        (json!({"solution": [1, 3, 0, 2], "fixed": [[0, 1]]}), true, true, json!(null)),
        (json!({"queens": [[1, 3], [2, 0], [3, 2]], "fixed": [[0, 1]]}), true, true, json!(null)),
        (json!({"solution": [1, 3, 0, 2], "fixed": [[0, 2]]}), false, false, json!(null)),
        (json!({"fixed": [[0, 0], [1, 1]]}), false, false, json!(null)),
        (json!({"solution": [1, 3, 0, 2], "blocked": [[0, 0]]}), true, true, json!([])),
        (
            json!({"solution": [1, 3, 0, 2], "blocked": [[2, 0], [0, 0]]}),
            false,
            true,
            json!([[2, 0]]),
        ),
    ] {
        let reply = server.post("/queens/4/check", &body).json();
        let verdict = json!([reply["valid"], reply["complete"], reply["on_blocked"]]);
        assert_eq!(verdict, json!([valid, complete, on_blocked]), "{body}");
    }
}

#[test]
fn a_list_that_counts_from_one_is_refused_with_its_conversion() {
    let server = Server::start();
    for (route, body, converted) in [
        ("/check", json!({"solution": [4, 2, 8, 5, 7, 1, 3, 6]}), "[3,1,7,4,6,0,2,5]"),
        ("/check", json!({"solution": [8, null, 1]}), "[7,null,0]"),
        ("/check", json!({"queens": [[8, 1], [2, 3]]}), "[[7,0],[1,2]]"),
        ("/solve", json!({"fixed": [[1, 8]]}), "[[0,7]]"),
        ("/count", json!({"blocked": [[8, 8]]}), "[[7,7]]"),
        ("", json!({"after": [1, 5, 8]}), "[0,4,7]"),
        ("/check", json!({"queens": vec![[8, 8]; 100]}), "subtract 1"),
    ] {
        let reply = server.post(&format!("/queens/8{route}"), body);
        reply.assert_problem(422, &["counts from 1", converted]);
    }
    let from_zero = server.post("/queens/8/check", json!({"solution": [0, 8]}));
    assert!(!from_zero.assert_problem(422, &["1:8"]).to_string().contains("from 1"));
}

#[test]
fn a_drawn_board_is_read_wherever_queens_are() {
    let server = Server::start();
    for board in [
        json!(".Q../..../Q.../...."),
        json!(". Q . .\r\n. . . .\r\nQ . . .\r\n. . . .\r\n\r\n"),
        json!("| |♛| | |\n| | | | |\n|♛| | | |\n| | | | |"),
        json!([".q..", "....", "q...", "...."]),
        json!([[0, 1, 0, 0], [0, 0, 0, 0], [1, 0, 0, 0], [0, 0, 0, 0]]),
    ] {
        let ask = |route| server.post(&format!("/queens/4{route}"), json!({"board": board})).json();
        assert_eq!(ask("/solve")["solution"], json!([1, 3, 0, 2]), "{board}");
        assert_eq!(ask("")["solutions"], json!([[1, 3, 0, 2]]));
        assert_eq!((&ask("/count")["total"], &ask("/check")["valid"]), (&json!(1), &json!(true)));
    }
    let drawn = server.get("/queens/100?format=text").text;
    assert_eq!(server.post("/queens/100/check", json!({"board": drawn})).json()["complete"], true);
    for (board, status, phrase) in [
        ("Q.../.Q../..../....", 422, "board: the queens on 0:0 and 1:1"),
        ("Q../.../...", 422, "board: has 3 rows"),
        ("x.../..../..../....", 400, "use Q"),
    ] {
        server.get(&format!("/queens/4/solve?board={board}")).assert_problem(status, &[phrase]);
    }
}

#[test]
fn bad_requests_are_refused_with_the_cause() {
    let server = Server::start();
    for (body, status, phrases) in [
        (json!({}), 422, &["queens", "solution", "needed"][..]),
        (json!({"queens": [], "solution": []}), 422, &["only one"]),
        (json!({"solution": [2, 4, 1, 3]}), 422, &["solution", "1:4", "0 to 3"]),
        (json!({"solution": [0, 0, 0, 0, 0]}), 422, &["solution", "5 rows"]),
        (json!({"queens": [[4, 0]]}), 422, &["queens", "4:0"]),
        (json!({"queens": [1, 3]}), 400, &["queens", "[row, col]"]),
    ] {
        server.post("/queens/4/check", body).assert_problem(status, phrases);
    }
}
