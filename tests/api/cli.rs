//! The commands, beside the routes that they mirror.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Output, Stdio};
use std::thread;

use serde_json::{Value, json};

use crate::common::{BINARY, QUEENS_TOTALS, Server, examples};

fn start(line: &str) -> Child {
    let mut command = Command::new(BINARY);
    command.args(line.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn run(line: &str, input: &str) -> Output {
    let mut child = start(line);
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().unwrap()
    })
}

#[track_caller]
fn printed(output: Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn lines(output: &Output) -> Vec<Value> {
    output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

/// A reply without what differs from run to run, or between a server and a command.
fn settled(text: &str) -> Value {
    let Ok(Value::Object(mut fields)) = serde_json::from_str(text) else { return text.into() };
    fields.retain(|name, _| !["elapsed_ms", "nodes", "max_timeout_ms"].contains(&name.as_str()));
    fields.into()
}

#[test]
fn every_route_is_a_command_whose_example_gives_the_same_reply() {
    let server = Server::start();
    let examples = examples(&server);
    assert!(examples.len() >= 10);
    for example in examples {
        let (command, target) = (&example.command, example.target());
        let reply = if example.takes_get { server.get(&target) } else { server.post(&target, "") };
        assert_eq!(reply.status, 200, "{target}: {}", reply.text);

        let help = printed(run(&format!("{command} --help"), ""));
        let line = help.split_once("Example:").unwrap().1.replacen("queenside", BINARY, 1);
        let by_flags = printed(Command::new("sh").args(["-c", &line]).output().unwrap());
        assert_eq!(settled(&by_flags), settled(&reply.text), "{line}");
    }
}

#[test]
fn a_batch_answers_in_order_and_a_bad_request_spoils_only_its_line() {
    let sizes = || (1..=11).rev().cycle().take(600);
    let mut requests: Vec<_> = sizes().map(|n| json!({"n": n}).to_string()).collect();
    requests.splice(2..2, [r#"{"n": 8"#, r#"{"n": 0}"#, "{}"].map(str::to_owned));
    let output = run("count --input - --threads 3", &requests.join("\r\n"));
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("3 of 603"));
    let mut replies = lines(&output);
    let statuses: Vec<_> = replies.drain(2..5).map(|problem| problem["status"].clone()).collect();
    assert_eq!(statuses, [400, 422, 400]);
    let totals: Vec<_> = replies.iter().map(|reply| reply["total"].as_u64().unwrap()).collect();
    assert_eq!(totals, sizes().map(|n| QUEENS_TOTALS[n - 1]).collect::<Vec<_>>());
}

#[test]
fn flags_hold_for_every_request_of_a_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let requests = json!([{"blocked": [[1, 6]]}, {}]);
    std::fs::write(&file, serde_json::to_string_pretty(&requests).unwrap()).unwrap();
    let output = run(&format!("count 8 --fixed 4:1,3:3 --input {}", file.path().display()), "");
    assert_eq!(lines(&output).iter().map(|reply| &reply["total"]).collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn a_drawing_is_one_line_among_several_replies_and_itself_alone() {
    let drawing = printed(run("list 4 --format text", ""));
    assert_eq!(printed(run("list --format text --input -", r#"{"n": 4}"#)), drawing);
    let output = run("list --format text --input -", r#"{"n": 4} {"n": 3}"#);
    assert_eq!(lines(&output), [drawing.as_str(), ""]);
}

#[test]
fn a_program_can_send_one_request_at_a_time() {
    let mut child = start("solve --input -");
    let mut replies = BufReader::new(child.stdout.take().unwrap()).lines();
    for (n, status) in [(3, "impossible"), (4, "solved")] {
        writeln!(child.stdin.as_ref().unwrap(), "{}", json!({"n": n})).unwrap();
        assert!(replies.next().unwrap().unwrap().contains(status));
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_endless_list_ends_quietly_with_its_reader() {
    for (line, input) in
        [("list 24 --format ndjson", ""), ("list --format ndjson --input -", r#"{"n": 24}"#)]
    {
        let mut child = start(line);
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
        assert!(first.unwrap().unwrap().starts_with("[0,2,4,"));
        assert_eq!(child.wait_with_output().unwrap().stderr, b"");
    }
}

#[test]
fn a_problem_goes_to_stderr_with_status_1() {
    for (line, phrase) in [
        ("solve", "n: is missing"),
        ("solve -1", "from 1 to"),
        ("solve 8 --fixed 0:0,1:1", "attack"),
        ("count 20 --timeout-ms 30", "cannot finish in 30 ms"),
        ("solve 10000000 --memory-mb 32", "--memory-mb"),
        ("solve --input -", "no request"),
        ("solve --input nowhere.json", "nowhere.json"),
    ] {
        let output = run(line, "");
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains(phrase), "{line}: {message}");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0), "{line}");
    }
}

#[test]
fn completions_know_commands_flags_and_their_values() {
    for shell in ["bash", "zsh", "fish"] {
        let script = printed(run(&format!("completions {shell}"), ""));
        assert!(["solve", "timeout-ms", "connect-four"].iter().all(|word| script.contains(word)));
    }
}

#[test]
#[ignore = "needs the right to make a PID namespace"]
fn a_count_that_is_a_containers_first_process_obeys_sigterm() {
    let mut unshare = Command::new("unshare");
    unshare.args(["--map-root-user", "--pid", "--kill-child", BINARY, "count", "21", "--progress"]);
    let mut parent = unshare.stdout(Stdio::piped()).spawn().unwrap();
    let mut progress = BufReader::new(parent.stdout.take().unwrap()).lines();
    progress.next().unwrap().unwrap();
    let child =
        std::fs::read_to_string(format!("/proc/{0}/task/{0}/children", parent.id())).unwrap();
    assert!(
        Command::new("sh").args(["-c", &format!("kill -TERM {child}")]).status().unwrap().success()
    );
    assert_eq!(parent.wait().unwrap().code(), Some(143));
}
