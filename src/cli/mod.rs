//! The `queenside` command.

mod batch;
mod checkpoint;
mod flags;
mod healthcheck;
mod job;
mod listen;
mod log;
mod machine;
mod outcome;
mod requests;
mod serve;
mod sum;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::{env, process};

use clap::{Command, FromArgMatches, Subcommand};
use clap_complete::Shell;
use signal_hook::consts::{SIGINT, SIGPIPE, SIGTERM};

use self::outcome::Outcome;
use crate::api::{self, Operation};

/// Shells report a process that a signal ended as this plus the signal.
const KILLED_BY: i32 = 128;

const ABOUT: &str = "Recursive search: N-Queens by backtracking, two-player games by minimax";

const AFTER_HELP: &str = "With no command, it serves. Each command's --help lists its flags.

Examples:
  queenside solve 8 --fixed 4:1,3:3
  queenside move --game connect-four --moves 3,3,4,4 --analyze
  queenside solve --input boards.ndjson";

/// The commands that are not operations.
#[derive(Subcommand)]
enum Tool {
    /// Run the HTTP service
    #[command(after_help = "Example:\n  queenside serve --listen 0.0.0.0:8080")]
    Serve(serve::Args),
    /// Add up the results of a count's shards
    #[command(after_help = "Example:\n  queenside sum results/*.json")]
    Sum(sum::Args),
    /// Exit 0 if the service answers
    #[command(after_help = "Example:\n  queenside healthcheck --port 8080")]
    Healthcheck(listen::Listen),
    /// Print a shell's script of completions
    #[command(after_help = "Example:\n  source <(queenside completions bash)")]
    Completions { shell: Shell },
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has seen enough, as `head` does.
        Err(error) if outcome::is_broken_pipe(&*error) => {
            ExitCode::from((KILLED_BY + SIGPIPE) as u8)
        }
        Err(error) => {
            writeln!(io::stderr(), "queenside: {error}").ok();
            ExitCode::FAILURE
        }
    }
}

fn run() -> Outcome {
    let arguments = arguments();
    let operations = operations_for(&arguments);
    let mut command = command(&operations);
    let matches = command.try_get_matches_from_mut(arguments).unwrap_or_else(|error| error.exit());
    let (words, flags) = flags::chosen(&matches);
    if words != "serve" {
        obey_signals()?;
    }
    if let Some(operation) = operations.iter().find(|operation| operation.command == words) {
        return job::run(operation, flags);
    }
    match Tool::from_arg_matches(&matches)? {
        Tool::Serve(args) => serve::run(args.listen.address(flags), args),
        Tool::Sum(args) => sum::run(&args),
        Tool::Healthcheck(listen) => healthcheck::run(listen.address(flags)),
        Tool::Completions { shell } => {
            // It would panic on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut command, "queenside", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}

/// Describing every operation would double a small command's time, so only help, completions and
/// a mistyped command get them all.
fn operations_for(arguments: &[OsString]) -> Vec<Operation> {
    let first = arguments[1].to_string_lossy();
    let is_named = |operation: &Operation| operation.command.split(' ').next() == Some(&first);
    let mut operations: Vec<_> =
        api::groups().into_iter().flat_map(|group| group.operations).collect();
    if operations.iter().any(is_named) || Tool::has_subcommand(&first) && first != "completions" {
        operations.retain(is_named);
    }
    operations
}

fn command(operations: &[Operation]) -> Command {
    let root = Command::new("queenside").version(env!("CARGO_PKG_VERSION"));
    let root = operations.iter().fold(root, |root, operation| {
        flags::nest(root, &operation.command, job::command(operation))
    });
    let root = Tool::augment_subcommands(root).about(ABOUT).after_help(AFTER_HELP);
    without_empty_variables(root.subcommand_required(true))
}

/// Deployment tools write `PORT=` for a setting that was left out.
fn without_empty_variables(command: Command) -> Command {
    command.mut_subcommands(without_empty_variables).mut_args(|arg| {
        let value = arg.get_env().and_then(env::var_os);
        if value.is_some_and(|value| value.as_encoded_bytes().trim_ascii().is_empty()) {
            arg.env(None)
        } else {
            arg
        }
    })
}

/// The process's arguments, with `serve` put in if they name no command.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<_> =
        ["queenside".into()].into_iter().chain(env::args_os().skip(1)).collect();
    let is_own_flag = |first: &str| ["-h", "--help", "-V", "--version"].contains(&first);
    let first = arguments.get(1).map(|first| first.to_string_lossy());
    if first.is_none_or(|first| first.starts_with('-') && !is_own_flag(&first)) {
        arguments.insert(1, "serve".into());
    }
    arguments
}

/// A container's first process gets no signal that it has no handler for.
fn obey_signals() -> io::Result<()> {
    if process::id() == 1 {
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register_conditional_shutdown(
                signal,
                KILLED_BY + signal,
                Arc::new(AtomicBool::new(true)),
            )?;
        }
    }
    Ok(())
}
