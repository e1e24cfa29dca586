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
