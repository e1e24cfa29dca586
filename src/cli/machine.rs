//! How much of the machine a command may use.

use std::num::NonZero;
use std::thread::available_parallelism;

use clap::{ValueEnum, value_parser};
use fearless_simd::Level;
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use super::outcome::Outcome;
use crate::budget::MIB;

/// More than any one machine has cores. Far more threads would only exhaust the system's.
const MAX_THREADS: i64 = 1024;

/// Unless told, the game tables get one part in this many of the memory.
const TABLE_SHARE: usize = 8;

#[derive(clap::Args)]
pub struct Machine {
    /// Cores that one search may use [default: all]
    #[arg(long, env = "QUEENSIDE_THREADS", value_name = "N", value_parser = value_parser!(u16).range(1..=MAX_THREADS))]
    threads: Option<u16>,
    /// Memory for the whole process, in MiB; a smaller container limit wins
    #[arg(long, env = "QUEENSIDE_MEMORY_MB", value_name = "N", default_value_t = 512)]
    #[arg(value_parser = value_parser!(u32).range(32..))]
    memory_mb: u32,
    /// The game tables' share of the memory, in MiB [default: an eighth]
    #[arg(long, env = "QUEENSIDE_TABLE_MB", value_name = "N", value_parser = value_parser!(u32).range(1..))]
    table_mb: Option<u32>,
    /// The widest vector instructions to use
    #[arg(long, env = "QUEENSIDE_SIMD", value_enum, default_value_t = Simd::Best, ignore_case = true)]
    simd: Simd,
}

#[derive(Clone, Copy, ValueEnum)]
enum Simd {
    /// Whatever this CPU has
    Best,
    /// No AVX-512
    Avx2,
    /// Only what every CPU of this architecture has
    Baseline,
}

impl Machine {
    pub fn threads(&self) -> usize {
        self.threads.map_or_else(|| available_parallelism().map_or(1, NonZero::get), usize::from)
    }

    pub fn memory_mb(&self) -> usize {
        container_limit_mb().unwrap_or(usize::MAX).min(self.memory_mb as usize)
    }

    /// The tables' share of `memory_mb`.
    pub fn table_mb(&self, memory_mb: usize) -> usize {
        self.table_mb.map_or((memory_mb / TABLE_SHARE).max(1), |mb| mb as usize)
    }

    pub fn simd(&self) -> Outcome<Level> {
        match self.simd {
            Simd::Best => Ok(Level::new()),
            Simd::Baseline => Ok(Level::baseline()),
            Simd::Avx2 => avx2().ok_or_else(|| "--simd: this CPU has no AVX2".into()),
        }
    }
}

/// The memory limit of this process's cgroup, where there is one.
fn container_limit_mb() -> Option<usize> {
    let pid = sysinfo::get_current_pid().ok()?;
    let mut system = System::new().ok()?;
    system.refresh_processes_specifics(
        ProcessesToUpdate::Some(&[pid]),
        false,
        ProcessRefreshKind::nothing(),
    );
    Some(system.process(pid)?.cgroup_limits()?.total_memory as usize / MIB)
}

fn avx2() -> Option<Level> {
    cfg_select! {
        any(target_arch = "x86", target_arch = "x86_64") => Level::new().as_avx2().map(Level::Avx2),
        _ => None,
    }
}
