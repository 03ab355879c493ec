use std::{
    io::{self, Write},
    panic::resume_unwind,
    path::{Path, PathBuf},
    thread,
};

use adjoin_letters::{Board, BoardError, Scorer};
use anyhow::ensure;
use clap::{Args, value_parser};
use serde::Serialize;

use super::{counted, first_cell, is_comment, rules::Rules};
use crate::{
    input::{Line, TextFile},
    output,
};

/// The lines that a thread takes at once: enough to repay starting it.
const SHARE: usize = 4096;
/// Bad boards beyond this many are only counted.
const MOST_NAMED: usize = 20;

#[derive(Args)]
#[command(after_help = "Prints board<TAB>points<TAB>words, in the file's order.")]
pub struct Score {
    /// One board a line, as `solve` takes it; - for standard input
    file: PathBuf,
    /// How many threads to score on
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    threads: u16,
    #[command(flatten)]
    rules: Rules,
}

#[derive(Serialize)]
struct Row {
    board: Board,
    points: u32,
    words: u32,
}

/// What came of some lines.
#[derive(Default)]
struct Scored {
    printed: Vec<u8>,
    /// With their line numbers.
    errors: Vec<(usize, BoardError)>,
}

impl Score {
    pub fn run(self, json: bool, out: &mut impl Write) -> anyhow::Result<()> {
        let stdin = Path::new("-");
        ensure!(
            self.file != stdin || self.rules.list.as_deref() != Some(stdin),
            "the boards and the list can't both come from standard input"
        );
        let file = TextFile::read(&self.file)?;
        let list = self.rules.word_list()?;
        let lines: Vec<_> = file.lines().filter(|line| !is_comment(line.text)).collect();
        ensure!(!lines.is_empty(), "{} has no boards", file.name());
        let scorer = |_| {
            Scorer::new(&list, self.rules.shortest, |letters| {
                self.rules.points(letters)
            })
        };
        let mut scorers: Vec<_> = (0..self.threads).map(scorer).collect();

        let progress = output::progress(lines.len() as u64, "boards");
        let mut bad_boards = 0;
        for round in lines.chunks(SHARE * scorers.len()) {
            for scored in share_out(round, &mut scorers, json)? {
                output::above(&progress, out, &scored.printed)?;
                for (line, error) in scored.errors {
                    bad_boards += 1;
                    if bad_boards <= MOST_NAMED {
                        progress.suspend(|| {
                            output::note(format_args!("{}: {error}", file.place(line)))
                        });
                    }
                }
            }
            progress.inc(round.len() as u64);
        }
        ensure!(
            bad_boards == 0,
            "{} not scored",
            counted(bad_boards, "bad board was", "bad boards were")
        );
        Ok(())
    }
}

/// Scores `lines` with a thread for each scorer, and returns the shares in order.
fn share_out(lines: &[Line], scorers: &mut [Scorer], json: bool) -> io::Result<Vec<Scored>> {
    if let [only] = scorers {
        return Ok(vec![score(lines, only, json)?]);
    }
    let shares = lines
        .chunks(lines.len().div_ceil(scorers.len()))
        .zip(scorers);
    thread::scope(|scope| {
        let threads = shares.map(|(share, scorer)| {
            thread::Builder::new().spawn_scoped(scope, move || score(share, scorer, json))
        });
        let threads: Vec<_> = threads.collect::<io::Result<_>>()?;
        threads
            .into_iter()
            .map(|thread| thread.join().unwrap_or_else(|panic| resume_unwind(panic)))
            .collect()
    })
}

fn score(lines: &[Line], scorer: &mut Scorer, json: bool) -> io::Result<Scored> {
    let mut scored = Scored::default();
    for line in lines {
        let board = match first_cell(line.text) {
            // A spreadsheet's empty row.
            "" => continue,
            text => text.parse(),
        };
        match board {
            Ok(board) => {
                let adjoin_letters::Score { points, words, .. } = scorer.score(&board);
                if json {
                    output::json_line(
                        &mut scored.printed,
                        &Row {
                            board,
                            points,
                            words,
                        },
                    )?;
                } else {
                    writeln!(scored.printed, "{board}\t{points}\t{words}")?;
                }
            }
            Err(error) => scored.errors.push((line.number, error)),
        }
    }
    Ok(scored)
}
