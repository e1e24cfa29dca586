//! `/queens/{n}`: what it lists.

use serde_json::{Value, json};

use crate::common::{QUEENS_TOTALS, QUEENS_UNIQUE, Server};

pub type Solution = Vec<u32>;

pub fn solutions(page: &Value) -> Vec<Solution> {
    let solutions: Vec<Solution> = serde_json::from_value(page["solutions"].clone()).unwrap();
    assert_eq!(page["returned"], solutions.len());
    solutions
}

/// The solutions of `page` and of all the pages that follow it.
pub fn follow(server: &Server, mut page: Value) -> Vec<Solution> {
    let mut all = solutions(&page);
    while let Some(next) = page["next"].as_str() {
        assert_eq!(page["complete"], false);
        page = next_page(server, next, &page["next_body"]);
        all.extend(solutions(&page));
    }
    assert_eq!(page["complete"], true);
    all
}

fn next_page(server: &Server, next: &str, body: &Value) -> Value {
    if body.is_null() { server.get(next) } else { server.post(next, body) }.json()
}

pub fn is_solution(cols: &[u32], n: usize) -> bool {
    let lines: [fn(i64, i64) -> i64; 3] =
        [|_, col| col, |row, col| row + col, |row, col| row - col];
    let distinct = |line: fn(i64, i64) -> i64| {
        let used = (0..).zip(cols).map(|(row, &col)| line(row, col.into()));
        used.collect::<std::collections::HashSet<_>>().len() == n
    };
    cols.len() == n && cols.iter().all(|&col| (col as usize) < n) && lines.into_iter().all(distinct)
}

fn assert_distinct_solutions(mut all: Vec<Solution>, n: usize, count: usize) {
    assert!(all.iter().all(|cols| is_solution(cols, n)));
    assert_eq!(all.len(), count);
    all.sort();
    all.dedup();
    assert_eq!(all.len(), count);
}

#[test]
fn small_boards_come_whole() {
    let server = Server::start();
    let four = server.get("/queens/4");
    assert_eq!(
        four.text,
        r#"{"n":4,"order":"lex","solutions":[[1,3,0,2],[2,0,3,1]],"returned":2,"complete":true,"next":null}"#
    );
    assert_eq!(four.header("content-type"), "application/json");
    assert!(four.header("cache-control").contains("max-age"));
    assert_eq!(server.get("/queens/1").json()["solutions"], json!([[0]]));
    assert_eq!(server.get("/queens/2").json()["solutions"], json!([]));
    assert_distinct_solutions(solutions(&server.get("/queens/5").json()), 5, 10);
}

#[test]
fn lists_have_their_published_lengths() {
    let server = Server::start();
    for n in 1..=13 {
        let lines = |options| {
            server.get(&format!("/queens/{n}?format=ndjson{options}")).text.lines().count() as u64
        };
        assert_eq!(
            (lines(""), lines("&unique=true")),
            (QUEENS_TOTALS[n - 1], QUEENS_UNIQUE[n - 1])
        );
    }
}

#[test]
fn formats_follow_the_option_and_then_the_accept_header() {
    let server = Server::start();
    let lines = "[1,3,0,2]\n[2,0,3,1]\n";
    let accepting = |path, accept| server.get_with(path, &[("accept", accept)]);
    assert_eq!(server.get("/queens/4?format=NDJSON").text, lines);
    let negotiated = accepting("/queens/4", "application/json;q=0.5, application/x-ndjson");
    assert_eq!(
        (&*negotiated.text, negotiated.header("content-type")),
        (lines, "application/x-ndjson")
    );
    assert_eq!(accepting("/queens/4", "application/x-ndjson;q=0").json()["returned"], 2);
    assert_eq!(accepting("/queens/4?format=json", "application/x-ndjson").json()["returned"], 2);
    assert_eq!(
        server.get("/queens/4?format=text&offset=1").text,
        ". . Q .\nQ . . .\n. . . Q\n. Q . .\n\n"
    );
}

#[test]
fn fixed_queens_work_by_query_and_by_body() {
    let server = Server::start();
    let expected = json!([[4, 0, 7, 3, 1, 6, 2, 5], [4, 6, 0, 3, 1, 7, 5, 2]]);
    assert_eq!(server.get("/queens/8?fixed=4:1,3:3").json()["solutions"], expected);
    assert_eq!(
        server.post("/queens/8", json!({"fixed": [[4, 1], [3, 3]]})).json()["solutions"],
        expected
    );
}

