//! `openapi.yaml`, made from the list of operations.

mod options;
mod problems;
mod yaml;

use std::collections::BTreeMap;

use serde_json::json;
use utoipa::PartialSchema;
use utoipa::openapi::OpenApi;
use yaml_serde::{Mapping, Value};

use self::options::{Options, widen};
use self::yaml::{SCHEMAS, entries, yaml};
use crate::api::schema::Definitions;
use crate::api::{self, Media, Methods, Operation, Problem, queens};

const DESCRIPTION: &str = "Recursive search: N-Queens by backtracking, two-player games by minimax, and traces of both.\n\n\
    Rows, columns and cells count from 0, and row 0 is the top. Where a route takes GET and POST, \
    the query and the JSON body have the same fields. In a query, lists are comma-separated and a \
    square is `row:col`. Every error is `application/problem+json`.";

type Schemas = BTreeMap<String, Value>;

/// The whole document, given that of the routes that are not operations.
pub(super) fn document(service: OpenApi) -> Value {
    let mut document = yaml(service);
    let mut schemas = Schemas::from([("Problem".to_owned(), yaml(Problem::schema()))]);
    let (mut paths, mut tags, mut bodies) = (Mapping::new(), Vec::new(), Vec::new());
    for group in api::groups() {
        tags.push(mapping([
            ("name", group.name.into()),
            ("description", group.description.into()),
        ]));
        for operation in &group.operations {
            let options = Options::of(operation);
            let methods = methods(operation, group.name, &options, &mut schemas);
            paths.insert(operation.path.as_str().into(), methods);
            define(operation.options.definitions.clone(), &mut schemas);
            bodies.push((operation.options.name.clone(), options.body));
        }
    }
    // A reply that refers to a request has defined it with its groups unspread.
    schemas.extend(bodies);
    for (name, schema) in entries(&mut document["components"]["schemas"]) {
        schemas.insert(name.as_str().unwrap_or_default().to_owned(), schema.clone());
    }
    paths.extend(document["paths"].as_mapping().cloned().unwrap_or_default());
    tags.extend(document["tags"].as_sequence().cloned().unwrap_or_default());
    document["info"]["title"] = "Queenside".into();
    document["info"]["description"] = DESCRIPTION.into();
    // Relative to the document, so that it holds under a proxy's prefix.
    document["servers"] = yaml(json!([{"url": "."}]));
    (document["paths"], document["tags"]) = (paths.into(), tags.into());
    document["components"] = mapping([("responses", problems::problem_responses())]);
    document["components"]["schemas"] = yaml(used_by(&document, schemas));
    document
}

fn methods(operation: &Operation, tag: &str, options: &Options, schemas: &mut Schemas) -> Value {
    let (summary, details) = operation.summary_and_details();
    let responses = responses(operation, schemas);
    let method = |id: String, parameters: Vec<Value>| {
        mapping([
            ("tags", vec![tag].into()),
            ("summary", summary.into()),
            ("description", details.into()),
            ("operationId", id.into()),
            ("x-command", operation.command.as_str().into()),
            ("parameters", parameters.into()),
            ("responses", responses.clone()),
        ])
    };
    let get = method(operation.id.clone(), [&options.in_path[..], &options.in_query].concat());
    let post = |suffix| {
        let mut post = method(format!("{}{suffix}", operation.id), options.in_path.clone());
        let mut content =
            json!({"application/json": {"schema": reference(&operation.options.name)}});
        // With no query to show it in, the body has the example.
        if operation.methods == Methods::Post {
            let examples = options.in_query.iter().filter_map(|option| {
                Some((option["name"].as_str()?.to_owned(), json!(option.get("example")?)))
            });
            content["application/json"]["example"] =
                examples.collect::<serde_json::Map<_, _>>().into();
        }
        // As in a query, every option may be left out.
        post["requestBody"] =
            yaml(json!({"content": content, "required": operation.methods == Methods::Post}));
        post
    };
    match operation.methods {
        Methods::Get => mapping([("get", get)]),
        Methods::Post => mapping([("post", post(""))]),
        Methods::Both => mapping([("get", get), ("post", post("_by_post"))]),
    }
}

fn responses(operation: &Operation, schemas: &mut Schemas) -> Value {
    let mut schema_of = |definitions: fn() -> Definitions| {
        let definitions = definitions();
        let schema = reference(&definitions[0].0);
        define(definitions, schemas);
        schema
    };
    let mut content = json!({"application/json": {"schema": schema_of(operation.reply_schemas)}});
    for &media in &operation.formats {
        let lines = operation.line_schemas.filter(|_| media == Media::NDJSON).map(&mut schema_of);
        content[media.essence()] =
            json!({"schema": lines.unwrap_or_else(|| json!({"type": "string"}))});
    }
    let mut success =
        json!({"description": "The reply, in the format asked for.", "content": content});
    if operation.id == queens::list::ID {
        let seed = json!({"type": "integer", "format": "uint64", "minimum": 0});
        success["headers"]["x-seed"] =
            json!({"description": "The seed, if the order is random.", "schema": seed});
    }
    let mut responses = mapping([("200", yaml(success))]);
    problems::add_problems(&mut responses);
    responses
}

fn define(definitions: Definitions, schemas: &mut Schemas) {
    for (name, schema) in definitions {
        let mut schema = yaml(schema);
        widen_seeds(&mut schema);
        let earlier = schemas.insert(name.clone(), schema.clone());
        assert!(earlier.is_none_or(|earlier| earlier == schema), "two schemas are named {name}");
    }
}

fn widen_seeds(schema: &mut Value) {
    schema.as_sequence_mut().into_iter().flatten().for_each(widen_seeds);
    for (name, part) in entries(schema) {
        if name == "seed" { widen(part) } else { widen_seeds(part) }
    }
}

/// Leaves out the schemas that nothing refers to, such as those of groups of options.
fn used_by(document: &Value, mut unseen: Schemas) -> Schemas {
    let text = |value: &Value| serde_json::to_string(value).expect("its keys are strings");
    let (mut used, mut texts) = (Schemas::new(), vec![text(document)]);
    while let Some(referrer) = texts.pop() {
        let is_used =
            |name: &String, _: &mut Value| referrer.contains(&format!("\"{SCHEMAS}{name}\""));
        for (name, schema) in unseen.extract_if(.., is_used) {
            texts.push(text(&schema));
            used.insert(name, schema);
        }
    }
    used
}

fn reference(name: &str) -> serde_json::Value {
    json!({"$ref": format!("{SCHEMAS}{name}")})
}

fn mapping<const N: usize>(fields: [(&str, Value); N]) -> Value {
    Value::Mapping(fields.into_iter().map(|(name, value)| (name.into(), value)).collect())
}
