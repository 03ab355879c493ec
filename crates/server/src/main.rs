//! `adjoin-server`: the leaderboard. It believes no score, and replays every game that it is sent.

mod db;
mod digest;
mod http;
mod referee;

use std::{io::Write, path::Path, process::ExitCode};

use adjoin_online::Board;
use anyhow::{Result, ensure};
use clap::{Parser, Subcommand};

use crate::db::Database;

/// Adjoin's leaderboard. With no command, it serves.
#[derive(Parser)]
#[command(version)]
struct Cli {
    /// A SQLite file, made if it is missing, or a postgres:// URL
    #[arg(long, global = true, env = "ADJOIN_DATABASE", value_name = "PATH|URL")]
    #[arg(default_value = "leaderboard.sqlite", hide_env_values = true)]
    database: String,

    /// error, warn, info, debug or off. Logs are JSON lines on standard error
    #[arg(long, env = "ADJOIN_LOG", value_name = "LEVEL", default_value = "info")]
    log: tracing::level_filters::LevelFilter,

    #[command(flatten)]
    serving: http::Options,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Removes one row of a board
    RemoveEntry {
        /// As in blocks, blocks-week, blocks-2026-W52 or daily-2026-12-25
        board: Board,
        rank: u32,
        /// The row's score, since ranks move: if it differs, nothing is removed
        #[arg(allow_negative_numbers = true)]
        score: i32,
    },
    /// Makes everyone with this name anonymous, now and in future. Case is ignored
    RemoveName { name: String },
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    tracing_subscriber::fmt()
        .json()
        .flatten_event(true)
        .with_target(false)
        .with_max_level(cli.log)
        .with_writer(std::io::stderr)
        .init();
    match run(cli) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(cli: Cli) -> Result<()> {
    let Some(command) = cli.command else {
        return http::serve(Database::open(&cli.database)?, &cli.serving);
    };
    // A mistyped path would make a new database, and report success on that.
    let exists = db::is_url(&cli.database) || Path::new(&cli.database).exists();
    ensure!(exists, "there is no database at {}", cli.database);
    let database = Database::open(&cli.database)?;
    let done = match command {
        Command::RemoveEntry { board, rank, score } => {
            let board = board.on(today());
            let name = database.write(|sql| db::remove_entry(sql, board, rank, score))?;
            format!("Removed {name:?}, with {score}, from {board}.")
        }
        Command::RemoveName { name } => {
            let players = database.write(|sql| db::remove_name(sql, &name))?;
            format!("Removed the name {name:?}. Players who had it: {players}.")
        }
    };
    Ok(writeln!(std::io::stdout(), "{done}")?)
}

/// The date by UTC.
fn today() -> jiff::civil::Date {
    jiff::Timestamp::now()
        .to_zoned(jiff::tz::TimeZone::UTC)
        .date()
}
