//! A board thick with common words around some chosen ones, and the long words to choose from.

use std::ops::RangeInclusive;

use adjoin_game::{Rng, Seed};

use super::{census::Counter, climb};
use crate::{
    Board, Lexicon, Recipe, RecipeError, Source, Tier, Weights,
    board::push_letters,
    trie::{IS_NEVER_SHOWN, IS_WORD, LONE_Q, Node},
};

/// Enough common words of three letters or more that nobody runs dry in two minutes.
const PLENTY: u32 = 130;
const STEPS: u32 = 1500;

/// A 4×4 board that holds as many of `words` as could be fitted, among plenty of others.
pub fn deal_rich(lexicon: Lexicon, words: &[&str], rng: &mut Rng) -> Result<Board, RecipeError> {
    let source = Source::Draw {
        size: 4,
        weights: Weights::ENGLISH,
    };
    let owned: Vec<String> = words.iter().map(|&word| word.into()).collect();
    let recipe = Recipe::new(lexicon, source, false);
    let mut board = recipe.deal_holding(&owned, Seed(rng.next_u64()))?;

    let mut held = words.to_vec();
    held.retain(|word| board.trace(word).is_some());
    let common = lexicon.list(Tier::Common);
    let mut common = Counter::new(&common, 3, &held);
    climb(&mut board, STEPS, rng, |board| {
        if held.iter().any(|word| board.trace(word).is_none()) {
            return u32::MAX;
        }
        let census = common.count(board);
        PLENTY.saturating_sub(census.words) + 10 * (census.idle + census.rude)
    });
    Ok(board)
}

/// A common word with that many letters, worth hiding.
pub fn long_word(lexicon: Lexicon, letters: RangeInclusive<u8>, rng: &mut Rng) -> String {
    LongWords::of(lexicon, letters).pick(rng)
}

/// The common words of some lengths that aren't merely a shorter word with an ending.
pub(super) struct LongWords {
    letters: RangeInclusive<u8>,
    text: String,
    /// Where each word starts in `text`, and where the last ends.
    bounds: Vec<usize>,
}

impl LongWords {
    pub fn of(lexicon: Lexicon, letters: RangeInclusive<u8>) -> Self {
        let list = lexicon.list(Tier::Common);
        let mut words = Self {
            letters,
            text: String::new(),
            bounds: vec![0],
        };
        words.gather(list.nodes(), list.nodes()[0], &mut String::new());
        words
    }

    pub fn pick(&self, rng: &mut Rng) -> String {
        let at = rng.index(self.bounds.len() - 1);
        self.text[self.bounds[at]..self.bounds[at + 1]].into()
    }

    fn gather(&mut self, nodes: &[Node], node: Node, prefix: &mut String) {
        let is_inflected = || ["s", "ed", "ing", "ier", "est"].map(|end| prefix.ends_with(end));
        if node.has(IS_WORD)
            && !node.has(IS_NEVER_SHOWN)
            && self.letters.contains(&node.length())
            && !is_inflected().contains(&true)
        {
            self.text.push_str(prefix);
            self.bounds.push(self.text.len());
        }
        if node.length() < *self.letters.end() {
            for (code, place) in node.children().filter(|&(code, _)| code != LONE_Q) {
                push_letters(prefix, code);
                self.gather(nodes, nodes[place], prefix);
                prefix.truncate(node.length().into());
            }
        }
    }
}
