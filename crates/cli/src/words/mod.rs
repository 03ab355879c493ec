//! `adjoin-cli words`.

use std::{io::Write, path::PathBuf};

use adjoin_letters::{Board, Tier, points_by_length, solve};
use anyhow::Context;
use clap::Subcommand;

use crate::{input::TextFile, output};

#[derive(Subcommand)]
pub enum Command {
    /// Print each board of a file with its points and its number of words
    Score {
        /// One board a line; - for standard input
        file: PathBuf,
    },
}

impl Command {
    pub fn run(self, json: bool, out: &mut impl Write) -> anyhow::Result<()> {
        let Self::Score { file } = self;
        let file = TextFile::read(&file)?;
        let progress = output::progress(file.lines().count() as u64, "boards");
        for line in progress.wrap_iter(file.lines()) {
            let board: Board = line.text.parse().with_context(|| file.place(line.number))?;
            let found = solve(&board, Tier::Full, 3);
            let points: u32 = found
                .iter()
                .map(|found| points_by_length(found.word.len()))
                .sum();
            let words = found.len();
            if json {
                output::json_line(
                    out,
                    &serde_json::json!({ "board": board, "points": points, "words": words }),
                )?;
            } else {
                writeln!(out, "{board}\t{points}\t{words}")?;
            }
        }
        Ok(())
    }
}
