//! A language's tiles, and how its spelling comes down to them.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::{
    Board,
    board::PLAIN_Q,
    grid::{FOREIGN, Grid},
    marks::{compose, is_mark, with_fewer_marks},
};

pub(crate) const MOST_LETTERS: usize = 48;
const MOST_FOLDS: usize = 128;

/// What these come to in an alphabet that says nothing of them.
const LIGATURES: [(char, &str); 7] = [
    ('ß', "ss"),
    ('æ', "ae"),
    ('œ', "oe"),
    ('ĳ', "ij"),
    ('ﬀ', "ff"),
    ('ﬁ', "fi"),
    ('ﬂ', "fl"),
];

/// The letters that a language's tiles show. Its words are kept folded: in these letters alone.
///
/// ```
/// let german: adjoin_letters::Alphabet = serde_json::from_str(
///     r#"{ "letters": "aäbcdefghijklmnoöpqrstuüvwxyz", "vowels": "aäeioöuü", "folds": { "ß": "ss" }, "qu": true }"#,
/// )?;
/// assert_eq!(german.fold("Größe").as_deref(), Some("grösse"));
/// assert_eq!(german.fold("Café"), None);
/// assert_eq!(german.fold_loosely("Café").as_deref(), Some("cafe"));
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(into = "Written", try_from = "Written")]
#[ts(
    type = "{ letters: string, vowels: string, folds: Record<string, string>, qu: boolean, dottedI: boolean }"
)]
pub struct Alphabet {
    /// A letter's place here is its code.
    letters: Vec<char>,
    /// A bit for each code.
    vowels: u64,
    /// In order, so that a pack's bytes don't depend on how its alphabet was written.
    folds: Vec<(char, String)>,
    qu: bool,
    dotted_i: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
struct Written {
    letters: String,
    vowels: String,
    folds: Map<String, Value>,
    qu: bool,
    dotted_i: bool,
}

pub(crate) static ENGLISH: LazyLock<Arc<Alphabet>> = LazyLock::new(|| {
    Arc::new(Alphabet {
        letters: ('a'..='z').collect(),
        vowels: b"aeiou".iter().map(|vowel| 1 << (vowel - b'a')).sum(),
        folds: Vec::new(),
        qu: true,
        dotted_i: false,
    })
});

/// A word's length, which is what scores: in letters, with Qu as two.
pub fn length(word: &str) -> usize {
    word.chars().count()
}

impl Alphabet {
    pub fn english() -> &'static Self {
        &ENGLISH
    }

    /// In lower case, and in the order of the language's dictionaries.
    pub fn letters(&self) -> &[char] {
        &self.letters
    }

    pub fn is_vowel(&self, letter: char) -> bool {
        self.code(letter)
            .is_some_and(|code| self.vowels >> code & 1 == 1)
    }

    /// Whether the q tile is Qu.
    pub fn has_qu(&self) -> bool {
        self.qu
    }

    /// Whether each of the board's tiles is one of this alphabet's.
    pub fn has_letters_of(&self, board: &Board) -> bool {
        !self.grid(board).codes().contains(&FOREIGN)
    }

    /// `text` as tiles spell it, or `None` if it has anything but the language's letters.
    pub fn fold(&self, text: &str) -> Option<String> {
        self.try_fold(&compose(text), false).ok()
    }

    /// As [`Self::fold`], but a letter with a mark that the language doesn't use loses it.
    pub fn fold_loosely(&self, text: &str) -> Option<String> {
        self.try_fold(&compose(text), true).ok()
    }

    /// A word, composed and in lower case.
    pub fn lower(&self, text: &str) -> String {
        let text = compose(text);
        let lower = String::from_iter(text.chars().map(|c| self.lower_letter(c)));
        (lower.strip_suffix('σ').map(|stem| format!("{stem}ς"))).unwrap_or(lower)
    }

    /// A folded word, as its tiles show it.
    pub fn capitals(&self, word: &str) -> String {
        let dotted = |c| if self.dotted_i && c == 'i' { 'İ' } else { c };
        (word.chars().map(dotted).flat_map(char::to_uppercase)).collect()
    }

    /// Folds composed text, or gives the first character that doesn't belong.
    pub(crate) fn try_fold(&self, text: &str, loosely: bool) -> Result<String, char> {
        let mut folded = String::with_capacity(text.len());
        for character in text.chars() {
            if !self.push_folded(&mut folded, self.lower_letter(character), loosely) {
                return Err(character);
            }
        }
        Ok(folded)
    }

    fn push_folded(&self, word: &mut String, letter: char, loosely: bool) -> bool {
        if self.letters.contains(&letter) {
            word.push(letter);
        } else if let Some((_, letters)) = self.folds.iter().find(|fold| fold.0 == letter) {
            word.push_str(letters);
        } else if !loosely {
            return false;
        } else if let Some((_, letters)) = LIGATURES.iter().find(|fold| fold.0 == letter) {
            return letters.chars().all(|c| self.push_folded(word, c, false));
        } else if !is_mark(letter) {
            return with_fewer_marks(letter).is_some_and(|c| self.push_folded(word, c, true));
        }
        true
    }

    fn lower_letter(&self, character: char) -> char {
        match character {
            'I' if self.dotted_i => 'ı',
            // Only İ has more than one, and the second is its dot.
            _ => character.to_lowercase().next().unwrap_or(character),
        }
    }

    /// Whether it is the very one that [`Self::english`] gives.
    pub(crate) fn is_english(&self) -> bool {
        std::ptr::eq(self, Self::english())
    }

