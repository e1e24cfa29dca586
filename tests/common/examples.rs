//! The request that `openapi.json` offers for each operation.

use serde_json::{Map, Value};

use super::Server;

pub struct Example {
    /// The words after `queenside`.
    pub command: String,
    /// With its `n` filled in.
    pub path: String,
    pub n: Option<u64>,
    pub options: Map<String, Value>,
    pub takes_get: bool,
}

impl Example {
    /// The options as a query or as flags spell them.
    pub fn texts(&self) -> impl Iterator<Item = (&str, String)> {
        fn text(value: &Value, separator: &str) -> String {
            match value {
                Value::Array(items) => {
                    items.iter().map(|item| text(item, ":")).collect::<Vec<_>>().join(separator)
                }
                Value::String(word) => word.clone(),
                other => other.to_string(),
            }
        }
        self.options.iter().map(|(name, value)| (name.as_str(), text(value, ",")))
    }

    /// The path and the query.
    pub fn target(&self) -> String {
        let query =
            form_urlencoded::Serializer::new(String::new()).extend_pairs(self.texts()).finish();
        format!("{}?{query}", self.path)
    }
}

pub fn examples(server: &Server) -> Vec<Example> {
    let document = server.get("/openapi.json").json();
    let example = |(path, methods): (&String, &Value)| {
        let operation = methods.get("get").unwrap_or(&methods["post"]);
        let command = operation["x-command"].as_str()?.to_owned();
        let (mut n, mut options) = (None, Map::new());
        for parameter in operation["parameters"].as_array().unwrap() {
            match (parameter["name"].as_str().unwrap(), parameter.get("example")) {
                ("n", example) if parameter["in"] == "path" => n = example.unwrap().as_u64(),
                (name, Some(example)) => _ = options.insert(name.to_owned(), example.clone()),
                (_, None) => {}
            }
        }
        if let Some(body) = operation["requestBody"]["content"]["application/json"].get("example") {
            options = body.as_object().unwrap().clone();
        }
        let path = path.replace("{n}", &n.unwrap_or_default().to_string());
        Some(Example { command, path, n, options, takes_get: methods.get("get").is_some() })
    };
    document["paths"].as_object().unwrap().iter().filter_map(example).collect()
}
