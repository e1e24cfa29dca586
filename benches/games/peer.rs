//! Another solver, run as a filter from positions to scores.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::str::FromStr;

use crate::common::{shell, timed};
use crate::solving::WARM_UP;

/// The player to move wins at once, so all that this position costs is reading and writing.
const TRIVIAL: &str = "121212";

#[derive(Clone)]
pub struct Peer {
    pub name: String,
    command: String,
}

impl FromStr for Peer {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, command) = text.split_once('=').ok_or("expected NAME=COMMAND")?;
        Ok(Self { name: name.into(), command: command.into() })
    }
}

impl Peer {
    /// The scores, and the seconds that they took beyond starting up and passing lines.
    pub fn solve(&self, positions: &[String]) -> (Vec<i32>, f64) {
        let mut child =
            shell(&self.command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut ask = |positions: &[String]| {
            let text = positions.join("\n") + "\n";
            timed(|| {
                input.write_all(text.as_bytes()).unwrap();
                let score = |line: String| line.rsplit(' ').next().unwrap().parse().unwrap();
                output.by_ref().take(positions.len()).map(Result::unwrap).map(score).collect()
            })
        };
        ask(&[WARM_UP.into()]);
        let (_, overhead) = ask(&vec![TRIVIAL.into(); positions.len()]);
        let (scores, seconds) = ask(positions);
        drop(input);
        assert!(child.wait().unwrap().success(), "{} failed", self.name);
        (scores, seconds - overhead)
    }
}
