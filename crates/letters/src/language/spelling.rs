//! True spellings. They are a list of their own, of just the words that aren't written as they
//! fold, so that they share beginnings and endings as the words do.
//!
//! An entry is the code of the folded word's first tile, and then the number of each character
//! among the pack's symbols. A number too high for one code follows an [`ESCAPE`].

use super::BadPack;
use crate::{
    Alphabet,
    grid::CODES,
    tree::{State, Tree},
    trie::members,
};

const ESCAPE: u8 = CODES as u8 - 1;
pub(super) const MOST_SYMBOLS: usize = ESCAPE as usize + CODES;
/// Many times what a real word takes.
const MOST_STEPS: u32 = 2000;

pub(super) fn encode(first: u8, spelling: &str, symbols: &[char]) -> Option<Vec<u8>> {
    let mut codes = vec![first];
    for character in spelling.chars() {
        let number = symbols.iter().position(|&symbol| symbol == character)? as u8;
        match number.checked_sub(ESCAPE) {
            Some(rest) => codes.extend([ESCAPE, rest]),
            None => codes.push(number),
        }
    }
    Some(codes)
}

/// Each character of the spellings, and what it folds to.
pub(super) struct Symbols(Vec<(char, String)>);

impl Symbols {
    pub fn new(symbols: &str, alphabet: &Alphabet) -> Result<Self, BadPack> {
        let folded = |symbol: char| {
            let letters = alphabet.fold_loosely(symbol.encode_utf8(&mut [0; 4]));
            Some((symbol, letters?))
        };
        let symbols = symbols.chars().take(MOST_SYMBOLS).map(folded);
        (symbols.collect::<Option<_>>().map(Self)).ok_or(BadPack::Damaged)
    }

    /// The entry of `tree` that folds to `word`, whose first tile is `first`.
    pub fn find(&self, tree: Tree, first: u8, word: &str) -> Option<String> {
        let mut search = Search {
            symbols: &self.0,
            tree,
            spelling: String::new(),
            steps: 0,
        };
        let start = tree.step(tree.root(), first)?;
        search.follow(start, 0, word).then_some(search.spelling)
    }
}

struct Search<'a> {
    symbols: &'a [(char, String)],
    tree: Tree<'a>,
    spelling: String,
    steps: u32,
}

impl Search<'_> {
    /// `skipped` is added to each code, to make a symbol's number.
    fn follow(&mut self, state: State, skipped: u8, rest: &str) -> bool {
        self.steps += 1;
        if rest.is_empty() || self.steps > MOST_STEPS {
            return rest.is_empty() && state.is_word();
        }
        members(state.letters()).any(|code| {
            if code == ESCAPE && skipped == 0 {
                return self.follow(self.tree.child(state, code), ESCAPE, rest);
            }
            let Some((symbol, letters)) = self.symbols.get(usize::from(skipped + code)) else {
                return false;
            };
            let Some(rest) = rest.strip_prefix(letters.as_str()) else {
                return false;
            };
            self.spelling.push(*symbol);
            let is_found = self.follow(self.tree.child(state, code), 0, rest);
            if !is_found {
                self.spelling.pop();
            }
            is_found
        })
    }
}
