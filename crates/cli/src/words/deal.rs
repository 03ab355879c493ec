use std::io::Write;

use adjoin_game::Seed;
use adjoin_letters::{HuntSize, Language, Lexicon, Recipe, Scorer, Source, Tier, Tile, Weights};
use adjoin_words::{Boards, Bonus, Theme};
use clap::{Args, ValueEnum};
use serde::Serialize;

use super::language::Edition;
use crate::{OptionError, output};

#[derive(Args)]
#[command(
    after_help = "Prints board<TAB>common words: the seed's first board, and then its re-rolls. \
                  A Hunt's are those of 4 letters or more: its targets, which --json lists."
)]
pub struct Deal {
    /// The rule set whose boards to deal
    #[arg(long, value_enum, default_value_t)]
    rules: RuleSet,
    /// The board's side: 4 to 8 in Classic; small, medium or large (3, 4 or 5) in Hunt [default: 4]
    #[arg(long, value_name = "N", value_parser = parse_size)]
    size: Option<u8>,
    /// A letter's weight, from 1 to 5, in Classic; may be repeated
    #[arg(long, value_name = "LETTER=N", value_delimiter = ',', value_parser = parse_weight)]
    weight: Vec<(String, u8)>,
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
    #[command(flatten)]
    edition: Edition,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum RuleSet {
    #[default]
    Classic,
    BigDice,
    Wordcube,
    Hunt,
    Rush,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Row {
    board: String,
    common_words: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    targets: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    theme: Option<Theme>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    bonuses: Vec<(Tile, Bonus)>,
}

fn parse_size(text: &str) -> Result<u8, &'static str> {
    match text {
        "small" => Ok(HuntSize::Small.side()),
        "medium" => Ok(HuntSize::Medium.side()),
        "large" => Ok(HuntSize::Large.side()),
        _ => text
            .parse()
            .or(Err("give a board's side, or small, medium or large")),
    }
}

const WEIGHT: &str = "give a letter and a weight from 1 to 5, as in e=5";

fn parse_weight(text: &str) -> Result<(String, u8), &'static str> {
    let (letter, weight) = text.split_once('=').ok_or(WEIGHT)?;
    match weight.trim().as_bytes() {
        [weight @ b'1'..=b'5'] => Ok((letter.trim().into(), weight - b'0')),
        _ => Err(WEIGHT),
    }
}

impl Deal {
    pub fn run(self, json: bool, out: &mut impl Write) -> anyhow::Result<()> {
        let lexicon = self.edition.open()?;
        let boards = self.boards(lexicon)?;
        let list = lexicon.list(Tier::Common);
        let shortest = if self.rules == RuleSet::Hunt {
            HuntSize::SHORTEST
        } else {
            3
        };
        let mut scorer = Scorer::new(&list, shortest, |_| 0);
        let progress = output::progress(self.count.into(), "boards");
        // A board left as rolled takes microseconds, and any other, milliseconds.
        let at_once = match boards {
            Boards::Rolled(Recipe {
                arranged: false, ..
            }) => 4096,
            _ => 1,
        };
        for first in (0..self.count).step_by(at_once) {
            let mut printed = Vec::new();
            for index in (first..self.count).take(at_once) {
                let deal = boards.deal(Seed(self.seed), index)?;
                let row = Row {
                    common_words: scorer.score(&deal.board)?.words,
                    board: format!("{:#}", deal.board),
                    targets: deal
                        .targets
                        .iter()
                        .map(|word| lexicon.spelling(word))
                        .collect(),
                    theme: deal.theme,
                    bonuses: deal.bonuses,
                };
                if json {
                    output::json_line(&mut printed, &row)?;
                } else {
                    writeln!(printed, "{}\t{}", row.board, row.common_words)?;
                }
                progress.inc(1);
            }
            output::above(&progress, out, &printed)?;
        }
        Ok(())
    }

    /// Outside English, equal weights would fill a board with rare letters.
    fn weights(&self, lexicon: Lexicon) -> Result<Weights, OptionError> {
        let is_english = lexicon.language() == Language::ENGLISH;
        OptionError::unless(
            is_english || !self.english,
            "--english is for English; another language starts from its own weights",
        )?;
        let own = lexicon.weights().filter(|_| self.english || !is_english);
        let (mut weights, alphabet) = (own.unwrap_or(Weights::EQUAL), self.edition.alphabet());
        for (letter, weight) in &self.weight {
            let tile = alphabet.fold(letter).map(|tile| tile.replace("qu", "q"));
            let tile = tile.and_then(|tile| tile.parse().ok());
            let place = alphabet.letters().iter().position(|&own| Some(own) == tile);
            let unknown = || OptionError(format!("no tile shows {letter:?}; {WEIGHT}"));
            weights.steps_mut()[place.ok_or_else(unknown)?] = *weight;
        }
        Ok(weights)
    }

    fn boards(&self, lexicon: Lexicon) -> Result<Boards, OptionError> {
        OptionError::unless(
            self.rules == RuleSet::Classic || (self.weight.is_empty() && !self.english),
            "this rule set has no weights; weights need --rules classic",
        )?;
        OptionError::unless(
            !(matches!(self.rules, RuleSet::Hunt | RuleSet::Rush)
                && (self.as_rolled || self.arranged)),
            "Hunt and Rush build their boards, which are neither rolled nor arranged",
        )?;
        let size = self.size.unwrap_or(4);
        let (boards, sizes) = match self.rules {
            RuleSet::Classic => {
                let weights = self.weights(lexicon)?;
                let size = size.clamp(4, 8);
                (
                    Boards::rolled(lexicon, Source::Draw { size, weights }, !self.as_rolled),
                    "Classic's --size is from 4 to 8",
                )
            }
            RuleSet::BigDice | RuleSet::Wordcube => (
                Boards::rolled(lexicon, Source::Dice, self.arranged),
                "the 25 dice make a 5×5 board; other sizes need --rules classic",
            ),
            RuleSet::Hunt => {
                let size = HuntSize::ALL.into_iter().find(|hunt| hunt.side() == size);
                (
                    Boards::Hunt(lexicon, size.unwrap_or(HuntSize::Medium)),
                    "a Hunt's --size is small, medium or large: 3, 4 or 5",
                )
            }
            RuleSet::Rush => (Boards::Rush(lexicon), "Rush has a 4×4 board"),
        };
        OptionError::unless(self.size.is_none_or(|size| size == boards.side()), sizes)?;
        Ok(boards)
    }
}
