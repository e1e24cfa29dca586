//! Minutes of mixed, checked requests, with the server's memory read each minute.

use std::collections::HashSet;
use std::io::Read;
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use fastrand::Rng;
use serde_json::{Value, json};

use crate::common::{QUEENS_TOTALS, Server, report};

const CLIENTS: u64 = 6;

pub fn run(minutes: u64) {
    let server = &Server::start();
    let end = Instant::now() + Duration::from_mins(minutes);
    let client = |seed| {
        let mut rng = Rng::with_seed(seed);
        let checks = [count, page, solve, play, trace, abandon, misspell];
        (0..)
            .take_while(|_| Instant::now() < end)
            .map(|_| rng.choice(checks).unwrap()(server, &mut rng))
            .count()
    };
    thread::scope(|scope| {
        let clients: Vec<_> = (0..CLIENTS).map(|seed| scope.spawn(move || client(seed))).collect();
        let each_minute = |_| {
            sleep(Duration::from_mins(1));
            format!("{:.0}", server.memory_mib("VmRSS"))
        };
        let memory: Vec<_> = (0..minutes).map(each_minute).collect();
        let rounds: usize = clients.into_iter().map(|client| client.join().unwrap()).sum();
        report(
            "soak",
            format!("{rounds} checks, all right; MiB each minute: {}", memory.join(", ")),
            "flat",
        );
    });
    server.await_metric("queenside_memory_reserved_bytes", 0.0);
}

fn is_solution(columns: &Value, n: usize) -> bool {
    let columns: Vec<i64> = serde_json::from_value(columns.clone()).unwrap();
    let distinct = |slope: i64| {
        (0..).zip(&columns).map(|(row, col)| col + slope * row).collect::<HashSet<_>>().len()
    };
    columns.iter().all(|col| (0..n as i64).contains(col))
        && columns.len() == n
        && [-1, 0, 1].map(distinct) == [n; 3]
}

/// A square either has a queen or has none, so the two counts add up to the published one.
fn count(server: &Server, rng: &mut Rng) {
    let n = rng.usize(4..=15);
    let square = format!("{}:{}", rng.usize(..n), rng.usize(..n));
    let total = |query: String| {
        let reply = server
            .get_with(&format!("/queens/{n}/count?{query}"), &[("cache-control", "no-cache")]);
        reply.json()["total"].as_u64().unwrap()
    };
    assert_eq!(
        total(format!("fixed={square}")) + total(format!("blocked={square}")),
        QUEENS_TOTALS[n - 1]
    );
    assert_eq!(total(String::new()), QUEENS_TOTALS[n - 1]);
}

fn page(server: &Server, rng: &mut Rng) {
    let n = rng.usize(8..=14);
    let left = rng.u64(1..=QUEENS_TOTALS[n - 1].min(2000));
    let encoding = [("accept-encoding", if rng.bool() { "gzip" } else { "identity" })];
    let reply = server
        .get_with(&format!("/queens/{n}?offset={}", QUEENS_TOTALS[n - 1] - left), &encoding)
        .json();
    let solutions = reply["solutions"].as_array().unwrap();
    assert!(
        solutions.len() as u64 == left && solutions.iter().all(|solution| is_solution(solution, n))
    );
}

fn solve(server: &Server, rng: &mut Rng) {
    let n = 4 + (1 << rng.u32(..18)) + rng.usize(..100);
    let solution =
        server.get(&format!("/queens/{n}/solve?seed={}", rng.u32(..))).json()["solution"].take();
    assert!(is_solution(&solution, n));
    assert_eq!(
        server.post(&format!("/queens/{n}/check"), json!({"solution": solution})).json()["valid"],
        true
    );
}

/// Plays random moves, then lets the service finish: each proof must hold to the end.
fn play(server: &Server, rng: &mut Rng) {
    let game = rng.choice(["connect-four", "tic-tac-toe", "eight"]).unwrap();
    let mut moves = vec![json!(rng.u32(1..=3))];
    let mut plies_promised = None;
    loop {
        let reply = server
            .post("/game/move", json!({"game": game, "moves": moves, "timeout_ms": 20}))
            .json();
        if reply["over"] == true {
            return assert!(
                plies_promised.is_none_or(|plies| plies == moves.len()),
                "{game} {moves:?}"
            );
        }
        let promised = reply["plies"].as_u64().map(|plies| moves.len() + plies as usize);
        assert!(
            plies_promised.zip(promised).is_none_or(|(before, now)| before == now),
            "{game} {moves:?}"
        );
        plies_promised = promised;
        moves.push(reply["move"].clone());
    }
}

fn trace(server: &Server, rng: &mut Rng) {
    let (n, method) = (rng.usize(1..=8), rng.choice(["scan", "marks", "arrays", "bits"]).unwrap());
    let reply = server.get(&format!("/queens/{n}/trace?method={method}")).json();
    assert_eq!(reply["summary"]["solutions"], QUEENS_TOTALS[n - 1]);
}

fn abandon(server: &Server, rng: &mut Rng) {
    let paths =
        ["/queens/19/count?progress=true", "/queens/22?format=ndjson", "/queens/20000?limit=all"];
    let mut status = [0; 12];
    server.open(rng.choice(paths).unwrap()).read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 200");
}

fn misspell(server: &Server, rng: &mut Rng) {
    let name = format!("x{}", rng.u64(..));
    server.get(&format!("/queens/8?{name}=1")).assert_problem(400, &[&name]);
    server.get(&format!("/{name}")).assert_problem(404, &[&name]);
}
