//! `queenside sum`: one total from the shards' files.

mod stored;
mod total;

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use self::total::sum;
use super::outcome::Outcome;
use crate::api::write_line;

#[derive(clap::Args)]
pub struct Args {
    /// Files that hold every shard's result, one or more to a file; - is stdin
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn run(args: &Args) -> Outcome {
    let files = args.files.iter().map(|path| (path.display().to_string(), read(path)));
    Ok(write_line(&mut io::stdout(), &sum(files)?)?)
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    if path != "-" {
        return fs::read(path);
    }
    let mut content = Vec::new();
    io::stdin().read_to_end(&mut content)?;
    Ok(content)
}
