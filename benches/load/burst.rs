//! Many small requests at once, each on a connection of its own.

use std::time::Instant;

use futures_util::future::join_all;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::common::{Server, examples, quantile, report};
use crate::trials::long_jobs;

const REQUESTS: usize = 500;
const ROUNDS: usize = 5;

pub fn run() {
    let server = Server::start();
    let mut lines: Vec<_> = examples(&server)
        .iter()
        .map(|example| {
            format!("{} {}", if example.takes_get { "GET" } else { "POST" }, example.target())
        })
        .collect();
    lines.extend(["GET /queens/8/trace", "GET /queens/8", "GET /healthz"].map(str::to_owned));
    report("500 small requests at once, over all routes", bursts(&server, &lines), "no refusal");
    report(
        "500 of `/queens/8/trace` at once",
        bursts(&server, &["GET /queens/8/trace".to_owned()]),
        "no refusal",
    );

    let sizes = [16, 18, 20, 24, 64, 100, 200, 256].into_iter().cycle().take(200);
    let _paused: Vec<_> = sizes.map(|n| server.open(&format!("/queens/{n}?limit=all"))).collect();
    server.await_metric("queenside_open_streams", 200.0);
    let _jobs = long_jobs(&server, 16);
    let measured = bursts(&server, &lines);
    let beside = ["queenside_heavy_jobs", "queenside_open_streams"].map(|name| server.metric(name));
    assert_eq!(beside, [16.0, 200.0]);
    report(
        "The first beside 16 long jobs and 200 paused readers",
        measured,
        "no refusal; p99 250 ms",
    );
}

/// Each latency counts from the start of its burst.
fn bursts(server: &Server, lines: &[String]) -> String {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build().unwrap();
    let burst = |_| {
        std::thread::sleep(std::time::Duration::from_millis(300));
        let started = Instant::now();
        let requests = lines.iter().cycle().take(REQUESTS).map(async |line| {
            let mut socket = TcpStream::connect(&server.address).await.unwrap();
            let request = format!("{line} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n");
            socket.write_all(request.as_bytes()).await.unwrap();
            let mut status = [0; 12];
            socket.read_exact(&mut status).await.unwrap();
            assert_eq!(String::from_utf8_lossy(&status), "HTTP/1.1 200", "{line}");
            tokio::io::copy(&mut socket, &mut tokio::io::sink()).await.unwrap();
            started.elapsed().as_secs_f64() * 1e3
        });
        quantile(&runtime.block_on(join_all(requests)), 0.99)
    };
    let p99s: Vec<_> = (0..ROUNDS).map(burst).collect();
    format!("no refusal; p99 {:.0} to {:.0} ms", quantile(&p99s, 0.0), quantile(&p99s, 1.0))
}
