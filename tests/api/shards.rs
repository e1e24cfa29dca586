//! `queenside count` and `queenside sum`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;

use crate::common::{BINARY, QUEENS_TOTALS, Server};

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
fn memory_never_changes_a_shard_of_the_join() {
    for shard in ["20 --shard 7/5000", "21 --shard 7/20000", "24 --shard 7/677294"] {
        let [ample, scarce] = [512, 32].map(|mib| count(&format!("{shard} --memory-mb {mib}")));
        assert_ne!(field(&ample, "total"), 0);
        assert_eq!(
            (field(&scarce, "total"), field(&scarce, "method")),
            (field(&ample, "total"), "join".into())
        );
    }
}

#[test]
fn a_set_of_shards_is_finished_by_its_own_method_only() {
    let by_frontier = shards("14 --method frontier", 3);
    assert_eq!(field(&sum(&by_frontier).unwrap(), "total"), 365_596);
    let mixed = [&by_frontier[..2], &[count("14 --shard 2/3")]].concat();
    assert_refused(
        &mixed,
        &[
            "2.json: it belongs to n=14 in 3 shards by join",
            "with --method frontier, run these shards again: 2",
        ],
    );
}

/// The first checkpoint in `folder`, once there is one.
fn checkpoint_in(folder: &Path) -> Option<PathBuf> {
    let mut paths = fs::read_dir(folder).ok()?.map(|entry| entry.unwrap().path());
    paths.find(|path| path.extension().is_some_and(|extension| extension == "checkpoint"))
}

#[test]
fn a_count_goes_on_from_its_checkpoint_after_each_kill() {
    let folder = tempfile::tempdir().unwrap();
    let arguments =
        ["count", "18", "--blocked", "3:4", "--checkpoint", folder.path().to_str().unwrap()];
    let saved = || {
        let json = fs::read_to_string(checkpoint_in(folder.path())?).unwrap();
        field(&json, "parts_done").as_u64()
    };
    for _ in 0..2 {
        let before = saved().unwrap_or(0);
        let mut process =
            Command::new(BINARY).args(arguments).stdout(Stdio::null()).spawn().unwrap();
        while saved().unwrap_or(0) == before && process.try_wait().unwrap().is_none() {
            sleep(Duration::from_millis(5));
        }
        process.kill().unwrap();
        process.wait().unwrap();
        assert!(saved() >= Some(before.max(1)));
    }
    let lost = field(&count("18 --fixed 3:4"), "total").as_u64().unwrap();
    assert_eq!(field(&queenside(&arguments).unwrap(), "total"), QUEENS_TOTALS[17] - lost);
}

#[test]
fn a_checkpoint_serves_only_its_own_count_and_only_undamaged() {
    let folder = tempfile::tempdir().unwrap();
    let run = |problem: &str| {
        let flags = ["--checkpoint", folder.path().to_str().unwrap()];
        queenside(&["count"].into_iter().chain(problem.split(' ')).chain(flags).collect::<Vec<_>>())
    };
    run("14").unwrap();
    let file = checkpoint_in(folder.path()).unwrap();
    for problem in ["14", "13", "14 --shard 1/2", "14 --method frontier", "14 --blocked 0:0"] {
        assert_eq!(
            field(&run(problem).unwrap(), "total"),
            field(&count(problem), "total"),
            "{problem}"
        );
    }
    fs::write(&file, fs::read_to_string(&file).unwrap().replace("365596", "365597")).unwrap();
    assert!(run("14").unwrap_err().contains("damaged"));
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
