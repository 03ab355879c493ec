//! Definitions, which stay compressed until one is asked for.
//!
//! `definitions.bin` is a run of blocks in alphabetical order. A block is two fields, each after
//! its length in two bytes, low one first: the block's first word, and its lines under zlib.
//! A line is one of these, where a letter stands for each part of speech:
//!
//! ```text
//! stones=stone nv                  a form of "stone", as a noun or a verb
//! saw⇥Va form of “see”: …⇥n…       senses, best first; a capital marks another headword's
//! ```

use miniz_oxide::inflate::decompress_to_vec_zlib;
use serde::Serialize;
use ts_rs::TS;

use crate::Pack;

const MOST_SENSES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Definition {
    /// The word that the senses belong to: "stone" for "stones", and also for "stone".
    pub headword: String,
    /// One to three, the most used first.
    pub senses: Vec<Sense>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Sense {
    pub part_of_speech: PartOfSpeech,
    pub gloss: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum PartOfSpeech {
    Noun,
    Verb,
    Adjective,
    Adverb,
    Pronoun,
    Determiner,
    Preposition,
    Conjunction,
    Interjection,
}

/// What `word` means. Many rare words have no definition, and no never-shown word has one.
///
/// # Panics
///
/// Unless [`Pack::Definitions`] is loaded.
///
/// ```
/// let mice = adjoin_letters::define("mice").unwrap();
/// assert_eq!(mice.headword, "mouse");
/// assert!(mice.senses[0].gloss.contains("rodent"));
/// ```
pub fn define(word: &str) -> Option<Definition> {
    read(&word.to_ascii_lowercase(), look_up)
}

/// `look_up` gives the rest of a word's line.
fn read(word: &str, look_up: impl Fn(&str) -> Option<String>) -> Option<Definition> {
    let entry = look_up(word)?;
    let (headword, senses) = match entry.strip_prefix('=') {
        Some(form) => {
            let (headword, parts) = form.split_once(' ')?;
            (
                headword,
                senses(&look_up(headword)?, |part| parts.contains(part)),
            )
        }
        None => (word, senses(&entry, |_| true)),
    };
    Some(Definition {
        headword: headword.to_owned(),
        senses,
    })
}

fn senses(entry: &str, wanted: impl Fn(char) -> bool) -> Vec<Sense> {
    let sense = |field: &str| {
        let mut characters = field.chars();
        let part = characters.next().filter(|&part| wanted(part))?;
        Some(Sense {
            part_of_speech: part_of_speech(part)?,
            gloss: characters.as_str().to_owned(),
        })
    };
    entry
        .split('\t')
        .filter_map(sense)
        .take(MOST_SENSES)
        .collect()
}

fn part_of_speech(letter: char) -> Option<PartOfSpeech> {
    Some(match letter.to_ascii_lowercase() {
        'n' => PartOfSpeech::Noun,
        // A modal is kept apart so that "canned" doesn't get the senses of "I can".
        'v' | 'm' => PartOfSpeech::Verb,
        'a' => PartOfSpeech::Adjective,
        'r' => PartOfSpeech::Adverb,
        'p' => PartOfSpeech::Pronoun,
        'd' => PartOfSpeech::Determiner,
        's' => PartOfSpeech::Preposition,
        'c' => PartOfSpeech::Conjunction,
        'i' => PartOfSpeech::Interjection,
        _ => return None,
    })
}

fn look_up(word: &str) -> Option<String> {
    let (_, block) = blocks()
        .take_while(|(first, _)| *first <= word.as_bytes())
        .last()?;
    let text = inflate(block)?;
    let (_, entry) = entries(&text).find(|(listed, _)| *listed == word)?;
    Some(entry.to_owned())
}

/// Each block's first word, and its compressed lines.
fn blocks() -> impl Iterator<Item = (&'static [u8], &'static [u8])> {
    let mut rest = Pack::Definitions.bytes();
    std::iter::from_fn(move || Some((field(&mut rest)?, field(&mut rest)?)))
}

/// Inlined into an unrolled loop, its bounds checks take LLVM exponential time.
#[inline(never)]
fn field(rest: &mut &'static [u8]) -> Option<&'static [u8]> {
    let (length, after) = rest.split_first_chunk()?;
    *rest = after;
    rest.split_off(..usize::from(u16::from_le_bytes(*length)))
}

fn inflate(block: &[u8]) -> Option<String> {
    String::from_utf8(decompress_to_vec_zlib(block).ok()?).ok()
}

fn entries(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.lines()
        .filter_map(|line| Some(line.split_at(line.find(['\t', '='])?)))
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::{Lexicon, Tier};

    fn glosses(word: &str) -> String {
        define(word)
            .unwrap()
            .senses
            .into_iter()
            .map(|sense| sense.gloss + "\n")
            .collect()
    }

    #[test]
    fn three_megabytes_define_every_common_word_and_no_never_shown_one() {
        assert!(Pack::Definitions.bytes().len() <= 3_000_000);
        let text: String = blocks().map(|(_, block)| inflate(block).unwrap()).collect();
        let all: HashMap<_, _> = entries(&text).collect();
        for word in all.keys() {
            assert!(
                Lexicon::LATEST.contains(Tier::Full, word) && !Lexicon::LATEST.is_never_shown(word),
                "{word}"
            );
            let senses = read(word, |word| all.get(word).map(|entry| entry.to_string()))
                .unwrap()
                .senses;
            assert!(
                !senses.is_empty() && senses.iter().all(|sense| !sense.gloss.is_empty()),
                "{word}"
            );
        }

        let is_shown_pair =
            |word: &String| word.len() == 2 && !Lexicon::LATEST.is_never_shown(word);
        let pairs = Lexicon::LATEST
            .list(Tier::Full)
            .words()
            .into_iter()
            .filter(is_shown_pair);
        for word in pairs.chain(Lexicon::LATEST.list(Tier::Common).words()) {
            assert!(all.contains_key(word.as_str()), "{word}");
        }
    }

    #[test]
    fn the_words_at_either_end_of_a_block_are_found() {
        for (_, block) in blocks().step_by(20).chain(blocks().last()) {
            let text = inflate(block).unwrap();
            for (word, entry) in entries(&text).take(1).chain(entries(&text).last()) {
                assert_eq!(look_up(word).as_deref(), Some(entry));
            }
        }
        for word in ["", "a", "ston", "stone\t", "zzzzzz", "é"] {
            assert_eq!(define(word), None);
        }
    }

    #[test]
    fn an_inflection_has_its_headwords_senses_in_its_own_part_of_speech() {
        for (word, headword) in [
            ("Was", "be"),
            ("hoped", "hope"),
            ("hopped", "hop"),
            ("stoning", "stone"),
        ] {
            let definition = define(word).unwrap();
            assert!(
                definition.headword == headword
                    || definition
                        .senses
                        .iter()
                        .any(|sense| sense.gloss.contains(&format!("“{headword}”"))),
                "{word}"
            );
        }
        assert!(
            define("dogged")
                .unwrap()
                .senses
                .iter()
                .all(|sense| sense.part_of_speech != PartOfSpeech::Noun)
        );
        assert!(!glosses("cans").contains("be able"));
    }

    #[test]
    fn a_word_with_several_headwords_names_each() {
        assert!(glosses("leaves").contains("“leaf”") && glosses("leaves").contains("“leave”"));
        assert!(glosses("saw").contains("“see”") && glosses("saw").contains("cut"));
    }

    #[test]
    fn a_function_word_is_not_taken_for_an_abbreviation() {
        for (word, part) in [
            ("was", PartOfSpeech::Verb),
            ("or", PartOfSpeech::Conjunction),
            ("he", PartOfSpeech::Pronoun),
            ("at", PartOfSpeech::Preposition),
            ("the", PartOfSpeech::Determiner),
        ] {
            assert_eq!(
                define(word).unwrap().senses[0].part_of_speech,
                part,
                "{word}"
            );
        }
    }

    #[test]
    fn an_innocent_word_shows_no_slur_or_lewd_sense() {
        for word in "taco spade dog frog pansy fairy screw guinea paddy cracker tart".split(' ') {
            let glosses = glosses(word).to_lowercase();
            for sign in [
                "offensive",
                "slur",
                "descent",
                "woman",
                "sexual",
                "timid",
                "black person",
            ] {
                assert!(!glosses.contains(sign), "{word}: {glosses}");
            }
        }
    }
}
