use std::{borrow::Cow, fmt, str::FromStr, sync::Arc};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Alphabet, Board, Language, LanguagePack, NameError, PackId, Weights, alphabet,
    grid::Grid,
    language::id::kept_as_text,
    pack,
    score::BLANK,
    tree::{LETTERS, State, Tree},
    trie::{self, Node, QU},
};

/// With fewer common words than this, a board would hold few of them by chance.
const FEWEST_FOR_CHANCE: u32 = 3000;

/// One language's words, at one version. Deals and scores rest on it, so a version never changes.
///
/// It is written `en-1`, `en-2`, or as its pack's id. A pack that isn't [open](Self::is_open) has
/// no words.
#[derive(
    Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS,
)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub enum Lexicon {
    /// What a record means when it names none.
    #[default]
    English1,
    English2,
    Pack(PackId),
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
pub struct WordList(pub(crate) Kept);

#[derive(Clone)]
pub(crate) enum Kept {
    /// In English letters. Always the work of [`trie::lay_out`], so every child's place is in range.
    Table(Cow<'static, [Node]>),
    Pack(Arc<LanguagePack>, Tier),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the word list is too long: its words may have 16 million different beginnings at most")]
pub struct ListTooLong;

impl Lexicon {
    /// English's, oldest first.
    pub const ALL: [Self; 2] = [Self::English1, Self::English2];
    /// What a new game in English is played with.
    pub const LATEST: Self = Self::English2;

    /// `None` for a version that this build doesn't have.
    pub fn english(version: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|list| list.version() == version)
    }

    pub const fn pack(self) -> Option<PackId> {
        match self {
            Self::English1 | Self::English2 => None,
            Self::Pack(id) => Some(id),
        }
    }

    pub fn language(self) -> Language {
        self.pack().map_or(Language::ENGLISH, PackId::language)
    }

    /// English's, from 1. A pack goes by its hash, and has 0.
    pub const fn version(self) -> u8 {
        match self {
            Self::Pack(_) => 0,
            Self::English1 => 1,
            Self::English2 => 2,
        }
    }

    /// Whether a record may leave this one unnamed.
    pub fn is_first(&self) -> bool {
        *self == Self::default()
    }

    /// Whether it is a player's own list.
    pub fn is_own(self) -> bool {
        self.pack().is_some_and(PackId::is_own)
    }

    /// Whether it is English, or its pack [is open](LanguagePack::open).
    pub fn is_open(self) -> bool {
        self.pack().is_none() || self.open_pack().is_some()
    }

    /// Whether it has so few words that every dealer hides some on purpose.
    pub fn is_short(self) -> bool {
        self.open_pack().is_some_and(|pack| is_short(&pack))
    }

    pub fn alphabet(self) -> Option<Arc<Alphabet>> {
        match self.pack() {
            None => Some(Arc::clone(&alphabet::ENGLISH)),
            Some(id) => Some(Arc::clone(LanguagePack::get(id)?.alphabet())),
        }
    }

    /// As near to the language's letter frequency as five steps allow.
    pub fn weights(self) -> Option<Weights> {
        match self.pack() {
            None => Some(Weights::ENGLISH),
            Some(id) => Some(Weights::of_pack(&*LanguagePack::get(id)?)),
        }
    }

    /// Of 10,000 tiles in a pack's common words, how many show `letter`.
    pub fn share(self, letter: char) -> Option<u16> {
        let pack = self.open_pack()?;
        Some(pack.shares()[usize::from(pack.alphabet().code(letter)?)])
    }

    /// `word` is [folded](Alphabet::fold), as it is wherever a list takes or gives one.
    pub fn contains(self, tier: Tier, word: &str) -> bool {
        self.list(tier).find(word).is_some()
    }

    /// One tier's words. They are not copied.
    pub fn list(self, tier: Tier) -> WordList {
        const NO_WORDS: &[Node] = &[Node {
            letters: 0,
            link: 0,
        }];
        let nodes = match self.pack().map(LanguagePack::get) {
            Some(Some(pack)) => return pack.list(tier),
            Some(None) => NO_WORDS,
            None => pack::table(self, tier),
        };
        WordList(Kept::Table(nodes.into()))
    }

    /// Whether `word` is a slur or an obscenity: accepted if played, but never offered.
    pub fn is_never_shown(self, word: &str) -> bool {
        (self.list(Tier::Full).find(word)).is_some_and(State::is_never_shown)
    }

    /// How a word is written: "été" for "ete", and "Straße" for "strasse".
    pub fn spelling(self, word: &str) -> String {
        let spelling = self.open_pack().and_then(|pack| pack.spelling(word));
        spelling.unwrap_or_else(|| word.to_owned())
    }

    /// From 0, among [`Self::ALL`].
    pub(crate) fn english_index(self) -> usize {
        usize::from(self.version().saturating_sub(1))
    }

    fn open_pack(self) -> Option<Arc<LanguagePack>> {
        LanguagePack::get(self.pack()?)
    }
}

pub(crate) fn is_short(pack: &LanguagePack) -> bool {
    pack.words(Tier::Common) < FEWEST_FOR_CHANCE
}

impl fmt::Display for Lexicon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.pack() {
            Some(id) => fmt::Display::fmt(&id, f),
            None => write!(f, "en-{}", self.version()),
        }
    }
}

