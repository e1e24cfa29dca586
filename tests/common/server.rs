use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::Value;
use ureq::Agent;

use super::Reply;

pub const BINARY: &str = env!("CARGO_BIN_EXE_queenside");

/// Far longer than anything takes, so that a fault fails a test instead of hanging it.
const PATIENCE: Duration = Duration::from_secs(30);

/// A client that keeps connections alive, asks for no compression, and takes no status for an error.
pub fn agent() -> Agent {
    let config = Agent::config_builder().http_status_as_error(false).proxy(None);
    config.accept_encoding("identity").build().into()
}

/// A server on a free loopback port, killed when dropped.
pub struct Server {
    /// Such as `127.0.0.1:43211`.
    pub address: String,
    pub agent: Agent,
    process: Child,
    log: Mutex<Receiver<String>>,
}

impl Server {
    pub fn start() -> Self {
        Self::with(&[])
    }

    /// Starts `queenside serve` with more flags.
    pub fn with(flags: &[&str]) -> Self {
        Self::spawn(Command::new(BINARY).args(["serve", "--listen", "127.0.0.1:0"]).args(flags))
    }

    /// Starts a command that serves, and waits until it listens.
    pub fn spawn(command: &mut Command) -> Self {
        Self::spawn_reading(command, usize::MAX)
    }

    /// Closes the server's stderr as soon as it has said where it listens.
    pub fn with_closed_log() -> Self {
        Self::spawn_reading(Command::new(BINARY).args(["--listen", "127.0.0.1:0"]), 0)
    }

    fn spawn_reading(command: &mut Command, log_lines: usize) -> Self {
        let mut process = command.stderr(Stdio::piped()).spawn().expect("the server starts");
        let mut lines =
            BufReader::new(process.stderr.take().unwrap()).lines().map_while(Result::ok);
        let first = lines.next().expect("the server logs its address");
        let entry: Value = serde_json::from_str(&first).unwrap_or_else(|_| panic!("{first}"));
        let address = entry["url"].as_str().unwrap().trim_start_matches("http://").to_owned();
        let (sender, log) = sync_channel(1000);
        thread::spawn(move || lines.take(log_lines).for_each(|line| drop(sender.try_send(line))));
        Self { address, agent: agent(), process, log: Mutex::new(log) }
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.address)
    }

    pub fn get(&self, path: &str) -> Reply {
        self.get_with(path, &[])
    }

    pub fn get_with(&self, path: &str, headers: &[(&str, &str)]) -> Reply {
        let request = self.agent.get(self.url(path));
        Reply::read(
            headers
                .iter()
                .fold(request, |request, &(name, value)| request.header(name, value))
                .call(),
        )
    }

    /// Posts `body` as `curl -d` does, with a form's Content-Type.
    pub fn post(&self, path: &str, body: impl ToString) -> Reply {
        let request =
            self.agent.post(self.url(path)).content_type("application/x-www-form-urlencoded");
        Reply::read(request.send(body.to_string()))
    }

    /// Sends raw text, and leaves the reply for the caller to read or to ignore.
    pub fn send(&self, text: &str) -> TcpStream {
        let mut socket = TcpStream::connect(&self.address).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        socket.write_all(text.as_bytes()).unwrap();
        socket
    }

    /// Starts a GET, and leaves the reply for the caller to read or to ignore.
    pub fn open(&self, path: &str) -> TcpStream {
        self.send(&format!(
            "GET {path} HTTP/1.1\r\nHost: {}\r\nConnection: close\r\n\r\n",
            self.address
        ))
    }

    /// The lines of the log that have not been read yet, waiting for each.
    pub fn log_entries(&self) -> impl Iterator<Item = Value> {
        let next = || self.log.lock().unwrap().recv_timeout(PATIENCE).unwrap();
        std::iter::repeat_with(next).map(|line| serde_json::from_str(&line).unwrap())
    }

    /// The value of a metric, named with its labels if it has any.
    pub fn metric(&self, name: &str) -> f64 {
        let text = self.get("/metrics").text;
        let value = text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
        value.unwrap_or_else(|| panic!("no {name} in {text}")).parse().unwrap()
    }

    /// Waits until a metric has `value`, and fails if it never does.
    #[track_caller]
    pub fn await_metric(&self, name: &str, value: f64) {
        let started = Instant::now();
        while self.metric(name) != value {
            assert!(
                started.elapsed() < PATIENCE,
                "{name} stays at {}, not {value}",
                self.metric(name)
            );
            thread::sleep(Duration::from_millis(2));
        }
    }

    pub fn pid(&self) -> u32 {
        self.process.id()
    }

    /// A figure from Linux's `/proc/PID/status`, in MiB: `VmHWM` is the peak, `VmRSS` the present.
    pub fn memory_mib(&self, field: &str) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.pid())).unwrap();
        let line = status.lines().find(|line| line.starts_with(field)).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
    }

    /// Sends SIGTERM.
    pub fn terminate(&self) {
        let kill = Command::new("sh").args(["-c", &format!("kill -TERM {}", self.pid())]).status();
        assert!(kill.unwrap().success());
    }

    /// Waits for the server to exit.
    pub fn wait(&mut self) -> ExitStatus {
        self.process.wait().unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
