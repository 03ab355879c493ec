use std::{borrow::Cow, fmt};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    board::push_letters,
    pack,
    trie::{self, IS_NEVER_SHOWN, IS_WORD, Node},
};

/// One language's words, at one version. Deals and scores rest on it, so a version never changes.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS,
)]
pub enum Lexicon {
    /// What a record means when it names none.
    #[default]
    #[serde(rename = "en-1")]
    English1,
    #[serde(rename = "en-2")]
    English2,
}

/// How much of a [`Lexicon`] is meant. Each holds all of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Tier {
    /// Every word that is accepted.
    Full,
    /// The words that most players know: targets, hints and missed words.
    Common,
    /// The 1,000 most frequent words.
    Everyday,
}

/// A list of words, ready to be searched: a [`Tier`]'s, or one's own.
#[derive(Clone)]
pub struct WordList {
    /// Always the work of [`trie::lay_out`], so every child's place is in range.
    nodes: Cow<'static, [Node]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the word list is too long: its words may have 16 million different beginnings at most")]
pub struct ListTooLong;

impl Lexicon {
    /// Oldest first.
    pub const ALL: [Self; 2] = [Self::English1, Self::English2];
    /// What a new game is played with.
    pub const LATEST: Self = Self::English2;

    /// `None` for a version that this build doesn't have.
    pub fn english(version: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|list| list.version() == version)
    }

    /// As a BCP 47 tag.
    pub const fn language(self) -> &'static str {
        match self {
            Self::English1 | Self::English2 => "en",
        }
    }

    /// From 1, within the language.
    pub const fn version(self) -> u8 {
        match self {
            Self::English1 => 1,
            Self::English2 => 2,
        }
    }

    /// Whether a record may leave this one unnamed.
    pub fn is_first(&self) -> bool {
        *self == Self::default()
    }

    pub fn contains(self, tier: Tier, word: &str) -> bool {
        trie::find(pack::table(self, tier), word).is_some()
    }

    /// One tier's words. They are not copied.
    pub fn list(self, tier: Tier) -> WordList {
        WordList {
            nodes: Cow::Borrowed(pack::table(self, tier)),
        }
    }

    /// Whether `word` is a slur or an obscenity: accepted if played, but never offered.
    pub fn is_never_shown(self, word: &str) -> bool {
        let nodes = pack::table(self, Tier::Full);
        trie::find(nodes, word).is_some_and(|place| nodes[place].has(IS_NEVER_SHOWN))
    }
}

impl Tier {
    pub const ALL: [Self; 3] = [Self::Full, Self::Common, Self::Everyday];
}

impl WordList {
    /// Takes words in any order and either case, and leaves out what isn't all a to z.
    pub fn new<'a>(words: impl IntoIterator<Item = &'a str>) -> Result<Self, ListTooLong> {
        let nodes = trie::build(words.into_iter()).ok_or(ListTooLong)?;
        Ok(Self {
            nodes: nodes.into(),
        })
    }

    /// Every word, in alphabetical order.
    pub fn words(&self) -> Vec<String> {
        let mut words = Vec::new();
        let mut pending = vec![(self.nodes[0], String::new())];
        while let Some((node, prefix)) = pending.pop() {
            for (code, place) in node.children() {
                let mut longer = prefix.clone();
                push_letters(&mut longer, code);
                pending.push((self.nodes[place], longer));
            }
            if node.has(IS_WORD) {
                words.push(prefix);
            }
        }
        words.sort();
        words
    }

    pub(crate) fn nodes(&self) -> &[Node] {
        &self.nodes
    }
}

impl fmt::Debug for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "WordList({} nodes)", self.nodes.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tables_take_at_most_six_megabytes() {
        let sizes = Tier::ALL.map(|tier| size_of_val(pack::table(Lexicon::LATEST, tier)));
        assert!(sizes.iter().sum::<usize>() <= 6_000_000, "{sizes:?}");
    }
}
