//! The README's curl examples, run as a reader would run them.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::common::Server;

/// The lines of `sh` blocks that call the local service, with continuations joined.
pub fn examples(markdown: &str) -> Vec<String> {
    let blocks = markdown.split("```sh\n").skip(1).filter_map(|rest| rest.split("```").next());
    let script = blocks.collect::<String>().replace("\\\n", " ");
    script
        .lines()
        .filter(|line| line.starts_with("curl ") && line.contains("localhost:8080"))
        .map(str::to_owned)
        .collect()
}

/// What an example prints, once it has succeeded.
pub fn run_example(example: &str, server: &Server) -> String {
    let command = example.replace("localhost:8080", &server.address).replacen(
        "curl ",
        "curl --fail --silent --noproxy '*' ",
        1,
    );
    let output = Command::new("sh").args(["-c", &command]).output().unwrap();
    assert!(output.status.success(), "{example}: {output:?}");
    String::from_utf8_lossy(&output.stdout).into_owned()
}

#[test]
fn every_curl_example_in_the_readme_succeeds() {
    let server = Server::start();
    let readme =
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("README.md")).unwrap();
    let examples = examples(&readme);
    assert!(examples.len() >= 4, "{examples:?}");
    for example in examples {
        assert_ne!(run_example(&example, &server), "", "{example}");
    }
}
