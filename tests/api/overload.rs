//! Too much work, careless clients, faults and shutdown.

use std::io::{Read, Write, read_to_string};
use std::net::TcpStream;
use std::thread::{self, sleep};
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
    let server = &server;
    thread::scope(|scope| {
        for path in ["/queens/19/count", "/queens/14", "/queens/2000000/solve"] {
            scope.spawn(move || {
                let reply = server.get(path);
                reply.assert_problem(503, &["try again"]);
                assert_eq!(reply.header("retry-after"), "1");
            });
        }
    });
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
        ("/game/move?game=tic-tac-toe", "board"),
    ] {
        for value in [nested.as_str(), "1e999", "-1", "[[1e30, 0]]"] {
            // As a drawing, `-1` is two cells: it can be read, but is too small.
            let status = if (field, value) == ("board", "-1") { 422 } else { 400 };
            server
                .post(path, format!(r#"{{"{field}": {value}}}"#))
                .assert_problem(status, &[field]);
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

#[test]
fn a_burst_of_small_requests_is_answered_in_full() {
    let server = Server::start();
    let paths = ["/queens/8/trace", "/queens/8/solve?fixed=0:0", "/recursion/fibonacci/8"];
    let sockets: Vec<_> = paths.iter().cycle().take(150).map(|path| server.open(path)).collect();
    for socket in sockets {
        assert!(until_closed(socket).starts_with("HTTP/1.1 200"));
    }
}

#[test]
fn a_slot_whose_client_has_just_left_goes_to_the_next() {
    let server = Server::with(&[NO_TIME_CAP[0], NO_TIME_CAP[1], "--max-jobs", "1"]);
    let held = server.open(LONG_COUNT);
    server.await_metric("queenside_heavy_jobs", 1.0);
    drop(held);
    assert_eq!(server.get("/queens/1000000/solve").json()["status"], "solved");
}

#[test]
fn a_search_ends_with_a_client_that_sent_a_stray_line_end() {
    let server = Server::with(&NO_TIME_CAP);
    let head = format!("POST {LONG_COUNT} HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\n\r\n");
    let client = server.send(&format!("{head}{{}}\r\n"));
    server.await_metric("queenside_heavy_jobs", 1.0);
    drop(client);
    server.await_metric("queenside_heavy_jobs", 0.0);
}

#[test]
fn an_upload_that_starts_fast_and_then_trickles_is_dropped() {
    let server = impatient_server();
    let head = "POST /queens/8/count HTTP/1.1\r\nHost: x\r\nContent-Length: 9000000\r\n\r\n";
    let socket = server.send(&format!("{head}{}", " ".repeat(4_000_000)));
    let mut trickle = socket.try_clone().unwrap();
    thread::spawn(move || {
        while trickle.write_all(b" ").is_ok() {
            sleep(Duration::from_millis(20));
        }
    });
    let reply = until_closed(socket);
    assert!(reply.starts_with("HTTP/1.1 408") && reply.contains("KiB a second"), "{reply}");
    server.await_metric("queenside_memory_reserved_bytes", 0.0);
}

#[test]
fn a_client_that_sends_all_of_an_oversized_body_before_it_reads_gets_the_413() {
    let server = Server::start();
    let body = " ".repeat(97 << 20);
    let head =
        format!("POST /queens/8 HTTP/1.1\r\nHost: x\r\nContent-Length: {}\r\n\r\n", body.len());
    assert!(until_closed(server.send(&(head + &body))).starts_with("HTTP/1.1 413"));
}

#[test]
fn small_work_has_memory_while_uploads_hold_the_rest() {
    let server = Server::with(&["--memory-mb", "96"]);
    let head = "POST /queens/8/count HTTP/1.1\r\nHost: x\r\nContent-Length: 2000000\r\n\r\n";
    let _uploads: Vec<_> =
        (0..20).map(|_| server.send(&format!("{head}{}", " ".repeat(1 << 20)))).collect();
    while server.metric("queenside_memory_reserved_bytes") < f64::from(20 << 20) {
        sleep(Duration::from_millis(2));
    }
    server.get("/queens/1000000/solve").assert_problem(503, &["memory"]);
    server.get("/queens/6/trace").json();
}

/// With 32 MiB the server has 128 connections.
#[test]
fn the_health_check_answers_when_the_connections_are_used_up() {
    let server = Server::with(&["--memory-mb", "32"]);
    let health = || until_closed(server.open("/healthz"));
    let _idle: Vec<_> = (0..150).map(|_| server.send("")).collect();
    assert!(health().starts_with("HTTP/1.1 200"));

    let half_sent = "POST /queens/8/count HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{";
    let _busy: Vec<_> = (0..150).map(|_| server.send(half_sent)).collect();
    assert!(health().starts_with("HTTP/1.1 200"));
    let reply = until_closed(server.open("/queens/8"));
    assert!(reply.starts_with("HTTP/1.1 503") && reply.contains("requests"), "{reply}");
}

#[test]
fn a_cut_stream_does_not_look_whole_without_chunks() {
    let server = Server::start();
    let whole = until_closed(server.send("GET /queens/12?format=ndjson HTTP/1.0\r\n\r\n"));
    assert_eq!(
        whole.lines().filter(|line| line.starts_with('[')).count() as u64,
        QUEENS_TOTALS[11]
    );

    let mut socket = server.send("GET /queens/26?format=ndjson HTTP/1.0\r\n\r\n");
    server.await_metric("queenside_open_streams", 1.0);
    server.terminate();
    let end = std::io::copy(&mut socket, &mut std::io::sink());
    assert_eq!(end.unwrap_err().kind(), std::io::ErrorKind::ConnectionReset);
}
