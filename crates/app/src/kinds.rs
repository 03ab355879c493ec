//! The one list of games.

use adjoin_blocks::Blocks;
use adjoin_game::GameId;
use adjoin_ice::IceField;
use adjoin_online::LeaderboardId;
use adjoin_store::{Db, Deleted, GameCopy, Merged, RepairRules, Store, StoreError};
use adjoin_words::Words;

use crate::{
    AppError, AppGame, Error, Player, Preferences, Section,
    blocks::BlocksPreferences,
    data::{Replayed, games, verify},
    ice::IcePreferences,
    open_game::{AnyOpenGame, OpenGame},
    preferences::AnySection,
    words::WordsPreferences,
};

const KINDS: &[Kind] = &[
    Kind::of::<Words, WordsPreferences>(),
    Kind::of::<Blocks, BlocksPreferences>(),
    Kind::of::<IceField, IcePreferences>(),
];

pub(crate) const RULES: RepairRules = RepairRules {
    merge_game: |db, copy, deleted| {
        Kind::named(&copy.game).map_or(Ok(false), |kind| (kind.salvage)(db, copy, deleted))
    },
    is_leaderboard: |name| name.parse::<LeaderboardId>().is_ok(),
};

type BoxedGame = Box<dyn AnyOpenGame>;

/// A kind of game, with its type put out of sight.
pub(crate) struct Kind {
    name: &'static str,
    settings: AnySection,
    pub read: fn(&mut Store, GameId) -> Result<BoxedGame, AppError>,
    pub from_unstored: fn(&str) -> Result<BoxedGame, AppError>,
    pub write: fn(&GameCopy) -> Option<String>,
    pub import: fn(Db<'_>, &str, Deleted) -> Result<Merged, Error<String>>,
    salvage: fn(Db<'_>, &GameCopy, Deleted) -> Result<bool, StoreError>,
    pub verify: fn(&str, &mut Replayed) -> Result<(), String>,
}

impl Kind {
    const fn of<G: AppGame, S: Section>() -> Self {
        Self {
            name: G::NAME,
            settings: AnySection::of::<S>(),
            read: |store, id| Ok(Box::new(OpenGame::<G>::read(store, id)?)),
            from_unstored: |record| Ok(Box::new(OpenGame::<G>::from_unstored(record)?)),
            write: games::write::<G>,
            import: games::import::<G>,
            salvage: games::salvage::<G>,
            verify: verify::<G>,
        }
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        KINDS.iter().find(|kind| kind.name == name)
    }

    /// The kind of a game as it stands in a file.
    pub fn of_exported(json: &str) -> Result<&'static Self, String> {
        let name = games::kind_name(json)?;
        let unknown = || crate::data::brief(format!("this version has no game called {name:?}"));
        Self::named(&name).ok_or_else(unknown)
    }
}

/// The settings that travel. Any other section, such as the leaderboard's, stays on its device.
pub(crate) fn sections() -> impl Iterator<Item = AnySection> {
    let games = KINDS.iter().map(|kind| kind.settings);
    [AnySection::of::<Preferences>(), AnySection::of::<Player>()]
        .into_iter()
        .chain(games)
}
