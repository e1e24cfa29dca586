//! Generating, solving and hinting, as a client and a shell see them.

use std::process::Command;

use serde_json::{Value, json};

use crate::common::{BINARY, Server};

const BOARD: &str = "regions=AAABBB/ACBBDD/ACBBBD/CCEEED/CEEFED/EEEFED";

fn sorted(squares: impl IntoIterator<Item = Value>) -> Value {
    let mut squares: Vec<[u32; 2]> = serde_json::from_value(squares.into_iter().collect()).unwrap();
    squares.sort_unstable();
    json!(squares)
}

#[test]
fn a_generated_puzzle_is_solved_and_hinted_as_it_is() {
    let server = Server::start();
    for query in
        ["n=7&difficulty=easy", "stars=2&difficulty=hard", "rules=classic&difficulty=expert"]
    {
        let made = server.get(&format!("/puzzle/generate?{query}&seed=2027-01-04")).json();
        assert!(
            query.ends_with(made["difficulty"].as_str().unwrap()) && made["seed"] == "2027-01-04"
        );

        let solved = server.post("/puzzle/solve?count=true", &made["puzzle"]).json();
        assert_eq!(
            [&solved["status"], &solved["total"], &solved["explained"]],
            [&json!("unique"), &json!(1), &json!(true)]
        );
        for field in ["puzzle", "solution", "difficulty"] {
            assert_eq!(solved[field], made[field]);
        }

        let mut attempt = made["puzzle"].clone();
        attempt["queens"] = made["puzzle"].get("fixed").cloned().unwrap_or(json!([]));
        attempt["crosses"] = json!([]);
        for step in solved["steps"].as_array().unwrap() {
            let hint = server.post("/puzzle/hint", &attempt).json();
            assert_eq!((&hint["status"], &hint["step"]), (&json!("next"), step));
            for (marks, new) in [("queens", "place"), ("crosses", "cross")] {
                attempt[marks]
                    .as_array_mut()
                    .unwrap()
                    .extend(step[new].as_array().unwrap().clone());
            }
        }
        assert_eq!(server.post("/puzzle/hint", &attempt).json()["status"], "solved");
        assert_eq!(sorted(attempt["queens"].as_array().unwrap().clone()), made["solution"]);
    }
}

#[test]
fn a_seed_picks_one_puzzle_by_any_door() {
    let server = Server::start();
    let drawn = server.get("/puzzle/generate");
    let (made, seed) = (drawn.json(), drawn.json()["seed"].to_string());
    let seeded = server.get(&format!("/puzzle/generate?seed={seed}"));
    assert_eq!(seeded.json(), made);
    assert!(seeded.header("cache-control").contains("max-age"));
    assert!(!drawn.header("cache-control").contains("max-age"));
    assert_eq!(
        server.post("/puzzle/generate", json!({"seed": seed})).json()["puzzle"],
        made["puzzle"]
    );

    let printed =
        Command::new(BINARY).args(["puzzle", "generate", "--seed", &seed]).output().unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&printed.stdout).unwrap(), made);
}

#[test]
fn what_cannot_be_generated_is_a_problem() {
    let server = Server::start();
    for (query, status, phrase) in [
        ("n=3", 422, "n: medium puzzles of this kind can be made from n = 4 to 25"),
        ("n=4&difficulty=hard", 422, "from n = 5 to 25"),
        ("n=7&stars=2", 422, "from n = 8 to 17"),
        ("stars=4", 422, "stars: must be from 1 to 3"),
        ("rules=classic&stars=2", 422, "1 by classic rules"),
        ("difficulty=brutal", 400, "easy, medium, hard, expert"),
        (&format!("seed={}", "s".repeat(201)), 400, "up to 200 characters"),
    ] {
        server.get(&format!("/puzzle/generate?{query}")).assert_problem(status, &[phrase]);
    }
}

#[test]
fn several_solutions_are_counted_and_none_is_explained() {
    let server = Server::start();
    for (query, total) in [("n=8", 92), ("regions=AAAAA/BBBBB/CCCCC/DDDDD/EEEEE", 14)] {
        let reply = server.get(&format!("/puzzle/solve?{query}&count=true")).json();
        assert_eq!((&reply["status"], &reply["total"]), (&json!("several"), &json!(total)));
        assert!(reply["another"].is_array() && reply["another"] != reply["solution"]);
    }
    let none = server.get("/puzzle/solve?n=4&fixed=0:0,1:2&count=true").json();
    assert_eq!((&none["status"], &none["total"]), (&json!("impossible"), &json!(0)));
    assert_eq!(
        (&none["reason"], &none["solution"]),
        (&json!("Row 2 has no square left."), &Value::Null)
    );
    assert_eq!(none["steps"][0]["units"], json!([{"row": 2}]));
}

#[test]
fn a_count_that_runs_out_of_time_has_no_total_and_is_not_cached() {
    let regions: Vec<_> = ('A'..='Y').map(|label| label.to_string().repeat(25)).collect();
    let path =
        format!("/puzzle/solve?regions={}&stars=3&count=true&timeout_ms=1", regions.join("/"));
    let reply = Server::start().get(&path);
    assert_eq!(reply.json().get("total"), Some(&Value::Null));
    assert!(["several", "unknown"].contains(&reply.json()["status"].as_str().unwrap()));
    assert!(!reply.header("cache-control").contains("max-age"));
}

#[test]
fn a_hint_names_wrong_queens_and_crosses() {
    let server = Server::start();
    let solution = server.get(&format!("/puzzle/solve?{BOARD}")).json()["solution"].clone();
    let [right, crossed] = [&solution[0], &solution[5]];
    let beside = json!([1, right[1]]);
    let marks = json!({"queens": [right, beside], "crosses": [crossed]});
    let hint = server.post(&format!("/puzzle/hint?{BOARD}"), marks).json();
    assert_eq!((&hint["status"], &hint["step"]), (&json!("mistake"), &Value::Null));
    assert_eq!(hint["mistakes"], json!([beside, crossed]));
    assert_eq!(hint["conflicts"], json!([{"squares": [right, beside], "kind": "column"}]));

    assert_eq!(server.get("/puzzle/hint?n=3").json()["status"], "impossible");
    let open = server.get("/puzzle/hint?n=8").json();
    assert!(
        open["status"] == "next" && open["step"].is_null() && open["suggestion"].is_array(),
        "{open}"
    );
}

#[test]
fn drawings_show_the_solution_only_when_it_is_asked_for() {
    let server = Server::start();
    let queens_in = |path: &str| {
        let reply = server.get(&format!("/puzzle/{path}&format=svg"));
        assert_eq!(reply.header("content-type"), "image/svg+xml");
        reply.text.matches(r##"href="#queen""##).count()
    };
    assert_eq!((queens_in("generate?n=6"), queens_in(&format!("solve?{BOARD}"))), (0, 6));

    let drawn = server.get("/puzzle/generate?n=6&seed=1&format=text").text;
    let read = server.post("/puzzle/solve", json!({"regions": drawn})).json();
    assert_eq!(read["puzzle"], server.get("/puzzle/generate?n=6&seed=1").json()["puzzle"]);
    let told = server.get(&format!("/puzzle/solve?{BOARD}&format=text")).text;
    assert!(
        told.contains("\nOne solution, rated hard.\n1. ") && told.matches('Q').count() == 6,
        "{told}"
    );
}
