//! The lesson's requests, run as a student would run them.

use crate::common::Server;
use crate::readme::{examples, run_example};

const LESSON: &str = include_str!("../../../docs/lesson.md");

#[test]
fn every_request_succeeds_and_replies_as_its_comment_says() {
    let (server, examples) = (Server::start(), examples(LESSON));
    assert_eq!(examples.len(), LESSON.matches("\ncurl ").count());
    for example in examples {
        let quoted = example.split_once("  # ").map_or("max_depth: ", |(_, quoted)| quoted);
        let reply = run_example(&example, &server);
        assert!(reply.contains(quoted), "{example}: {reply:.2000}");
    }
}

#[test]
fn every_section_ends_with_a_question_and_its_request() {
    for section in LESSON.split("\n## ").skip(1) {
        let (prose, request) = section.rsplit_once("```sh\n").unwrap();
        assert!(
            prose.trim_end().ends_with('?') && request.trim_end().ends_with("```"),
            "{section}"
        );
    }
}
