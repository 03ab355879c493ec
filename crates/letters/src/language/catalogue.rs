//! The packs that this version offers. `adjoin-pack-maker` writes the file.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{About, Language, PackId};
use crate::{Alphabet, Lexicon};

/// What is known of a pack without its file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "PackListing")]
pub struct Listing {
    pub id: PackId,
    /// The size of its file.
    pub bytes: u32,
    /// By tier: full, common and everyday.
    pub words: [u32; 3],
    pub about: About,
    pub alphabet: Alphabet,
}

/// One pack for each language but English, which needs none.
pub fn catalogue() -> &'static [Listing] {
    static CATALOGUE: LazyLock<Vec<Listing>> = LazyLock::new(|| {
        serde_json::from_str(include_str!("../../data/languages/catalogue.json"))
            .expect("a test reads the catalogue")
    });
    &CATALOGUE
}

impl Language {
    /// English and the catalogue's, by code.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::from_iter(catalogue().iter().map(|listing| listing.id.language()));
        all.push(Self::ENGLISH);
        all.sort_unstable();
        all
    }

    /// What a new game in this language is played with.
    pub fn lexicon(self) -> Option<Lexicon> {
        if self == Self::ENGLISH {
            return Some(Lexicon::LATEST);
        }
        self.listing().map(|listing| Lexicon::Pack(listing.id))
    }

    /// It needs no pack.
    pub fn alphabet(self) -> Option<&'static Alphabet> {
        if self == Self::ENGLISH {
            return Some(Alphabet::english());
        }
        self.listing().map(|listing| &listing.alphabet)
    }

    pub fn listing(self) -> Option<&'static Listing> {
        (catalogue().iter()).find(|listing| listing.id.language() == self)
    }
}
