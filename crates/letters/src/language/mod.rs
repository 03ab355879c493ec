//! Language packs: a file for each language but English, and for each list of a player's own.

pub(crate) mod automaton;
mod builder;
mod catalogue;
mod file;
#[cfg(not(target_family = "wasm"))]
mod folder;
pub(crate) mod id;
mod spelling;

use std::{
    fmt,
    sync::{Arc, OnceLock, PoisonError, RwLock},
};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use builder::{Entry, LeftOut, PackBuilder};
pub use catalogue::{Listing, catalogue};
#[cfg(not(target_family = "wasm"))]
pub use folder::{OpenError, packs_folder};
pub use id::{Language, NameError, PackId};

use crate::{Alphabet, Tier, WordList, grid::CODES, score::Table, tree::Tree};
use automaton::Survey;
use spelling::Symbols;

/// What a pack's shares are out of.
pub(crate) const ALL_SHARES: u32 = 10_000;
/// The paths that a search may expect from one tile. A list that goes beyond it is far denser than
/// any language.
const MOST_PATHS: f32 = 1200.0;
const LONGEST_NAME: usize = 100;

static OPEN: RwLock<Vec<Arc<LanguagePack>>> = RwLock::new(Vec::new());

/// A language's alphabet and words, checked and ready to search.
pub struct LanguagePack {
    id: PackId,
    about: About,
    alphabet: Arc<Alphabet>,
    shares: Vec<u16>,
    symbols: Symbols,
    notices: String,
    roots: [u32; List::COUNT],
    words: [u32; List::COUNT],
    bytes: Vec<u8>,
    /// Where the automaton starts in `bytes`.
    states: usize,
    /// By tier, for whoever scores a great many boards.
    tables: [OnceLock<Option<Table>>; Tier::ALL.len()],
}

/// What a pack says of itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "AboutPack")]
pub struct About {
    pub language: Language,
    /// The language's name for itself, or the player's for a list.
    pub name: String,
    /// Whether a player made it.
    pub own: bool,
    /// Whether the language makes words without end, and only those seen in use are here.
    pub attested_only: bool,
    /// As an SPDX expression.
    pub licence: String,
    pub sources: Vec<Credit>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Credit {
    pub name: String,
    pub version: String,
    pub url: String,
    pub licence: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum BadPack {
    #[error("it is not a language pack")]
    NotAPack,
    #[error("the pack is for a newer version of Adjoin")]
    TooNew,
    #[error("the pack is damaged")]
    Damaged,
    #[error("it is not the pack that was asked for")]
    Other,
    #[error("a pack may have 16 MB, 20 million words and 500,000 common words at most")]
    TooBig,
    #[error("so many runs of letters are words in it that a board would take too long to search")]
    TooSlow,
    #[error("it has no words to deal a board for")]
    Empty,
}

/// The lists in a pack. The first three are the tiers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum List {
    Full,
    Common,
    Everyday,
    NeverShown,
    /// The common words that are fit to hide.
    Headwords,
    Spellings,
}

impl List {
    const COUNT: usize = 6;
    const OF_WORDS: [Self; 5] = [
        Self::Full,
        Self::Common,
        Self::Everyday,
        Self::NeverShown,
        Self::Headwords,
    ];

    fn most_words(self) -> u32 {
        match self {
            Self::Full | Self::Spellings => 20_000_000,
            Self::Common | Self::Everyday | Self::NeverShown | Self::Headwords => 500_000,
        }
    }
}

impl From<Tier> for List {
    fn from(tier: Tier) -> Self {
        Self::OF_WORDS[tier as usize]
    }
}

impl LanguagePack {
    pub const MOST_BYTES: usize = automaton::MOST_BYTES;
    /// An own list goes in an export, as text.
    const MOST_OWN_BYTES: usize = 10_000_000;
    /// In letters.
    pub const LONGEST_WORD: usize = 25;

