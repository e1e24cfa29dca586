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
