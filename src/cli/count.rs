//! `queenside count`: the count route without a server or a time limit.

use std::time::Duration;

use clap::value_parser;
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use tokio::time::timeout;

use super::machine::Machine;
use super::{Outcome, print_json};
use crate::input::{InputError, from_text};
use crate::jobs::counts::{CountError, CountRequest, Counts, Flight};
use crate::jobs::{Capacity, Jobs, MIB};
use crate::queens::count::{Report, Shard};
use crate::queens::{Board, MAX_N, Square};

/// The memory that the process takes before it counts.
const OVERHEAD_MB: usize = 8;

const REDRAW_EVERY: Duration = Duration::from_millis(250);
const BAR_STEPS: u64 = 1000;

/// clap would take a `Vec` for a flag that is repeated.
type Squares = Box<[Square]>;

#[derive(clap::Args)]
pub struct Args {
    /// The size of the board
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(MAX_N)))]
    n: u32,
    /// Count only shard I of K, with I from 0; `queenside sum` adds the results
    #[arg(long, value_name = "I/K")]
    shard: Option<Shard>,
    /// Queens that are already placed, such as 4:1,3:3
    #[arg(long, value_name = "SQUARES", value_parser = squares)]
    fixed: Option<Squares>,
    /// Squares where no queen may stand
    #[arg(long, value_name = "SQUARES", value_parser = squares)]
    blocked: Option<Squares>,
    #[command(flatten)]
    machine: Machine,
}

fn squares(text: &str) -> Result<Squares, InputError> {
    from_text(text)
}

pub fn run(args: Args) -> Outcome {
    let board = Board::new(
        args.n,
        args.fixed.unwrap_or_default().into(),
        args.blocked.unwrap_or_default().into(),
    )?;
    let memory = args.machine.memory_mb().saturating_sub(OVERHEAD_MB) * MIB;
    let jobs = Jobs::new(Capacity { threads: args.machine.threads(), jobs: 1, streams: 0, memory });
    let flight = Counts::new(jobs, args.machine.simd()?)
        .start(CountRequest::new(board, args.shard), false)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
    print_json(&runtime.block_on(with_progress_bar(&flight))?)
}

/// The bar draws itself only where stderr is a terminal.
async fn with_progress_bar(flight: &Flight) -> Result<Report, CountError> {
    let style = ProgressStyle::with_template("{elapsed_precise} {wide_bar} {percent}% {msg}");
    let bar = ProgressBar::new(BAR_STEPS).with_style(style.expect("the template is valid"));
    loop {
        if let Ok(report) = timeout(REDRAW_EVERY, flight.report()).await {
            bar.finish_and_clear();
            return report;
        }
        let progress = flight.progress();
        bar.set_position((progress.done() * BAR_STEPS as f64) as u64);
        if let Some(left) = progress.time_left() {
            bar.set_message(format!("about {} left", HumanDuration(left)));
        }
    }
}
