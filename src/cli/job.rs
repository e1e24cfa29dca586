//! An operation as a command.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use clap::{ArgMatches, Args as _, Command, FromArgMatches};
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use super::checkpoint::CheckpointFile;
use super::machine::Machine;
use super::outcome::Outcome;
use super::{batch, flags};
use crate::api::queens::count::{self, CountOptions};
use crate::api::{Answer, Context, Input, Observer, Operation, Output};
use crate::budget::{Budget, Cores, MIB, Memory};
use crate::game::Tables;

/// The memory that the process takes before it computes.
const OVERHEAD_MB: usize = 8;

const BAR_STEPS: u64 = 1000;

#[derive(clap::Args)]
#[command(next_help_heading = "Running")]
struct Args {
    /// Read JSON requests from FILE (- is stdin), and write one reply a line
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    #[command(flatten)]
    machine: Machine,
}

#[derive(clap::Args)]
struct CountArgs {
    /// Save the count in DIR as it goes, and continue from what is saved there
    #[arg(long, value_name = "DIR", conflicts_with = "input")]
    checkpoint: Option<PathBuf>,
}

pub fn command(operation: &Operation) -> Command {
    let (summary, details) = operation.summary_and_details();
    let command = Args::augment_args(Command::new("").args(flags::of(operation)));
    let command =
        if operation.id == count::ID { CountArgs::augment_args(command) } else { command };
    command
        .about(summary.to_owned())
        .long_about(format!("{summary}\n\n{details}"))
        .after_help(format!("Example:\n  {}", flags::example(operation)))
}

pub fn run(operation: &Operation, flags: &ArgMatches) -> Outcome {
    let Args { input, machine } = Args::from_arg_matches(flags)?;
    let memory_mb = machine.memory_mb();
    let memory = Memory::new(memory_mb.saturating_sub(OVERHEAD_MB) * MIB);
    let context = Context {
        budget: Budget::new(Cores::new(machine.threads()))
            .with_simd(machine.simd()?)
            .with_memory(memory),
        tables: Arc::new(Tables::new(machine.table_mb(memory_mb))),
        max_timeout: None,
        observer: None,
    };
    let texts = flags::texts(operation, flags);
    match input {
        None => answer(operation, flags, Input { texts, ..Input::default() }, context),
        Some(path) => batch::run(operation, &texts, open(&path)?, &context),
    }
}

fn open(path: &Path) -> Outcome<Box<dyn Read + Send>> {
    if path == "-" {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| format!("{}: {error}", path.display()))?))
}

fn answer(
    operation: &Operation,
    flags: &ArgMatches,
    input: Input,
    mut context: Context,
) -> Outcome {
    let bar = io::stderr().is_terminal().then(progress_bar);
    context.observer = bar.clone().map(observer);
    if operation.id == count::ID
        && let Some(folder) = CountArgs::from_arg_matches(flags)?.checkpoint
    {
        let mut job = operation.read::<CountOptions>(input, &context)?.0.check(&context)?;
        let file = CheckpointFile::new(&folder, job.pin());
        let progress = job.resume(file.open()?);
        return file.save_during(&progress, || print(Box::new(job), bar, &context));
    }
    let (answer, _options) = operation.run(input, &context)?;
    print(answer, bar, &context)
}

fn print(answer: Box<dyn Answer>, bar: Option<ProgressBar>, context: &Context) -> Outcome {
    let mut stdout = Screen { out: io::stdout().lock(), bar, is_at_line_start: true };
    let mut out = Output::new(&mut stdout);
    answer.write(&mut out, context)?;
    out.into_inner().map_err(io::IntoInnerError::into_error)?;
    if !stdout.is_at_line_start {
        stdout.write_all(b"\n")?;
    }
    Ok(stdout.flush()?)
}

/// It draws nothing until a job reports progress.
fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{elapsed_precise} {wide_bar} {percent}% {msg}");
    ProgressBar::new(BAR_STEPS).with_style(style.expect("the template is valid"))
}

fn observer(bar: ProgressBar) -> Arc<Observer> {
    Arc::new(move |done: f64, left: Option<Duration>| {
        bar.set_position((done * BAR_STEPS as f64) as u64);
        bar.set_message(
            left.map(|left| format!("about {} left", HumanDuration(left))).unwrap_or_default(),
        );
    })
}

/// Stdout, which takes the terminal over from the bar and knows whether its last line is ended.
struct Screen<W> {
    out: W,
    bar: Option<ProgressBar>,
    is_at_line_start: bool,
}

impl<W: Write> Write for Screen<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
        let written = self.out.write(bytes)?;
        self.is_at_line_start =
            bytes[..written].last().map_or(self.is_at_line_start, |&last| last == b'\n');
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
