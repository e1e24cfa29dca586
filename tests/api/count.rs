use std::io::{BufRead, BufReader, Read};
use std::thread;

use serde_json::{Value, json};

use crate::common::{QUEENS_TOTALS, QUEENS_UNIQUE, Server};

/// Some 300 billion solutions: minutes of work by any method. Its time limit needs the flags below.
pub const LONG_COUNT: &str = "/queens/21/count?blocked=0:0&method=frontier&timeout_ms=3000000000";
pub const NO_TIME_CAP: [&str; 2] = ["--max-timeout-ms", "3000000000"];

#[test]
fn plain_boards_have_their_published_counts() {
    let server = Server::start();
    for (n, (total, unique)) in (1..).zip(QUEENS_TOTALS.into_iter().zip(QUEENS_UNIQUE)) {
        let reply = server.get(&format!("/queens/{n}/count")).json();
        let found = [&reply["n"], &reply["total"], &reply["total_text"], &reply["unique"]];
        assert_eq!(json!(found), json!([n, total, total.to_string(), unique]));
    }
}

#[test]
fn constraints_count_alike_by_get_and_post_and_have_no_unique() {
    let server = Server::start();
    let by_get = server.get("/queens/8/count?fixed=4:1,3:3&blocked=1:6").json();
    let by_post = server
        .post("/queens/8/count", json!({"fixed": [[3, 3], [4, 1]], "blocked": [[1, 6]]}))
        .json();
    assert_eq!((&by_get["total"], &by_get["unique"]), (&json!(1), &Value::Null));
    assert_eq!((&by_post["total"], &by_post["cached"]), (&json!(1), &json!(true)));
}

#[test]
fn a_fixed_square_and_a_blocked_one_are_different_problems() {
    let server = Server::start();
    let total =
        |query| server.get(&format!("/queens/13/count?{query}")).json()["total"].as_u64().unwrap();
    assert_eq!(total("fixed=5:2") + total("blocked=5:2"), QUEENS_TOTALS[12]);
}

#[test]
fn each_method_can_be_asked_for_and_is_cached_apart() {
    let server = Server::start();
    for method in ["join", "frontier", "completion"] {
        let reply = server.get(&format!("/queens/11/count?method={method}")).json();
        let found = json!([reply["method"], reply["total"], reply["unique"], reply["cached"]]);
        assert_eq!(found, json!([method, QUEENS_TOTALS[10], QUEENS_UNIQUE[10], false]));
    }
}

#[test]
fn a_wide_open_board_with_a_pigeonhole_counts_zero_at_once() {
    // Three columns can only be filled from two rows.
    let blocked: Vec<_> = (0..30).flat_map(|row| [5, 9, 20].map(|col| [row, col])).collect();
    let reply = Server::start().post("/queens/32/count", json!({"blocked": blocked}));
    assert_eq!(reply.json()["total"], 0);
}

#[test]
fn finished_counts_are_cached_unless_the_client_says_no() {
    let server = Server::start();
    let cached = |headers| server.get_with("/queens/12/count", headers).json()["cached"].clone();
    assert_eq!(cached(&[]), false);
    assert_eq!(cached(&[]), true);
    assert_eq!(cached(&[("cache-control", "max-age=0, No-Cache")]), false);
}

#[test]
fn equal_requests_share_a_computation_that_outlives_the_first_to_leave() {
    let server = Server::with(&[NO_TIME_CAP[0], NO_TIME_CAP[1], "--max-jobs", "1"]);
    let first = server.open(LONG_COUNT);
    server.await_metric("queenside_heavy_jobs", 1.0);
    let mut second = server.open(&format!("{LONG_COUNT}&progress=true"));
    let mut status = [0; 12];
    second.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 200");

    drop(first);
    assert_eq!(
        server.log_entries().find(|entry| entry["status"] == 499).unwrap()["uri"],
        LONG_COUNT
    );
    let mut later = [0; 600];
    second.read_exact(&mut later).unwrap();
    assert!(!String::from_utf8_lossy(&later).contains("detail"));
    assert_eq!(server.metric("queenside_heavy_jobs"), 1.0);

    drop(second);
    server.await_metric("queenside_heavy_jobs", 0.0);
    server.await_metric("queenside_memory_reserved_bytes", 0.0);
}

