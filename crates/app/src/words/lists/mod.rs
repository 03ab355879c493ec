//! A player's own word lists. Each is kept as a pack, so every rule set can be played with it.

mod import;
pub(crate) mod requests;
mod sharing;

use std::sync::Arc;

use adjoin_letters::{Language, LanguagePack, Lexicon, PackId, Tier};
use adjoin_words::CodeError;
use serde::Serialize;
use ts_rs::TS;

use crate::AppError;
use import::Omission;
pub(super) use sharing::lesson;

area!(Lists, lists, ListError);

/// A list with no more words than this is shown whole, dealt as a set of boards, and fits a link.
const MOST_SHARED: u32 = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ListError {
    #[error("no entry is a word that can be played")]
    NoWords { omissions: Vec<Omission> },
    #[error("a list has {most} entries at most")]
    TooMany { most: u32 },
    #[error("the list's words have too little in common to be kept in a pack")]
    TooBig,
    #[error("so many runs of letters are words that a board would take too long to search")]
    TooSlow,
    #[error("this version has no alphabet for that language")]
    NoAlphabet,
    #[error("{cause}")]
    Link { cause: CodeError },
}

#[derive(Debug, Serialize, TS)]
pub struct OwnList {
    pub id: PackId,
    pub name: String,
    pub language: Language,
    pub count: u32,
    /// In their true spellings, unless they are too many to share.
    pub words: Option<Vec<String>>,
}

impl Lists<'_> {
    pub fn get(self, id: PackId) -> Reply<OwnList> {
        Ok(OwnList::of(&self.pack(id)?))
    }

    fn pack(self, id: PackId) -> Result<Arc<LanguagePack>, AppError> {
        self.app.packs().open(Lexicon::Pack(id))?;
        LanguagePack::get(id).ok_or(AppError::PackMissing { id })
    }
}

impl OwnList {
    fn of(pack: &Arc<LanguagePack>) -> Self {
        Self {
            id: pack.id(),
            name: pack.about().name.clone(),
            language: pack.about().language,
            count: pack.words(Tier::Full),
            words: few_words(pack).map(|words| spelled(pack, &words)),
        }
    }
}

/// Folded, unless they are too many to share.
fn few_words(pack: &Arc<LanguagePack>) -> Option<Vec<String>> {
    (pack.words(Tier::Full) <= MOST_SHARED).then(|| Arc::clone(pack).list(Tier::Full).words())
}

fn spelled(pack: &LanguagePack, words: &[String]) -> Vec<String> {
    let spelling = |word: &String| pack.spelling(word).unwrap_or_else(|| word.clone());
    words.iter().map(spelling).collect()
}
