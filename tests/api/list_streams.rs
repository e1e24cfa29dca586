//! `/queens/{n}`: how its streams flow, stall and end.

use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

use crate::common::Server;
use crate::list::{Solution, is_solution, solutions};

/// Far enough into n = 24 that no machine gets there in a test's time.
const UNREACHABLE: &str = "/queens/24?offset=100000000000000";

/// curl's exit code for a transfer that ended before the body did.
const PARTIAL_TRANSFER: i32 = 18;

fn curl(server: &Server, path: &str) -> Command {
    let mut curl = Command::new("curl");
    curl.args(["--silent", "--noproxy", "*", "--max-time", "30", &server.url(path)]);
    curl
}

fn run(command: &mut Command) -> Output {
    command.output().expect("curl is installed")
}

#[test]
fn a_long_stream_is_the_same_in_each_format_and_compressed() {
    let server = Server::start();
    let lines = server.get("/queens/13?format=ndjson");
    assert_eq!(lines.header("x-accel-buffering"), "no");
    let listed: Vec<Solution> =
        lines.text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(listed.len() == 73712 && listed.is_sorted_by(|a, b| a < b));
    assert!(listed.iter().step_by(7).all(|cols| is_solution(cols, 13)));
    assert!(solutions(&server.get("/queens/13").json()) == listed);

    let packed =
        run(curl(&server, "/queens/13?format=ndjson").args(["-H", "Accept-Encoding: gzip"]));
    let mut unpacked = String::new();
    flate2::read::GzDecoder::new(&packed.stdout[..]).read_to_string(&mut unpacked).unwrap();
    assert!(packed.status.success() && unpacked == lines.text);
}

#[test]
fn an_endless_stream_starts_at_once_and_ends_with_its_reader() {
    let server = Server::start();
    let mut lines = BufReader::new(server.open("/queens/20?format=ndjson")).lines();
    let first = lines.by_ref().map(Result::unwrap).find(|line| line.starts_with('['));
    assert_eq!(first.unwrap(), "[0,2,4,1,3,12,14,11,17,19,16,8,15,18,7,9,6,13,5,10]");
    server.await_metric("queenside_open_streams", 1.0);
    drop(lines);
    server.await_metric("queenside_open_streams", 0.0);
}

#[test]
fn a_long_search_becomes_a_heavy_job_and_ends_with_its_client() {
    let server = Server::start();
    let client = server.open(&format!("{UNREACHABLE}&timeout_ms=300000"));
    server.await_metric("queenside_heavy_jobs", 1.0);
    drop(client);
    server.await_metric("queenside_heavy_jobs", 0.0);
    server.await_metric("queenside_open_streams", 0.0);
}

#[test]
fn stalled_readers_do_not_hold_up_other_streams() {
    let server = Server::with(&["--threads", "1"]);
    let stalled: Vec<_> = (0..20).map(|_| server.open("/queens/16?format=text")).collect();
    server.await_metric("queenside_open_streams", stalled.len() as f64);
    assert_eq!(server.get("/queens/12").json()["returned"], 14200);
}

#[test]
fn head_searches_for_nothing() {
    let server = Server::start();
    let head =
        run(curl(&server, &format!("{UNREACHABLE}&format=ndjson&timeout_ms=300000")).arg("--head"));
    let head = String::from_utf8(head.stdout).unwrap();
    assert!(head.starts_with("HTTP/1.1 200") && head.contains("application/x-ndjson"), "{head}");
    assert_eq!(server.metric("queenside_open_streams"), 0.0);
}

#[test]
fn a_timeout_closes_json_with_the_progress_made() {
    let server = Server::start();
    let reply = server.get(&format!("{UNREACHABLE}&timeout_ms=200"));
    let page = reply.json();
    assert_eq!((&page["complete"], &page["cut"]), (&json!(false), &json!("timeout")));
    assert_eq!(reply.header("cache-control"), "no-store");
    let next = page["next"].as_str().unwrap();
    assert!(next.contains("after=0,") && next.contains("offset=9999"), "{next}");
}

#[test]
fn a_timeout_before_the_first_solution_is_a_problem_in_the_other_formats() {
    let server = Server::start();
    for format in ["ndjson", "text"] {
        let reply = server.get(&format!("{UNREACHABLE}&timeout_ms=20&format={format}"));
        reply.assert_problem(422, &["timeout_ms"]);
    }
}

#[test]
fn streams_that_a_shutdown_cuts_say_so_and_resume_elsewhere() {
    let (mut server, replica) = (Server::start(), Server::start());
    let readers = ["json", "ndjson"].map(|format| {
        let path = format!("/queens/32?limit=all&format={format}");
        let reader = curl(&server, &path).stdout(Stdio::piped()).spawn().unwrap();
        std::thread::spawn(|| reader.wait_with_output().unwrap())
    });
    server.await_metric("queenside_open_streams", 2.0);
    server.terminate();
    let [json, ndjson] = readers.map(|reader| reader.join().unwrap());
    assert!(server.wait().success());
    assert_eq!(ndjson.status.code(), Some(PARTIAL_TRANSFER));

    let page: Value = serde_json::from_slice(&json.stdout).unwrap();
    assert_eq!((&page["complete"], &page["cut"]), (&json!(false), &json!("shutdown")));
    let last: Vec<_> = solutions(&page).pop().unwrap().iter().map(u32::to_string).collect();
    let behind_last = replica.get(&format!("/queens/32?limit=3&after={}", last.join(","))).json();
    let resumed =
        replica.get(&page["next"].as_str().unwrap().replace("limit=all", "limit=3")).json();
    assert_eq!(solutions(&resumed), solutions(&behind_last));
}
