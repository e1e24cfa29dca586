//! What all routes have in common.

use std::io::Read;
use std::process::{Command, Stdio};

use flate2::read::GzDecoder;

use crate::common::{BINARY, Reply, Server};

#[test]
fn the_routers_own_errors_are_problems() {
    let server = Server::start();
    server.get("/kings/8").assert_problem(404, &["/kings/8", "/docs"]);
    server.get("/queens/%ff/count").assert_problem(400, &["`n`"]);
    let reply = Reply::read(server.agent.delete(server.url("/queens/8/count")).call());
    reply.assert_problem(405, &["DELETE"]);
    assert_eq!(reply.header("allow"), "GET,HEAD,POST");
}

#[test]
fn any_origin_may_call_unless_some_are_named() {
    let allowed = |server: &Server, origin| {
        server
            .get_with("/nowhere", &[("origin", origin)])
            .header("access-control-allow-origin")
            .to_owned()
    };
    assert_eq!(allowed(&Server::start(), "https://a.example"), "*");
    let strict = Server::with(&["--cors-origins", "https://A.example/, https://b.example"]);
    assert_eq!(allowed(&strict, "https://a.example"), "https://a.example");
    assert_eq!(allowed(&strict, "https://c.example"), "");

    let lenient = Server::with(&["--cors-origins", "https://a.example:443,https://*.b.example"]);
    for origin in ["https://a.example", "https://www.b.example"] {
        assert_eq!(allowed(&lenient, origin), origin);
    }
    for origin in ["https://b.example", "https://webb.example", "http://www.b.example"] {
        assert_eq!(allowed(&lenient, origin), "");
    }
}

#[test]
fn a_preflight_allows_a_json_post() {
    let server = Server::start();
    let request =
        server.agent.options(server.url("/queens/8/count")).header("origin", "https://a.example");
    let reply = Reply::read(request.header("access-control-request-method", "POST").call());
    assert_eq!((reply.status, reply.header("access-control-allow-headers")), (200, "*"));
    assert!(reply.header("access-control-allow-methods").contains("POST"));
}

#[test]
fn large_replies_are_compressed_on_request() {
    let server = Server::start();
    let mut raw = Vec::new();
    server
        .send("GET /openapi.yaml HTTP/1.0\r\nAccept-Encoding: gzip\r\n\r\n")
        .read_to_end(&mut raw)
        .unwrap();
    let body = raw.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap() + 4;
    let unpacked = std::io::read_to_string(GzDecoder::new(&raw[body..])).unwrap();
    assert_eq!(unpacked, server.get("/openapi.yaml").text);
}

#[test]
fn only_deterministic_replies_may_be_cached() {
    let server = Server::start();
    assert_eq!(server.get("/queens/8/count").header("cache-control"), "public, max-age=86400");
    for path in ["/healthz", "/metrics", "/queens/19/count?timeout_ms=1"] {
        assert_eq!(server.get(path).header("cache-control"), "no-store", "{path}");
    }
}

