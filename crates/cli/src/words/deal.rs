use std::io::Write;

use adjoin_game::Seed;
use adjoin_letters::{Board, Lexicon, Recipe, Scorer, Source, Tier, Weights};
use clap::{Args, ValueEnum, value_parser};
use serde::Serialize;

use crate::{OptionError, output};

#[derive(Args)]
#[command(
    after_help = "Prints board<TAB>common words: the seed's first board, and then its re-rolls."
)]
pub struct Deal {
    /// The rule set whose boards to deal
    #[arg(long, value_enum, default_value_t)]
    rules: RuleSet,
    /// The board's side, from 4 to 8, in Classic [default: 4]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(4..=8))]
    size: Option<u8>,
    /// A letter's weight, from 1 to 5, in Classic; may be repeated
    #[arg(long, value_name = "LETTER=N", value_delimiter = ',', value_parser = parse_weight)]
    weight: Vec<(usize, u8)>,
    /// Start from the English weights, in Classic, in place of 1 for every letter
    #[arg(long)]
    english: bool,
    /// Leave the letters where they fall, as Big Dice and WordCube do
    #[arg(long, conflicts_with = "arranged")]
    as_rolled: bool,
    /// Move the letters about to make more common words, as Classic does
    #[arg(long)]
    arranged: bool,
    /// The same seed always deals the same boards
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// How many boards to deal
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: u32,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum RuleSet {
    #[default]
    Classic,
    BigDice,
    Wordcube,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Row {
    board: Board,
    common_words: u32,
}

/// "e=5" as the letter's place in the alphabet, and its weight.
fn parse_weight(text: &str) -> Result<(usize, u8), &'static str> {
    let text = text
        .to_ascii_lowercase()
        .replace(' ', "")
        .replace("qu=", "q=");
    match *text.as_bytes() {
        [letter @ b'a'..=b'z', b'=', weight @ b'1'..=b'5'] => {
            Ok((usize::from(letter - b'a'), weight - b'0'))
        }
        _ => Err("give a letter and a weight from 1 to 5, as in e=5"),
    }
}

impl Deal {
    pub fn run(self, json: bool, out: &mut impl Write) -> anyhow::Result<()> {
        let recipe = self.recipe()?;
        let list = Lexicon::English1.list(Tier::Common);
        let mut scorer = Scorer::new(&list, 3, |_| 0);
        let progress = output::progress(self.count.into(), "boards");
        // An arranged board takes milliseconds, and one as rolled, microseconds.
        let at_once = if recipe.arranged { 1 } else { 4096 };
        for first in (0..self.count).step_by(at_once) {
            let mut printed = Vec::new();
            for index in (first..self.count).take(at_once) {
                let board = recipe.deal(Seed(self.seed), index)?;
                let common_words = scorer.score(&board)?.words;
                if json {
                    output::json_line(
                        &mut printed,
                        &Row {
                            board,
                            common_words,
                        },
                    )?;
                } else {
                    writeln!(printed, "{board}\t{common_words}")?;
                }
                progress.inc(1);
            }
            output::above(&progress, out, &printed)?;
        }
        Ok(())
    }

    fn recipe(&self) -> Result<Recipe, OptionError> {
        let is_classic = self.rules == RuleSet::Classic;
        let source = if is_classic {
            let mut weights = if self.english {
                Weights::ENGLISH
            } else {
                Weights::EQUAL
            };
            for &(letter, weight) in &self.weight {
                weights.0[letter] = weight;
            }
            Source::Draw {
                size: self.size.unwrap_or(4),
                weights,
            }
        } else {
            OptionError::unless(
                self.size.is_none_or(|size| size == 5),
                "the 25 dice make a 5×5 board; other sizes need --rules classic",
            )?;
            OptionError::unless(
                self.weight.is_empty() && !self.english,
                "dice have no weights; weights need --rules classic",
            )?;
            Source::Dice
        };
        let arranged = self.arranged || (is_classic && !self.as_rolled);
        Ok(Recipe::new(Lexicon::English1, source, arranged))
    }
}
