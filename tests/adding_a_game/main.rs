//! Adds the manual's game of Sticks to a copy of the program, by one file and the line below.

mod sticks;

#[path = "../common/mod.rs"]
mod common;

use std::env;
use std::process::{Command, ExitCode};

use common::Server;
use serde_json::{Value, json};

/// With this variable set, this executable is that copy.
const AS_PROGRAM: &str = "RUN_AS_QUEENSIDE";

fn main() -> ExitCode {
    if env::var_os(AS_PROGRAM).is_some() {
        return queenside::cli::main();
    }
    the_manual_shows_this_game();
    its_option_is_a_flag();
    the_service_lists_describes_and_plays_it();
    ExitCode::SUCCESS
}

fn program(arguments: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.env(AS_PROGRAM, "1").args(arguments.split(' '));
    command
}

fn the_manual_shows_this_game() {
    let manual = include_str!("../../docs/adding-a-game.md");
    let parts = include_str!("sticks.rs").split("\n\n").filter(|part| !part.starts_with("use "));
    parts.for_each(|part| assert!(manual.contains(part), "{part}"));
}

fn its_option_is_a_flag() {
    let output = program("move --game sticks --sticks 6").output().unwrap();
    let reply: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(json!([reply["move"], reply["outcome"], reply["plies"]]), json!([2, "win", 3]));
}

fn the_service_lists_describes_and_plays_it() {
    let server = Server::spawn(&mut program("serve --listen 127.0.0.1:0"));
    assert_eq!(server.get("/games").json()["games"][3]["options"][0]["default"], 21);

    let document = server.get("/openapi.json").json();
    assert_eq!(document["components"]["schemas"]["GameName"]["enum"][3], "sticks");
    let parameters = document["paths"]["/game/move"]["get"]["parameters"].as_array().unwrap();
    let option = parameters.iter().find(|parameter| parameter["name"] == "sticks").unwrap();
    assert_eq!(option["schema"]["maximum"], 1000);

    assert_eq!(server.get("/game/move?game=sticks").json()["plies"], 11);
    let reply =
        server.post("/game/move", json!({"game": "sticks", "sticks": 5, "moves": [3]})).json();
    assert_eq!(json!([reply["move"], reply["after"]["winner"]]), json!([2, 2]));
    server.get("/game/move?game=sticks&sticks=0").assert_problem(422, &["sticks", "1 to 1000"]);
    server.get("/game/move?sticks=5").assert_problem(422, &["sticks", "set game=sticks"]);
}
