use std::io::Write;

use adjoin_letters::{Board, Tile};
use anyhow::Context;
use clap::Args;
use serde::Serialize;

use super::{counted, rules::Rules};
use crate::output;

#[derive(Args)]
#[command(
    after_help = "Prints word<TAB>points<TAB>path. A path's tiles are counted row by row from 0."
)]
pub struct Solve {
    /// One letter a tile, row by row, with q for Qu. Put / between the rows of a rectangle, up to
    /// 8×8. Spaces, commas, capitals and Qu are understood too
    #[arg(required = true)]
    board: Vec<String>,
    #[command(flatten)]
    rules: Rules,
}

#[derive(Serialize)]
struct Solution {
    board: Board,
    width: u8,
    height: u8,
    points: u32,
    words: Vec<Word>,
}

#[derive(Serialize)]
struct Word {
    word: String,
    points: u32,
    path: Vec<Tile>,
}

impl Solve {
    pub fn run(self, json: bool, out: &mut impl Write) -> anyhow::Result<()> {
        let text = self.board.join(" ");
        let board: Board = text
            .parse()
            .with_context(|| format!("{text:?} is not a board"))?;
        let found = self.rules.word_list()?.solve(&board, self.rules.shortest);
        let words: Vec<_> = found
            .into_iter()
            .map(|found| Word {
                points: self.rules.points(found.word.len()),
                word: found.word,
                path: found.path,
            })
            .collect();
        let points = words.iter().map(|word| word.points).sum();
        let (width, height) = (board.width(), board.height());
        if json {
            return Ok(output::json_line(
                out,
                &Solution {
                    board,
                    width,
                    height,
                    points,
                    words,
                },
            )?);
        }

        for Word { word, points, path } in &words {
            let path: Vec<_> = path.iter().map(|tile| tile.0.to_string()).collect();
            writeln!(out, "{word}\t{points}\t{}", path.join(","))?;
        }
        out.flush()?;
        output::note(format_args!(
            "{board} ({width}×{height}): {}, {}",
            counted(words.len(), "word", "words"),
            counted(points as usize, "point", "points"),
        ));
        Ok(())
    }
}
