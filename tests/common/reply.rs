use serde_json::Value;
use ureq::http::{HeaderMap, Response};

/// A whole reply.
#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Reply {
    pub fn read(response: Result<Response<ureq::Body>, ureq::Error>) -> Self {
        let (head, body) = response.expect("the server answers").into_parts();
        let text = body
            .into_with_config()
            .limit(u64::MAX)
            .read_to_string()
            .expect("the body arrives whole");
        Self { status: head.status.as_u16(), headers: head.headers, text }
    }

    /// A header's value, or "" if there is none.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    /// The body of a 200, as JSON.
    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text);
        serde_json::from_str(&self.text).expect("the body is JSON")
    }

    /// Asserts that this is a problem reply with `status` whose detail has all of `phrases`.
    #[track_caller]
    pub fn assert_problem(&self, status: u16, phrases: &[&str]) -> Value {
        assert_eq!(
            (self.status, self.header("content-type")),
            (status, "application/problem+json"),
            "{}",
            self.text
        );
        let problem: Value = serde_json::from_str(&self.text).unwrap();
        assert_eq!(problem["status"], status);
        let detail = problem["detail"].as_str().unwrap();
        for phrase in phrases {
            assert!(detail.contains(phrase), "{phrase:?} is not in {detail:?}");
        }
        problem
    }
}