    /// Checks a pack's file from end to end, and keeps it as it is.
    pub fn read(bytes: Vec<u8>) -> Result<Self, BadPack> {
        let file::Parts {
            digest,
            header,
            states,
        } = file::read(&bytes)?;
        let (about, shares) = (header.about, header.shares);
        let letters = header.alphabet.letters().len();
        if shares.len() != letters || shares.contains(&0) || about.name.len() > 4 * LONGEST_NAME {
            return Err(BadPack::Damaged);
        }
        if about.own && bytes.len() > Self::MOST_OWN_BYTES {
            return Err(BadPack::TooBig);
        }
        let total: u32 = shares.iter().copied().map(u32::from).sum();
        let mut chances = [0.0; CODES];
        for (chance, &share) in chances.iter_mut().zip(&shares) {
            *chance = f32::from(share) / total as f32;
        }

        let survey = Survey::of(states, &chances)?;
        let mut words = [0; List::COUNT];
        survey.at(header.roots[List::Spellings as usize])?;
        for list in List::OF_WORDS {
            let root = header.roots[list as usize];
            let ahead = survey.at(root)?;
            if ahead.paths > MOST_PATHS {
                return Err(BadPack::TooSlow);
            }
            if ahead.words > list.most_words() {
                return Err(BadPack::TooBig);
            }
            if usize::from(ahead.codes) > letters
                || usize::from(ahead.longest) > Self::LONGEST_WORD
                || automaton::state(states, root).is_word()
            {
                return Err(BadPack::Damaged);
            }
            words[list as usize] = ahead.words;
        }
        if words[List::Full as usize] == 0 || words[List::Common as usize] == 0 {
            return Err(BadPack::Empty);
        }
        Ok(Self {
            id: PackId::new(about.language, about.own, digest),
            about,
            symbols: Symbols::new(&header.symbols, &header.alphabet)?,
            alphabet: Arc::new(header.alphabet),
            shares,
            notices: header.notices,
            roots: header.roots,
            words,
            states: bytes.len() - states.len(),
            bytes,
            tables: Default::default(),
        })
    }

    /// As [`Self::read`], and it must be the pack `id`.
    pub fn read_as(id: PackId, bytes: Vec<u8>) -> Result<Self, BadPack> {
        let pack = Self::read(bytes)?;
        (pack.id == id).then_some(pack).ok_or(BadPack::Other)
    }

    /// Makes its [`Lexicon`](crate::Lexicon) work throughout the process.
    pub fn open(self) -> Arc<Self> {
        let mut open = OPEN.write().unwrap_or_else(PoisonError::into_inner);
        if let Some(same) = open.iter().find(|pack| pack.id == self.id) {
            return Arc::clone(same);
        }
        let pack = Arc::new(self);
        open.push(Arc::clone(&pack));
        pack
    }

    /// The pack, if it is open.
    pub fn get(id: PackId) -> Option<Arc<Self>> {
        let open = OPEN.read().unwrap_or_else(PoisonError::into_inner);
        open.iter().find(|pack| pack.id == id).cloned()
    }

    /// Whoever holds the pack, or one of its lists, can go on using that.
    pub fn close(id: PackId) {
        let mut open = OPEN.write().unwrap_or_else(PoisonError::into_inner);
        open.retain(|pack| pack.id != id);
    }

    pub fn id(&self) -> PackId {
        self.id
    }

    pub fn about(&self) -> &About {
        &self.about
    }

    pub fn alphabet(&self) -> &Arc<Alphabet> {
        &self.alphabet
    }

    /// The licences of its sources, in full.
    pub fn notices(&self) -> &str {
        &self.notices
    }

    /// How many it has.
    pub fn words(&self, tier: Tier) -> u32 {
        self.words[tier as usize]
    }

    /// Its file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn listing(&self) -> Listing {
        Listing {
            id: self.id,
            bytes: self.bytes.len() as u32,
            words: Tier::ALL.map(|tier| self.words(tier)),
            about: self.about.clone(),
            alphabet: Alphabet::clone(&self.alphabet),
        }
    }

    /// One tier's words, whether or not the pack is open.
    pub fn list(self: Arc<Self>, tier: Tier) -> WordList {
        WordList::of_pack(self, tier)
    }

    /// How a folded word is written, if that is any different.
    pub fn spelling(&self, word: &str) -> Option<String> {
        let first = self.alphabet.code(word.chars().next()?)?;
        (self.symbols).find(self.tree(List::Spellings), first, word)
    }

    /// By code. None is 0.
    pub(crate) fn shares(&self) -> &[u16] {
        &self.shares
    }

    pub(crate) fn tree(&self, list: List) -> Tree<'_> {
        Tree::Automaton(&self.bytes[self.states..], self.roots[list as usize])
    }

    /// Made when it is first asked for. `None` if the tier is too big for one.
    pub(crate) fn table(&self, tier: Tier) -> Option<&Table> {
        let make = || Table::of_commonest_letters(self, tier);
        self.tables[tier as usize].get_or_init(make).as_ref()
    }
}

impl fmt::Debug for LanguagePack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "LanguagePack({})", self.id)
    }
}
