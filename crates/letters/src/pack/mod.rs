//! The big files. A native program has them linked in, and a browser fetches them.

mod automaton;
mod decoder;
mod format;
mod linked;

use std::sync::OnceLock;

use crate::{Lexicon, Tier, trie::Node};
use automaton::Automaton;
use linked::LINKED;

/// A file that must be loaded before what it holds is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pack {
    /// Every English [`Lexicon`]: for all that accepts, finds, counts or deals words.
    Words,
    /// For [`define`](crate::define) alone.
    Definitions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is damaged, or is some other file", .0.file_name())]
pub struct PackError(pub Pack);

static SHELF: Shelf = Shelf::new(LINKED);

impl Pack {
    pub const ALL: [Self; 2] = [Self::Words, Self::Definitions];

    /// It holds a hash of the contents, so the file may be cached for ever.
    pub const fn file_name(self) -> &'static str {
        match self {
            Self::Words => concat!("words-", env!("WORDS_HASH"), ".bin"),
            Self::Definitions => concat!("definitions-", env!("DEFINITIONS_HASH"), ".bin"),
        }
    }

    /// Always so, except in WebAssembly.
    pub fn is_loaded(self) -> bool {
        SHELF.get(self).is_some()
    }

    /// Takes the contents of [`Self::file_name`]. Any others are refused, and change nothing.
    pub fn load(self, bytes: &[u8]) -> Result<(), PackError> {
        SHELF.load(self, bytes)
    }

    /// The file's contents, which are already compressed.
    ///
    /// # Panics
    ///
    /// Unless it is loaded.
    pub fn bytes(self) -> &'static [u8] {
        SHELF.bytes(self)
    }
}

pub(crate) fn table(lexicon: Lexicon, tier: Tier) -> &'static [Node] {
    SHELF.table(lexicon, tier)
}

/// The packs, and what has been made from them so far.
struct Shelf {
    linked: Option<linked::Linked>,
    fetched: [OnceLock<Vec<u8>>; Pack::ALL.len()],
    automaton: OnceLock<Automaton>,
    tables: [[OnceLock<Vec<Node>>; Tier::ALL.len()]; Lexicon::ALL.len()],
}

impl Shelf {
    const fn new(linked: Option<linked::Linked>) -> Self {
        Self {
            linked,
            fetched: [const { OnceLock::new() }; _],
            automaton: OnceLock::new(),
            tables: [const { [const { OnceLock::new() }; _] }; _],
        }
    }

    fn get(&self, pack: Pack) -> Option<&[u8]> {
        match &self.linked {
            Some(linked) => Some(linked.packs[pack as usize]),
            None => self.fetched[pack as usize].get().map(Vec::as_slice),
        }
    }

    fn bytes(&self, pack: Pack) -> &[u8] {
        self.get(pack)
            .unwrap_or_else(|| panic!("{} is needed before it was loaded", pack.file_name()))
    }

    fn load(&self, pack: Pack, bytes: &[u8]) -> Result<(), PackError> {
        if !pack.file_name().contains(&format::hash(bytes)) {
            return Err(PackError(pack));
        }
        if self.get(pack).is_none() {
            self.fetched[pack as usize].get_or_init(|| bytes.to_vec());
        }
        if pack == Pack::Words {
            // Now, and not in the middle of the first move.
            self.table(Lexicon::LATEST, Tier::Full);
        }
        Ok(())
    }

    fn automaton(&self) -> &Automaton {
        self.automaton
            .get_or_init(|| decoder::decode(self.bytes(Pack::Words)))
    }

    fn table(&self, lexicon: Lexicon, tier: Tier) -> &[Node] {
        match &self.linked {
            Some(linked) if lexicon == Lexicon::LATEST => {
                bytemuck::cast_slice(linked.latest_tables[tier as usize])
            }
            _ => self.tables[lexicon.english_index()][tier as usize].get_or_init(|| {
                let mark = |list| format::mark(lexicon.english_index(), list);
                self.automaton()
                    .table(mark(tier as usize), mark(format::NEVER_SHOWN))
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn loading_the_pack_gives_exactly_the_linked_tables() {
        let browser = Shelf::new(None);
        browser.load(Pack::Words, Pack::Words.bytes()).unwrap();
        for tier in Tier::ALL {
            let linked = SHELF.linked.as_ref().unwrap().latest_tables[tier as usize];
            let loaded: &[u8] = bytemuck::cast_slice(browser.table(Lexicon::LATEST, tier));
            assert!(loaded == linked, "{tier:?}");
        }
        assert!(browser.get(Pack::Definitions).is_none());
    }

    #[test]
    fn a_damaged_or_wrong_file_is_refused_and_a_retry_works() {
        for (pack, other) in [
            (Pack::Words, Pack::Definitions),
            (Pack::Definitions, Pack::Words),
        ] {
            let (browser, whole) = (Shelf::new(None), pack.bytes());
            let mut flipped = whole.to_vec();
            flipped[whole.len() / 2] ^= 1;
            let cut = &whole[..whole.len() - 1];
            for wrong in [&flipped[..], cut, other.bytes(), b"", b"<!doctype html>"] {
                assert_eq!(browser.load(pack, wrong), Err(PackError(pack)));
                assert!(browser.get(pack).is_none());
            }
            assert_eq!(browser.load(pack, whole), Ok(()));
            assert_eq!(browser.load(pack, cut), Err(PackError(pack)));
            assert!(browser.get(pack) == Some(whole));
        }
    }

    #[test]
    fn the_words_take_at_most_330_kilobytes() {
        let size = Pack::Words.bytes().len();
        assert!(size <= 330_000, "{size}");
    }
}
