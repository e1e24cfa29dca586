//! The peak of memory under each kind of load, with the default limit and with a small one.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::thread::{self, sleep};
use std::time::Duration;

use serde_json::json;

use crate::common::{Server, report};
use crate::trials::ENDLESS_STREAM;

type Case = (&'static str, fn(&Server));

const CASES: [Case; 8] = [
    ("200 unread `/queens/256?limit=all`", |server| unread(server, 200, "/queens/256?limit=all")),
    ("2,000 unread `/queens/10?format=text`", |server| {
        unread(server, 2000, "/queens/10?format=text")
    }),
    ("2,000 unread `/queens/8/trace`", |server| unread(server, 2000, "/queens/8/trace")),
    ("2,000 heads of 60 KB", large_heads),
    ("2,050 idle connections", |server| hold(server, 2050, "")),
    ("Uploads that stall after 64 MiB", stalled_uploads),
    ("Texts of 95 MiB as `fixed` and `cursor`", huge_texts),
    ("The costliest requests at once", costliest_requests),
];

pub fn run() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    for (name, case) in CASES {
        let [usual, small] = [512, 64].map(|limit| {
            let server = Server::with(&["--memory-mb", &limit.to_string()]);
            case(&server);
            server.memory_mib("VmHWM")
        });
        report(name, format!("{usual:.0} and {small:.0} MiB"), "512 and 64 MiB");
    }
}

/// Sends `text` on each of many connections, reads nothing, and then checks the server's health.
fn hold(server: &Server, connections: usize, text: &str) {
    let send = |_| {
        let mut socket = server.send("");
        // The server may refuse, and close, before all has been sent.
        socket.write_all(text.as_bytes()).ok();
        socket
    };
    let _held: Vec<_> = (0..connections).map(send).collect();
    sleep(Duration::from_secs(3));
    server.get("/healthz").json();
}

fn unread(server: &Server, connections: usize, path: &str) {
    hold(server, connections, &format!("GET {path} HTTP/1.1\r\nHost: x\r\n\r\n"));
}

fn large_heads(server: &Server) {
    hold(server, 2000, &format!("GET /queens/8 HTTP/1.1\r\nx-padding: {}", "x".repeat(60_000)));
}

fn stalled_uploads(server: &Server) {
    let head = "POST /queens/8/count HTTP/1.1\r\nHost: x\r\nContent-Length: 99000000\r\n\r\n";
    hold(server, 7, &format!("{head}{}", " ".repeat(64 << 20)));
}

fn huge_texts(server: &Server) {
    let texts = [("fixed", "\u{7f}".repeat(95 << 20)), ("cursor", "0.".repeat(95 << 19))];
    for (field, text) in texts {
        let reply =
            server.post("/queens/8?order=random&seed=1", format!(r#"{{"{field}":"{text}"}}"#));
        assert!([400, 422].contains(&reply.status), "{:.300}", reply.text);
    }
}

/// Sends the costliest requests of each kind from many clients at once, in several waves.
fn costliest_requests(server: &Server) {
    let source = Server::start();
    let solution = source.get("/queens/10000000/solve").json()["solution"].take();
    let million = source.get("/queens/1000000/solve").json()["solution"].take();
    let fixed: Vec<_> = million.as_array().unwrap().iter().enumerate().skip(2000).collect();
    let (solution, fixed) = (
        json!({"solution": solution}).to_string(),
        json!({"fixed": fixed, "timeout_ms": 3000}).to_string(),
    );
    let requests = [
        ("/queens/10000000/solve", ""),
        ("/queens/3000000/solve", ""),
        ("/queens/10000000?limit=2", ""),
        ("/queens/10000000/check", &solution),
        ("/queens/1000000/solve", &fixed),
        ("/queens/1000000/count", &fixed),
        ("/queens/1000000", &fixed),
        ("/queens/21/count?timeout_ms=3000", ""),
        ("/queens/20/count?timeout_ms=3000", ""),
        ("/queens/200?order=lex&limit=100&timeout_ms=3000", ""),
        ("/queens/15?format=text&limit=500000", ""),
        ("/queens/10/trace?limit=100000", ""),
        ("/game/trace?game=connect-four&depth=7&algorithm=minimax", ""),
        ("/game/move?game=connect-four&timeout_ms=3000", ""),
        ("/game/move?game=connect-four&depth=30&timeout_ms=3000", ""),
        (
            "/game/move?game=tic-tac-toe&rows=15&cols=15&k=5&depth=9&analyze=true&timeout_ms=3000",
            "",
        ),
    ];
    let mut statuses = BTreeMap::new();
    let mut rng = fastrand::Rng::with_seed(1);
    for _wave in 0..3 {
        let _unread: Vec<_> = (0..rng.usize(..200)).map(|_| server.open(ENDLESS_STREAM)).collect();
        let mut wave = requests.repeat(3);
        rng.shuffle(&mut wave);
        thread::scope(|scope| {
            let clients: Vec<_> = wave
                .iter()
                .map(|(path, body)| scope.spawn(|| status_of(server, path, body)))
                .collect();
            clients
                .into_iter()
                .for_each(|client| *statuses.entry(client.join().unwrap()).or_insert(0) += 1);
        });
    }
    assert!(
        statuses.keys().flatten().all(|status| [200, 422, 503].contains(status)),
        "{statuses:?}"
    );
}

/// `None` if the reply was cut.
fn status_of(server: &Server, path: &str, body: &str) -> Option<u16> {
    let response = server.agent.post(server.url(path)).send(body).ok()?;
    let status = response.status().as_u16();
    io::copy(&mut response.into_body().into_reader(), &mut io::sink()).ok().map(|_| status)
}
