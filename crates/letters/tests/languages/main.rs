//! Packs and alphabets, on lists made here. English's words, respelled, stand in for a language.

mod alphabets;
mod boards;
mod packs;

use std::{collections::BTreeSet, sync::LazyLock};

use adjoin_game::{Rng, Seed};
use adjoin_letters::{
    About, Alphabet, BadPack, Board, BoardError, Entry, HuntSize, Language, LanguagePack, LeftOut,
    Lexicon, PackBuilder, PackId, Recipe, RecipeError, Scorer, Source, Tier, Weights, catalogue,
    deal_around, deal_rich, length, long_word, points_by_length, solve,
};
use serde_json::json;
use sha2::{Digest, Sha256};

const COMMON: Entry = Entry {
    tier: Tier::Common,
    offensive: false,
    headword: false,
};
/// 44 letters, which is more than the kernels know.
const WIDE: &str = "abcdefghijklmnopqrstuvwxyzабвгдежзиклмнопрст";

fn alphabet(written: serde_json::Value) -> Alphabet {
    serde_json::from_value(written).expect("an alphabet")
}

fn german() -> Alphabet {
    alphabet(json!({
        "letters": "aäbcdefghijklmnoöpqrstuüvwxyz", "vowels": "aäeioöuü",
        "folds": { "ß": "ss", "é": "e", "·": "" }, "qu": true,
    }))
}

fn builder(language: &str, alphabet: Alphabet) -> PackBuilder {
    let about = About {
        own: false,
        ..About::own(language.parse().expect("a language"), "Test")
    };
    PackBuilder::new(about, alphabet)
}

fn pack_of(alphabet: Alphabet, words: &str) -> Result<LanguagePack, BadPack> {
    let mut builder = builder("de", alphabet);
    for word in words.split(' ') {
        builder.add(word, COMMON).expect("a word");
    }
    builder.finish()
}

fn open(alphabet: Alphabet, words: &str) -> Lexicon {
    Lexicon::Pack(pack_of(alphabet, words).expect("a pack").open().id())
}

/// English's common words, with each letter that follows an a or an r in Cyrillic if it can be.
static RESPELLED: LazyLock<Lexicon> = LazyLock::new(|| {
    let vowels = "aeiouади";
    let mut builder = builder("xx", alphabet(json!({ "letters": WIDE, "vowels": vowels })));
    for word in Lexicon::LATEST.list(Tier::Common).words() {
        let entry = Entry {
            offensive: Lexicon::LATEST.is_never_shown(&word),
            ..COMMON
        };
        let pairs = word.chars().zip(" ".chars().chain(word.chars()));
        let respelled = pairs.map(|(letter, before)| {
            let other = WIDE.chars().nth(26 + (letter as usize - 'a' as usize));
            other.filter(|_| "ar".contains(before)).unwrap_or(letter)
        });
        _ = builder.add(&String::from_iter(respelled), entry);
    }
    Lexicon::Pack(builder.finish().expect("a pack").open().id())
});

fn words_on(board: &Board, lexicon: Lexicon, shortest: u8) -> Vec<String> {
    let found = solve(board, lexicon, Tier::Common, shortest);
    found.into_iter().map(|found| found.word).collect()
}
