//! Another solver, run as a filter from positions to scores.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Stdio};
use std::str::FromStr;

use crate::common::{shell, timed};
use crate::solving::WARM_UP;

/// The player to move wins at once, so all that this position costs is reading and writing.
const TRIVIAL: &str = "121212";

/// So few lines fit in a pipe, so writing them never waits for us to read.
const LINES_AT_ONCE: usize = 1000;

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
    /// Starts the solver, and waits until it has brought its table into memory.
    pub fn start(&self) -> Running {
        let mut child =
            shell(&self.command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut running = Running { child, output };
        running.solve(&[WARM_UP.into()]);
        running
    }

    /// The scores, and the seconds that they took beyond starting up and passing lines.
    pub fn solve(&self, positions: &[String]) -> (Vec<i32>, f64) {
        let (mut running, trivial) = (self.start(), vec![TRIVIAL.into(); positions.len()]);
        let (_, overhead) = timed(|| running.solve(&trivial));
        let (scores, seconds) = timed(|| running.solve(positions));
        (scores, seconds - overhead)
    }
}

/// A peer's process, which ends when this is dropped.
pub struct Running {
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Running {
    /// The last number in the answer to each position.
    pub fn solve(&mut self, positions: &[String]) -> Vec<i32> {
        let mut scores = Vec::new();
        for batch in positions.chunks(LINES_AT_ONCE) {
            self.write(&batch.join("\n"));
            for _ in batch {
                scores.push(self.read().rsplit(' ').next().unwrap().parse().unwrap());
            }
        }
        scores
    }

    /// All numbers in the answer to one position.
    pub fn analyse(&mut self, digits: &str) -> Vec<i32> {
        self.write(digits);
        self.read().split(' ').map(|score| score.parse().unwrap()).collect()
    }

    fn write(&mut self, lines: &str) {
        self.child.stdin.as_ref().unwrap().write_all(format!("{lines}\n").as_bytes()).unwrap();
    }

    fn read(&mut self) -> String {
        self.output.next().expect("the peer answers every position").unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.wait().expect("closing its input ends the peer");
    }
}
