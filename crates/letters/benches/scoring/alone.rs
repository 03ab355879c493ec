//! Our part of the benchmark, which also runs by itself on the other targets.

// scripts/run-wasi.js makes it CPU time.
#[cfg(target_family = "wasm")]
use std::time::Instant as ThreadTime;
use std::{hint::black_box, path::Path};

use adjoin_letters::{Board, Lexicon, Scorer, Tier, WordList, points_by_length};
#[cfg(not(target_family = "wasm"))]
use cpu_time::ThreadTime;

use crate::{Outcome, read};

pub fn scorer(list: &WordList) -> Scorer<'_> {
    Scorer::new(list, 3, points_by_length)
}

pub fn run(operands: &[String]) -> Outcome<()> {
    match operands {
        [job, list, boards] if job == "rate" => {
            let list = WordList::new(read(Path::new(list))?.lines())?;
            let answers = read(Path::new(boards))?;
            // The engine optimises a function only once it has been busy for a while.
            rate(scorer(&list), &answers)?;
            println!("{}", rate(scorer(&list), &answers)?);
        }
        [kernel, expected, boards @ ..] => {
            if points(kernel, boards)? != expected.parse::<u32>()? {
                return Err("the points differ".into());
            }
        }
        _ => return Err("--alone is for the benchmark's own use".into()),
    }
    Ok(())
}

/// What `boards` hold of the built-in list, which needs no loading. The `kernel` is `best`,
/// `portable`, or `none` to do all but score them.
pub fn points(kernel: &str, boards: &[impl AsRef<str>]) -> Outcome<u32> {
    let list = Lexicon::LATEST.list(Tier::Full);
    let mut scorer = scorer(&list);
    if kernel == "portable" {
        scorer = scorer.portable();
    }
    let mut points = 0;
    for board in boards {
        let board = black_box(board.as_ref().parse()?);
        if kernel != "none" {
            points += scorer.score(&board)?.points;
        }
    }
    Ok(points)
}

/// Boards a second of CPU time, over one pass of the file.
pub fn rate(mut scorer: Scorer, answers: &str) -> Outcome<f64> {
    let boards = answers.lines().filter_map(|line| line.split('\t').next());
    let boards: Vec<Board> = boards.map(str::parse).collect::<Result<_, _>>()?;
    let start = ThreadTime::now();
    let scores = boards.iter().map(|board| scorer.score(board));
    let scores: Vec<_> = scores.collect::<Result<_, _>>()?;
    let seconds = start.elapsed().as_secs_f64();

    let lines = boards
        .iter()
        .zip(scores)
        .map(|(board, score)| format!("{board}\t{}\t{}", score.points, score.words));
    if !lines.eq(answers.lines()) {
        return Err("the scorer's answers differ from the file's".into());
    }
    Ok(boards.len() as f64 / seconds)
}
