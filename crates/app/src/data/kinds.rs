//! The one list of games that export, import, replay and recovery go by.

use adjoin_blocks::Blocks;
use adjoin_ice::IceField;
use adjoin_store::{Db, StoreError, StoredGame};
use adjoin_words::Words;

use super::{
    Replayed,
    filed::{self, Merged, Refusal},
    replay,
};
use crate::{
    Hosted, Preferences, Section, blocks::BlocksPreferences, ice::IcePreferences,
    preferences::AnySection, words::WordsPreferences,
};

const KINDS: &[Kind] = &[
    Kind::of::<Words, WordsPreferences>(),
    Kind::of::<Blocks, BlocksPreferences>(),
    Kind::of::<IceField, IcePreferences>(),
];

/// A kind of game, with its type put out of sight.
pub(super) struct Kind {
    name: &'static str,
    settings: AnySection,
    pub write: fn(Db<'_>, StoredGame) -> Result<Option<String>, StoreError>,
    pub merge: fn(Db<'_>, &str) -> Result<Merged, Refusal>,
    pub verify: fn(&str, &mut Replayed) -> Result<(), String>,
}

impl Kind {
    const fn of<G: Hosted, S: Section>() -> Self {
        Self {
            name: G::NAME,
            settings: AnySection::of::<S>(),
            write: filed::write::<G>,
            merge: filed::merge::<G>,
            verify: replay::verify::<G>,
        }
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        KINDS.iter().find(|kind| kind.name == name)
    }

    /// The kind of a game as it stands in a file.
    pub fn of_filed(json: &str) -> Result<&'static Self, String> {
        let name = filed::kind_name(json)?;
        let unknown = || super::error::brief(format!("this version has no game called {name:?}"));
        Self::named(&name).ok_or_else(unknown)
    }
}

/// The settings that travel. Any other section, such as the leaderboard's, stays on its device.
pub(super) fn sections() -> impl Iterator<Item = AnySection> {
    let games = KINDS.iter().map(|kind| kind.settings);
    [AnySection::of::<Preferences>()].into_iter().chain(games)
}
