//! `adjoin-cli blocks`.

mod games;
mod positions;

use std::{
    io::Write,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use adjoin_blocks::{Budget, Cell, Line, Position};
use anyhow::{Context, ensure};
use clap::{Args, Subcommand, value_parser};
use serde_json::json;

use crate::{
    OptionError,
    input::{Input, is_stdin},
    output,
};
use games::Game;

#[derive(Subcommand)]
pub enum Command {
    /// Print a high-scoring line for each Puzzle position: `number score x,y x,y …`
    ///
    /// x counts from the left and y from the bottom, from 0, on the board as it then stands.
    Solve {
        /// Rows of digits or letters, top row first, with a blank line between positions; - for standard input
        file: PathBuf,
        #[command(flatten)]
        effort: Effort,
    },
    /// Replay games, and fail unless each makes the score that it claims
    Check {
        /// The positions, as `solve` reads them
        positions: PathBuf,
        /// One game a line, as `solve` prints them; - for standard input
        games: PathBuf,
    },
}

#[derive(Args)]
pub struct Effort {
    /// Milliseconds for each position
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u64).range(1..))]
    millis: u64,
    /// Boards for each thread to judge, in place of a time: the same lines on every machine
    #[arg(long, conflicts_with = "millis")]
    nodes: Option<u64>,
    /// Threads that share the search of each position
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u64).range(1..=1024))]
    threads: u64,
}

impl Command {
    pub fn run(self, json: bool, out: &mut impl Write) -> anyhow::Result<()> {
        match self {
            Self::Solve { file, effort } => solve_all(&positions::read(&file)?, &effort, json, out),
            Self::Check { positions, games } => {
                OptionError::unless(
                    !(is_stdin(&positions) && is_stdin(&games)),
                    "the positions and the games can't both come from standard input",
                )?;
                check_all(&positions::read(&positions)?, &games, json, out)
            }
        }
    }
}

fn solve_all(
    boards: &[Position],
    effort: &Effort,
    json: bool,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let progress = output::progress(boards.len() as u64, "positions");
    for (number, board) in (1..).zip(progress.wrap_iter(boards.iter())) {
        let Line { score, taps, .. } = solve(board, effort)?;
        progress.suspend(|| {
            if json {
                output::json_line(
                    out,
                    &json!({ "number": number, "score": score, "taps": taps }),
                )?;
            } else {
                let taps = String::from_iter(taps.iter().map(|Cell { x, y }| format!(" {x},{y}")));
                writeln!(out, "{number} {score}{taps}")?;
            }
            out.flush()
        })?;
    }
    Ok(())
}

fn solve(board: &Position, effort: &Effort) -> anyhow::Result<Line> {
    let (started, allowed) = (Instant::now(), Duration::from_millis(effort.millis));
    let passed = || started.elapsed().div_duration_f64(allowed);
    let nodes = effort.nodes.map(|each| each.saturating_mul(effort.threads));
    let budget = nodes.map_or(Budget::Clock(&passed), Budget::Nodes);
    Ok(board.solve(budget, usize::try_from(effort.threads)?.try_into()?)?)
}

fn check_all(
    boards: &[Position],
    games: &Path,
    json: bool,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let mut input = Input::open(games)?;
    let (mut games, mut total) = (0_u64, 0);
    games::read(&mut input, &mut |game| {
        total += u64::from(check(boards, game)?);
        games += 1;
        Ok(())
    })?;
    ensure!(games > 0, "{} has no games", input.name());
    if json {
        output::json_line(out, &json!({ "games": games, "total": total }))?;
    } else {
        writeln!(out, "{games} replayed, {total} points in all")?;
    }
    Ok(())
}

fn check(boards: &[Position], game: Game) -> anyhow::Result<u32> {
    let Game {
        number,
        score: claimed,
        taps,
    } = game;
    let board = boards.get((number as usize).wrapping_sub(1));
    let board = board.with_context(|| format!("there is no position {number}"))?;
    let score = board.score(&taps).with_context(|| {
        let legal = (1..taps.len()).take_while(|&n| board.score(&taps[..n]).is_ok());
        format!("tap {}", legal.count() + 1)
    })?;
    ensure!(score == claimed, "the game scores {score}, not {claimed}");
    Ok(score)
}