#[test]
fn concurrent_shards_share_tables_and_add_up() {
    let server = &Server::start();
    let total = |index| {
        server.get(&format!("/queens/15/count?shard={index}/5")).json()["total"].as_u64().unwrap()
    };
    let sum: u64 = thread::scope(|scope| {
        let shards: Vec<_> = (0..5).map(|index| scope.spawn(move || total(index))).collect();
        shards.into_iter().map(|shard| shard.join().unwrap()).sum()
    });
    assert_eq!(sum, QUEENS_TOTALS[14]);
}

#[test]
fn a_count_that_runs_out_of_time_gives_no_number() {
    let problem = Server::start()
        .get("/queens/25/count?timeout_ms=50")
        .assert_problem(422, &["timeout_ms", "shard="]);
    assert_eq!(problem.get("total"), None);
}

#[test]
fn a_hopeless_count_is_refused_early_with_an_estimate() {
    const YEAR_MS: f64 = 365.0 * 86_400_000.0;
    let server = Server::start();
    for path in ["/queens/30/count", "/queens/30/count?progress=true"] {
        let problem =
            server.get(path).assert_problem(422, &["estimated", "years", "queenside count"]);
        assert!(problem["estimate_ms"].as_f64().unwrap() > YEAR_MS, "{problem}");
    }
    for n in [40, 100] {
        let reply = server.get(&format!("/queens/{n}/count"));
        let problem = reply.assert_problem(422, &["out of reach", "estimated"]);
        assert!(!problem.to_string().contains("shard"), "{problem}");
    }
    server.get("/queens/100000/count").assert_problem(422, &["order=random"]);
}

#[test]
fn progress_rises() {
    let server = Server::with(&NO_TIME_CAP);
    let lines = BufReader::new(server.open(&format!("{LONG_COUNT}&progress=true"))).lines();
    let mut updates =
        lines.filter_map(|line| line.unwrap().parse::<Value>().ok()?["done"].as_f64());
    let mut done = 0.0;
    for _ in 0..3 {
        let next = updates.find(|&next| next != done).unwrap();
        assert!(done < next && next < 1.0, "{done}, then {next}");
        done = next;
    }
}

#[test]
fn progress_ends_at_one_and_with_the_result() {
    let reply = Server::start().get("/queens/16/count?progress=true");
    assert_eq!(reply.header("content-type"), "application/x-ndjson");
    let mut lines: Vec<Value> =
        reply.text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines.pop().unwrap()["total"], QUEENS_TOTALS[15]);
    assert_eq!(lines.last(), Some(&json!({"done": 1.0, "eta_ms": 0})));
}

#[test]
fn bad_input_names_its_cause() {
    let server = Server::start();
    for (path, status, phrase) in [
        ("/queens/0/count", 422, "from 1 to 10000000"),
        ("/queens/-1/count", 422, "from 1 to 10000000"),
        ("/queens/99999999999999999999999/count", 422, "from 1 to 10000000"),
        ("/queens/eight/count", 400, "from 1 to 10000000"),
        ("/queens/8/count?limit=1", 400, "`limit`"),
        ("/queens/29/count?method=join", 422, "method: join counts n = 8 to 28"),
        ("/queens/14/count?method=join&fixed=0:0", 422, "method: join takes no fixed"),
        ("/queens/14/count?method=join&blocked=0:0&shard=0/2", 422, "method: join has no shards"),
        ("/queens/33/count?method=frontier", 422, "method: frontier counts up to"),
        ("/queens/8/count?shard=1", 400, "I/K"),
        ("/queens/8/count?shard=4/4", 422, "count from 0"),
        ("/queens/8/count?fixed=0:0,5:5", 422, "5:5"),
        ("/queens/8/count?blocked=8:0", 422, "blocked: 8:0"),
        ("/queens/8/count?timeout_ms=300001", 422, "from 1 to 300000"),
    ] {
        server.get(path).assert_problem(status, &[phrase]);
    }
}