#[test]
fn pages_add_up_to_the_whole_list() {
    let server = Server::start();
    for options in [
        "",
        "unique=true&",
        "blocked=0:0,5:3&fixed=2:4&",
        "offset=7&after=3&",
        "order=random&seed=5&",
    ] {
        let whole = solutions(&server.get(&format!("/queens/9?{options}limit=all")).json());
        let first = server.get(&format!("/queens/9?{options}limit=11")).json();
        assert!(whole.len() > 11);
        assert_eq!(follow(&server, first), whole, "{options}");
    }
    assert_eq!(server.get("/queens/4?limit=1").json()["next"], "/queens/4?after=1,3,0,2&limit=1");
    assert_eq!(server.get("/queens/8?limit=92").json()["complete"], true);
}

#[test]
fn under_any_timeout_next_advances_until_the_list_or_a_problem_ends_it() {
    let server = Server::start();
    for list in [
        "/queens/14?offset=365000",
        "/queens/13?unique=true&offset=9000",
        "/queens/11?order=random&seed=1&unique=true&offset=300&limit=all",
    ] {
        let (listed, is_whole) = follow_in_haste(&server, list, usize::MAX);
        let whole = solutions(&server.get(list).json());
        assert!(if is_whole { listed == whole } else { whole.starts_with(&listed) }, "{list}");
    }
    for endless in ["/queens/32?limit=1", "/queens/60?order=lex&limit=1"] {
        assert!(follow_in_haste(&server, endless, 12).0.is_sorted_by(|a, b| a < b));
    }
}

/// The solutions of up to `pages` pages of a millisecond each, and whether they are all.
fn follow_in_haste(server: &Server, list: &str, pages: usize) -> (Vec<Solution>, bool) {
    let (mut links, mut listed) = (vec![format!("{list}&timeout_ms=1")], Vec::new());
    while links.len() <= pages {
        let reply = server.get(links.last().unwrap());
        if reply.status != 200 {
            reply.assert_problem(422, &["timeout_ms:", "no further"]);
            break;
        }
        let page = reply.json();
        listed.extend(solutions(&page));
        let Some(next) = page["next"].as_str() else { return (listed, true) };
        assert!(!links.iter().any(|link| link == next), "{next} came again");
        links.push(next.to_owned());
    }
    (listed, false)
}

#[test]
fn large_boards_answer_with_a_first_page() {
    let server = Server::start();
    let page = server.get("/queens/17").json();
    assert_eq!((&page["returned"], &page["complete"]), (&json!(1000), &json!(false)));
    assert_eq!(
        server.get("/queens/32?limit=1&format=ndjson").text,
        "[0,2,4,1,3,8,10,12,14,5,17,23,25,29,24,30,27,31,26,28,15,18,9,7,16,11,20,6,13,22,19,21]\n"
    );
    for (path, n) in [("/queens/30?unique=true&limit=5", 30), ("/queens/33?order=lex&limit=5", 33)]
    {
        let listed = solutions(&server.get(path).json());
        assert!(listed.is_sorted());
        assert_distinct_solutions(listed, n, 5);
    }
}

#[test]
fn random_order_echoes_its_seed_and_goes_on_without_repeats() {
    let server = Server::start();
    let reply = server.get("/queens/1000?limit=5");
    let page = reply.json();
    assert_eq!((&page["order"], reply.header("cache-control")), (&json!("random"), "no-store"));
    assert_eq!(reply.header("x-seed"), page["seed"].to_string());
    let second = server.get(page["next"].as_str().unwrap()).json();
    let both = [solutions(&page), solutions(&second)].concat();
    assert_eq!(
        solutions(&server.get(&format!("/queens/1000?limit=10&seed={}", page["seed"])).json()),
        both
    );
    let skipped = server.get(&format!("/queens/1000?offset=7&seed={}", page["seed"])).json();
    assert_eq!(solutions(&skipped), both[7..8]);
    assert_distinct_solutions(both, 1000, 10);
    assert_distinct_solutions(
        solutions(&server.get("/queens/50?limit=3&unique=true").json()),
        50,
        3,
    );
}

