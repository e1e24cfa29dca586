//! Short trials, each on a fresh server.

use std::io::Read;
use std::net::TcpStream;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::common::{Server, output_of, quantile, report, timed};

/// Each light request, with a phrase of its right answer.
const LIGHT: [(&str, &str); 3] = [
    ("/healthz", r#""status":"ok""#),
    ("/queens/8", r#""returned":92"#),
    ("/game/move?game=eight&moves=1,3&depth=4", r#""exact":true"#),
];

pub const ENDLESS_STREAM: &str = "/queens/18?format=ndjson";

/// Searches that outlast any trial.
const LONG_SEARCHES: [&str; 2] = [
    "/game/move?game=connect-four&depth=40&analyze=true&timeout_ms=300000",
    "/game/move?game=tic-tac-toe&rows=15&cols=15&k=5&moves=112&timeout_ms=300000",
];

/// A long count, which differs with `index` and so is not shared.
fn long_count(index: usize) -> String {
    format!(
        "/queens/18/count?method=frontier&blocked={}:{}&timeout_ms=300000",
        1 + index / 16,
        1 + index % 16
    )
}

pub fn long_jobs(server: &Server, count: usize) -> Vec<TcpStream> {
    let path = |index| {
        if index % 2 == 0 { long_count(index) } else { LONG_SEARCHES[index / 2 % 2].to_owned() }
    };
    let jobs = (0..count).map(|index| server.open(&path(index))).collect();
    server.await_metric("queenside_heavy_jobs", count as f64);
    jobs
}

/// More small requests, which only the trial of rates sends.
const SMALL: [(&str, &str); 3] = [
    ("/queens/8/solve?fixed=0:0", r#""status":"solved""#),
    ("/recursion/fibonacci/8", r#""result":"21""#),
    ("/game/move?game=connect-four&moves=3,3,4&level=medium", r#""over":false"#),
];

pub fn rate() {
    let server = Server::start();
    let requests = [LIGHT, SMALL].concat();
    let rates = requests.iter().map(|(path, phrase)| {
        assert!(server.get(path).text.contains(phrase));
        let output =
            output_of(Command::new("wrk").args(["-t1", "-c256", "-d4s", &server.url(path)]));
        assert!(!output.contains("Non-2xx") && !output.contains("Socket errors"), "{output}");
        let line = output.lines().find_map(|line| line.strip_prefix("Requests/sec:")).unwrap();
        line.trim().parse::<f64>().unwrap()
    });
    let rates: Vec<_> = rates.collect();
    for ((path, _), rate) in requests.iter().zip(&rates) {
        report(
            format!("wrk on `{path}`"),
            format!("{rate:.0}/s, {:.2} of /healthz", rate / rates[0]),
            "no refusal; a third for the solve",
        );
    }
}

/// Measures from the moment that the streams open, so the filling of their buffers is included.
pub fn latency() {
    let server = Server::start();
    let _jobs = long_jobs(&server, 10);
    let _unread: Vec<_> = (0..100).map(|_| server.open(ENDLESS_STREAM)).collect();
    let mut samples = LIGHT.map(|_| Vec::new());
    let started = Instant::now();
    while started.elapsed() < Duration::from_secs(10) {
        for ((path, phrase), samples) in LIGHT.iter().zip(&mut samples) {
            let (reply, seconds) = timed(|| server.get(path));
            assert!(reply.text.contains(phrase), "{}", reply.text);
            samples.push(seconds * 1e3);
            sleep(Duration::from_millis(2));
        }
    }
    assert_eq!(
        (server.metric("queenside_heavy_jobs"), server.metric("queenside_open_streams")),
        (10.0, 100.0)
    );
    for ((path, _), samples) in LIGHT.iter().zip(samples) {
        let measured = format!(
            "p99 {:.1} ms, worst {:.1} ms",
            quantile(&samples, 0.99),
            quantile(&samples, 1.0)
        );
        report(
            format!("`{path}` beside 10 long jobs and 100 unread streams"),
            measured,
            "p99 50 ms",
        );
    }
}

pub fn refusal() {
    let server = Server::start();
    let _jobs = long_jobs(&server, 16);
    let refuse = |index| {
        let (reply, seconds) = timed(|| server.get(&long_count(index)));
        assert_eq!((reply.status, reply.header("retry-after")), (503, "1"));
        seconds
    };
    let samples: Vec<_> = (16..19).map(refuse).collect();
    report("503 when full", format!("after {:.2} s", quantile(&samples, 1.0)), "a brief wait");
}

pub fn leaving() {
    let paths = [
        "/queens/20/count",
        "/queens/21/count?progress=true&timeout_ms=300000",
        "/queens/28/count",
        "/queens/60/count",
        "/queens/20?offset=30000000000",
        "/queens/24?format=ndjson",
        "/queens/200?order=lex",
        "/queens/10000000/solve",
        "/queens/10000000?limit=all",
        "/queens/12/trace?method=scan",
        "/game/trace?game=connect-four&depth=9&algorithm=minimax",
        LONG_SEARCHES[0],
        LONG_SEARCHES[1],
    ];
    for path in paths {
        let server = Server::start();
        let worst = [30, 150, 300, 400, 500, 600, 700, 800, 900]
            .map(|stay_ms| busy_after_leaving(&server, path, stay_ms));
        report(
            format!("CPU use after a client leaves `{path}`"),
            format!("{:.0} ms", quantile(&worst, 1.0)),
            "100 ms",
        );
    }
}

/// Milliseconds from the client's leaving to the last moment that the server was seen running.
fn busy_after_leaving(server: &Server, path: &str, stay_ms: u64) -> f64 {
    let mut socket = server.open(path);
    socket.set_read_timeout(Some(Duration::from_millis(5))).unwrap();
    let (arrived, mut buffer) = (Instant::now(), vec![0; 1 << 20]);
    while arrived.elapsed() < Duration::from_millis(stay_ms) {
        let _ = socket.read(&mut buffer);
    }
    drop(socket);
    let (left, mut busy, mut was_running) = (Instant::now(), Duration::ZERO, true);
    while left.elapsed() < Duration::from_millis(500) {
        // One look alone may catch the metrics timer, which wakes an idle server every second.
        let is_running = has_running_thread(server);
        if std::mem::replace(&mut was_running, is_running) && is_running {
            busy = left.elapsed();
        }
        sleep(Duration::from_millis(1));
    }
    busy.as_secs_f64() * 1e3
}

fn has_running_thread(server: &Server) -> bool {
    let threads = std::fs::read_dir(format!("/proc/{}/task", server.pid())).unwrap().flatten();
    let mut states =
        threads.filter_map(|thread| std::fs::read_to_string(thread.path().join("stat")).ok());
    states.any(|stat| stat.contains(") R "))
}

pub fn shutdown() {
    let mut server = Server::start();
    let _jobs = long_jobs(&server, 10);
    let _unread: Vec<_> = (0..20).map(|_| server.open(ENDLESS_STREAM)).collect();
    server.await_metric("queenside_open_streams", 20.0);
    server.terminate();
    let (status, seconds) = timed(|| server.wait());
    assert!(status.success());
    report(
        "exit 0 after SIGTERM, with counts and unread streams open",
        format!("{seconds:.1} s"),
        "10 s",
    );
}
