//! `adjoin-cli blocks`.

use std::{
    io::Write,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use adjoin_blocks::{Board, Budget, Cell, Line, Solver, read_positions};
use anyhow::{Context, anyhow, ensure};
use clap::{Args, Subcommand, value_parser};
use serde_json::json;

use crate::{input::TextFile, output};

#[derive(Subcommand)]
pub enum Command {
    /// Print a high-scoring line for each Puzzle position: `number score x,y x,y …`
    ///
    /// x counts from the left and y from the bottom, from 0, on the board as it then stands.
    Solve {
        /// Rows of digits, top row first, with a blank line between positions; - for standard input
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
    /// Threads for each position
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u64).range(1..=1024))]
    threads: u64,
}

impl Command {
    pub fn run(self, json: bool, out: &mut impl Write) -> anyhow::Result<()> {
        match self {
            Self::Solve { file, effort } => solve_all(&positions_in(&file)?, &effort, json, out),
            Self::Check { positions, games } => {
                check_all(&positions_in(&positions)?, &games, json, out)
            }
        }
    }
}

fn positions_in(path: &Path) -> anyhow::Result<Vec<Board>> {
    let file = TextFile::read(path)?;
    read_positions(file.text()).map_err(|error| anyhow!("{}, {error}", file.name()))
}

fn solve_all(
    boards: &[Board],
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

fn solve(board: &Board, effort: &Effort) -> anyhow::Result<Line> {
    let (started, allowed) = (Instant::now(), Duration::from_millis(effort.millis));
    let passed = || started.elapsed().div_duration_f64(allowed);
    let solver = Solver::new(effort.nodes.map_or(Budget::Clock(&passed), Budget::Nodes));
    thread::scope(|scope| {
        let spawn = |stream| {
            thread::Builder::new()
                .spawn_scoped(scope, move || solver.on_stream(stream).solve(board))
        };
        let others: Result<Vec<_>, _> = (1..effort.threads).map(spawn).collect();
        let others = others.context("can't start that many threads")?;
        let mut best = solver.solve(board);
        for other in others {
            let line = other.join().map_err(|_| anyhow!("a search failed"))?;
            if line.score > best.score {
                best = line;
            }
        }
        Ok(best)
    })
}

fn check_all(
    boards: &[Board],
    games: &Path,
    json: bool,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let file = TextFile::read(games)?;
    let (mut games, mut total) = (0, 0);
    for line in file.lines() {
        total += u64::from(check(boards, line.text).with_context(|| file.place(line.number))?);
        games += 1;
    }
    ensure!(games > 0, "{} has no games", file.name());
    if json {
        output::json_line(out, &json!({ "games": games, "total": total }))?;
    } else {
        writeln!(out, "{games} replayed, {total} points in all")?;
    }
    Ok(())
}

fn check(boards: &[Board], game: &str) -> anyhow::Result<u32> {
    let mut fields = game.split_whitespace();
    let mut number = || fields.next()?.parse::<u32>().ok();
    let (position, claimed) = number()
        .zip(number())
        .context("a game is `number score x,y x,y …`")?;
    let board = boards.get((position as usize).wrapping_sub(1));
    let board = board.with_context(|| format!("there is no position {position}"))?;
    let taps =
        fields.map(|tap| cell(tap).with_context(|| format!("{tap:?} is not a tap like 3,0")));
    let taps = taps.collect::<Result<Vec<_>, _>>()?;
    let score = board.puzzle_score(&taps).with_context(|| {
        let legal = (1..taps.len()).take_while(|&n| board.puzzle_score(&taps[..n]).is_ok());
        format!("tap {}", legal.count() + 1)
    })?;
    ensure!(score == claimed, "the game scores {score}, not {claimed}");
    Ok(score)
}

fn cell(text: &str) -> Option<Cell> {
    let (x, y) = text.split_once(',')?;
    Some(Cell {
        x: x.parse().ok()?,
        y: y.parse().ok()?,
    })
}
