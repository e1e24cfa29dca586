//! What `openapi.yaml` says of every route, so that no route has to repeat it.
//!
//! A route declares its options once, as `request_body`. For GET they become query parameters here.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde_json::json;
use utoipa::openapi::OpenApi;
use utoipa::openapi::schema::{ObjectBuilder, Type};
use yaml_serde::Value;

use super::body::MAX_BODY_BYTES;
use super::{Problem, problem};
use crate::jobs::MIB;

const SCHEMAS: &str = "#/components/schemas/";

/// A list of squares in a query, such as `4:1,3:3`.
const SQUARES_PATTERN: &str = "^([0-9]{1,7}:[0-9]{1,7}(,[0-9]{1,7}:[0-9]{1,7})*)?$";

#[derive(utoipa::OpenApi)]
#[openapi(
    info(
        title = "Queenside",
        description = "Recursive search: N-Queens by backtracking, two-player games by minimax, and traces of both.\n\n\
            Rows, columns and cells count from 0, and row 0 is the top. Where a route takes GET and POST, \
            the query and the JSON body have the same fields. In a query, lists are comma-separated and a \
            square is `row:col`. Every error is `application/problem+json`.",
    ),
    tags(
        (name = "queens", description = "List, count, complete and check N-Queens boards."),
        (name = "games", description = "Pick and explain moves in two-player games."),
        (name = "traces", description = "Watch a recursion, call by call."),
        (name = "service", description = "Health, metrics and this description."),
    ),
    components(schemas(Problem))
)]
struct Base;

/// The document before any route is added.
pub(super) fn base() -> OpenApi {
    <Base as utoipa::OpenApi>::openapi()
}

/// The schema of a whole number, for `schema_with`. It lets a limit's constant reach the document.
pub(super) fn integer(range: RangeInclusive<u64>, description: &str) -> ObjectBuilder {
    ObjectBuilder::new()
        .schema_type(Type::Integer)
        .minimum(Some(*range.start()))
        .maximum(Some(*range.end()))
        .description(Some(description))
}

/// The schema of `timeout_ms`, for a route that waits `default` unless told.
pub(super) fn timeout_ms(default: Duration, meaning: &str) -> ObjectBuilder {
    let description = format!("{meaning} In milliseconds, up to the server's `--max-timeout-ms`.");
    integer(1..=u32::MAX.into(), &description).default(Some(json!(default.as_millis())))
}

/// Finishes the document that the routes have filled in.
pub(super) fn to_yaml(api: &OpenApi) -> String {
    let mut document = yaml(api);
    options(&mut document).for_each(widen);
    let schemas = document["components"]["schemas"].clone();
    options(&mut document).for_each(allow_null);
    for (_, methods) in entries(&mut document["paths"]) {
        let has_get = methods.get("get").is_some();
        for (method, operation) in entries(methods) {
            if operation.get("requestBody").is_some() {
                add_problems(&mut operation["responses"]);
            }
            if method == "get" {
                move_body_to_query(operation, &schemas);
            } else if has_get {
                // As in a query, every option may be left out.
                operation["requestBody"]["required"] = false.into();
                let id = operation["operationId"].as_str().unwrap_or_default();
                operation["operationId"] = format!("{id}_by_post").into();
            }
        }
    }
    document["components"]["responses"] = problem_responses();
    yaml_serde::to_string(&document).expect("a YAML value can be written")
}

fn yaml(value: impl serde::Serialize) -> Value {
    yaml_serde::to_value(value).expect("JSON values fit in YAML")
}

fn entries(mapping: &mut Value) -> impl Iterator<Item = (&Value, &mut Value)> {
    mapping.as_mapping_mut().into_iter().flatten()
}

/// The schema of each option of each request.
fn options(document: &mut Value) -> impl Iterator<Item = &mut Value> {
    let schemas = entries(&mut document["components"]["schemas"]).map(|(_, schema)| schema);
    let requests = schemas.filter(|schema| schema["additionalProperties"] == false);
    requests.flat_map(|request| entries(&mut request["properties"]).map(|(_, option)| option))
}

/// utoipa calls a `u64` an `int64`, but an option such as `seed` takes its whole range.
fn widen(option: &mut Value) {
    if option["format"] == "int64" {
        option["format"] = "uint64".into();
        option["maximum"] = u64::MAX.into();
    }
}

/// Any option may be `null`. utoipa says so only of those whose schema it derives.
fn allow_null(option: &mut Value) {
    if option["type"].is_string() {
        option["type"] = yaml([&option["type"], &"null".into()]);
    } else if let Some(forms) = option.get_mut("anyOf").and_then(Value::as_sequence_mut) {
        forms.push(yaml(json!({"type": "null"})));
    }
}

fn move_body_to_query(operation: &mut Value, schemas: &Value) {
    let Some(body) =
        operation.as_mapping_mut().and_then(|fields| fields.shift_remove("requestBody"))
    else {
        return;
    };
    let reference = body["content"]["application/json"]["schema"]["$ref"].as_str();
    let name =
        reference.and_then(|path| path.strip_prefix(SCHEMAS)).expect("options are a named schema");
    let mut parameters = operation["parameters"].as_sequence().cloned().unwrap_or_default();
    let options = schemas[name]["properties"].as_mapping().into_iter().flatten();
    parameters.extend(options.map(|(name, schema)| query_parameter(name, schema)));
    operation["parameters"] = parameters.into();
}

fn query_parameter(name: &Value, property: &Value) -> Value {
    let mut parameter = yaml(json!({"name": null, "in": "query"}));
    parameter["name"] = name.clone();
    let mut schema = without_null(property);
    if let Some(description) =
        schema.as_mapping_mut().and_then(|fields| fields.shift_remove("description"))
    {
        parameter["description"] = description;
    }
    // Of an option's several forms, the first is the one that a query takes.
    if let Some(forms) = schema.get("anyOf") {
        schema = forms[0].clone();
    }
    if schema["items"]["$ref"] == format!("{SCHEMAS}Square").as_str() {
        schema = yaml(json!({"type": "string", "pattern": SQUARES_PATTERN}));
    }
    if schema["type"] == "array" {
        parameter["explode"] = false.into();
    }
    parameter["schema"] = schema;
    parameter
}

/// A query has no way to say `null`: it leaves the option out.
fn without_null(schema: &Value) -> Value {
    if let Some([first, second]) = schema["oneOf"].as_sequence().map(Vec::as_slice) {
        match (first["type"] == "null", second["type"] == "null") {
            (true, _) => return second.clone(),
            (_, true) => return first.clone(),
            _ => {}
        }
    }
    let mut schema = schema.clone();
    if schema["type"][1] == "null" {
        schema["type"] = schema["type"][0].clone();
    }
    schema
}

/// Status, name and meaning of each problem that a route with options can answer.
fn problems() -> [(&'static str, &'static str, String); 7] {
    [
        ("400", "Malformed", "A field is unknown, or cannot be read.".into()),
        ("404", "NotFound", "There is no such route.".into()),
        ("408", "BodyStalled", "The body stopped arriving.".into()),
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

fn add_problems(responses: &mut Value) {
    for (status, name, _) in problems() {
        responses[status] = yaml(json!({"$ref": format!("#/components/responses/{name}")}));
    }
}

fn problem_responses() -> Value {
    let content = json!({problem::CONTENT_TYPE: {"schema": {"$ref": format!("{SCHEMAS}Problem")}}});
    let responses = problems().map(|(_, name, description)| {
        (name.into(), yaml(json!({"description": description, "content": content})))
    });
    Value::Mapping(responses.into_iter().collect())
}
