//! The names of languages and of packs.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

const HASH_BITS: u32 = 40;

/// A language, by the two or three letters that start its BCP 47 tag.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub struct Language([u8; 3]);

/// One pack, for ever: its language and the start of its hash, as in `fr-1a2b3c4d5e`. A player's
/// own list is `fr-own-1a2b3c4d5e`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub struct PackId {
    language: Language,
    own: bool,
    hash: [u8; HASH_BITS as usize / 8],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a language is named by its code, such as fr")]
    Language,
    #[error("a word list is named as en-2 or fr-1a2b3c4d5e is")]
    List,
}

impl Language {
    pub const ENGLISH: Self = Self(*b"en\0");
    pub const BITS: u32 = 15;

    pub fn as_str(&self) -> &str {
        let length = if self.0[2] == 0 { 2 } else { 3 };
        str::from_utf8(&self.0[..length]).unwrap_or_default()
    }

    pub fn to_bits(self) -> u16 {
        (self.0.iter()).fold(0, |bits, letter| bits << 5 | u16::from(letter & 31))
    }

    pub fn from_bits(bits: u16) -> Option<Self> {
        let letters = [10, 5, 0].map(|shift| (bits >> shift & 31) as u8 | 0x60);
        let length = if bits & 31 == 0 { 2 } else { 3 };
        Self::of_letters(&letters[..length]).filter(|language| language.to_bits() == bits)
    }

    fn of_letters(letters: &[u8]) -> Option<Self> {
        let language = match *letters {
            [first, second] => Self([first, second, 0]),
            [first, second, third] => Self([first, second, third]),
            _ => return None,
        };
        (letters.iter().all(u8::is_ascii_lowercase)).then_some(language)
    }
}

impl FromStr for Language {
    type Err = NameError;

    /// Takes a whole tag or a locale, in any case: `pt-BR` and `de_AT.UTF-8` are `pt` and `de`.
    fn from_str(tag: &str) -> Result<Self, NameError> {
        let first = tag.split(['-', '_']).next().unwrap_or_default();
        let first = first.to_ascii_lowercase();
        // Norwegian with no more said is Bokmål.
        let first = if first == "no" { "nb" } else { &first };
        Self::of_letters(first.as_bytes()).ok_or(NameError::Language)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl PackId {
    pub const BITS: u32 = Language::BITS + 1 + HASH_BITS;

    pub(super) fn new(language: Language, own: bool, digest: &[u8; 32]) -> Self {
        Self {
            language,
            own,
            hash: std::array::from_fn(|place| digest[place]),
        }
    }

    pub fn language(self) -> Language {
        self.language
    }

    /// Whether it was made from a player's own list.
    pub fn is_own(self) -> bool {
        self.own
    }

    pub fn file_name(self) -> String {
        format!("{self}.pack")
    }

    pub fn to_bits(self) -> u64 {
        let kind = u64::from(self.language.to_bits()) << 1 | u64::from(self.own);
        (self.hash.iter()).fold(kind, |bits, &byte| bits << 8 | u64::from(byte))
    }

    pub fn from_bits(bits: u64) -> Option<Self> {
        let language = Language::from_bits((bits >> (HASH_BITS + 1)).try_into().ok()?)?;
        Some(Self::of_hash(language, bits >> HASH_BITS & 1 == 1, bits))
    }

    fn of_hash(language: Language, own: bool, hash: u64) -> Self {
        let [_, _, _, hash @ ..] = hash.to_be_bytes();
        Self {
            language,
            own,
            hash,
        }
    }
}

impl FromStr for PackId {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let read = || {
            let (language, rest) = text.split_once('-')?;
            let own = rest.strip_prefix("own-");
            let hash = u64::from_str_radix(own.unwrap_or(rest), 16).ok()?;
            let language = Language::of_letters(language.as_bytes())?;
            Some(Self::of_hash(language, own.is_some(), hash))
        };
        // One pack has one name, since files and records go by it.
        (read().filter(|id| id.to_string() == text)).ok_or(NameError::List)
    }
}

impl fmt::Display for PackId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let own = if self.own { "own-" } else { "" };
        let hash = self.to_bits() & ((1 << HASH_BITS) - 1);
        write!(f, "{}-{own}{hash:010x}", self.language.as_str())
    }
}

/// For a type that is stored and debugged as it is displayed.
macro_rules! kept_as_text {
    ($name:ty) => {
        impl From<$name> for String {
            fn from(value: $name) -> Self {
                value.to_string()
            }
        }

        impl TryFrom<String> for $name {
            type Error = $crate::NameError;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                text.parse()
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }
    };
}
pub(crate) use kept_as_text;

kept_as_text!(Language);
kept_as_text!(PackId);
