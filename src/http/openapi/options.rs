//! An operation's options as parameters, and as a body.

use serde_json::json;
use yaml_serde::Value;

use super::yaml::{SCHEMAS, entries, yaml};
use crate::api::Operation;

/// A list of squares in a query, such as `4:1,3:3`.
const SQUARES_PATTERN: &str = "^([0-9]{1,7}:[0-9]{1,7}(,[0-9]{1,7}:[0-9]{1,7})*)?$";

pub(super) struct Options {
    pub in_path: Vec<Value>,
    pub in_query: Vec<Value>,
    /// The schema of a body, which holds the same as the query.
    pub body: Value,
}

impl Options {
    pub fn of(operation: &Operation) -> Self {
        let mut body = yaml(&operation.options.schema);
        remove(&mut body, "description");
        let example = |name: &Value| operation.example_texts().find(|&(given, _)| name == given);
        let mut in_path = Vec::new();
        if operation.has_n_in_path() {
            let schema = remove(&mut body["properties"], "n").expect("the request has an n");
            let mut n = parameter(&"n".into(), "path", schema, example(&"n".into()));
            n["required"] = true.into();
            in_path.push(n);
            let required =
                remove(&mut body, "required").and_then(|names| names.as_sequence().cloned());
            let required: Vec<_> =
                required.into_iter().flatten().filter(|name| name != "n").collect();
            if !required.is_empty() {
                body["required"] = required.into();
            }
        }
        let mut in_query = Vec::new();
        if body.get("properties").is_some() {
            for (name, option) in entries(&mut body["properties"]) {
                widen(option);
                let mut parameter = parameter(name, "query", without_null(option), example(name));
                // Explorers show a parameter's description, and not that of its type.
                if let Some(description) =
                    operation.options.describe(name.as_str().unwrap_or_default())
                {
                    parameter["description"] = description.into();
                }
                in_query.push(parameter);
                allow_null(option);
            }
        }
        Self { in_path, in_query, body }
    }
}

fn remove(mapping: &mut Value, key: &str) -> Option<Value> {
    mapping.as_mapping_mut()?.shift_remove(key)
}

/// utoipa calls a `u64` an `int64`, but an option or a `seed` takes its whole range.
pub(super) fn widen(option: &mut Value) {
    if option["format"] == "int64" {
        option["format"] = "uint64".into();
        option["maximum"] = u64::MAX.into();
    }
}

/// Any option may be `null`. utoipa says so only of those whose schema it derives.
fn allow_null(option: &mut Value) {
    if option["type"].is_string() {
        option["type"] = yaml([&option["type"], &"null".into()]);
        if let Some(values) = option.get_mut("enum").and_then(Value::as_sequence_mut) {
            values.push(Value::Null);
        }
    } else if let Some(forms) = option.get_mut("anyOf").and_then(Value::as_sequence_mut) {
        forms.push(yaml(json!({"type": "null"})));
    }
}

fn parameter(name: &Value, place: &str, mut schema: Value, example: Option<(&str, &str)>) -> Value {
    let mut parameter = yaml(json!({"name": name, "in": place}));
    if let Some(description) = remove(&mut schema, "description") {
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
    if let Some((_, text)) = example {
        let typed = |text: &str| serde_json::from_str(text).unwrap_or_else(|_| json!(text));
        parameter["example"] = yaml(match schema["type"].as_str() {
            Some("string") => json!(text),
            Some("array") => text.split(',').map(typed).collect(),
            _ => typed(text),
        });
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
