//! A language's spelling dictionaries, as families of words and as a checker.

use adjoin_letters::length;
use anyhow::{Context, Result, anyhow, ensure};
use fnv::{FnvBuildHasher, FnvHashSet};

use crate::{
    affixes::{Affixes, Stem, is_lower_case},
    frequencies::{Frequencies, folded},
    recipe::Recipe,
    sources::Sources,
    voikko::Voikko,
};

/// A pack takes no longer word.
const LONGEST: usize = 25;
/// The checker sees every form up to this length, which is most of what a board holds.
const CHECKED_LENGTH: usize = 7;
/// It also sees every form in use, and one in this many of the rest.
const CHECKED_SAMPLE: usize = 50;

/// A headword and its forms.
pub struct Family {
    pub headword: String,
    pub forms: Vec<String>,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Word,
    /// The dictionary marks it so.
    Offensive,
    /// A name, a symbol or an abbreviation.
    NotAWord,
}

pub enum Dictionary {
    Hunspell(Box<Hunspell>),
    Voikko(Voikko),
}

pub struct Hunspell {
    affixes: Affixes,
    dic: String,
    /// With a fixed hasher, since the order of homonyms can sway it.
    checker: spellbook::Dictionary<FnvBuildHasher>,
    /// Folded, and only those that other languages' dictionaries tell.
    foreign_names: FnvHashSet<String>,
}

impl Dictionary {
    pub fn read_all(
        sources: &Sources,
        recipe: &Recipe,
        frequencies: &Frequencies,
    ) -> Result<Vec<Self>> {
        let read = |name: &String| {
            Ok(match sources.hunspell(name)? {
                Some([aff, dic]) => {
                    let names = foreign_names(sources, &recipe.rules.names_from)?;
                    Self::Hunspell(Hunspell::new(&aff, dic, recipe, names)?.into())
                }
                None => Self::Voikko(Voikko::analyse(&sources.folder(name)?, frequencies)?),
            })
        };
        recipe.dictionaries.iter().map(read).collect()
    }

    pub fn accepts(&self, spelling: &str) -> bool {
        match self {
            Self::Hunspell(hunspell) => hunspell.checker.check(spelling),
            Self::Voikko(voikko) => voikko.accepts(spelling),
        }
    }

    /// Its names and capitalised abbreviations, folded.
    pub fn names(&self, recipe: &Recipe) -> Vec<String> {
        match self {
            Self::Hunspell(hunspell) => (hunspell.affixes.stems(&hunspell.dic))
                .filter(|stem| hunspell.is_name(stem, recipe))
                .map(|stem| folded(&hunspell.affixes.printed(stem.text)).into())
                .collect(),
            Self::Voikko(voikko) => voikko.names(),
        }
    }

    pub fn each_family(
        &self,
        recipe: &Recipe,
        frequencies: &Frequencies,
        visit: impl FnMut(Family),
    ) -> Result<()> {
        match self {
            Self::Hunspell(hunspell) => hunspell.each_family(recipe, frequencies, visit),
            Self::Voikko(voikko) => {
                voikko.families().for_each(visit);
                Ok(())
            }
        }
    }
}

/// Stems that have a capital in one of these dictionaries, and lack it in none.
fn foreign_names(sources: &Sources, dictionaries: &[String]) -> Result<FnvHashSet<String>> {
    let (mut names, mut words) = (FnvHashSet::default(), FnvHashSet::default());
    for name in dictionaries {
        let [aff, dic] = sources.hunspell(name)?.context("it must be Hunspell's")?;
        let affixes = Affixes::parse(&aff, &[])?;
        for stem in affixes.stems(&dic) {
            let text = affixes.printed(stem.text);
            if is_lower_case(&text) {
                words.insert(text);
            } else {
                names.insert(folded(&text).into_owned());
            }
        }
    }
    names.retain(|name| !words.contains(name));
    Ok(names)
}

fn is_capitalised(text: &str) -> bool {
    text.strip_prefix(char::is_uppercase)
        .is_some_and(is_lower_case)
}

