//! How often words are used, from wordfreq.

use std::{borrow::Cow, collections::BTreeMap, fs::File};

use anyhow::{Context, Result};
use flate2::read::GzDecoder;
use fnv::FnvHashMap;
use serde::{Deserialize, de::IgnoredAny};

use crate::{recipe::Recipe, sources::Sources};

/// In hundredths: 300 is once in a million words, and each 100 more is ten times as often.
pub type Zipf = i16;

#[derive(Clone, Copy)]
pub struct Usage {
    pub zipf: Zipf,
    /// Whether English quoted in the language's texts would explain much of it.
    pub is_english: bool,
}

pub struct Frequencies {
    /// In wordfreq's folded form, the most frequent first.
    pub ranked: Vec<(String, Usage)>,
    usage: FnvHashMap<String, Usage>,
}

/// wordfreq's file is a header, and then the words of each frequency from the top down.
#[derive(Deserialize)]
#[serde(untagged)]
enum Row {
    Words(Vec<String>),
    Header(IgnoredAny),
}

fn read_list(sources: &Sources, list: &str) -> Result<Vec<(String, Zipf)>> {
    let path = (sources.folder("wordfreq")?).join(format!("wordfreq/data/{list}.msgpack.gz"));
    let file = File::open(path).with_context(|| format!("wordfreq has no list {list}"))?;
    let mut bytes = Vec::new();
    std::io::copy(&mut GzDecoder::new(file), &mut bytes)?;
    let rows: Vec<Row> = rmp_serde::from_slice(&bytes)?;
    let mut words = Vec::new();
    for (row, zipf) in rows.into_iter().skip(1).zip((0..=900).rev()) {
        if let Row::Words(row) = row {
            words.extend(row.into_iter().map(|word| (word, zipf)));
        }
    }
    Ok(words)
}

/// As wordfreq has it, which is in Unicode's folded case.
pub fn folded(spelling: &str) -> Cow<'_, str> {
    if !spelling.contains(|c: char| c.is_uppercase() || matches!(c, 'ß' | 'ς' | 'ΐ' | 'ΰ')) {
        return spelling.into();
    }
    let mut folded = String::new();
    for letter in spelling.chars().flat_map(char::to_lowercase) {
        match letter {
            'ß' => folded += "ss",
            'ς' => folded += "σ",
            'ΐ' => folded += "ι\u{308}\u{301}",
            'ΰ' => folded += "υ\u{308}\u{301}",
            _ => folded.push(letter),
        }
    }
    folded.into()
}

/// The spellings that a folded word may stand for, the likeliest first.
pub fn spellings(word: &str, with_capital: bool) -> Vec<String> {
    let word = (word.replace("ι\u{308}\u{301}", "ΐ")).replace("υ\u{308}\u{301}", "ΰ");
    let word = (word.strip_suffix('σ')).map_or(word.clone(), |start| format!("{start}ς"));
    let mut all = vec![word.clone()];
    if with_capital {
        let sharp = |(at, _)| [&word[..at], "ß", &word[at + 2..]].concat();
        all.extend(word.match_indices("ss").map(sharp));
        let capitalised = |word: &String| {
            let mut letters = word.chars();
            let first = letters.next().into_iter().flat_map(char::to_uppercase);
            first.chain(letters).collect()
        };
        all.extend(all.iter().map(capitalised).collect::<Vec<String>>());
    }
    all
}

fn transliterate(mut word: String, table: &BTreeMap<String, String>) -> String {
    for pairs in [true, false] {
        for (from, to) in table {
            if (from.chars().count() > 1) == pairs && word.contains(from) {
                word = word.replace(from, to);
            }
        }
    }
    word
}

impl Frequencies {
    pub fn read(sources: &Sources, recipe: &Recipe) -> Result<Self> {
        let own = read_list(sources, &recipe.frequencies)?;
        let english = read_list(sources, "small_en")?;
        Ok(Self::new(own, english, &recipe.transliteration))
    }

    pub fn new(
        own: Vec<(String, Zipf)>,
        english: Vec<(String, Zipf)>,
        transliteration: &BTreeMap<String, String>,
    ) -> Self {
        let english: FnvHashMap<_, _> = english.into_iter().collect();
        let gap = |(word, zipf): &(String, Zipf)| Some(english.get(word)? - zipf);
        // How much rarer an English word is here than in English, going by one that is nothing else.
        let quoted = own.iter().find(|(word, _)| word == "with").and_then(gap);
        let ranked: Vec<_> = (own.into_iter())
            .map(|entry| {
                let is_english = gap(&entry).zip(quoted).is_some_and(|(gap, q)| gap > q - 90);
                let (word, zipf) = entry;
                (
                    transliterate(word, transliteration),
                    Usage { zipf, is_english },
                )
            })
            .collect();
        let usage = ranked.iter().rev().cloned().collect();
        Self { ranked, usage }
    }

    pub fn of(&self, spelling: &str) -> Option<Usage> {
        self.usage.get(&*folded(spelling)).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_true_spelling_is_among_those_of_its_folded_form() {
        for (spelling, with_capital) in [("Straße", true), ("λόγος", false), ("πρωτεΐνης", false)]
        {
            let folded = folded(spelling);
            assert_ne!(folded, spelling);
            assert!(spellings(&folded, with_capital).contains(&spelling.into()));
        }
    }

    #[test]
    fn pairs_of_letters_are_transliterated_first() {
        let table = [("d", "д"), ("dž", "џ"), ("e", "е"), ("p", "п"), ("ž", "ж")];
        let table = table.map(|(from, to)| (from.into(), to.into())).into();
        assert_eq!(transliterate("džep".into(), &table), "џеп");
    }
}
