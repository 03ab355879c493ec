//! Makes a pack. The same words give the same bytes, on every device.

use super::{
    ALL_SHARES, About, BadPack, LanguagePack, List,
    automaton::{MOST_BYTES, Writer},
    file::{self, Header},
    spelling::{self, MOST_SYMBOLS},
};
use crate::{
    Alphabet, Tier, length,
    marks::{compose, is_mark},
    tree::{NEVER_SHOWN, WORD},
};

/// Longer words are seldom on a board, so their letters count for less.
const LONGEST_USUAL: usize = 8;

/// What is known of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The smallest that holds it.
    pub tier: Tier,
    /// A slur or an obscenity: accepted if played, but never offered.
    pub offensive: bool,
    /// A dictionary's form, fit to be the long word that a board hides.
    pub headword: bool,
}

/// Why a word can't be in a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LeftOut {
    #[error("{0:?} is not a letter of the alphabet")]
    Character(char),
    #[error("it has fewer than 2 letters")]
    TooShort,
    #[error("it has more than 25 letters")]
    TooLong,
    #[error("it has a q with no u, and the tile is Qu")]
    LoneQ,
}

/// ```
/// use adjoin_letters::{About, Alphabet, Entry, Language, Lexicon, PackBuilder, Tier};
///
/// let about = About::own(Language::ENGLISH, "Week 3");
/// let mut builder = PackBuilder::new(about, Alphabet::english().clone());
/// builder.add("café", Entry { tier: Tier::Common, offensive: false, headword: true })?;
/// let lexicon = Lexicon::Pack(builder.finish()?.open().id());
/// assert!(lexicon.contains(Tier::Full, "cafe"));
/// assert_eq!(lexicon.spelling("cafe"), "café");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct PackBuilder {
    about: About,
    alphabet: Alphabet,
    notices: String,
    /// By the code of their first tile.
    groups: Vec<Group>,
    /// Those that spellings use, with capitals last, since they are the rarest.
    symbols: Vec<char>,
    /// How many groups have been written.
    written: usize,
    writer: Writer,
    /// By [`List`].
    first_edges: [Vec<(u8, u32)>; List::COUNT],
    /// By code, in the common words.
    tiles: Vec<u64>,
}

#[derive(Default)]
struct Group {
    /// Each word's codes, and then its spelling, if that isn't how it folds.
    text: Vec<u8>,
    words: Vec<Word>,
}

#[derive(Clone, Copy)]
struct Word {
    start: u32,
    codes: u8,
    spelling: u8,
    entry: Entry,
}

impl About {
    /// For a player's own list.
    pub fn own(language: crate::Language, name: &str) -> Self {
        Self {
            language,
            name: name.chars().take(super::LONGEST_NAME).collect(),
            own: true,
            attested_only: false,
            licence: String::new(),
            sources: Vec::new(),
        }
    }
}

impl PackBuilder {
    pub fn new(about: About, alphabet: Alphabet) -> Self {
        let letters = alphabet.letters().len();
        Self {
            about,
            alphabet,
            notices: String::new(),
            groups: (0..letters).map(|_| Group::default()).collect(),
            symbols: Vec::new(),
            written: 0,
            writer: Writer::default(),
            first_edges: Default::default(),
            tiles: vec![0; letters],
        }
    }

    /// The licences of the pack's sources, in full.
    pub fn notices(&mut self, text: String) {
        self.notices = text;
    }

    /// Takes a word in its true spelling. A player's own list is [folded
    /// loosely](Alphabet::fold_loosely).
    ///
    /// Words that fold alike become one, with the smallest of their tiers, the spelling that was
    /// first added to that tier, and all their flags.
    pub fn add(&mut self, spelling: &str, entry: Entry) -> Result<(), LeftOut> {
        debug_assert_eq!(self.written, 0, "the pack is already being written");
        let mut spelling = compose(spelling);
        let folded = self.alphabet.try_fold(&spelling, self.about.own);
        let folded = folded.map_err(LeftOut::Character)?;
        match length(&folded) {
            ..2 => return Err(LeftOut::TooShort),
            letters if letters > LanguagePack::LONGEST_WORD => return Err(LeftOut::TooLong),
            _ => {}
        }
        let codes = self.alphabet.encode(&folded).ok_or(LeftOut::LoneQ)?;
        if spelling.contains(is_mark) {
            spelling = spelling.replace(is_mark, "").into();
        }
        let spelling = if spelling == folded { "" } else { &spelling };
        let spelling_bytes = u8::try_from(spelling.len()).map_err(|_| LeftOut::TooLong)?;
        for symbol in spelling.chars() {
            if !self.symbols.contains(&symbol) {
                let key = |symbol: char| (symbol.is_uppercase(), symbol);
                let place = self.symbols.partition_point(|&own| key(own) < key(symbol));
                self.symbols.insert(place, symbol);
            }
        }
        let group = &mut self.groups[usize::from(codes[0])];
        group.words.push(Word {
            start: group.text.len() as u32,
            codes: codes.len() as u8,
            spelling: spelling_bytes,
            entry,
        });
        group.text.extend(codes);
        group.text.extend(spelling.as_bytes());
        Ok(())
    }

