//! The `queenside` command.

mod allocator;
mod count;
mod healthcheck;
mod listen;
mod machine;
mod serve;
mod sum;

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

/// A command's result. Its error is shown to the user as it is.
type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// Recursive search over HTTP: N-Queens by backtracking, two-player games by minimax.
///
/// With no command, it serves.
#[derive(Parser)]
#[command(name = "queenside", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Run the HTTP service
    Serve(serve::Args),
    /// Count the solutions of an N-Queens board, with no time limit
    Count(count::Args),
    /// Add up the results of a count's shards
    Sum(sum::Args),
    /// Exit 0 if the service answers
    Healthcheck(listen::Listen),
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let matches = Cli::command().get_matches();
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let flags = matches.subcommand().map_or(&matches, |(_, flags)| flags);
    let outcome = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => serve::run(args.listen.address(flags), args),
        Command::Count(args) => count::run(args),
        Command::Sum(args) => sum::run(&args),
        Command::Healthcheck(listen) => healthcheck::run(listen.address(flags)),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("queenside: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Prints one line of JSON. A full disk is an error, not a panic or a silent loss.
fn print_json(value: &impl serde::Serialize) -> Outcome {
    Ok(writeln!(std::io::stdout(), "{}", serde_json::to_string(value)?)?)
}
