use std::{io::Write, path::Path};

use adjoin_letters::{Board, Found, length};
use anyhow::{Context, ensure};
use clap::Args;
use serde_json::json;

use super::{
    boards::{self, Layout},
    counted,
    rules::Rules,
};
use crate::{
    input::{Input, is_stdin, text::excerpt},
    output,
};

#[derive(Args)]
#[command(
    after_help = "Prints word<TAB>points<TAB>path. A path's tiles are counted row by row from 0."
)]
pub struct Solve {
    /// One letter a tile, row by row, with q for Qu. Put / between the rows of a rectangle, up to
    /// 8×8. Spaces, commas, capitals and Qu are understood too; - for standard input
    #[arg(required = true)]
    board: Vec<String>,
    #[command(flatten)]
    rules: Rules,
}

impl Solve {
    pub fn run(self, json: bool, out: &mut impl Write) -> anyhow::Result<()> {
        let board = self.board()?;
        let list = self.rules.word_list()?;
        let found = list.solve(&board, self.rules.shortest)?;
        let worth = |word: &str| self.rules.points(length(word));
        let points: u32 = found.iter().map(|found| worth(&found.word)).sum();
        let (width, height) = (board.width(), board.height());
        if json {
            let word = |Found { word, path }| {
                let mut entry = json!({ "word": word, "points": worth(&word), "path": path });
                if let Some(spelling) = list.spelling(&word) {
                    (entry["word"], entry["letters"]) = (spelling.into(), word.into());
                }
                entry
            };
            let words = Vec::from_iter(found.into_iter().map(word));
            let solution = json!({
                "board": format!("{board:#}"), "width": width, "height": height, "points": points, "words": words,
            });
            return Ok(output::json_line(out, &solution)?);
        }

        for Found { word, path } in &found {
            let path: Vec<_> = path.iter().map(|tile| tile.0.to_string()).collect();
            let spelling = list.spelling(word);
            let spelling = spelling.as_ref().unwrap_or(word);
            writeln!(out, "{spelling}\t{}\t{}", worth(word), path.join(","))?;
        }
        out.flush()?;
        output::note(format_args!(
            "{board:#} ({width}×{height}): {}, {}",
            counted(found.len(), "word", "words"),
            counted(points as usize, "point", "points"),
        ));
        Ok(())
    }

    fn board(&self) -> anyhow::Result<Board> {
        let text = self.board.join(" ");
        let path = Path::new(&text);
        if !is_stdin(path) {
            return self.rules.alphabet().board(&text).with_context(|| {
                if path.is_file() {
                    format!("to solve the board in a file, use `words solve - < {text}`")
                } else {
                    format!("{} is not a board", excerpt(&text))
                }
            });
        }
        self.rules.check_input(path)?;
        let mut input = Input::open(path)?;
        let mut only = None;
        boards::read(
            &mut input,
            self.rules.alphabet(),
            Some(Layout::Grids),
            &mut |input, (line, board)| {
                let board = board.with_context(|| input.place(line))?;
                ensure!(
                    only.replace(board).is_none(),
                    "{}: this is a second board; `words score` takes many",
                    input.place(line)
                );
                Ok(())
            },
        )?;
        only.with_context(|| format!("{} has no board", input.name()))
    }
}
