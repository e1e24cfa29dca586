//! `deploy/nginx.conf` in front of two replicas.

use std::fs;
use std::io::{self, Read};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

use crate::common::{Reply, Server, agent};

struct Nginx {
    address: String,
    process: Child,
    _folder: TempDir,
}

impl Nginx {
    fn in_front_of([a, b]: &[Server; 2]) -> Self {
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
        let site = include_str!("../../deploy/nginx.conf")
            .replace("queenside-a:8080", &a.address)
            .replace("queenside-b:8080", &b.address)
            .replace("listen 8080", &format!("listen {address}"));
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
