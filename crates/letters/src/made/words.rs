//! The words that a made board hides, and those that it must not hold.

use std::{ops::RangeInclusive, sync::OnceLock};

use adjoin_game::Rng;

use super::census::Counter;
use crate::{
    Alphabet, Lexicon, RecipeError, Tier,
    language::List,
    pack,
    stock::Stock,
    tree::Tree,
    trie::{self, Node},
};

/// How many words are drawn in search of one that is worth hiding.
const MOST_DRAWS: usize = 1000;
/// English inflections, and spellings that only some countries use.
const DULL_ENDINGS: &str = "s ed ing ier est ise ize isation ization our";
/// Parts of words that may be listed, but that nobody wants as the prize of a board.
const GRIM_PARTS: &str = "abortion adulter bestial circumcis condom diarrh ejacul erect erotic excre \
    faec fetish genital genocid holocaust homicid incest intercourse lynch massacre masturb menstru \
    miscarr molest murder mutilat orgas paedo pedoph penetrat perver porn prostitut racis rapist \
    scrot sex slave sodom stillb suicid syphil terroris testic titill tortur transvest urin vagin";

pub(super) fn common(stock: &Stock) -> Tree<'_> {
    match &stock.pack {
        Some(pack) => pack.tree(List::Common),
        None => Tree::Table(pack::table(stock.lexicon, Tier::Common)),
    }
}

/// Counts a board's never-shown words. They have a list of their own, since the full one is too slow
/// to search at every step.
pub(super) fn rude_counter(stock: &Stock, shortest: u8) -> Counter<'_> {
    let tree = match &stock.pack {
        // A class's few words name none, and its boards need the care most.
        Some(_) if stock.is_short() && *stock.alphabet == *Alphabet::english() => {
            english_rude(Lexicon::English2)
        }
        Some(pack) => pack.tree(List::NeverShown),
        None => english_rude(stock.lexicon),
    };
    Counter::of_rude(tree, shortest)
}

fn english_rude(lexicon: Lexicon) -> Tree<'static> {
    static LISTS: [OnceLock<Vec<Node>>; Lexicon::ALL.len()] = [const { OnceLock::new() }; _];
    Tree::Table(LISTS[lexicon.english_index()].get_or_init(|| {
        let (english, mut words) = (Alphabet::english(), Vec::new());
        let full = Tree::Table(pack::table(lexicon, Tier::Full));
        full.each(english.all_codes(), usize::MAX, &mut |word, state| {
            if state.is_never_shown() {
                words.push(text(english, word));
            }
        });
        trie::build(words.iter().map(String::as_str)).expect("part of a list is no longer than it")
    }))
}

fn text(alphabet: &Alphabet, codes: &[u8]) -> String {
    let mut word = String::new();
    (codes.iter()).for_each(|&code| alphabet.push_letters(&mut word, code));
    word
}

/// A common word with that many letters, worth hiding. If the list has none, a shorter one.
pub fn long_word(
    lexicon: Lexicon,
    letters: RangeInclusive<u8>,
    rng: &mut Rng,
) -> Result<String, RecipeError> {
    let stock = Stock::of(lexicon)?;
    Ok(text(
        &stock.alphabet,
        LongWords::of(&stock, letters)?.pick(rng),
    ))
}

/// The common words of some lengths. There is at least one.
pub(super) struct LongWords<'a> {
    stock: &'a Stock,
    codes: Vec<u8>,
    /// Where each word starts in `codes`, and where the last ends.
    bounds: Vec<usize>,
}

impl<'a> LongWords<'a> {
    pub fn of(stock: &'a Stock, letters: RangeInclusive<u8>) -> Result<Self, RecipeError> {
        let (shortest, longest) = (usize::from(*letters.start()), usize::from(*letters.end()));
        let headwords = (stock.pack.as_ref()).map(|pack| (pack.tree(List::Headwords), shortest));
        let others = (1..=shortest)
            .rev()
            .map(|shortest| (common(stock), shortest));
        (headwords.into_iter().chain(others))
            .map(|(tree, shortest)| Self::gather(stock, tree, shortest..=longest))
            .find(|words| !words.codes.is_empty())
            .ok_or(RecipeError::NoWords)
    }

    fn gather(stock: &'a Stock, tree: Tree, letters: RangeInclusive<usize>) -> Self {
        let (mut codes, mut bounds) = (Vec::new(), vec![0]);
        let (all, qu) = (stock.alphabet.all_codes(), stock.alphabet.qu_code());
        tree.each(all, *letters.end(), &mut |word, state| {
            let length = word.len() + word.iter().filter(|&&code| Some(code) == qu).count();
            if letters.contains(&length) && !state.is_never_shown() {
                codes.extend(word);
                bounds.push(codes.len());
            }
        });
        Self {
            stock,
            codes,
            bounds,
        }
    }

    /// One that is worth hiding, if there is any.
    pub fn pick(&self, rng: &mut Rng) -> &[u8] {
        let mut codes = &self.codes[..0];
        for _ in 0..MOST_DRAWS {
            let at = rng.index(self.bounds.len() - 1);
            codes = &self.codes[self.bounds[at]..self.bounds[at + 1]];
            let word = text(&self.stock.alphabet, codes);
            let is_dull =
                self.stock.pack.is_none() && DULL_ENDINGS.split(' ').any(|end| word.ends_with(end));
            // Many of the grim parts are Latin, and serve other languages too.
            if !is_dull && !GRIM_PARTS.split(' ').any(|part| word.contains(part)) {
                break;
            }
        }
        codes
    }
}