/// Puts right what Hunspell lets pass and spellbook doesn't.
fn mend(aff: &str, dic: String) -> [String; 2] {
    const FOR_ZERO: &str = "65000";
    match aff.lines().find(|line| line.starts_with("FLAG")) {
        // Files converted from an 8-bit encoding don't say that their flags are no longer bytes.
        None => [format!("FLAG UTF-8\n{aff}"), dic],
        // Turkish has a flag 0, and Danish has slashes in a few words.
        Some(line) if line.contains("num") => {
            let mut mended = String::new();
            for line in dic.lines() {
                let (word, rest) = line.split_once('/').unwrap_or((line, ""));
                let flags = rest.split([' ', '\t']).next().unwrap_or_default();
                if flags.split(',').any(|flag| flag == "0") {
                    let flags = flags
                        .split(',')
                        .map(|flag| if flag == "0" { FOR_ZERO } else { flag });
                    mended.extend([word, "/", &flags.collect::<Vec<_>>().join(","), "\n"]);
                } else if flags
                    .bytes()
                    .all(|byte| byte.is_ascii_digit() || byte == b',')
                {
                    mended.extend([line, "\n"]);
                }
            }
            [
                aff.replace("\nSFX 0 ", &format!("\nSFX {FOR_ZERO} ")),
                mended,
            ]
        }
        Some(_) => [aff.into(), dic],
    }
}

impl Hunspell {
    pub fn new(
        aff: &str,
        dic: String,
        recipe: &Recipe,
        foreign_names: FnvHashSet<String>,
    ) -> Result<Self> {
        let [aff, dic] = mend(aff, dic);
        let checker = spellbook::Dictionary::new_with_hasher(&aff, &dic, FnvBuildHasher::default());
        Ok(Self {
            checker: checker.map_err(|error| anyhow!("{error}"))?,
            affixes: Affixes::parse(&aff, &recipe.rules.skipped_affixes)?,
            dic,
            foreign_names,
        })
    }

    fn is_name(&self, stem: &Stem, recipe: &Recipe) -> bool {
        let (text, labels) = (&stem.text, &recipe.labels);
        if labels.words.has(text) {
            false
        } else if recipe.capitalises_nouns() && is_capitalised(text) {
            let is_noun = self.affixes.has_any(stem, &recipe.rules.noun_flags);
            labels.not_words.has(text) || (!is_noun && self.foreign_names.contains(&*folded(text)))
        } else {
            text.contains(char::is_uppercase)
        }
    }

    fn kind(&self, stem: &Stem, recipe: &Recipe) -> Kind {
        let rules = &recipe.rules;
        let is_symbol = self.affixes.has_any(stem, &rules.skipped_flags)
            || rules.skipped_tags.iter().any(|tag| stem.tags.contains(tag));
        if self.is_name(stem, recipe) || (is_symbol && !recipe.labels.words.has(&stem.text)) {
            Kind::NotAWord
        } else if self.affixes.has_any(stem, &rules.offensive_flags) {
            Kind::Offensive
        } else {
            Kind::Word
        }
    }

    fn each_family(
        &self,
        recipe: &Recipe,
        frequencies: &Frequencies,
        mut visit: impl FnMut(Family),
    ) -> Result<()> {
        let longest = recipe.rules.inflected_up_to.unwrap_or(LONGEST);
        let stems = || self.affixes.stems(&self.dic);
        let forbidden: FnvHashSet<_> = stems()
            .filter(|stem| self.affixes.is_forbidden(stem))
            .flat_map(|stem| self.affixes.forms(&stem, longest))
            .collect();
        let (mut others, mut refused) = (0, Vec::new());
        for stem in stems().filter(|stem| !self.affixes.is_forbidden(stem)) {
            let kind = self.kind(&stem, recipe);
            let mut forms = self.affixes.forms(&stem, longest);
            if let Some([first, last]) = recipe.rules.name_flags
                && stem.flags.iter().any(|flag| (first..=last).contains(flag))
            {
                forms.retain(|form| *form != stem.text);
            }
            if kind != Kind::NotAWord {
                forms.retain(|form| {
                    if recipe.rules.check_every_form
                        || length(form) <= CHECKED_LENGTH
                        || frequencies.of(form).is_some()
                        || forbidden.contains(form)
                    {
                        return self.checker.check(form);
                    }
                    others += 1;
                    let passes = others % CHECKED_SAMPLE != 0 || self.checker.check(form);
                    refused.extend((!passes).then(|| form.clone()));
                    passes
                });
            }
            let headword = self.affixes.printed(stem.text);
            if kind == Kind::NotAWord && is_capitalised(&headword) {
                // An affix can make a word of a name: Hungarian's Pécs gives pécsi.
                let is_word = |form: &&String| is_lower_case(form) && self.checker.check(form);
                visit(Family {
                    headword: String::new(),
                    forms: forms.iter().filter(is_word).cloned().collect(),
                    kind: Kind::Word,
                });
            }
            visit(Family {
                headword,
                forms,
                kind,
            });
        }
        let sampled = others / CHECKED_SAMPLE;
        ensure!(
            refused.len() * 1000 <= sampled,
            "the checker refuses {} of {sampled} sampled forms, such as {:?}",
            refused.len(),
            refused
                .iter()
                .step_by(refused.len() / 10 + 1)
                .collect::<Vec<_>>(),
        );
        Ok(())
    }
}
