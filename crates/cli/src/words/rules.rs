//! Which words count and what they are worth: the options that `solve` and `score` share.

use std::path::{Path, PathBuf};

use adjoin_letters::{Alphabet, Tier, WordList, points_by_length};
use clap::{Args, ValueEnum, value_parser};

use super::{
    language::Edition,
    list::{self, Take},
};
use crate::{OptionError, input::is_stdin};

#[derive(Args)]
pub struct Rules {
    /// The built-in word list to use
    #[arg(long, value_enum, default_value_t)]
    tier: TierName,
    #[command(flatten)]
    edition: Edition,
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
    pub fn list(self, edition: &Edition) -> anyhow::Result<WordList> {
        Ok(edition.open()?.list(match self {
            Self::Full => Tier::Full,
            Self::Common => Tier::Common,
            Self::Everyday => Tier::Everyday,
        }))
    }
}

impl Rules {
    pub fn alphabet(&self) -> &'static Alphabet {
        self.edition.alphabet()
    }

    pub fn points(&self, letters: usize) -> u32 {
        match self.points {
            Points::ByLength => points_by_length(letters),
            Points::PerLetter => letters as u32,
        }
    }

    pub fn word_list(&self) -> anyhow::Result<WordList> {
        match &self.list {
            Some(path) => list::read(path, &self.edition, self.shortest, self.take),
            None => self.tier.list(&self.edition),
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
