//! `queenside sum`: one total from the shards' files.

use std::fs;
use std::path::PathBuf;

use super::outcome::Outcome;
use crate::api::write_line;
use crate::queens::count::sum;

#[derive(clap::Args)]
pub struct Args {
    /// Files that hold every shard's result once, one or more to a file
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn run(args: &Args) -> Outcome {
    let read = |path: &PathBuf| (path.display().to_string(), fs::read(path));
    Ok(write_line(&mut std::io::stdout(), &sum(args.files.iter().map(read))?)?)
}