    /// Does a part of what [`Self::finish`] has to, and says whether any is left. Add no word after.
    pub fn work(&mut self) -> bool {
        let code = self.written as u8;
        let Some(mut group) = self.groups.get_mut(self.written).map(std::mem::take) else {
            return false;
        };
        self.written += 1;
        self.symbols.truncate(MOST_SYMBOLS);
        group.merge();

        for list in List::OF_WORDS {
            let listed = group.words.iter().filter(|word| word.entry.is_in(list));
            let flags = |word: &Word| WORD | if word.entry.offensive { NEVER_SHOWN } else { 0 };
            let words = Vec::from_iter(listed.map(|word| (word.codes(&group.text), flags(word))));
            self.write(list, code, &words);
            if list == List::Common {
                for (word, _) in words {
                    let weight = if word.len() <= LONGEST_USUAL { 8 } else { 1 };
                    (word.iter()).for_each(|&code| self.tiles[usize::from(code)] += weight);
                }
            }
        }

        let spellings = group
            .words
            .iter()
            .filter_map(|word| spelling::encode(code, word.spelling(&group.text)?, &self.symbols));
        let mut spellings = Vec::from_iter(spellings);
        spellings.sort_unstable();
        let spellings = Vec::from_iter(spellings.iter().map(|codes| (&codes[..], WORD)));
        self.write(List::Spellings, code, &spellings);
        self.written < self.groups.len() && self.writer.states.len() <= MOST_BYTES
    }

    fn write(&mut self, list: List, first: u8, words: &[(&[u8], u64)]) {
        if !words.is_empty() {
            let state = self.writer.words(words, 1);
            self.first_edges[list as usize].push((first, state));
        }
    }

    pub fn finish(mut self) -> Result<LanguagePack, BadPack> {
        while self.work() {}
        let total = self.tiles.iter().sum::<u64>().max(1);
        let share = |tiles: &u64| (tiles * u64::from(ALL_SHARES) / total).max(1) as u16;
        let header = Header {
            about: self.about,
            alphabet: self.alphabet,
            shares: self.tiles.iter().map(share).collect(),
            symbols: self.symbols.iter().collect(),
            roots: self.first_edges.map(|edges| self.writer.root(&edges)),
            notices: self.notices,
        };
        LanguagePack::read(file::write(&header, &self.writer.states)?)
    }
}

impl Entry {
    fn is_in(self, list: List) -> bool {
        match list {
            List::Full | List::Common | List::Everyday => self.tier as u8 >= list as u8,
            List::NeverShown => self.offensive,
            List::Headwords => self.headword && !self.offensive && self.tier != Tier::Full,
            List::Spellings => false,
        }
    }
}

impl Group {
    /// Puts the words in order, each once.
    fn merge(&mut self) {
        let text = &self.text;
        let key = |word: &Word| (word.codes(text), 2 - word.entry.tier as u8, word.start);
        self.words.sort_unstable_by(|a, b| key(a).cmp(&key(b)));
        self.words.dedup_by(|later, first| {
            let is_same = later.codes(text) == first.codes(text);
            first.entry.offensive |= is_same && later.entry.offensive;
            first.entry.headword |= is_same && later.entry.headword;
            is_same
        });
    }
}

impl Word {
    fn codes(self, text: &[u8]) -> &[u8] {
        &text[self.start as usize..][..self.codes.into()]
    }

    fn spelling(self, text: &[u8]) -> Option<&str> {
        let bytes = &text[self.start as usize + usize::from(self.codes)..][..self.spelling.into()];
        str::from_utf8(bytes).ok().filter(|text| !text.is_empty())
    }
}