    pub(crate) fn code(&self, letter: char) -> Option<u8> {
        let place = self.letters.iter().position(|&own| own == letter);
        place.map(|place| place as u8)
    }

    pub(crate) fn vowel_codes(&self) -> u64 {
        self.vowels
    }

    pub(crate) fn all_codes(&self) -> u64 {
        (1 << self.letters.len()) - 1
    }

    /// The code of the Qu tile.
    pub(crate) fn qu_code(&self) -> Option<u8> {
        self.code('q').filter(|_| self.qu)
    }

    /// One code a tile, or `None` if no tiles spell the folded `word`.
    pub(crate) fn encode(&self, word: &str) -> Option<Vec<u8>> {
        let mut codes = Vec::with_capacity(word.len());
        let mut letters = word.chars().map(|letter| letter.to_ascii_lowercase());
        while let Some(letter) = letters.next() {
            if self.qu && letter == 'q' && letters.next() != Some('u') {
                return None;
            }
            codes.push(self.code(letter)?);
        }
        Some(codes)
    }

    /// Adds the letters of one tile to `word`.
    pub(crate) fn push_letters(&self, word: &mut String, code: u8) {
        // The one code beyond an alphabet is that of English's q with no u.
        let letter = self.letters.get(usize::from(code));
        word.push(letter.copied().unwrap_or('q'));
        if self.qu && letter == Some(&'q') {
            word.push('u');
        }
    }

    /// How a [`Board`] keeps the tile with this letter.
    pub(crate) fn tile(&self, letter: char) -> char {
        match letter {
            'q' if !self.qu => PLAIN_Q,
            _ => letter,
        }
    }

    pub(crate) fn grid(&self, board: &Board) -> Grid {
        let code = |tile| self.letters.iter().position(|&own| self.tile(own) == tile);
        let code = |tile| code(tile).map_or(FOREIGN, |code| code as u8);
        board.grid(self.qu_code(), code)
    }

    /// `grid` has this alphabet's codes alone.
    pub(crate) fn board_of(&self, grid: &Grid) -> Board {
        let tile = |&code: &u8| self.tile(self.letters[usize::from(code)]);
        let tiles = Vec::from_iter(grid.codes().iter().map(tile));
        Board::new(grid.width().into(), &tiles)
    }
}

/// Whether a tile can show it.
pub(crate) fn is_letter(character: char) -> bool {
    character.is_alphabetic() && !character.is_uppercase() && character <= '\u{ffff}'
}

impl TryFrom<Written> for Alphabet {
    type Error = &'static str;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        let letters = Vec::from_iter(written.letters.chars());
        let is_new = |(place, &letter): (usize, &char)| {
            is_letter(letter) && letter != PLAIN_Q && !letters[..place].contains(&letter)
        };
        if !(2..=MOST_LETTERS).contains(&letters.len()) || !letters.iter().enumerate().all(is_new) {
            return Err("an alphabet has 2 to 48 different letters, in lower case");
        }
        let mut alphabet = Self {
            letters,
            vowels: 0,
            folds: Vec::new(),
            qu: written.qu,
            dotted_i: written.dotted_i,
        };
        for vowel in written.vowels.chars() {
            let code = alphabet.code(vowel);
            alphabet.vowels |= 1 << code.ok_or("a vowel must be one of the letters")?;
        }
        if alphabet.vowels == 0 || alphabet.vowels == alphabet.all_codes() {
            return Err("an alphabet needs both vowels and consonants");
        }
        if alphabet.qu && alphabet.code('q').and(alphabet.code('u')).is_none() {
            return Err("a Qu tile needs both q and u among the letters");
        }
        if written.folds.len() > MOST_FOLDS {
            return Err("an alphabet has 128 folds at most");
        }
        for (from, to) in &written.folds {
            let is_own = |letter| alphabet.letters.contains(&letter);
            let from = from.parse().ok().filter(|&from| !is_own(from));
            let to = (to.as_str()).filter(|to| length(to) <= 3 && to.chars().all(is_own));
            let (from, to) = (from.zip(to))
                .ok_or("a fold is from one other character to at most 3 of the letters")?;
            let place = alphabet.folds.partition_point(|fold| fold.0 < from);
            alphabet.folds.insert(place, (from, to.to_owned()));
        }
        Ok(alphabet)
    }
}

impl From<Alphabet> for Written {
    fn from(alphabet: Alphabet) -> Self {
        let letters = || alphabet.letters.iter().copied();
        let mut folds = Map::new();
        for (from, to) in &alphabet.folds {
            folds.insert(from.to_string(), to.as_str().into());
        }
        Self {
            letters: letters().collect(),
            vowels: letters().filter(|&c| alphabet.is_vowel(c)).collect(),
            folds,
            qu: alphabet.qu,
            dotted_i: alphabet.dotted_i,
        }
    }
}

#[cfg(test)]
mod tests {
    use icu_casemap::CaseMapper;
    use icu_locale_core::langid;

    use super::*;

    #[test]
    fn case_agrees_with_icu_in_turkish_and_elsewhere() {
        let letters = "abcçdefgğhıijklmnoöprsştuüvyzäåæðþłёєіїґђљσωά";
        for (language, dotted_i) in [(langid!("tr"), true), (langid!("und"), false)] {
            let alphabet = Alphabet {
                dotted_i,
                ..Alphabet::english().clone()
            };
            let capitals = CaseMapper::new().uppercase_to_string(letters, &language);
            assert_eq!(alphabet.capitals(letters), capitals);
            let lower = CaseMapper::new().lowercase_to_string(&capitals, &language);
            assert_eq!(alphabet.lower(&capitals), lower);
        }
    }
}
