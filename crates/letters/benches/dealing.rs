//! Times arranged deals, and shows what arranging gains. See docs/performance/words.md.
//!
//!     cargo bench -p adjoin-letters --bench dealing

use std::collections::HashSet;

use adjoin_game::Seed;
use adjoin_letters::{Lexicon, Recipe, RecipeError, Source, Tier, Weights, solve};
use cpu_time::ThreadTime;

fn main() -> Result<(), RecipeError> {
    let draw = |size, weights| Source::Draw { size, weights };
    // The weights that make the most words make the slowest deals.
    let mut richest = Weights::EQUAL;
    for letter in "aedlprst".bytes() {
        richest.steps_mut()[usize::from(letter - b'a')] = 5;
    }
    println!(
        "{:<14}{:>6}{:>22}{:>22}{:>12}{:>10}{:>20}",
        "",
        "deals",
        "rolled: median, 5th",
        "arranged: median, 5th",
        "idle tiles",
        "longest",
        "ms: median, most"
    );
    for (name, source, deals) in [
        ("4×4 equal", draw(4, Weights::EQUAL), 1000),
        ("4×4 English", draw(4, Weights::ENGLISH), 200),
        ("4×4 richest", draw(4, richest), 60),
        ("5×5 dice", Source::Dice, 60),
        ("6×6 equal", draw(6, Weights::EQUAL), 60),
        ("7×7 English", draw(7, Weights::ENGLISH), 20),
        ("8×8 equal", draw(8, Weights::EQUAL), 20),
        ("8×8 English", draw(8, Weights::ENGLISH), 20),
        ("8×8 richest", draw(8, richest), 20),
    ] {
        let rolled = Sample::deal(Recipe::new(Lexicon::English1, source, false), deals)?;
        let arranged = Sample::deal(Recipe::new(Lexicon::English1, source, true), deals)?;
        let (median, fifth) = (deals / 2, deals / 20);
        let words = |sample: &Sample| format!("{}, {}", sample.words[median], sample.words[fifth]);
        println!(
            "{name:<14}{deals:>6}{:>22}{:>22}{:>12.2}{:>10.1}{:>20}",
            words(&rolled),
            words(&arranged),
            arranged.idle_tiles as f64 / deals as f64,
            arranged.longest as f64 / deals as f64,
            format!("{:.1}, {:.1}", arranged.ms[median], arranged.ms[deals - 1]),
        );
    }
    Ok(())
}

#[derive(Default)]
struct Sample {
    /// Each board's common words of three letters or more, sorted.
    words: Vec<usize>,
    /// Each deal's CPU time, sorted.
    ms: Vec<f64>,
    /// In all: the tiles on none of the paths that `solve` gives, and the longest words' letters.
    idle_tiles: usize,
    longest: usize,
}

impl Sample {
    fn deal(recipe: Recipe, deals: usize) -> Result<Self, RecipeError> {
        let mut sample = Self::default();
        for seed in 0..deals {
            let start = ThreadTime::now();
            let board = recipe.deal(Seed(seed as u64), 0)?;
            sample.ms.push(start.elapsed().as_secs_f64() * 1000.0);

            let mut found = solve(&board, Lexicon::English1, Tier::Common, 3);
            found.retain(|found| !Lexicon::English1.is_never_shown(&found.word));
            let used: HashSet<_> = found.iter().flat_map(|found| &found.path).collect();
            sample.words.push(found.len());
            sample.idle_tiles += board.tiles().len() - used.len();
            sample.longest += found
                .iter()
                .map(|found| found.word.len())
                .max()
                .unwrap_or(0);
        }
        sample.words.sort_unstable();
        sample.ms.sort_by(f64::total_cmp);
        Ok(sample)
    }
}
