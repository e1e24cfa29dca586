//! `/queens/{n}/trace`

use serde_json::json;

use super::assert_replays;
use crate::common::{QUEENS_TOTALS, Server};

#[test]
fn eight_queens_fit_the_default_page_and_each_method_checks_less() {
    let server = Server::start();
    let checks = ["scan", "marks", "arrays", "bits"].map(|method| {
        let reply = server.get(&format!("/queens/8/trace?method={method}")).json();
        assert_replays(&reply);
        let summary = &reply["summary"];
        assert_eq!((&summary["calls"], &summary["solutions"]), (&json!(2057), &json!(92)));
        summary["checks"].as_u64().unwrap()
    });
    assert!(checks.is_sorted_by(|earlier, later| earlier > later), "{checks:?}");
}

#[test]
fn traces_find_the_published_counts() {
    let server = Server::start();
    for (n, total) in (1..=10).zip(QUEENS_TOTALS) {
        let reply = server.get(&format!("/queens/{n}/trace?limit=0")).json();
        assert_eq!(reply["summary"]["solutions"], total);
    }
}

#[test]
fn placing_and_removing_rebuilds_each_solution() {
    let reply = Server::start().get("/queens/4/trace").json();
    let (mut queens, mut solutions) = (Vec::new(), Vec::new());
    for event in reply["events"].as_array().unwrap() {
        match event["action"].as_str() {
            Some("place") => queens.push(&event["locals"]["col"]),
            Some("remove") => assert_eq!(queens.pop(), Some(&event["locals"]["col"])),
            Some("solution") => {
                assert_eq!(event["locals"]["queens"], json!(queens));
                solutions.push(json!(queens));
            }
            _ => {}
        }
    }
    assert_eq!(json!(solutions), json!([[1, 3, 0, 2], [2, 0, 3, 1]]));
}

#[test]
fn a_search_may_start_from_a_position_and_stop_at_its_first_solution() {
    let server = Server::start();
    for (options, first) in
        [("", "[0,4,7,5,2,6,1,3]"), ("&fixed=0:3&blocked=1:0", "[3,1,4,7,5,0,2,6]")]
    {
        let reply = server.get(&format!("/queens/8/trace?first=true{options}"));
        assert_replays(&reply.json());
        assert_eq!(reply.json()["summary"]["solutions"], 1);
        assert!(reply.text.contains(&format!(r#""queens":{first}"#)), "{options}");
    }
    let corner = server.post("/queens/8/trace", json!({"fixed": [[7, 7]], "limit": 0})).json();
    assert_eq!(corner["summary"]["solutions"], 4);
}

#[test]
fn each_method_shows_its_own_data_on_request() {
    let server = Server::start();
    let (t, f) = (true, false);
    // After queens on 0:0 and 1:2.
    for (method, data) in [
        ("scan", json!({"scanned": [[0, 0], [0, 1], [0, 0], [0, 2], [0, 1]]})),
        ("marks", json!({"attackers": [[0, 0, 0], [1, 1, 0], [1, 1, 2]]})),
        (
            "arrays",
            json!({"column_free": [f, t, f], "rising_free": [f, t, t, f, t], "falling_free": [t, f, f, t, t]}),
        ),
        ("bits", json!({"row": 2, "columns": 0b101, "rising": 0b010, "falling": 0b100, "safe": 0})),
    ] {
        let path = format!("/queens/3/trace?method={method}");
        assert_eq!(server.get(&format!("{path}&data=true")).json()["events"][3]["data"], data);
        assert!(!server.get(&path).text.contains(r#""data""#));
    }
}

#[test]
fn eight_queens_take_under_a_hundred_bytes_an_event() {
    assert!(Server::start().get("/queens/8/trace").text.len() < 8318 * 100);
}
