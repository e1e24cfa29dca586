//! Too much work, careless clients, faults and shutdown.

use std::io::{Read, read_to_string};
use std::net::TcpStream;
use std::thread::sleep;
use std::time::Duration;

use crate::common::{QUEENS_TOTALS, Server};
use crate::count::{LONG_COUNT, NO_TIME_CAP};

const ENDLESS_STREAM: &str = "/queens/20?format=ndjson";

fn impatient_server() -> Server {
    Server::with(&["--client-timeout-ms", "300"])
}

/// All that the server says before it closes the connection.
fn until_closed(socket: TcpStream) -> String {
    read_to_string(socket).expect("the server closes the connection")
}

#[test]
fn a_full_server_refuses_heavy_work_and_answers_light_work() {
    let server =
        Server::with(&[&NO_TIME_CAP[..], &["--max-jobs", "1", "--max-streams", "1"]].concat());
    let _held = (server.open(LONG_COUNT), server.open(ENDLESS_STREAM));
    server.await_metric("queenside_heavy_jobs", 1.0);
    server.await_metric("queenside_open_streams", 1.0);
    for path in ["/queens/19/count", "/queens/14", "/queens/2000000/solve"] {
        let reply = server.get(path);
        reply.assert_problem(503, &["try again"]);
        assert_eq!(reply.header("retry-after"), "1");
    }
    for path in
        ["/healthz", "/queens/8", "/queens/8/count", "/queens/8/solve", "/game/move?moves=1,3"]
    {
        server.get(path).json();
    }
}

#[test]
fn work_that_can_never_fit_in_memory_is_refused_for_good() {
    let server = Server::with(&["--memory-mb", "32"]);
    server.get("/queens/10000000/solve").assert_problem(422, &["MiB", "--memory-mb"]);
}

#[test]
fn a_whole_count_falls_back_when_the_join_does_not_fit() {
    let server = Server::with(&["--memory-mb", "32", "--table-mb", "15"]);
    server.get("/queens/17/count?shard=0/2").assert_problem(422, &["--memory-mb"]);
    let reply = server.get("/queens/17/count").json();
    assert_eq!(
        (&reply["total"], &reply["method"]),
        (&QUEENS_TOTALS[16].into(), &"frontier".into())
    );
}

#[test]
fn silent_and_half_sent_requests_are_closed() {
    let server = impatient_server();
    let silent = server.send("");
    let half_head = server.send("GET /healthz HTTP/1.1\r\nHost: x\r\nAcc");
    let idle = server.send("GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n");
    let half_body =
        server.send("POST /queens/8/count HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{");
    assert_eq!((until_closed(silent), until_closed(half_head)), (String::new(), String::new()));
    assert!(until_closed(idle).starts_with("HTTP/1.1 200"));
    assert!(until_closed(half_body).starts_with("HTTP/1.1 408"));
}

#[test]
fn a_stalled_reader_is_dropped() {
    let server = impatient_server();
    let _unread = server.open(ENDLESS_STREAM);
    server.await_metric("queenside_open_streams", 1.0);
    server.await_metric("queenside_open_streams", 0.0);
}

#[test]
fn a_slow_but_steady_reader_gets_its_whole_stream() {
    let server = Server::with(&["--client-timeout-ms", "1000"]);
    let mut socket = server.open("/queens/13");
    let mut received = Vec::new();
    while (&mut socket).take(1 << 15).read_to_end(&mut received).unwrap() > 0 {
        sleep(Duration::from_millis(30));
    }
    assert!(String::from_utf8(received).unwrap().contains(r#""returned":73712,"complete":true"#));
}

#[test]
fn an_oversized_body_is_refused_before_it_is_sent() {
    let server = Server::start();
    let socket =
        server.send("POST /queens/8 HTTP/1.1\r\nHost: x\r\nContent-Length: 999999999\r\n\r\n");
    let reply = until_closed(socket);
    assert!(reply.starts_with("HTTP/1.1 413") && reply.contains("96 MiB"), "{reply}");
}

#[test]
fn deep_nesting_and_absurd_numbers_are_problems() {
    let server = Server::start();
    let nested = format!("{}{}", "[".repeat(100_000), "]".repeat(100_000));
    for (path, field) in [
        ("/queens/8", "fixed"),
        ("/queens/8", "limit"),
        ("/queens/8/check", "queens"),
        ("/game/move", "board"),
    ] {
        for value in [nested.as_str(), "1e999", "-1", "[[1e30, 0]]"] {
            server.post(path, format!(r#"{{"{field}": {value}}}"#)).assert_problem(400, &[field]);
        }
    }
    server.post("/queens/8", &nested[..100_000]).assert_problem(400, &["body"]);
}

#[test]
fn a_url_or_a_head_past_its_limit_is_refused() {
    let server = Server::start();
    let status_with = |query_kib: usize, header_kib: usize| {
        let [query, header] = [query_kib, header_kib].map(|kib| "1".repeat(kib * 1024));
        let head = format!("GET /queens/8?seed={query} HTTP/1.1\r\nx-padding: {header}\r\n\r\n");
        let mut status_line = [0; "HTTP/1.1 200".len()];
        server.send(&head).read_exact(&mut status_line).unwrap();
        String::from_utf8(status_line.into()).unwrap()
    };
    assert_eq!(status_with(63, 64), "HTTP/1.1 400");
    assert_eq!(status_with(64, 0), "HTTP/1.1 414");
    assert_eq!(status_with(0, 128), "HTTP/1.1 431");
}

#[test]
fn a_count_that_a_shutdown_stops_is_a_503_and_the_exit_is_clean() {
    let mut server = Server::with(&[NO_TIME_CAP[0], NO_TIME_CAP[1], "--threads", "1"]);
    let count = server.open(LONG_COUNT);
    let _unread = server.open(ENDLESS_STREAM);
    server.await_metric("queenside_heavy_jobs", 1.0);
    server.terminate();
    let reply = until_closed(count);
    assert!(reply.starts_with("HTTP/1.1 503") && reply.contains("shutting down"), "{reply}");
    assert!(server.wait().success());
}
