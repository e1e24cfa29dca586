//! `queenside count` and `queenside sum`.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::common::{BINARY, Server};

/// Runs the binary, and returns its output, or its complaint if it fails.
fn queenside(arguments: &[&str]) -> Result<String, String> {
    let output = Command::new(BINARY).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() {
        assert_eq!(text(output.stderr), "", "a progress bar is for terminals only");
        Ok(text(output.stdout))
    } else {
        assert_eq!(text(output.stdout), "");
        Err(text(output.stderr))
    }
}

pub fn count(arguments: &str) -> String {
    queenside(&format!("count {arguments}").split(' ').collect::<Vec<_>>()).unwrap()
}

fn shards(problem: &str, shards: u32) -> Vec<String> {
    (0..shards).map(|index| count(&format!("{problem} --shard {index}/{shards}"))).collect()
}

/// Sums files named `0.json`, `1.json` and so on.
pub fn sum(contents: &[impl AsRef<[u8]>]) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let paths: Vec<_> = (0..contents.len())
        .map(|index| format!("{}/{index}.json", folder.path().display()))
        .collect();
    paths.iter().zip(contents).for_each(|(path, content)| fs::write(path, content).unwrap());
    queenside(&["sum"].into_iter().chain(paths.iter().map(String::as_str)).collect::<Vec<_>>())
}

pub fn field(json: &str, name: &str) -> Value {
    serde_json::from_str::<Value>(json).unwrap()[name].take()
}

#[track_caller]
fn assert_refused(contents: &[String], phrases: &[&str]) {
    let complaint = sum(contents).unwrap_err();
    assert!(phrases.iter().all(|phrase| complaint.contains(phrase)), "{complaint}");
}

/// A board too wide for the frontier, with 14 queens missing from a known solution.
fn wide_board() -> String {
    let fixed: Vec<_> = (0..23).map(|row| format!("{row}:{}", row * 2 % 37)).collect();
    format!("37 --fixed {}", fixed.join(","))
}

#[test]
fn shards_add_up_to_the_whole_by_every_method() {
    let wide = wide_board();
    let problems = [
        ("8", "frontier"),
        ("15", "join"),
        ("14 --blocked 3:4", "frontier"),
        ("15 --fixed 7:2", "frontier"),
        (&wide, "completion"),
    ];
    for (problem, method) in problems {
        let (whole, shards) = (count(problem), shards(problem, 7));
        assert_ne!(field(&whole, "total"), 0);
        assert_eq!(field(&sum(&shards).unwrap(), "total"), field(&whole, "total"), "{problem}");
        assert_eq!(
            (field(&shards[0], "method"), field(&shards[0], "unique")),
            (method.into(), Value::Null)
        );
    }
}

#[test]
fn a_shard_is_the_same_on_any_host_and_by_either_interface() {
    let by_http = Server::start().get("/queens/15/count?shard=2/9").json();
    for host in ["--threads 1", "--threads 3 --memory-mb 32", "--simd baseline"] {
        let by_cli = count(&format!("15 --shard 2/9 {host}"));
        for name in ["total", "shard", "problem", "method", "format"] {
            assert_eq!(field(&by_cli, name), by_http[name], "{name} with {host}");
        }
    }
}

#[test]
fn without_room_for_the_join_a_shard_is_refused() {
    let complaint =
        queenside(&["count", "22", "--shard", "0/1000", "--memory-mb", "32"]).unwrap_err();
    assert!(complaint.contains("--memory-mb"), "{complaint}");
}

#[test]
fn results_may_be_joined_reformatted_or_saved_on_windows() {
    let shards = shards("12", 3);
    let pretty = format!("\u{feff}{:#}", serde_json::from_str::<Value>(&shards[0]).unwrap())
        .replace('\n', "\r\n");
    assert_eq!(field(&sum(&[pretty, shards[1..].concat()]).unwrap(), "total"), 14200);
}

#[test]
fn results_may_be_arrays_floats_utf16_or_repeats() {
    let shards = shards("12", 3);
    let marked: Vec<_> = shards.iter().map(|shard| format!("\u{feff}{shard}")).collect();
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let floats = shards
        .concat()
        .replace(r#""n":12"#, r#""n":12.0"#)
        .replace(r#""format":1"#, r#""format":1.0"#);
    let contents: [Vec<u8>; 7] = [
        format!("[{}]", shards.join(",")).into(),
        floats.into(),
        marked.concat().into(),
        utf16(&marked.concat(), u16::to_le_bytes),
        [utf16(&marked[0], u16::to_be_bytes), marked[1..].concat().into()].concat(),
        (shards.concat() + &count("12 --shard 1/3")).into(),
        (count("12 --shard 0/3 --progress") + &shards[1..].concat()).into(),
    ];
    for content in contents {
        assert_eq!(field(&sum(&[content]).unwrap(), "total"), 14200);
    }
}

#[test]
fn no_rerun_is_advised_for_a_file_that_cannot_be_read() {
    let shards = shards("12", 3);
    let unclosed = format!("[{},{}", shards[1], shards[2]);
    for unreadable in [&b"\x1f\x8b\x08gzip"[..], b"n,total\n12,4\n", b"{}", unclosed.as_bytes()] {
        let complaint = sum(&[shards[0].as_bytes(), unreadable]).unwrap_err();
        let names_both = complaint.contains("1.json: ") && complaint.contains("shards: 1-2");
        assert!(names_both && !complaint.contains("again"), "{complaint}");
    }
}

#[test]
fn anything_but_one_whole_count_is_refused() {
    let good = shards("12", 6);
    let with = |index: usize, content: String| {
        let mut files = good.clone();
        files[index] = content;
        files
    };
    let total = field(&good[2], "total").to_string();
    let other_total =
        good[2].replace(&format!(r#"{total},"total_text":"{total}""#), r#"7,"total_text":"7""#);
    assert_refused(&[good[1].clone(), good[5].clone()], &["again: 0,2-4\n"]);
    assert_refused(
        &[&good[..], &[other_total]].concat(),
        &["6.json: shard 2/6 is repeated with another total"],
    );
    assert_refused(&with(3, good[3][..60].to_owned()), &["3.json: truncated", "again: 3\n"]);
    assert_refused(&with(3, String::new()), &["3.json: empty", "again: 3\n"]);
    assert_refused(
        &with(0, count("13 --shard 0/6")),
        &["0.json: it belongs to n=13", "again: 0\n"],
    );
    assert_refused(&with(0, count("12 --shard 0/7")), &["in 7 shards", "again: 0\n"]);
    assert_refused(&with(0, count("12 --shard 0/6 --blocked 0:0")), &["blocked=1", "again: 0\n"]);
    assert_refused(&with(0, count("12")), &["0.json: not a shard's result"]);
    assert_refused(&with(1, good[1].replace(r#""format":1"#, r#""format":2"#)), &["format 2"]);
    assert_refused(
        &with(1, good[1].replace(r#""total_text":""#, r#""total_text":"1"#)),
        &["disagree"],
    );
}