#[test]
fn each_request_is_logged_under_the_id_in_its_reply() {
    let server = Server::start();
    let reply = server.get("/queens/8/count?fixed=%22%0A");
    let entry = server.log_entries().next().unwrap();
    assert_eq!(entry["request_id"], reply.header("x-request-id"));
    assert_eq!(
        (&entry["uri"], &entry["status"]),
        (&"/queens/8/count?fixed=%22%0A".into(), &400.into())
    );

    let echoed =
        |id| server.get_with("/healthz", &[("x-request-id", id)]).header("x-request-id") == id;
    assert!(echoed(r#"mine-"1""#));
    assert_eq!(server.log_entries().next().unwrap()["request_id"], r#"mine-"1""#);
    assert!(!echoed("has\ta tab"));
}

#[test]
fn metric_labels_never_hold_a_clients_text() {
    let server = Server::start();
    for path in ["/queens/5/count", "/queens/6/count", "/secret"] {
        server.get(path);
    }
    server.send("SECRET /healthz HTTP/1.0\r\n\r\n").read_to_end(&mut Vec::new()).unwrap();
    let counts = r#"queenside_requests_total{route="/queens/{n}/count",method="GET",status="200"}"#;
    assert_eq!(server.metric(counts), 2.0);
    assert!(!server.get("/metrics").text.to_lowercase().contains("secret"));
}

#[test]
fn settings_come_from_variables_and_flags_win() {
    let variables =
        [("QUEENSIDE_LISTEN", "127.0.0.1:1"), ("PORT", "0"), ("QUEENSIDE_MAX_TIMEOUT_MS", "7")];
    let server = Server::spawn(Command::new(BINARY).envs(variables));
    assert_ne!(server.address, "127.0.0.1:1");
    server.get("/queens/8/count?timeout_ms=8").assert_problem(422, &["from 1 to 7"]);

    let taken_port = server.address.rsplit(':').next().unwrap();
    let other = Server::spawn(
        Command::new(BINARY).env("PORT", taken_port).args(["--listen", "127.0.0.1:0"]),
    );
    assert_ne!(other.address, server.address);
}

#[test]
fn healthcheck_tells_a_live_server_from_a_stopped_one() {
    let mut server = Server::start();
    let mut healthcheck = Command::new(BINARY);
    healthcheck.args(["healthcheck", "--listen", &server.address]);
    assert!(healthcheck.output().unwrap().status.success());
    server.terminate();
    assert!(server.wait().success());
    assert!(!healthcheck.output().unwrap().status.success());
}

#[test]
fn a_reply_that_depends_on_a_body_or_may_yet_be_cut_is_never_cached() {
    let server = Server::start();
    let body = r#"{"fixed":[[0,0]]}"#;
    for path in ["/queens/8/count", "/queens/8/solve", "/queens/8"] {
        let get = server.agent.get(server.url(path)).force_send_body();
        for reply in [Reply::read(get.send(body)), server.post(path, body)] {
            assert_eq!((reply.status, reply.header("cache-control")), (200, "no-store"), "{path}");
        }
    }
    assert_eq!(server.get("/queens/13?format=ndjson").header("cache-control"), "no-store");
}

#[test]
fn an_encoding_that_cannot_be_had_is_a_problem() {
    let reply = Server::start().get_with("/queens/8", &[("accept-encoding", "br, identity;q=0")]);
    reply.assert_problem(406, &["Accept-Encoding", "gzip"]);
    assert_eq!(reply.header("cache-control"), "no-store");
}

#[test]
fn next_keeps_a_proxys_prefix_and_never_leaves_the_host() {
    let server = Server::start();
    let under = |prefix| server.get_with("/queens/4?limit=1", &[("x-forwarded-prefix", prefix)]);
    let reply = under("/a/b/");
    assert!(reply.json()["next"].as_str().unwrap().starts_with("/a/b/queens/4?"));
    let mut varies = reply.headers.get_all("vary").iter();
    assert!(varies.any(|names| names.to_str().unwrap().contains("x-forwarded-prefix")));
    for prefix in ["//other.example", "https://other.example", "/\\other.example", "/a?b"] {
        under(prefix).assert_problem(400, &["X-Forwarded-Prefix"]);
    }
}

#[test]
fn an_empty_variable_is_no_setting() {
    let empty = ["PORT", "QUEENSIDE_CORS_ORIGINS", "QUEENSIDE_THREADS"].map(|name| (name, ""));
    let server = Server::spawn(Command::new(BINARY).args(["--listen", "127.0.0.1:0"]).envs(empty));
    server.get("/healthz").json();
    let count = Command::new(BINARY).args(["count", "8"]).envs(empty).env("PORT", "none").output();
    assert!(count.unwrap().status.success());
}

#[test]
fn a_setting_that_cannot_work_is_named() {
    for (flag, value) in [
        ("--threads", "60000"),
        ("--cors-origins", "https://a.example/page"),
        ("--cors-origins", "https://a.*.example"),
        ("--cors-origins", "a.example"),
    ] {
        let output =
            Command::new(BINARY).args(["--listen", "127.0.0.1:0", flag, value]).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{value}");
        assert!(String::from_utf8(output.stderr).unwrap().contains(flag));
    }
}

#[test]
fn a_closed_stderr_stops_nothing() {
    let closed = || Stdio::from(std::io::pipe().unwrap().1);
    let failure = Command::new(BINARY).args(["count", "0"]).stderr(closed()).status();
    assert_eq!(failure.unwrap().code(), Some(1));

    let mut server = Server::with_closed_log();
    for _ in 0..3 {
        server.get("/queens/8").json();
    }
    server.terminate();
    assert!(server.wait().success());
}
