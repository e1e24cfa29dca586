//! `deploy/nginx.conf` in front of two replicas.

use std::fs;
use std::io::{self, Read};
use std::net::{TcpListener, TcpStream, UdpSocket};
use std::process::{Child, Command};
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

use crate::common::{BINARY, Reply, Server, agent};

const SITE: &str = include_str!("../../deploy/nginx.conf");

struct Nginx {
    address: String,
    process: Child,
    _folder: TempDir,
}

impl Nginx {
    fn in_front_of([a, b]: &[Server; 2]) -> Self {
        Self::with(
            &SITE.replace("queenside-a:8080", &a.address).replace("queenside-b:8080", &b.address),
        )
    }

    fn with(site: &str) -> Self {
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
        let site = site.replace("listen 8080", &format!("listen {address}"));
        let folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path {kind};"))
            .concat();
        let config = format!(
            "daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {folders} {site} }}"
        );
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("nginx.conf"), config).unwrap();
        let process = Command::new("nginx")
            .args(["-e", "error.log", "-c", "nginx.conf", "-p"])
            .arg(folder.path())
            .spawn()
            .unwrap();
        let nginx = Self { address, process, _folder: folder };
        let is_up = |_| {
            TcpStream::connect(&nginx.address)
                .inspect_err(|_| sleep(Duration::from_millis(10)))
                .is_ok()
        };
        assert!((0..1000).any(is_up), "nginx does not listen");
        nginx
    }

    fn call(&self, path: &str) -> Result<ureq::http::Response<ureq::Body>, ureq::Error> {
        agent().get(format!("http://{}{path}", self.address)).call()
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[test]
#[ignore = "needs nginx"]
fn paging_loses_nothing_when_a_replica_stops() {
    let replicas = [Server::start(), Server::start()];
    let nginx = Nginx::in_front_of(&replicas);
    let mut solutions = Vec::new();
    let mut next = Value::from("/queens/11?limit=100");
    while let Some(path) = next.as_str() {
        let mut page = Reply::read(nginx.call(path)).json();
        solutions.append(page["solutions"].as_array_mut().unwrap());
        next = page["next"].take();
        if solutions.len() == 1000 {
            assert!(replicas[0].get("/metrics").text.contains(r#"route="/queens/{n}""#));
            replicas[0].terminate();
        }
    }
    assert_eq!(Value::from(solutions), replicas[1].get("/queens/11").json()["solutions"]);
}

#[test]
#[ignore = "needs nginx"]
fn a_stream_that_a_shutdown_cuts_does_not_look_whole() {
    let replicas = [Server::start(), Server::start()];
    let nginx = Nginx::in_front_of(&replicas);
    let open = |path| nginx.call(path).unwrap().into_body().into_reader();
    let (mut ndjson, mut json) = (open("/queens/26?format=ndjson"), open("/queens/26?limit=all"));
    replicas.iter().for_each(Server::terminate);
    std::thread::scope(|scope| {
        scope.spawn(|| assert!(io::copy(&mut ndjson, &mut io::sink()).is_err()));
        let mut text = String::new();
        json.read_to_string(&mut text).unwrap();
        assert!(text.contains(r#""complete":false,"next":"/queens/26?"#));
    });
}

#[test]
#[ignore = "needs nginx"]
fn long_queries_request_ids_and_bodies_reach_the_replica_that_is_left() {
    let mut replicas = [Server::start(), Server::start()];
    let nginx = Nginx::in_front_of(&replicas);
    replicas[0].terminate();
    replicas[0].wait();
    let url = format!("http://{}/queens/8/count?blocked={}", nginx.address, "1:6,".repeat(10_000));
    for _ in 0..10 {
        let request = agent().post(&url).header("x-request-id", "mine");
        let reply = Reply::read(request.send(r#"{"fixed": [[4, 1], [3, 3]]}"#));
        assert_eq!((&reply.json()["total"], reply.header("x-request-id")), (&1.into(), "mine"));
    }
}

/// Answers every question with 127.0.0.`host`.
fn name_server(host: Arc<AtomicU8>) -> String {
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    let address = socket.local_addr().unwrap().to_string();
    std::thread::spawn(move || {
        let mut question = [0; 512];
        while let Ok((length, asker)) = socket.recv_from(&mut question) {
            let counts = [0x81, 0x80, 0, 1, 0, 1, 0, 0, 0, 0];
            let record =
                [0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 1, 0, 4, 127, 0, 0, host.load(Ordering::Relaxed)];
            let answer = [&question[..2], &counts, &question[12..length], &record].concat();
            socket.send_to(&answer, asker).unwrap();
        }
    });
    address
}

#[test]
#[ignore = "needs nginx"]
fn a_replica_that_moves_is_found_again() {
    let (first, host) = (Server::start(), Arc::new(AtomicU8::new(1)));
    let port = first.address.rsplit(':').next().unwrap().to_owned();
    let resolver = format!("{} valid=1s", name_server(host.clone()));
    assert!(SITE.contains("127.0.0.11 valid=5s"));
    let nginx = Nginx::with(
        &SITE.replace("127.0.0.11 valid=5s", &resolver).replace(":8080", &format!(":{port}")),
    );
    for _ in 0..10 {
        Reply::read(nginx.call("/healthz")).json();
    }
    drop(first);
    let _moved =
        Server::spawn(Command::new(BINARY).args(["--listen", &format!("127.0.0.2:{port}")]));
    host.store(2, Ordering::Relaxed);
    sleep(Duration::from_millis(2500));
    Reply::read(nginx.call("/healthz")).json();
}

#[test]
#[ignore = "needs nginx"]
fn under_a_prefix_and_nginxs_defaults_next_works_and_a_cut_shows() {
    let server = Server::start();
    let nginx = Nginx::with(&format!(
        "server {{ listen 8080; location /q/ {{ proxy_pass http://{}/; \
         proxy_set_header X-Forwarded-Prefix /q; }} }}",
        server.address
    ));
    let next = Reply::read(nginx.call("/q/queens/4?limit=1")).json()["next"].take();
    assert_eq!(Reply::read(nginx.call(next.as_str().unwrap())).json()["complete"], true);

    let mut ndjson = nginx.call("/q/queens/26?format=ndjson").unwrap().into_body().into_reader();
    server.terminate();
    assert!(io::copy(&mut ndjson, &mut io::sink()).is_err());
}
