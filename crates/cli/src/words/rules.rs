//! Which words count and what they are worth: the options that `solve` and `score` share.

use std::path::{Path, PathBuf};

use adjoin_letters::{Lexicon, Tier, WordList, points_by_length};
use clap::{Args, ValueEnum, value_parser};

use super::list::{self, Take};
use crate::{OptionError, input::is_stdin};

#[derive(Args)]
pub struct Rules {
    /// The built-in word list to use
    #[arg(long, value_enum, default_value_t)]
    tier: TierName,
    #[command(flatten)]
    version: ListVersion,
    /// A file of words, in text, CSV or JSON, to use in place of a built-in list
    #[arg(long, value_name = "FILE", conflicts_with_all = ["tier", "list_version"])]
    list: Option<PathBuf>,
    /// Which words of a line of the list to take, where the file leaves it open
    #[arg(long, value_enum, requires = "list")]
    take: Option<Take>,
    /// The fewest letters in a word; Qu counts as two
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u8).range(1..=64))]
    pub shortest: u8,
    /// What a word is worth
    #[arg(long, value_enum, default_value_t)]
    points: Points,
}

#[derive(Args)]
pub struct ListVersion {
    /// The version of the built-in lists; 1 gives the answers of Adjoin's first release [default: 2]
    #[arg(long, value_name = "N", value_parser = parse_version)]
    list_version: Option<Lexicon>,
}

impl ListVersion {
    pub fn lexicon(&self) -> Lexicon {
        self.list_version.unwrap_or(Lexicon::LATEST)
    }
}

fn parse_version(text: &str) -> Result<Lexicon, String> {
    let lexicon = text.parse().ok().and_then(Lexicon::english);
    lexicon.ok_or_else(|| format!("give a version from 1 to {}", Lexicon::LATEST.version()))
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum TierName {
    /// Every word that the game accepts
    #[default]
    Full,
    /// The words that most players know
    Common,
    /// The 1,000 most frequent words
    Everyday,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Points {
    /// 1 for three or four letters, then 2, 3, 5, and 11 for eight or more
    #[default]
    ByLength,
    /// 1 a letter, as in Classic
    PerLetter,
}

impl TierName {
    pub fn list(self, version: &ListVersion) -> WordList {
        version.lexicon().list(match self {
            Self::Full => Tier::Full,
            Self::Common => Tier::Common,
            Self::Everyday => Tier::Everyday,
        })
    }
}

impl Rules {
    pub fn points(&self, letters: usize) -> u32 {
        match self.points {
            Points::ByLength => points_by_length(letters),
            Points::PerLetter => letters as u32,
        }
    }

    pub fn word_list(&self) -> anyhow::Result<WordList> {
        match &self.list {
            Some(path) => list::read(path, self.shortest, self.take),
            None => Ok(self.tier.list(&self.version)),
        }
    }

    /// Checks that boards can come from `path`.
    pub fn check_input(&self, path: &Path) -> Result<(), OptionError> {
        OptionError::unless(
            !(is_stdin(path) && self.list.as_deref().is_some_and(is_stdin)),
            "the boards and the list can't both come from standard input",
        )
    }
}
