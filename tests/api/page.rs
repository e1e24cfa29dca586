//! The embedded files. The tests in `web/` check what they do in a browser.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::common::Server;

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

#[test]
fn files_have_their_types_and_the_security_headers() {
    let server = Server::start();
    for (path, content_type) in [
        ("/", "text/html"),
        ("/docs", "text/html"),
        ("/assets/main.js", "text/javascript"),
        ("/assets/swagger-ui.css", "text/css"),
        ("/assets/icon.svg", "image/svg+xml"),
    ] {
        let reply = server.get(path);
        assert_eq!(reply.header("content-type"), format!("{content_type}; charset=utf-8"));
        let policy = reply.header("content-security-policy");
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"));
        let others = ["x-content-type-options", "x-frame-options", "referrer-policy"];
        assert_eq!(others.map(|name| reply.header(name)), ["nosniff", "DENY", "no-referrer"]);
    }
    server.get("/assets/missing.js").assert_problem(404, &["missing.js"]);
    server.post("/", "").assert_problem(405, &["POST"]);
    assert_eq!(server.get("/docs/").text, server.get("/docs").text);
}

#[test]
fn an_unchanged_file_is_not_sent_again() {
    let server = Server::start();
    let first = server.get("/");
    let known = [("if-none-match", first.header("etag"))];
    let again = server.get_with("/", &known);
    assert_eq!((again.status, again.text.as_str()), (304, ""));
    assert_eq!([first.header("cache-control"), again.header("etag")], ["no-cache", known[0].1]);
    assert_eq!(server.get_with("/assets/main.js", &known).status, 200);
}

#[test]
fn the_whole_page_is_under_200_kib_on_the_wire() {
    let server = Server::start();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("web/public");
    let mut wire = Vec::new();
    for file in files_under(&root) {
        let name = file.strip_prefix(&root).unwrap().to_str().unwrap();
        let path = if name.ends_with(".html") { "/".to_owned() } else { format!("/assets/{name}") };
        let head = "Host: localhost\r\nAccept-Encoding: gzip\r\nConnection: close";
        let start = wire.len();
        server
            .send(&format!("GET {path} HTTP/1.1\r\n{head}\r\n\r\n"))
            .read_to_end(&mut wire)
            .unwrap();
        assert!(wire[start..].starts_with(b"HTTP/1.1 200"), "{path}");
    }
    assert!(wire.len() < 200 * 1024, "{} bytes", wire.len());
}
