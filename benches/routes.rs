//! Every route, format and command, small and large, with and without gzip. Needs `curl`.
//!
//!     cargo bench --bench routes [-- WORD]        # only the rows that have WORD
//!     cargo bench --bench routes -- --before BINARY   # beside another build
//!
//! Each time is the median of several runs of curl, from its request to the last byte.

mod common;

use std::fs;
use std::path::Path;
use std::process::Command;

use clap::Parser;
use common::{BINARY, QUEENS_TOTALS, Server, medians_in_turns, output_of, timed};
use serde_json::json;

const RUNS: usize = 5;

#[derive(Parser)]
struct Arguments {
    #[arg(default_value = "")]
    word: String,
    /// Another build, to time in turns with this one instead of gzip
    #[arg(long)]
    before: Option<String>,
}

/// A path, a JSON body or "", and a phrase of the right answer.
type Case = (String, String, String);

fn case(path: &str, body: impl ToString, phrase: impl ToString) -> Case {
    (path.to_owned(), body.to_string(), phrase.to_string())
}

fn total(n: usize) -> String {
    format!(r#""total":{},"#, QUEENS_TOTALS[n - 1])
}

fn queens_cases(server: &Server) -> Vec<Case> {
    let solution =
        |n: usize| server.get(&format!("/queens/{n}/solve?seed=77")).json()["solution"].take();
    let all_but = |n, missing| {
        let mut queens: Vec<_> =
            solution(n).as_array().unwrap().iter().cloned().enumerate().collect();
        fastrand::Rng::with_seed(77).shuffle(&mut queens);
        json!({"fixed": queens[missing..]})
    };
    let (complete, solved) = (r#""complete":true"#, r#""status":"solved""#);
    vec![
        case("/queens/9", "", r#""returned":352,"#),
        case("/queens/9?format=text", "", "Q"),
        case("/queens/14", "", r#""returned":365596,"#),
        case("/queens/14?format=ndjson", "", "[13,11,9,7,2,4,1,10,0,5,12,8,6,3]\n"),
        case("/queens/14?format=text", "", "Q"),
        case("/queens/14?unique=true", "", r#""returned":45752,"#),
        case("/queens/16", json!({"fixed": [[9, 3]], "blocked": [[0, 5]]}), complete),
        case("/queens/15?offset=2000000&limit=7", "", r#""returned":7,"#),
        case("/queens/23", "", r#""returned":1000,"#),
        case("/queens/31", "", r#""returned":1000,"#),
        case("/queens/45?order=lex&limit=1000", all_but(45, 28), r#""returned":1000,"#),
        case("/queens/12?order=random&limit=all", "", r#""returned":14200,"#),
        case("/queens/77?limit=5000", "", r#""returned":5000,"#),
        case("/queens/54321?limit=20", "", r#""returned":20,"#),
        case("/queens/2500", all_but(2500, 24), r#""returned":1,"#),
        case("/queens/9/count", "", total(9)),
        case("/queens/17/count", "", total(17)),
        case("/queens/17/count?progress=true", "", total(17)),
        case("/queens/18/count?shard=5/16", "", r#""shard":"5/16""#),
        case("/queens/19/count", json!({"fixed": [[4, 4], [11, 7]]}), r#""unique":null"#),
        case("/queens/2500/count", all_but(2500, 24), r#""unique":null"#),
        case("/queens/37/solve", "", solved),
        case("/queens/777777/solve", "", solved),
        case("/queens/777777/solve", all_but(777_777, 400_000), solved),
        case("/queens/37/check", json!({"solution": solution(37)}), complete),
        case("/queens/777777/check", json!({"solution": solution(777_777)}), complete),
    ]
}

fn other_cases() -> Vec<Case> {
    let (exact, complete) = (r#""exact":true"#, r#""complete":true"#);
    vec![
        case("/game/move?moves=3", "", exact),
        case("/game/move", json!({"target": 997, "max_pick": 9}), exact),
        case("/game/move?game=tic-tac-toe&analyze=true", "", r#""outcome":"draw""#),
        case("/game/move?game=tic-tac-toe&rows=4&cols=4&k=4", "", r#""outcome":"draw""#),
        case(
            "/game/move?game=tic-tac-toe&rows=13&cols=13&k=5&moves=84,85,71&level=hard",
            "",
            r#""over":false"#,
        ),
        case("/game/move?game=connect-four&depth=10", "", r#""depth":10"#),
        case(
            "/game/move",
            json!({"game": "connect-four", "moves": [3, 2, 3, 3, 1, 4, 4, 2, 5, 6, 0, 2], "analyze": true, "timeout_ms": 60000}),
            exact,
        ),
        case("/games", "", "connect-four"),
        case("/queens/5/trace", "", complete),
        case("/queens/8/trace?method=marks", "", complete),
        case("/queens/8/trace?format=text", "", "solve_from"),
        case("/queens/8/trace?format=dot", "", "digraph"),
        case("/queens/11/trace?method=scan", "", r#""solutions":2680"#),
        case("/game/trace?game=tic-tac-toe&depth=9&algorithm=minimax", "", r#""calls":549946"#),
        case("/recursion/factorial/20", "", "2432902008176640000"),
        case("/recursion/fibonacci/25", "", r#""75025""#),
        case("/recursion/hanoi/11?form=explicit-stack", "", r#""2047""#),
        case("/", "", "Queenside"),
        case("/openapi.yaml", "", "openapi:"),
        case("/metrics", "", "queenside_requests_total"),
        case("/healthz", "", "ok"),
    ]
}

fn main() {
    let Arguments { word, before } = common::arguments();
    let server = Server::start();
    let other = before
        .as_ref()
        .map(|binary| Server::spawn(Command::new(binary).args(["--listen", "127.0.0.1:0"])));
    let columns = [
        (&server, "identity"),
        other.as_ref().map_or((&server, "gzip"), |other| (other, "identity")),
    ];
    let folder = tempfile::tempdir().unwrap();
    let body_file = folder.path().join("body");
    let second = if before.is_some() { "before" } else { "gzip" };
    println!("| request | reply | plain | {second} |\n|---|--:|--:|--:|");
    for (path, body, phrase) in queens_cases(&server).into_iter().chain(other_cases()) {
        if !path.contains(&word) {
            continue;
        }
        fs::write(&body_file, &body).unwrap();
        let curl = |server: &Server, flags: &[&str]| {
            let mut curl = Command::new("curl");
            curl.args([
                "-fsS",
                "-H",
                "Cache-Control: no-cache",
                "-H",
                "Expect:",
                &server.url(&path),
            ])
            .args(flags);
            if !body.is_empty() {
                curl.arg("--data-binary").arg(format!("@{}", body_file.display()));
            }
            output_of(&mut curl)
        };
        let [plain, second] = medians_in_turns(RUNS, |column| {
            let (server, encoding) = columns[column];
            let flags = [
                "-H",
                &format!("Accept-Encoding: {encoding}"),
                "-o",
                "/dev/null",
                "-w",
                "%{time_total}",
            ];
            curl(server, &flags).parse::<f64>().unwrap() * 1e3
        });
        let reply = curl(&server, &["--compressed"]);
        assert!(reply.contains(&phrase), "{path}: {reply:.300}");
        let request = if body.is_empty() {
            format!("`{path}`")
        } else {
            format!("`{path}`, POST of {}", size(body.len()))
        };
        println!("| {request} | {} | {plain:.1} ms | {second:.1} ms |", size(reply.len()));
    }
    commands(&server, before.as_deref(), &word, folder.path().join("shards").to_str().unwrap());
    if "batch".contains(&word) {
        batch(&server, &body_file);
    }
}

/// The same small boards through `--input`, and one by one over a connection that stays open.
fn batch(server: &Server, file: &Path) {
    let mut rng = fastrand::Rng::with_seed(77);
    let board = |_| {
        let n = rng.u32(6..=12);
        (n, json!([[rng.u32(..n), rng.u32(..n)]]))
    };
    let boards: Vec<_> = (0..10_000).map(board).collect();
    let line = |(n, fixed): &(u32, _)| format!("{}\n", json!({"n": n, "fixed": fixed}));
    fs::write(file, boards.iter().map(line).collect::<String>()).unwrap();
    let post = |(n, fixed): &(u32, _)| {
        server.post(&format!("/queens/{n}/solve"), json!({"fixed": fixed})).text + "\n"
    };
    let mut answers = [const { Vec::new() }; 2];
    let [by_input, by_http] = medians_in_turns(RUNS, |door| {
        let (text, seconds) = timed(|| match door {
            0 => output_of(Command::new(BINARY).args(["solve", "--input"]).arg(file)),
            _ => boards.iter().map(post).collect(),
        });
        answers[door] =
            text.lines().map(|line| line.split_once("elapsed_ms").unwrap().0.to_owned()).collect();
        seconds * 1e3
    });
    assert!(answers[0].len() == boards.len() && answers[0] == answers[1]);
    println!(
        "| 10,000 boards by `solve --input` | | {by_input:.1} ms | {:.1}x HTTP one by one |",
        by_http / by_input
    );
}

fn commands(server: &Server, before: Option<&str>, word: &str, shards_file: &str) {
    let shard = |index| server.get(&format!("/queens/14/count?shard={index}/1000")).text;
    fs::write(shards_file, (0..1000).map(shard).collect::<String>()).unwrap();
    let commands = [
        ("count 9", "", total(9)),
        ("count 17", "", total(17)),
        ("count 18 --fixed 2:9", "", r#""unique":null"#.to_owned()),
        ("sum", shards_file, total(14)),
        ("healthcheck --listen", &server.address, String::new()),
    ];
    for (line, last, phrase) in commands.into_iter().filter(|(line, ..)| line.contains(word)) {
        let [own, other] = medians_in_turns(RUNS, |column| {
            let Some(binary) = [Some(BINARY), before][column] else { return 0.0 };
            let mut command = Command::new(binary);
            command.args(line.split(' ').chain(Some(last).filter(|last| !last.is_empty())));
            let (output, seconds) = timed(|| output_of(&mut command));
            assert!(output.contains(&phrase), "{line}: {output}");
            seconds * 1e3
        });
        let other = before.map(|_| format!("{other:.1} ms")).unwrap_or_default();
        println!("| `queenside {line}` | | {own:.1} ms | {other} |");
    }
}

fn size(bytes: usize) -> String {
    indicatif::DecimalBytes(bytes as u64).to_string()
}
