//! `adjoin-cli`: the games' solvers, dealers and simulations, for scripts and study.
//!
//! Results go to standard output; progress, notes and errors go to standard error.

mod blocks;
mod ice;
mod input;
mod output;
mod replay;
mod threads;
mod words;

use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use clap::{Parser, Subcommand};

/// Adjoin's solvers, dealers and simulations
#[derive(Parser)]
#[command(version)]
struct Cli {
    /// Print JSON in place of text
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    game: Game,
}

#[derive(Subcommand)]
enum Game {
    /// Solve and check Destructo-Block's Puzzle positions (SameGame)
    #[command(subcommand)]
    Blocks(blocks::Command),
    /// Solve, score and deal boards of letters
    #[command(subcommand)]
    Words(words::Command),
    /// Simulate games of Ice Field
    #[command(subcommand)]
    Ice(ice::Command),
    /// Check that every game in an export is legal
    Replay(replay::Command),
}

/// Options that are wrong in a way that the parser can't see.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct OptionError(String);

impl OptionError {
    fn unless(is_right: bool, message: &str) -> Result<(), Self> {
        is_right.then_some(()).ok_or_else(|| Self(message.into()))
    }
}

fn main() -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    let Cli { json, game } = Cli::parse();
    let ran = match game {
        Game::Blocks(command) => command.run(json, &mut out),
        Game::Words(command) => command.run(json, &mut out),
        Game::Ice(command) => command.run(&mut out),
        Game::Replay(command) => command.run(json, &mut out),
    };
    let flushed = out.flush();
    match ran.and_then(|()| Ok(flushed?)) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all that it wants, as with `| head`.
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::note(format_args!("error: {error:#}"));
            ExitCode::from(if error.is::<OptionError>() { 2 } else { 1 })
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
