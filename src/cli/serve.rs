//! `queenside serve`: settings, logs and signals around the HTTP server.

use std::net::SocketAddr;
use std::time::Duration;

use clap::value_parser;
use tokio::signal::unix::{SignalKind, signal};

use super::listen::Listen;
use super::log::Log;
use super::machine::Machine;
use super::outcome::Outcome;
use crate::budget::MIB;
use crate::http::{self, App, CONNECTION_BYTES, Config, Origin};
use crate::jobs::{Capacity, return_freed_memory};

/// Code, the opening book, the running threads' stacks and the log's backlog, once all are in use.
const PROCESS_MB: usize = 24;

/// The smallest servers have no room for the work that would touch all of that.
const MAX_PROCESS_EIGHTHS: usize = 3;

/// Connections, and jobs that wait for a slot, get one part in this many of the memory.
const CLIENT_SHARE: usize = 8;

/// Of that, the waiting jobs get one part in this many.
const QUEUE_SHARE: usize = 4;

/// Of the requests' memory, one part in this many is left for the gaps between their blocks,
/// up to the most that was measured.
const GAP_SHARE: usize = 3;
const MAX_GAPS: usize = 24 * MIB;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub listen: Listen,
    #[command(flatten)]
    machine: Machine,
    /// Long computations admitted at once; more wait briefly, and then get a 503
    #[arg(long, env = "QUEENSIDE_MAX_JOBS", value_name = "N", default_value_t = 16)]
    #[arg(value_parser = value_parser!(u16).range(1..))]
    max_jobs: u16,
    /// Streams open at once; more wait briefly, and then get a 503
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
    #[arg(long, env = "QUEENSIDE_CORS_ORIGINS", value_name = "ORIGINS", value_delimiter = ',')]
    cors_origins: Vec<Origin>,
    /// The format of the log, which goes to stderr
    #[arg(long, env = "QUEENSIDE_LOG", value_enum, default_value_t = Log::Json, ignore_case = true)]
    log: Log,
}

pub fn run(address: SocketAddr, args: Args) -> Outcome {
    let (log, config) = (args.log, args.into_config()?);
    return_freed_memory(config.capacity.threads, config.capacity.memory);
    let _flush_on_exit = log.start();
    // One connection is one descriptor, and the usual soft limit is below the connection limit.
    rlimit::increase_nofile_limit(u64::MAX)?;
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(config.capacity.threads)
        .max_blocking_threads(config.capacity.blocking_threads())
        .on_thread_start(finish_before_switching)
        .enable_all()
        .build()?;
    let outcome = runtime.block_on(serve_until_signal(address, config));
    // Every job has been cancelled, so none is worth waiting for.
    runtime.shutdown_background();
    outcome
}

/// Keeps this thread, when it is woken, from pushing aside the one that woke it. Each request
/// passes from an async thread to a blocking one and back, and under load a switch of threads at
/// every such hand-over costs a fifth of the rate of small requests.
fn finish_before_switching() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it reads one valid struct, and changes only this thread's policy. Failing is harmless.
    unsafe {
        libc::sched_setscheduler(0, libc::SCHED_BATCH, &libc::sched_param { sched_priority: 0 });
    }
}

async fn serve_until_signal(address: SocketAddr, config: Config) -> Outcome {
    let listener = http::listen(address).map_err(|error| {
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
    let Config { capacity: Capacity { threads, memory, .. }, connections, table_mb, .. } = config;
    let url = format!("http://{}", listener.local_addr()?);
    tracing::info!(
        url,
        threads,
        request_memory_mb = memory / MIB,
        table_mb,
        connections,
        "listening"
    );
    http::serve(listener, App::new(config), shutdown).await;
    Ok(())
}

impl Args {
    fn into_config(self) -> Outcome<Config> {
        let memory_mb = self.machine.memory_mb();
        let table_mb = self.machine.table_mb(memory_mb);
        let client_bytes = memory_mb / CLIENT_SHARE * MIB;
        let queue_memory = client_bytes / QUEUE_SHARE;
        let overhead_mb = PROCESS_MB.min(memory_mb * MAX_PROCESS_EIGHTHS / 8) + client_bytes / MIB;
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
                memory: request_mb * MIB - MAX_GAPS.min(request_mb * MIB / GAP_SHARE),
                queue_memory,
                simd: self.machine.simd()?,
            },
            connections: (client_bytes - queue_memory) / CONNECTION_BYTES,
            table_mb,
            max_timeout: Duration::from_millis(self.max_timeout_ms.into()),
            client_timeout: Duration::from_millis(self.client_timeout_ms.into()),
            cors_origins: self.cors_origins,
        })
    }
}
