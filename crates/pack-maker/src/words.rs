//! Chooses a language's words, and the tier of each.

use std::cmp::Reverse;

use adjoin_letters::{Entry, Tier, length};
use anyhow::{Context, Result};
use fnv::{FnvHashMap, FnvHashSet};

use crate::{
    affixes::is_lower_case,
    dictionary::{Dictionary, Family, Kind},
    frequencies::{Frequencies, Usage, Zipf, folded, spellings},
    recipe::Recipe,
};

/// A checker takes many a short name or slip for a compound.
pub const SHORTEST_COMPOUND: usize = 6;
const MOST_COMMON: usize = 45_000;
const EVERYDAY: usize = 1_000;
/// A word this frequent is known, even if a name is spelled like it.
const SURELY_KNOWN: Zipf = 510;
/// A doubtful word is taken to be at most this much more frequent than its family's next form.
const ABOVE_FAMILY: Zipf = 70;
/// A form this frequent outlives its headword. To save room, a dictionary files *de* under *d*.
const STANDS_ALONE: Zipf = 400;
/// What a word that only the checker knows loses, since some are names.
const UNLISTED: Zipf = 40;
/// Below this, too many of those are names and slips.
const RAREST_UNLISTED: Zipf = 150;
/// A marked spelling that is rarer than the plain one by more than this is another word: *нёбо*.
const MARKED_BEHIND: Zipf = 160;

/// The shorter a word, the more of its uses are slips, initials and other languages.
fn needed_to_be_common(letters: usize) -> Zipf {
    match letters {
        ..=2 => 450,
        3 => 350,
        4 => 300,
        5 => 275,
        _ => 260,
    }
}

pub struct Word {
    pub spelling: String,
    pub entry: Entry,
    /// 0 if the frequency list doesn't have it.
    pub zipf: Zipf,
}

/// A spelling that the frequency list has.
#[derive(Default)]
struct InUse {
    zipf: Zipf,
    /// As much of `zipf` as is surely this word's.
    familiarity: Zipf,
    is_headword: bool,
    /// The frequency of its most frequent headword, and whether that is offensive.
    headword: (Zipf, bool),
}

struct Chooser<'a> {
    recipe: &'a Recipe,
    frequencies: &'a Frequencies,
    profanities: &'a FnvHashSet<String>,
    /// Folded.
    names: FnvHashSet<String>,
    /// The folded words in use that a family has, whether it was taken or not.
    judged: FnvHashSet<String>,
    in_use: FnvHashMap<String, InUse>,
    unused: Vec<Word>,
}

/// Of spellings with the same tiles, the one to show comes first.
pub fn choose(
    recipe: &Recipe,
    dictionaries: &[Dictionary],
    frequencies: &Frequencies,
    profanities: &FnvHashSet<String>,
) -> Result<Vec<Word>> {
    let mut chooser = Chooser {
        recipe,
        frequencies,
        profanities,
        names: dictionaries
            .iter()
            .flat_map(|one| one.names(recipe))
            .collect(),
        judged: FnvHashSet::default(),
        in_use: FnvHashMap::default(),
        unused: Vec::new(),
    };
    for dictionary in dictionaries {
        dictionary.each_family(recipe, frequencies, |family| chooser.add_family(family))?;
    }
    // Voikko has had its say on every word in use.
    if !matches!(dictionaries, [Dictionary::Voikko(_)]) {
        chooser.add_unlisted(dictionaries);
    }
    for spelling in recipe.labels.known.whole() {
        let usage = frequencies.of(spelling);
        let zipf = usage
            .with_context(|| format!("{spelling} is not in use"))?
            .zipf;
        let word = chooser.in_use.entry(spelling.clone()).or_default();
        (word.zipf, word.familiarity) = (zipf, zipf);
    }
    Ok(chooser.finish())
}

fn is_roman_numeral(word: &str) -> bool {
    const UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
    !matches!(word, "i" | "vi") && UNITS.contains(&word.trim_start_matches('x'))
}

