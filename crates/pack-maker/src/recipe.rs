//! What is particular to a language: a file in `languages`.

use std::{collections::BTreeMap, fs, path::Path};

use adjoin_letters::{Alphabet, Language};
use anyhow::{Context, Result};
use fnv::FnvHashSet;
use serde::Deserialize;

use crate::affixes::Flag;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Recipe {
    /// In the language itself.
    pub name: String,
    /// Sources. A word of any of them counts.
    pub dictionaries: Vec<String>,
    /// One of wordfreq's lists.
    pub frequencies: String,
    /// One of naughty-words' lists.
    pub profanities: Option<String>,
    pub alphabet: Alphabet,
    /// From the frequency list's script to the dictionary's.
    #[serde(default)]
    pub transliteration: BTreeMap<String, String>,
    #[serde(default)]
    pub rules: Rules,
    #[serde(default)]
    pub labels: Labels,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub struct Rules {
    /// Consonants that can carry a syllable, as in Czech *vlk*.
    pub syllabic: String,
    /// A letter that most texts write without its mark, so that the dictionary has both spellings.
    pub often_unmarked: Option<char>,
    /// A longer form is kept only if it is a headword or in the frequency list.
    pub inflected_up_to: Option<usize>,
    /// Where the affixes allow more than the checker does.
    pub check_every_form: bool,
    pub skipped_affixes: Vec<String>,
    /// Flags of stems that are symbols or abbreviations.
    pub skipped_flags: Vec<String>,
    /// Tags of the same.
    pub skipped_tags: Vec<String>,
    /// The first and last flag of names that are in lower case only to make adjectives.
    pub name_flags: Option<[Flag; 2]>,
    /// Flags that the dictionary puts on obscenities.
    pub offensive_flags: Vec<String>,
    /// Where nouns have capitals: flags that a name doesn't have.
    pub noun_flags: Vec<String>,
    /// There too: dictionaries of other languages, in which a capital tells a name.
    pub names_from: Vec<String>,
}

/// Judgements of single words. A headword's label covers its forms.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub struct Labels {
    pub offensive: Patterns,
    /// Not offensive, though a list or a pattern has it.
    pub innocent: Patterns,
    /// Names, abbreviations and slips that the rules let through.
    pub not_words: Patterns,
    /// Words that the rules take for names or abbreviations.
    pub words: Patterns,
    /// Frequent words that the dictionary lacks, or that are doubted because a name is spelled the
    /// same. Each counts by its own frequency. This label doesn't cover forms.
    pub known: Patterns,
    /// Names that the checker takes for compounds.
    pub not_compounds: Patterns,
    /// Compounds that are often names: accepted, but never common.
    pub doubtful_compounds: Patterns,
    /// Words that are frequent only as something else. This label doesn't cover forms.
    pub uncommon: Patterns,
}

/// Words with spaces between them. A `*` at either end stands for any letters.
#[derive(Default, Deserialize)]
#[serde(from = "String")]
pub struct Patterns {
    whole: FnvHashSet<String>,
    starts: Vec<String>,
    ends: Vec<String>,
    parts: Vec<String>,
}

impl From<String> for Patterns {
    fn from(text: String) -> Self {
        let mut patterns = Self::default();
        for pattern in text.split_whitespace() {
            let letters = pattern.trim_matches('*').to_owned();
            match (pattern.starts_with('*'), pattern.ends_with('*')) {
                (false, false) => patterns.whole.extend([letters]),
                (false, true) => patterns.starts.push(letters),
                (true, false) => patterns.ends.push(letters),
                (true, true) => patterns.parts.push(letters),
            }
        }
        patterns
    }
}

impl Patterns {
    /// Those with no `*`.
    pub fn whole(&self) -> impl Iterator<Item = &String> {
        self.whole.iter()
    }

    pub fn has(&self, word: &str) -> bool {
        self.whole.contains(word)
            || self.starts.iter().any(|start| word.starts_with(start))
            || self.ends.iter().any(|end| word.ends_with(end))
            || self.parts.iter().any(|part| word.contains(part))
    }
}

impl Recipe {
    pub fn read(folder: &Path, language: Language) -> Result<Self> {
        let path = folder.join(format!("{language}.toml"));
        let text = fs::read_to_string(&path)
            .with_context(|| format!("no recipe for {language} at {}", path.display()))?;
        toml::from_str(&text).with_context(|| format!("in {}", path.display()))
    }

    /// The languages that have one, by code.
    pub fn languages(folder: &Path) -> Result<Vec<Language>> {
        let mut languages = Vec::new();
        for entry in fs::read_dir(folder)? {
            if let Some(code) = entry?.file_name().to_string_lossy().strip_suffix(".toml") {
                languages.push(code.parse()?);
            }
        }
        languages.sort_by_key(Language::to_string);
        Ok(languages)
    }

    pub fn capitalises_nouns(&self) -> bool {
        !self.rules.noun_flags.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sources::Sources;

    #[test]
    fn each_recipe_is_in_the_catalogue_with_its_pinned_sources() {
        let folder = crate::here("languages");
        let sources = Sources::read(&crate::here("sources.toml"), "unused".into()).unwrap();
        let listed = adjoin_letters::catalogue();
        let languages: Vec<_> = listed.iter().map(|listing| listing.id.language()).collect();
        assert_eq!(Recipe::languages(&folder).unwrap(), languages);
        for listing in listed {
            let recipe = Recipe::read(&folder, listing.id.language()).unwrap();
            assert_eq!(recipe.alphabet, listing.alphabet);
            for (name, credit) in recipe.dictionaries.iter().zip(&listing.about.sources) {
                assert_eq!(&sources.credit(name).unwrap(), credit);
            }
        }
    }

    #[test]
    fn a_star_stands_for_any_letters_at_its_end() {
        let patterns = Patterns::from("cat dog* *fish\n*owl*".to_owned());
        for word in ["cat", "dog", "dogs", "catfish", "howls"] {
            assert!(patterns.has(word), "{word}");
        }
        for word in ["cats", "hotdog", "fishes"] {
            assert!(!patterns.has(word), "{word}");
        }
    }
}
