//! From entries to a pack, with an account of those that can't be played. The page has already
//! picked the entries out of whatever file or text they came in.

use std::sync::Arc;

use adjoin_letters::{
    About, Alphabet, BadPack, Entry, Language, LanguagePack, LeftOut, Lexicon, PackBuilder, PackId,
    Tier,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{ListError, Lists, OwnList, Reply};

const MOST_ENTRIES: u32 = 500_000;
/// With this many of the language's common words, a list is a dictionary, and they are its own.
const ENOUGH_COMMON: usize = 6000;
const ENTRIES_A_STEP: usize = 5000;
const EXAMPLES: usize = 8;
const LONGEST_EXAMPLE: usize = 40;

/// Each word of a short list is there to be found.
const WANTED: Entry = Entry {
    tier: Tier::Everyday,
    offensive: false,
    headword: false,
};

#[derive(Debug, Deserialize, TS)]
pub struct NewList {
    pub name: String,
    pub language: Language,
    /// One a line.
    pub entries: String,
    /// Whether they are a spelling checker's, in which capitals mark names and abbreviations.
    pub cased: bool,
    /// Whether a long list does without its language's pack, which would grade its words.
    #[serde(default)]
    pub ungraded: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct ListReport {
    pub id: PackId,
    pub omissions: Vec<Omission>,
    /// The entries whose tiles an earlier one has.
    pub repeats: u32,
}

/// The entries that were left out for one reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Omission {
    pub flaw: Flaw,
    pub count: u32,
    /// The first few.
    pub examples: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ListFlaw")]
pub enum Flaw {
    Phrase,
    /// A hyphen, an apostrophe, a digit or the like.
    Sign,
    ForeignLetter,
    /// Its file is not in the encoding that it was read in.
    Undecoded,
    Short,
    Long,
    LoneQ,
    Name,
}

impl Lists<'_> {
    pub async fn add(self, list: NewList) -> Reply<ListReport> {
        let alphabet = list.language.alphabet().ok_or(ListError::NoAlphabet)?;
        let entries = || {
            list.entries
                .lines()
                .map(str::trim)
                .filter(|entry| !entry.is_empty())
        };
        if entries().nth(MOST_ENTRIES as usize).is_some() {
            return Err(ListError::TooMany { most: MOST_ENTRIES }.into());
        }
        let grader = self.grader(&list, alphabet).await?;

        let about = About::own(list.language, list.name.trim());
        let mut builder = PackBuilder::new(about, alphabet.clone());
        let (mut omissions, mut taken) = (Vec::new(), 0);
        for (place, entry) in entries().enumerate() {
            match take(&mut builder, &list, alphabet, grader, entry) {
                Ok(()) => taken += 1,
                Err(flaw) => omit(&mut omissions, flaw, entry),
            }
            if place % ENTRIES_A_STEP == ENTRIES_A_STEP - 1 {
                self.app.breathe().await;
            }
        }
        if taken == 0 {
            return Err(ListError::NoWords { omissions }.into());
        }
        while builder.work() {
            self.app.breathe().await;
        }
        let pack = Arc::new(builder.finish().map_err(refusal)?);
        let repeats = taken - pack.words(Tier::Full);
        // Made again from its own words alone, it is the very pack that its link makes.
        let pack = match OwnList::of(&pack).words {
            Some(words) => short_pack(pack.about(), &words)?,
            None => Arc::into_inner(pack).ok_or(ListError::TooBig)?,
        };
        Ok(ListReport {
            id: self.app.packs().keep(pack).await?,
            omissions,
            repeats,
        })
    }

    /// The language's own list, if it can say which of these words are common.
    async fn grader(self, list: &NewList, alphabet: &Alphabet) -> Reply<Option<Lexicon>> {
        let is_long = list.entries.lines().nth(ENOUGH_COMMON).is_some();
        let Some(lexicon) = (list.language.lexicon()).filter(|_| is_long && !list.ungraded) else {
            return Ok(None);
        };
        self.app.packs().open(lexicon)?;
        let mut common = 0;
        for (place, entry) in list.entries.lines().enumerate() {
            let word = alphabet.fold_loosely(entry.trim()).unwrap_or_default();
            common += usize::from(lexicon.contains(Tier::Common, &word));
            if common == ENOUGH_COMMON {
                return Ok(Some(lexicon));
            }
            if place % ENTRIES_A_STEP == 0 {
                self.app.breathe().await;
            }
        }
        Ok(None)
    }
}

/// Whatever of `words` can be played, as they are spelled.
pub(super) fn short_pack(about: &About, words: &[String]) -> Result<LanguagePack, ListError> {
    let alphabet = about.language.alphabet().ok_or(ListError::NoAlphabet)?;
    let mut builder = PackBuilder::new(about.clone(), alphabet.clone());
    for word in words {
        _ = builder.add(word, WANTED);
    }
    builder.finish().map_err(refusal)
}

fn take(
    builder: &mut PackBuilder,
    list: &NewList,
    alphabet: &Alphabet,
    grader: Option<Lexicon>,
    entry: &str,
) -> Result<(), Flaw> {
    if entry.contains(char::REPLACEMENT_CHARACTER) {
        return Err(Flaw::Undecoded);
    }
    if entry.contains(char::is_whitespace) {
        return Err(Flaw::Phrase);
    }
    // German's nouns start with a capital too.
    let free_capitals = usize::from(list.language.as_str() == "de");
    if list.cased && entry.chars().skip(free_capitals).any(char::is_uppercase) {
        return Err(Flaw::Name);
    }
    // A list in capitals says nothing of how its words are written.
    let lower = (!entry.contains(char::is_lowercase)).then(|| alphabet.lower(entry));
    let graded = grader.and_then(|lexicon| {
        let word = alphabet.fold_loosely(entry)?;
        let mut tiers = Tier::ALL.into_iter().rev();
        Some(Entry {
            tier: (tiers.find(|&tier| lexicon.contains(tier, &word))).unwrap_or(Tier::Full),
            offensive: lexicon.is_never_shown(&word),
            headword: false,
        })
    });
    let added = builder.add(lower.as_deref().unwrap_or(entry), graded.unwrap_or(WANTED));
    added.map_err(|why| match why {
        LeftOut::Character(character) if character.is_alphabetic() => Flaw::ForeignLetter,
        LeftOut::Character(_) => Flaw::Sign,
        LeftOut::TooShort => Flaw::Short,
        LeftOut::TooLong => Flaw::Long,
        LeftOut::LoneQ => Flaw::LoneQ,
    })
}

fn omit(omissions: &mut Vec<Omission>, flaw: Flaw, entry: &str) {
    let place = omissions.iter().position(|omission| omission.flaw == flaw);
    let place = place.unwrap_or_else(|| {
        omissions.push(Omission {
            flaw,
            count: 0,
            examples: Vec::new(),
        });
        omissions.len() - 1
    });
    let omission = &mut omissions[place];
    omission.count += 1;
    if omission.examples.len() < EXAMPLES {
        (omission.examples).push(entry.chars().take(LONGEST_EXAMPLE).collect());
    }
}

fn refusal(reason: BadPack) -> ListError {
    match reason {
        BadPack::TooSlow => ListError::TooSlow,
        BadPack::Empty => ListError::NoWords {
            omissions: Vec::new(),
        },
        _ => ListError::TooBig,
    }
}
