//! The words that a made board hides, and those that it must not hold.

use std::{ops::RangeInclusive, sync::OnceLock};

use adjoin_game::Rng;

use super::census::Counter;
use crate::{
    Lexicon, Tier, WordList,
    board::push_letters,
    trie::{IS_NEVER_SHOWN, IS_WORD, LONE_Q, Node},
};

/// Inflections, and spellings that only some countries use.
const DULL_ENDINGS: &str = "s ed ing ier est ise ize isation ization our";
/// Parts of words that may be listed, but that nobody wants as the prize of a board.
const GRIM_PARTS: &str = "abortion adulter bestial circumcis condom diarrh ejacul erect erotic excre \
    faec fetish genital genocid holocaust homicid incest intercourse lynch massacre masturb menstru \
    miscarr molest murder mutilat orgas paedo pedoph penetrat perver porn prostitut racis rapist \
    scrot sex slave sodom stillb suicid syphil terroris testic titill tortur transvest urin vagin";

/// Counts a board's never-shown words. They have a list of their own, since the full one is too slow
/// to search at every step.
pub(super) fn rude_counter(lexicon: Lexicon) -> Counter<'static> {
    static LISTS: [OnceLock<WordList>; Lexicon::ALL.len()] = [const { OnceLock::new() }; _];
    let list = LISTS[lexicon as usize].get_or_init(|| {
        let mut words = Vec::new();
        each_word(lexicon, Tier::Full, u8::MAX, &mut |node, word| {
            if node.has(IS_NEVER_SHOWN) {
                words.push(word.to_owned());
            }
        });
        WordList::new(words.iter().map(String::as_str))
            .expect("part of a list is no longer than it")
    });
    Counter::new(list, 1, &[])
}

/// A common word with that many letters, worth hiding.
pub fn long_word(lexicon: Lexicon, letters: RangeInclusive<u8>, rng: &mut Rng) -> String {
    LongWords::of(lexicon, letters).pick(rng).into()
}

/// The common words of some lengths.
pub(super) struct LongWords {
    text: String,
    /// Where each word starts in `text`, and where the last ends.
    bounds: Vec<usize>,
}

impl LongWords {
    pub fn of(lexicon: Lexicon, letters: RangeInclusive<u8>) -> Self {
        let (mut text, mut bounds) = (String::new(), vec![0]);
        each_word(lexicon, Tier::Common, *letters.end(), &mut |node, word| {
            if letters.contains(&node.length()) && !node.has(IS_NEVER_SHOWN) {
                text.push_str(word);
                bounds.push(text.len());
            }
        });
        Self { text, bounds }
    }

    /// One that is worth hiding.
    pub fn pick(&self, rng: &mut Rng) -> &str {
        loop {
            let at = rng.index(self.bounds.len() - 1);
            let word = &self.text[self.bounds[at]..self.bounds[at + 1]];
            if !DULL_ENDINGS.split(' ').any(|end| word.ends_with(end))
                && !GRIM_PARTS.split(' ').any(|part| word.contains(part))
            {
                return word;
            }
        }
    }
}

/// Visits, in order, a tier's words that tiles can spell, up to about `longest` letters.
fn each_word(lexicon: Lexicon, tier: Tier, longest: u8, visit: &mut dyn FnMut(Node, &str)) {
    fn descend(
        nodes: &[Node],
        node: Node,
        prefix: &mut String,
        longest: u8,
        visit: &mut dyn FnMut(Node, &str),
    ) {
        if node.has(IS_WORD) {
            visit(node, prefix);
        }
        if node.length() < longest {
            for (code, place) in node.children().filter(|&(code, _)| code != LONE_Q) {
                push_letters(prefix, code);
                descend(nodes, nodes[place], prefix, longest, visit);
                prefix.truncate(node.length().into());
            }
        }
    }
    let list = lexicon.list(tier);
    descend(
        list.nodes(),
        list.nodes()[0],
        &mut String::new(),
        longest,
        visit,
    );
}
