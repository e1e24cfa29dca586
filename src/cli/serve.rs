//! `queenside serve`: settings, logs and signals around the HTTP server.

use std::net::SocketAddr;
use std::time::Duration;

use axum::http::HeaderValue;
use clap::{ValueEnum, value_parser};
use tokio::net::TcpListener;
use tokio::signal::unix::{SignalKind, signal};
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};

use super::listen::Listen;
use super::machine::Machine;
use super::{Outcome, allocator};
use crate::http::{self, App, Config};
use crate::jobs::{Capacity, MIB};

/// Unless told, the game tables get one part in this many of the memory.
const TABLE_SHARE: usize = 8;

/// Code, stacks, connections and light jobs are not in the ledger. They get one part in this many.
const OVERHEAD_SHARE: usize = 8;
const MIN_OVERHEAD_MB: usize = 16;

/// Log lines that may wait for a slow reader of stderr. Later ones are dropped, never waited for.
const LOG_BACKLOG_LINES: usize = 8192;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub listen: Listen,
    #[command(flatten)]
    machine: Machine,
    /// The game tables' share of the memory, in MiB [default: an eighth]
    #[arg(long, env = "QUEENSIDE_TABLE_MB", value_name = "N", value_parser = value_parser!(u32).range(1..))]
    table_mb: Option<u32>,
    /// Long computations admitted at once; more get a 503
    #[arg(long, env = "QUEENSIDE_MAX_JOBS", value_name = "N", default_value_t = 16)]
    #[arg(value_parser = value_parser!(u16).range(1..))]
    max_jobs: u16,
    /// Streams open at once; more get a 503
    #[arg(long, env = "QUEENSIDE_MAX_STREAMS", value_name = "N", default_value_t = 256)]
    #[arg(value_parser = value_parser!(u16).range(1..))]
    max_streams: u16,
    /// The largest timeout_ms that a request may ask for
    #[arg(long, env = "QUEENSIDE_MAX_TIMEOUT_MS", value_name = "MS", default_value_t = 300_000)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    max_timeout_ms: u32,
    /// Close a connection that is idle, or stalled in either direction, for this long
    #[arg(long, env = "QUEENSIDE_CLIENT_TIMEOUT_MS", value_name = "MS", default_value_t = 30_000)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    client_timeout_ms: u32,
    /// The only origins that browsers may call from, comma-separated [default: any]
    #[arg(long, env = "QUEENSIDE_CORS_ORIGINS", value_name = "ORIGINS", value_delimiter = ',', value_parser = origin)]
    cors_origins: Vec<HeaderValue>,
    /// The format of the log, which goes to stderr
    #[arg(long, env = "QUEENSIDE_LOG", value_enum, default_value_t = Log::Json, ignore_case = true)]
    log: Log,
}

#[derive(Clone, Copy, ValueEnum)]
enum Log {
    Json,
    Text,
    Off,
}

pub fn run(address: SocketAddr, args: Args) -> Outcome {
    allocator::return_freed_memory();
    let _flush_on_exit = start_log(args.log);
    let config = args.into_config()?;
    // One connection is one descriptor, and the usual soft limit is below the connection limit.
    rlimit::increase_nofile_limit(u64::MAX)?;
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(config.capacity.threads)
        .max_blocking_threads(config.capacity.blocking_threads())
        .enable_all()
        .build()?;
    let outcome = runtime.block_on(serve_until_signal(address, App::new(config)));
    // Every job has been cancelled, so none is worth waiting for.
    runtime.shutdown_background();
    outcome
}

async fn serve_until_signal(address: SocketAddr, app: App) -> Outcome {
    let listener = TcpListener::bind(address).await.map_err(|error| {
        format!("cannot listen on {address}: {error}; choose another with --listen")
    })?;
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    let shutdown = async {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
        tracing::info!("stopping");
    };
    let Capacity { threads, memory, .. } = app.config.capacity;
    let url = format!("http://{}", listener.local_addr()?);
    let (request_memory_mb, table_mb) = (memory / MIB, app.config.table_mb);
    tracing::info!(url, threads, request_memory_mb, table_mb, "listening");
    http::serve(listener, http::router(&app), app, shutdown).await;
    Ok(())
}

impl Args {
    fn into_config(self) -> Outcome<Config> {
        let memory_mb = self.machine.memory_mb();
        let table_mb = self.table_mb.map_or(memory_mb / TABLE_SHARE, |mb| mb as usize);
        let overhead_mb = (memory_mb / OVERHEAD_SHARE).max(MIN_OVERHEAD_MB);
        let request_mb = memory_mb.saturating_sub(table_mb + overhead_mb);
        if request_mb == 0 {
            return Err(format!(
                "{memory_mb} MiB of memory leaves none for requests, after {table_mb} MiB of game tables \
                 and {overhead_mb} MiB for the server; raise --memory-mb or lower --table-mb"
            )
            .into());
        }
        Ok(Config {
            capacity: Capacity {
                threads: self.machine.threads(),
                jobs: self.max_jobs.into(),
                streams: self.max_streams.into(),
                memory: request_mb * MIB,
            },
            table_mb,
            simd: self.machine.simd()?,
            max_timeout: Duration::from_millis(self.max_timeout_ms.into()),
            client_timeout: Duration::from_millis(self.client_timeout_ms.into()),
            cors_origins: self.cors_origins,
        })
    }
}

/// An origin as browsers send it: in lower case, with no slash at the end.
fn origin(text: &str) -> Result<HeaderValue, &'static str> {
    let origin = text.trim().trim_end_matches('/').to_ascii_lowercase();
    let header = HeaderValue::from_str(&origin).ok().filter(|_| origin.contains("://"));
    header
        .ok_or("expected an origin such as https://example.com; leave the setting out to allow any")
}

fn start_log(format: Log) -> WorkerGuard {
    let (writer, guard) = NonBlockingBuilder::default()
        .buffered_lines_limit(LOG_BACKLOG_LINES)
        .finish(std::io::stderr());
    let log = tracing_subscriber::fmt().with_writer(writer).with_target(false);
    match format {
        Log::Json => log.json().flatten_event(true).init(),
        Log::Text => log.init(),
        Log::Off => {}
    }
    guard
}