impl Chooser<'_> {
    /// Whether it is written like a word, and not like an abbreviation or a numeral.
    fn is_well_formed(&self, spelling: &str) -> bool {
        let Recipe {
            alphabet,
            rules,
            labels,
            ..
        } = self.recipe;
        let letters = length(spelling);
        // What is long and has no vowel is rare, and folding millions of forms is slow.
        if letters > 7 || labels.words.has(spelling) {
            return true;
        }
        let Some(tiles) = alphabet.fold(spelling) else {
            return false;
        };
        let mut inside = tiles.chars().take(letters.saturating_sub(1)).skip(1);
        let is_spoken = tiles.chars().any(|letter| alphabet.is_vowel(letter))
            || inside.any(|letter| rules.syllabic.contains(letter));
        let is_one_letter = letters > 2 && tiles.chars().all(|letter| tiles.starts_with(letter));
        is_spoken && !is_one_letter && !is_roman_numeral(spelling)
    }

    fn is_labelled_offensive(&self, spelling: &str) -> bool {
        let word = if is_lower_case(spelling) {
            spelling
        } else {
            &spelling.to_lowercase()
        };
        self.profanities.contains(word) || self.recipe.labels.offensive.has(word)
    }

    fn is_offensive(&self, spelling: &str, by_family: bool) -> bool {
        (by_family || self.is_labelled_offensive(spelling))
            && !self.recipe.labels.innocent.has(&spelling.to_lowercase())
    }

    /// Whether something else that is spelled the same may account for its frequency.
    fn is_doubtful(&self, spelling: &str, usage: Usage) -> bool {
        usage.is_english
            || (usage.zipf < SURELY_KNOWN && self.names.contains(&*folded(spelling)))
            || (usage.zipf < 420 && length(spelling) <= 3)
    }

    fn add_family(
        &mut self,
        Family {
            headword,
            forms,
            kind,
        }: Family,
    ) {
        let labels = &self.recipe.labels;
        let usages: Vec<_> = forms.iter().map(|form| self.frequencies.of(form)).collect();
        let used =
            || (forms.iter().zip(&usages)).filter_map(|(form, usage)| Some((form, (*usage)?)));
        self.judged
            .extend(used().map(|(form, _)| folded(form).into_owned()));
        if kind == Kind::NotAWord {
            return;
        }
        // A verb's stem may have no vowel, but then it is not one of the forms.
        let is_abbreviation = !self.is_well_formed(&headword)
            && forms.contains(&headword)
            && self.recipe.alphabet.fold(&headword).is_some();
        let is_refused = is_abbreviation || labels.not_words.has(&headword);
        let sure = used().filter(|&(form, usage)| !self.is_doubtful(form, usage));
        let support = sure
            .map(|(_, usage)| usage.zipf + ABOVE_FAMILY)
            .max()
            .unwrap_or(0);
        let offensive = self.is_offensive(&headword, kind == Kind::Offensive);
        let is_innocent = labels.innocent.has(&headword.to_lowercase());
        let headword_zipf = self.frequencies.of(&headword).map_or(0, |usage| usage.zipf);
        for (spelling, usage) in forms.into_iter().zip(usages) {
            let stands_alone = usage.is_some_and(|usage| usage.zipf >= STANDS_ALONE);
            if (is_refused && !stands_alone)
                || !self.is_well_formed(&spelling)
                || labels.not_words.has(&spelling)
            {
                continue;
            }
            let is_headword = spelling == headword;
            let Some(usage) = usage else {
                let offensive = !is_innocent && self.is_offensive(&spelling, offensive);
                let entry = Entry {
                    tier: Tier::Full,
                    offensive,
                    headword: is_headword,
                };
                self.unused.push(Word {
                    spelling,
                    entry,
                    zipf: 0,
                });
                continue;
            };
            let is_doubtful = self.is_doubtful(&spelling, usage);
            let familiarity = if is_doubtful {
                usage.zipf.min(support)
            } else {
                usage.zipf
            };
            let word = self.in_use.entry(spelling).or_default();
            word.zipf = usage.zipf;
            word.familiarity = word.familiarity.max(familiarity);
            word.is_headword |= is_headword;
            word.headword = word.headword.max((headword_zipf, offensive));
        }
    }

    /// Words in use that no family has and the checker accepts: compounds, mostly.
    fn add_unlisted(&mut self, dictionaries: &[Dictionary]) {
        let Recipe {
            alphabet, labels, ..
        } = self.recipe;
        for (word, usage) in &self.frequencies.ranked {
            let is_unfit = usage.zipf < RAREST_UNLISTED
                || length(word) < SHORTEST_COMPOUND
                || usage.is_english
                || self.judged.contains(word)
                || self.names.contains(word)
                || labels.not_compounds.has(word)
                || alphabet.fold(word).is_none();
            if is_unfit && (!labels.words.has(word) || self.in_use.contains_key(word)) {
                continue;
            }
            let accepted = spellings(word, self.recipe.capitalises_nouns())
                .into_iter()
                .find(|spelling| dictionaries.iter().any(|one| one.accepts(spelling)))
                .filter(|spelling| {
                    self.is_well_formed(spelling) && !labels.not_words.has(spelling)
                });
            if let Some(spelling) = accepted {
                let zipf = usage.zipf;
                let is_doubtful = labels.doubtful_compounds.has(word);
                let familiarity = if is_doubtful { 0 } else { zipf - UNLISTED };
                self.in_use.insert(
                    spelling,
                    InUse {
                        zipf,
                        familiarity,
                        ..InUse::default()
                    },
                );
            }
        }
    }

    fn finish(mut self) -> Vec<Word> {
        let Recipe {
            alphabet, labels, ..
        } = self.recipe;
        let marked = self.marked_spellings();
        let mut in_use: Vec<_> = std::mem::take(&mut self.in_use).into_iter().collect();
        // Haus and haus (of hausen) share a frequency, as do Tage and tage, and Essen and essen.
        in_use.sort_by_cached_key(|(spelling, word)| {
            let rank = (
                word.familiarity,
                word.zipf,
                word.is_headword,
                word.headword.0,
            );
            (Reverse(rank), !is_lower_case(spelling), spelling.clone())
        });
        // The tiles of the words so far.
        let mut shown = FnvHashSet::default();
        let (mut words, mut common) = (Vec::new(), 0);
        for (spelling, word) in in_use {
            let Some(tiles) = alphabet.fold(&spelling) else {
                continue;
            };
            let has_lone_q = alphabet.has_qu() && tiles.replace("qu", "").contains('q');
            if length(&spelling) < 2 || has_lone_q || shown.contains(&tiles) {
                continue;
            }
            let offensive = self.is_offensive(&spelling, word.headword.1);
            let is_common = word.familiarity >= needed_to_be_common(length(&tiles))
                && !offensive
                && !labels.uncommon.has(&spelling);
            common += usize::from(is_common);
            let tier = match common {
                ..=EVERYDAY if is_common => Tier::Everyday,
                ..=MOST_COMMON if is_common => Tier::Common,
                _ => Tier::Full,
            };
            shown.insert(tiles);
            let entry = Entry {
                tier,
                offensive,
                headword: word.is_headword,
            };
            words.push(Word {
                spelling,
                entry,
                zipf: word.zipf,
            });
        }
        // A rare obscenity doesn't hide a word in use that has the same tiles.
        self.unused.retain(|word| {
            let is_shown = |tiles| shown.contains(&tiles);
            !(word.entry.offensive && alphabet.fold(&word.spelling).is_some_and(is_shown))
        });
        self.unused.sort_by_key(|word| !word.entry.headword);
        words.append(&mut self.unused);
        for word in &mut words {
            if let Some((zipf, spelling)) = marked.get(&word.spelling)
                && word.zipf <= zipf + MARKED_BEHIND
            {
                word.spelling.clone_from(spelling);
            }
        }
        words
    }

    /// The most used spelling with the letter that is often unmarked, by its tiles.
    fn marked_spellings(&self) -> FnvHashMap<String, (Zipf, String)> {
        let Some(letter) = self.recipe.rules.often_unmarked else {
            return FnvHashMap::default();
        };
        let unused = self.unused.iter().map(|word| (0, &word.spelling));
        let in_use = (self.in_use.iter()).map(|(spelling, word)| (word.zipf, spelling));
        let mut marked = Vec::from_iter(unused.chain(in_use).filter(|one| one.1.contains(letter)));
        marked.sort_unstable();
        let by_tiles = |(zipf, spelling): (Zipf, &String)| {
            Some((
                self.recipe.alphabet.fold(spelling)?,
                (zipf, spelling.clone()),
            ))
        };
        marked.into_iter().filter_map(by_tiles).collect()
    }
}

#[cfg(test)]
mod tests;
