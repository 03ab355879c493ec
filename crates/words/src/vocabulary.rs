//! Whose words a game is played with.

use std::{fmt, str::FromStr};

use adjoin_letters::{Language, Lexicon, PackId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::WordsError;

/// What records are kept by: a language, whichever version of its words, or a player's own list.
///
/// It is written as the language's code, or as the list's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub enum Vocabulary {
    Language(Language),
    Own(PackId),
}

impl Vocabulary {
    pub const ENGLISH: Self = Self::Language(Language::ENGLISH);

    pub fn of(lexicon: Lexicon) -> Self {
        match lexicon.pack() {
            Some(pack) if pack.is_own() => Self::Own(pack),
            _ => Self::Language(lexicon.language()),
        }
    }

    /// What a new game is played with.
    pub fn lexicon(self) -> Result<Lexicon, WordsError> {
        match self {
            Self::Language(language) => language.lexicon().ok_or(WordsError::NoSuchLanguage),
            Self::Own(pack) => Ok(Lexicon::Pack(pack)),
        }
    }

    /// The language of the daily games that go with it. An own list has none of its own.
    pub fn daily_language(self) -> Language {
        let language = match self {
            Self::Language(language) => language,
            Self::Own(pack) => pack.language(),
        };
        language.lexicon().map_or(Language::ENGLISH, |_| language)
    }
}

/// Dealing, judging and solving need a list's pack to be open. Replaying doesn't.
pub fn require(lexicon: Lexicon) -> Result<(), WordsError> {
    match lexicon.pack() {
        Some(pack) if !lexicon.is_open() => Err(WordsError::PackClosed { pack }),
        _ => Ok(()),
    }
}

impl fmt::Display for Vocabulary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Language(language) => language.fmt(f),
            Self::Own(pack) => pack.fmt(f),
        }
    }
}

impl FromStr for Vocabulary {
    type Err = WordsError;

    fn from_str(text: &str) -> Result<Self, WordsError> {
        let listed = text.parse().map(Self::of).ok();
        listed
            .or_else(|| text.parse().map(Self::Language).ok())
            .ok_or(WordsError::NoSuchLanguage)
    }
}

impl From<Vocabulary> for String {
    fn from(vocabulary: Vocabulary) -> Self {
        vocabulary.to_string()
    }
}

impl TryFrom<String> for Vocabulary {
    type Error = WordsError;

    fn try_from(text: String) -> Result<Self, WordsError> {
        text.parse()
    }
}
