//! The service's log, on stderr.

use std::io::{self, Write};

use clap::ValueEnum;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};

/// Log lines that may wait for a slow reader of stderr. Later ones are dropped, never waited for.
const BACKLOG_LINES: usize = 4096;

#[derive(Clone, Copy, ValueEnum)]
pub enum Log {
    Json,
    Text,
    Off,
}

impl Log {
    /// Dropping the guard writes what is left.
    pub fn start(self) -> WorkerGuard {
        let (writer, guard) =
            NonBlockingBuilder::default().buffered_lines_limit(BACKLOG_LINES).finish(Stderr);
        let log = tracing_subscriber::fmt().with_writer(writer).with_target(false);
        match self {
            Self::Json => log.json().flatten_event(true).init(),
            Self::Text => log.init(),
            Self::Off => {}
        }
        guard
    }
}

/// Never fails: the appender would report that on stderr, and panic.
struct Stderr;

impl Write for Stderr {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        io::stderr().write_all(line).ok();
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
