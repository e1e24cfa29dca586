//! The service under load, with default settings, on loopback. Needs Linux and `wrk`.
//!
//!     cargo bench --bench load                        # all but the soak
//!     cargo bench --bench load -- soak --minutes 10

mod burst;
#[path = "../common/mod.rs"]
mod common;
mod memory;
mod paging;
mod soak;
mod trials;

use clap::{Parser, ValueEnum};

#[derive(Parser)]
struct Arguments {
    #[arg(value_enum, default_values = ["burst", "paging", "rate", "latency", "refusal", "memory", "leaving", "shutdown"])]
    trials: Vec<Trial>,
    /// The length of the soak
    #[arg(long, default_value_t = 10)]
    minutes: u64,
}

#[derive(Clone, ValueEnum)]
enum Trial {
    Burst,
    Paging,
    Rate,
    Latency,
    Refusal,
    Memory,
    Leaving,
    Shutdown,
    Soak,
}

fn main() {
    let arguments: Arguments = common::arguments();
    for trial in arguments.trials {
        match trial {
            Trial::Burst => burst::run(),
            Trial::Paging => paging::run(),
            Trial::Rate => trials::rate(),
            Trial::Latency => trials::latency(),
            Trial::Refusal => trials::refusal(),
            Trial::Memory => memory::run(),
            Trial::Leaving => trials::leaving(),
            Trial::Shutdown => trials::shutdown(),
            Trial::Soak => soak::run(arguments.minutes),
        }
    }
}
