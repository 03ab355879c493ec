use std::{
    io::{self, Write},
    num::NonZero,
    path::PathBuf,
    thread,
};

use adjoin_letters::{Board, Scorer, TooHard};
use anyhow::{Context, ensure};
use clap::{Args, value_parser};
use serde::Serialize;

use super::{
    boards::{self, Entry, Layout},
    counted,
    rules::Rules,
};
use crate::{input::Input, output, threads};

/// The boards that a thread takes at once: enough to repay starting it.
const SHARE: usize = 4096;
/// The first round is small, so that results start soon even if boards are slow.
const FIRST_ROUND: usize = 16;
/// Bad boards beyond this many are only counted.
const MOST_NAMED: usize = 20;

#[derive(Args)]
#[command(after_help = "Prints board<TAB>points<TAB>words, in the file's order.")]
pub struct Score {
    /// Boards, one a line or as grids, in text, CSV or JSON; - for standard input
    file: PathBuf,
    /// What a line of up to eight tiles is, where the file leaves it open
    #[arg(long, value_enum)]
    layout: Option<Layout>,
    /// How many threads to score on, at most one for each processor
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    threads: u16,
    #[command(flatten)]
    rules: Rules,
}

#[derive(Serialize)]
struct Row {
    board: String,
    points: u32,
    words: u32,
}

/// A board with its line.
type Numbered = (usize, Board);

/// What came of some boards.
#[derive(Default)]
struct Scored {
    printed: Vec<u8>,
    /// The line of the board that it stopped at.
    too_hard: Option<usize>,
}

impl Score {
    pub fn run(self, json: bool, out: &mut impl Write) -> anyhow::Result<()> {
        self.rules.check_input(&self.file)?;
        let list = self.rules.word_list()?;
        let mut input = Input::open_with_progress(&self.file, true)?;
        let scorer = |_| {
            Scorer::new(&list, self.rules.shortest, |letters| {
                self.rules.points(letters)
            })
        };
        let processors = thread::available_parallelism().map_or(usize::MAX, NonZero::get);
        let threads = processors.min(self.threads.into());
        let mut scorers: Vec<_> = (0..threads).map(scorer).collect();

        let mut print = |input: &Input, round: &mut Vec<Numbered>| {
            let shares = round.chunks(round.len().div_ceil(threads).max(1));
            let jobs = shares.zip(&mut scorers);
            let shares = threads::map(jobs, |(share, scorer)| score(share, scorer, json));
            round.clear();
            for share in shares? {
                let Scored { printed, too_hard } = share?;
                output::above(input.progress(), out, &printed)?;
                if let Some(line) = too_hard {
                    return Err(TooHard).with_context(|| input.place(line));
                }
            }
            anyhow::Ok(())
        };
        let (mut round, mut round_size) = (Vec::new(), FIRST_ROUND);
        let (mut entries, mut bad_boards) = (0_u64, 0);
        let read = boards::read(
            &mut input,
            self.rules.alphabet(),
            self.layout,
            &mut |input, (line, board): Entry| {
                entries += 1;
                match board {
                    Ok(board) => round.push((line, board)),
                    Err(error) => {
                        bad_boards += 1;
                        if bad_boards <= MOST_NAMED {
                            input.note(line, error);
                        }
                    }
                }
                if round.len() == round_size {
                    round_size = (2 * round_size).min(SHARE * threads);
                    print(input, &mut round)?;
                }
                Ok(())
            },
        );
        // The boards before an error in the file are still scored.
        print(&input, &mut round).and(read)?;
        ensure!(entries > 0, "{} has no boards", input.name());
        ensure!(
            bad_boards == 0,
            "{} not scored",
            counted(bad_boards, "bad board was", "bad boards were")
        );
        Ok(())
    }
}

fn score(boards: &[Numbered], scorer: &mut Scorer, json: bool) -> io::Result<Scored> {
    let mut scored = Scored::default();
    for (line, board) in boards {
        let Ok(adjoin_letters::Score { points, words, .. }) = scorer.score(board) else {
            scored.too_hard = Some(*line);
            break;
        };
        if json {
            let row = Row {
                board: format!("{board:#}"),
                points,
                words,
            };
            output::json_line(&mut scored.printed, &row)?;
        } else {
            writeln!(scored.printed, "{board:#}\t{points}\t{words}")?;
        }
    }
    Ok(scored)
}