#[test]
fn options_too_long_for_a_link_come_as_a_body() {
    let server = Server::start();
    let n = 3000;
    let known = solutions(&server.get(&format!("/queens/{n}?seed=1")).json()).remove(0);
    let fixed: Vec<_> = (0..).zip(&known).filter(|(row, _): &(u32, _)| row % 150 != 0).collect();
    let path = format!("/queens/{n}");
    let whole = solutions(&server.post(&path, json!({"fixed": fixed, "order": "lex"})).json());
    assert!(whole.contains(&known));
    let page =
        server.post(&path, json!({"fixed": &fixed[40..], "order": "lex", "limit": 1})).json();
    assert_eq!((&page["next"], &page["next_body"]["after"]), (&json!(path), &page["solutions"][0]));
    let second = next_page(&server, &path, &page["next_body"]);
    assert!(solutions(&page) < solutions(&second));
}

#[test]
fn an_impossible_board_ends_at_once() {
    let server = Server::start();
    for n in [8, 32, 33, 500] {
        let column: Vec<_> = (0..n).map(|row| (row, n - 1)).collect();
        // The last three rows have two columns between them.
        let crowded: Vec<_> = (n - 3..n)
            .flat_map(|row| (0..n).map(move |col| (row, col)))
            .filter(|&(_, col)| col != 2 && col != 7)
            .collect();
        for (blocked, order) in
            [(&column, "lex"), (&column, "random"), (&crowded, "lex"), (&crowded, "random")]
        {
            let page = server
                .post(&format!("/queens/{n}"), json!({"blocked": blocked, "order": order}))
                .json();
            assert_eq!(
                (&page["returned"], &page["complete"]),
                (&json!(0), &json!(true)),
                "n = {n}"
            );
        }
    }
}

#[test]
fn a_unique_list_ends_at_once_where_only_mirror_images_remain() {
    let server = Server::start();
    for (n, after) in [(32, "15"), (40, "19"), (41, "21,0"), (64, "40")] {
        let page = server.get(&format!("/queens/{n}?order=lex&unique=true&after={after}")).json();
        assert_eq!((&page["returned"], &page["complete"]), (&json!(0), &json!(true)), "n = {n}");
    }
}

#[test]
fn options_without_a_meaning_are_refused() {
    let server = Server::start();
    for (path, status, phrases) in [
        ("/queens/0", 422, &["n:", "1 to 10000000"][..]),
        ("/queens/-1", 422, &["1 to 10000000"]),
        ("/queens/eight", 400, &["1 to 10000000"]),
        ("/queens/8?limits=3", 400, &["limits"]),
        ("/queens/8?limit=some", 400, &["limit:", "all"]),
        ("/queens/8?limit=-1", 400, &["limit:", "all"]),
        ("/queens/8?limit=0", 422, &["limit:", "count"]),
        ("/queens/8?format=xml", 400, &["format:", "ndjson"]),
        ("/queens/8?after=0,8", 422, &["after:", "0 to 7"]),
        ("/queens/2?after=0,1,0", 422, &["after:", "too many"]),
        ("/queens/8?fixed=0:0,2:2", 422, &["0:0", "2:2"]),
        ("/queens/8?unique=true&blocked=0:0", 422, &["unique:", "blocked"]),
        ("/queens/8?seed=1", 422, &["seed:", "order=random"]),
        ("/queens/8?cursor=1", 422, &["cursor:", "order=random"]),
        ("/queens/40?after=3", 422, &["after:", "order=lex"]),
        ("/queens/40?cursor=1", 422, &["cursor:", "seed"]),
        ("/queens/40?seed=1&cursor=x", 400, &["cursor:", "next"]),
        ("/queens/40?seed=1&cursor=v3.1", 400, &["cursor:", "later version"]),
        ("/queens/8?order=random&seed=1&cursor=1.1", 422, &["cursor:", "next"]),
        (
            &format!("/queens/8?order=random&seed=1&cursor={}1", "0.".repeat(1000)),
            400,
            &["cursor:"],
        ),
        ("/queens/1001?format=text", 422, &["format:", "1000"]),
        ("/queens/5000?order=lex", 422, &["open squares", "order=random"]),
        ("/queens/8?timeout_ms=300001", 422, &["timeout_ms:", "300000"]),
    ] {
        server.get(path).assert_problem(status, phrases);
    }
}
