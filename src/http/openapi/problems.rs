//! The problems that every operation can answer.

use serde_json::json;
use yaml_serde::Value;

use super::yaml::{SCHEMAS, yaml};
use crate::budget::MIB;
use crate::http::body::MAX_BODY_BYTES;
use crate::http::problem;

/// Status, name and meaning of each problem that a route with options can answer.
fn problems() -> [(&'static str, &'static str, String); 7] {
    [
        ("400", "Malformed", "A field is unknown, or cannot be read.".into()),
        ("404", "NotFound", "There is no such route.".into()),
        ("408", "BodyStalled", "The body arrived too slowly.".into()),
        ("413", "BodyTooLarge", format!("The body is larger than {} MiB.", MAX_BODY_BYTES / MIB)),
        (
            "422",
            "Unprocessable",
            "The request is illegal, or past a limit of size, time or memory.".into(),
        ),
        ("500", "Fault", "A solver failed.".into()),
        (
            "503",
            "Busy",
            "The server is full or stopping. `Retry-After` says when to try again.".into(),
        ),
    ]
}

pub(super) fn add_problems(responses: &mut Value) {
    for (status, name, _) in problems() {
        responses[status] = yaml(json!({"$ref": format!("#/components/responses/{name}")}));
    }
    responses["414"] = yaml(json!({"description": "The URL is too long. Send a body instead."}));
}

pub(super) fn problem_responses() -> Value {
    let content = json!({problem::CONTENT_TYPE: {"schema": {"$ref": format!("{SCHEMAS}Problem")}}});
    let responses = problems().map(|(_, name, description)| {
        (name.into(), yaml(json!({"description": description, "content": content})))
    });
    Value::Mapping(responses.into_iter().collect())
}
