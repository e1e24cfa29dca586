use std::{env, fs};

use crate::common::Server;

#[test]
fn the_committed_file_is_what_the_code_generates() {
    let served = Server::start().get("/openapi.yaml").text;
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/openapi.yaml");
    if env::var_os("UPDATE_OPENAPI").is_some() {
        fs::write(path, &served).unwrap();
    }
    let is_current = fs::read_to_string(path).unwrap() == served;
    assert!(
        is_current,
        "openapi.yaml is stale: run `UPDATE_OPENAPI=1 cargo test --test api openapi`"
    );
}

#[test]
fn the_description_is_revalidated_and_holds_under_a_prefix() {
    let server = Server::start();
    let reply = server.get("/openapi.yaml");
    assert_eq!(reply.header("cache-control"), "no-cache");
    assert_eq!(
        server.get_with("/openapi.yaml", &[("if-none-match", reply.header("etag"))]).status,
        304
    );
    assert_eq!(server.get("/openapi.json").json()["servers"][0]["url"], ".");
}

#[test]
fn every_option_is_described_and_every_seed_has_its_whole_range() {
    let document = Server::start().get("/openapi.json").json();
    let schemas = &document["components"]["schemas"];
    let mut undescribed = Vec::new();
    for (path, methods) in document["paths"].as_object().unwrap() {
        for parameter in methods["get"]["parameters"].as_array().into_iter().flatten() {
            if !parameter["description"].is_string() {
                undescribed.push(format!("{path} {}", parameter["name"]));
            }
        }
    }
    assert_eq!(undescribed, [""; 0]);
    for name in ["SolveReply", "SolveOptions", "MoveOptions"] {
        let text = schemas[name].to_string();
        assert!(text.contains(r#""format":"uint64""#), "{text}");
    }
}
