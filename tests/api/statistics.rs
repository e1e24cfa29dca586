//! `/queens/{n}/squares`, `/sample` and `/estimate`. The crate's own tests check the distributions.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::common::Server;

/// Three rows that have only two columns between them.
fn pigeonhole(n: u32) -> Value {
    let blocked = (0..3).flat_map(|row| (2..n).map(move |col| [row, col]));
    json!({"blocked": blocked.collect::<Vec<_>>()})
}

#[test]
fn each_square_has_the_count_of_the_board_with_a_queen_there() {
    let server = Server::start();
    let reply = server.post("/queens/8/squares", json!({"blocked": [[1, 6]]})).json();
    assert_eq!(reply["total"], server.get("/queens/8/count?blocked=1:6").json()["total"]);
    assert_eq!(reply["squares"][1][6], 0);
    for (row, col) in [(0, 0), (0, 3), (3, 0), (6, 1), (7, 5)] {
        let count = server.get(&format!("/queens/8/count?blocked=1:6&fixed={row}:{col}")).json();
        assert_eq!(reply["squares"][row][col], count["total"], "{row}:{col}");
    }
}

#[test]
fn the_heat_map_shows_each_square_that_is_used() {
    let reply = Server::start().get("/queens/8/squares?fixed=4:1,3:3&format=svg");
    assert_eq!(reply.header("content-type"), "image/svg+xml");
    let svg = reply.text;
    assert!(svg.starts_with("<svg ") && svg.trim_end().ends_with("</svg>"), "{svg}");
    assert!(svg.contains("<title>4:1: 2</title>") && !svg.contains("<title>0:0:"), "{svg}");
    // Each of the two solutions has eight queens, and those that they share are shown once.
    assert_eq!(2 * svg.matches(">100%<").count() + svg.matches(">50.0%<").count(), 16);
}

#[test]
fn a_sample_is_legal_and_its_seed_gives_it_again() {
    let server = Server::start();
    for (n, exact) in [(9, true), (40, false)] {
        let path = format!("/queens/{n}/sample?fixed=4:1&blocked=0:0&limit=4");
        let reply = server.get(&path).json();
        let solutions = reply["solutions"].as_array().unwrap();
        assert_eq!((solutions.len(), &reply["exact"]), (4, &json!(exact)));
        for solution in solutions {
            let check =
                server.post(&format!("/queens/{n}/check"), json!({"solution": solution})).json();
            assert!(check["valid"] == true && check["complete"] == true, "{check}");
            assert!(solution[4] == 1 && solution[0] != 0, "{solution}");
        }
        let again = server.get(&format!("{path}&seed={}", reply["seed"])).json();
        assert_eq!(again["solutions"], reply["solutions"]);
    }
}

#[test]
fn a_sample_has_one_draw_unless_asked_and_draws_with_replacement() {
    let server = Server::start();
    let draws = |query| server.get(&format!("/queens/4/sample?{query}")).json()["solutions"].take();
    assert_eq!(draws("").as_array().unwrap().len(), 1);
    let many: Vec<Vec<u32>> = serde_json::from_value(draws("limit=50&seed=1")).unwrap();
    assert_eq!((many.len(), many.iter().collect::<HashSet<_>>().len()), (50, 2));
}

#[test]
fn an_estimate_says_that_it_is_one() {
    let server = Server::start();
    // However slow the machine, some time is enough.
    let replies = (7..16)
        .map(|log| server.get(&format!("/queens/21/estimate?seed=1&timeout_ms={}", 1 << log)));
    let reply = replies.into_iter().find(|reply| reply.status == 200).unwrap().json();
    let (log10, error) =
        (reply["log10"].as_f64().unwrap(), reply["relative_error"].as_f64().unwrap());
    assert_eq!((&reply["exact"], &reply["seed"]), (&json!(false), &json!(1)));
    assert!(
        error > 0.0 && (314_666_222_712.0 / 10_f64.powf(log10) - 1.0).abs() < 5.0 * error,
        "{reply}"
    );
    assert!(reply["text"].as_str().unwrap().ends_with("e11"), "{reply}");
}

#[test]
fn a_small_board_is_counted_and_not_estimated() {
    let reply = Server::start().get("/queens/8/estimate?timeout_ms=60000").json();
    let found = ["text", "exact", "relative_error"].map(|name| reply[name].clone());
    assert_eq!(found, [json!("92"), json!(true), json!(0.0)]);
    assert!((reply["log10"].as_f64().unwrap() - 92_f64.log10()).abs() < 1e-12);
}

#[test]
fn an_impossible_board_gives_exactly_nothing() {
    let server = Server::start();
    for n in [8, 30, 60] {
        let ask =
            |job| server.post(&format!("/queens/{n}/{job}?timeout_ms=60000"), pigeonhole(n)).json();
        let [squares, sample, estimate] = ["squares", "sample", "estimate"].map(ask);
        assert_eq!(squares["total"], 0);
        assert_eq!(squares["squares"], json!(vec![vec![0; n as usize]; n as usize]));
        assert_eq!((&sample["solutions"], &sample["exact"]), (&json!([]), &json!(true)));
        let found = ["log10", "text", "exact"].map(|name| estimate[name].clone());
        assert_eq!(found, [Value::Null, json!("0"), json!(true)]);
    }
}

#[test]
fn what_cannot_be_answered_is_refused_with_a_way_out() {
    let server = Server::start();
    let tight_row: Vec<_> = (2..60).map(|col| format!("5:{col}")).collect();
    for (path, phrases) in [
        ("60/count", &["out of reach", "/queens/{n}/estimate"][..]),
        ("28/count?timeout_ms=1", &["/queens/{n}/estimate"]),
        ("28/squares", &["timeout_ms: ", "/queens/{n}/sample"]),
        ("1001/squares", &["n: ", "1000"]),
        ("8/sample?limit=0", &["limit: ", "from 1 to 1000000"]),
        ("1000/sample?limit=20001", &["limit: ", "20000", "other seeds"]),
        ("100001/sample", &["n: ", "100000"]),
        ("100000/sample?limit=200&timeout_ms=1", &["timeout_ms: ", "lower limit"]),
        (&format!("60/sample?blocked={}", tight_row.join(",")), &["blocked: ", "order=random"]),
        ("5001/estimate?timeout_ms=60000", &["n: ", "5000"]),
        ("5000/estimate?timeout_ms=1", &["timeout_ms: ", "trusted"]),
        ("8/estimate?fixed=0:0,1:1", &["fixed: ", "attack"]),
    ] {
        server.get(&format!("/queens/{path}")).assert_problem(422, phrases);
    }
}
