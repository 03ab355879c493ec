//! Which words count and what they are worth: the options that `solve` and `score` share.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use adjoin_letters::{Tier, WordList, points_by_length};
use anyhow::{Context, ensure};
use clap::{Args, ValueEnum, value_parser};

use super::{counted, first_cell, is_comment};
use crate::{input::TextFile, output};

#[derive(Args)]
pub struct Rules {
    /// The built-in word list to use
    #[arg(long, value_enum, default_value_t)]
    tier: TierName,
    /// A file of words, one a line, to use in place of a built-in list
    #[arg(long, value_name = "FILE", conflicts_with = "tier")]
    pub list: Option<PathBuf>,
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
    pub fn list(self) -> WordList {
        match self {
            Self::Full => Tier::Full.list(),
            Self::Common => Tier::Common.list(),
            Self::Everyday => Tier::Everyday.list(),
        }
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
            Some(path) => self.read_list(path),
            None => Ok(self.tier.list()),
        }
    }

    fn read_list(&self, path: &Path) -> anyhow::Result<WordList> {
        let file = TextFile::read(path)?;
        let mut words = Vec::new();
        // For each flaw: how many entries have it, and the line of the first.
        let mut skipped = BTreeMap::new();
        for line in file.lines().filter(|line| !is_comment(line.text)) {
            match first_cell(line.text) {
                "" => {}
                word => match self.flaw(word.as_bytes()) {
                    Some(flaw) => skipped.entry(flaw).or_insert((0, line.number)).0 += 1,
                    None => words.push(word),
                },
            }
        }
        if !skipped.is_empty() {
            let total = counted(
                skipped.values().map(|(count, _)| count).sum(),
                "entry",
                "entries",
            );
            output::note(format_args!(
                "{}: skipped {total} that can't be played",
                file.name()
            ));
            for (flaw, (count, first)) in skipped {
                output::note(format_args!(
                    "  {count} {}, the first on line {first}",
                    flaw.describe(self.shortest)
                ));
            }
        }
        ensure!(
            !words.is_empty(),
            "{} has no word that can be played; it should have one word a line",
            file.name()
        );
        WordList::new(words).with_context(|| format!("can't use {}", file.name()))
    }

    fn flaw(&self, word: &[u8]) -> Option<Flaw> {
        let is_qu = |pair: &&[u8]| pair.eq_ignore_ascii_case(b"qu");
        let qs = word
            .iter()
            .filter(|letter| letter.eq_ignore_ascii_case(&b'q'))
            .count();
        if !word.iter().all(u8::is_ascii_alphabetic) {
            Some(Flaw::NotLetters)
        } else if word.len() < self.shortest.into() {
            Some(Flaw::TooShort)
        } else if qs > 0 && qs > word.windows(2).filter(is_qu).count() {
            Some(Flaw::LoneQ)
        } else {
            (word.len() - qs > 64).then_some(Flaw::TooLong)
        }
    }
}

/// Why no board can give an entry.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Flaw {
    NotLetters,
    TooShort,
    LoneQ,
    TooLong,
}

impl Flaw {
    fn describe(&self, shortest: u8) -> String {
        match self {
            Self::NotLetters => "with a character other than a to z".into(),
            Self::TooShort => format!("of fewer than {shortest} letters"),
            Self::LoneQ => "with a q that no u follows".into(),
            Self::TooLong => "of more than 64 tiles".into(),
        }
    }
}
