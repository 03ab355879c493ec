use std::{borrow::Cow, fmt};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    board::push_letters,
    trie::{self, IS_NEVER_SHOWN, IS_WORD, Node},
};

/// One of the built-in word lists. Each holds all of the next.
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
    /// Always the work of [`trie::build`], so every child's place is in range.
    nodes: Cow<'static, [Node]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the word list is too long: its words may have 16 million different beginnings at most")]
pub struct ListTooLong;

#[repr(C, align(64))]
struct CacheAligned<T: ?Sized>(T);

macro_rules! table {
    ($name:literal) => {{
        static TABLE: &CacheAligned<[u8]> =
            &CacheAligned(*include_bytes!(concat!(env!("OUT_DIR"), "/", $name)));
        bytemuck::cast_slice(&TABLE.0)
    }};
}

impl Tier {
    pub fn contains(self, word: &str) -> bool {
        trie::find(self.nodes(), word).is_some()
    }

    /// The list itself. It is part of the program, so this costs nothing.
    pub fn list(self) -> WordList {
        WordList {
            nodes: Cow::Borrowed(self.nodes()),
        }
    }

    fn nodes(self) -> &'static [Node] {
        match self {
            Self::Full => table!("full"),
            Self::Common => table!("common"),
            Self::Everyday => table!("everyday"),
        }
    }
}

/// Whether `word` is a slur or an obscenity: accepted if played, but never offered.
pub fn is_never_shown(word: &str) -> bool {
    let nodes = Tier::Full.nodes();
    trie::find(nodes, word).is_some_and(|place| nodes[place].has(IS_NEVER_SHOWN))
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
        let sizes =
            [Tier::Full, Tier::Common, Tier::Everyday].map(|tier| size_of_val(tier.nodes()));
        assert!(sizes.iter().sum::<usize>() <= 6_000_000, "{sizes:?}");
    }
}