impl FromStr for Lexicon {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let english = Self::ALL.into_iter().find(|list| list.to_string() == text);
        english.map_or_else(|| text.parse().map(Self::Pack), Ok)
    }
}

kept_as_text!(Lexicon);

impl Tier {
    pub const ALL: [Self; 3] = [Self::Full, Self::Common, Self::Everyday];
}

impl WordList {
    /// Takes words in any order and either case, and leaves out what isn't all a to z. For another
    /// alphabet, [build a pack](crate::PackBuilder).
    pub fn new<'a>(words: impl IntoIterator<Item = &'a str>) -> Result<Self, ListTooLong> {
        let nodes = trie::build(words.into_iter()).ok_or(ListTooLong)?;
        Ok(Self(Kept::Table(nodes.into())))
    }

    pub(crate) fn of_pack(pack: Arc<LanguagePack>, tier: Tier) -> Self {
        Self(Kept::Pack(pack, tier))
    }

    pub fn alphabet(&self) -> &Alphabet {
        match &self.0 {
            Kept::Table(_) => Alphabet::english(),
            Kept::Pack(pack, _) => pack.alphabet(),
        }
    }

    /// Every word, in the alphabet's order.
    pub fn words(&self) -> Vec<String> {
        let mut words = Vec::new();
        self.visit(&mut |word| words.push(word.to_owned()));
        // A table has a q with no u after z.
        if let Kept::Table(_) = self.0 {
            words.sort();
        }
        words
    }

    /// As [`Self::words`], without holding them all. English's lone q comes after z.
    pub fn visit(&self, visit: &mut dyn FnMut(&str)) {
        let (alphabet, mut word) = (self.alphabet(), String::new());
        self.tree().each(LETTERS, usize::MAX, &mut |codes, _| {
            word.clear();
            (codes.iter()).for_each(|&code| alphabet.push_letters(&mut word, code));
            visit(&word);
        });
    }

    /// How one of its words is written, if that is any different.
    pub fn spelling(&self, word: &str) -> Option<String> {
        match &self.0 {
            Kept::Table(_) => None,
            Kept::Pack(pack, _) => pack.spelling(word),
        }
    }

    fn find(&self, word: &str) -> Option<State> {
        match &self.0 {
            Kept::Table(nodes) => trie::find(nodes, word).map(|place| nodes[place].into()),
            Kept::Pack(pack, _) => self.tree().find(pack.alphabet().encode(word)?.into_iter()),
        }
    }

    pub(crate) fn tree(&self) -> Tree<'_> {
        match &self.0 {
            Kept::Table(nodes) => Tree::Table(nodes),
            Kept::Pack(pack, tier) => pack.tree((*tier).into()),
        }
    }

    /// `board`, in this list's codes.
    pub(crate) fn grid(&self, board: &Board) -> Grid {
        match &self.0 {
            Kept::Table(_) => board.grid(Some(QU), |letter| match letter {
                'a'..='z' => letter as u8 - b'a',
                _ => BLANK,
            }),
            Kept::Pack(pack, _) => pack.alphabet().grid(board),
        }
    }
}

impl fmt::Debug for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Kept::Table(nodes) => write!(f, "WordList({} nodes)", nodes.len()),
            Kept::Pack(pack, tier) => write!(f, "WordList({}, {tier:?})", pack.id()),
        }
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
