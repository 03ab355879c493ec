use adjoin_game::{Game, Opening, Playthrough};
use adjoin_letters::Lexicon;
use adjoin_store::{Db, GameKey, GameProgress, StoreError};
use adjoin_words::Vocabulary;
use serde::Serialize;

use crate::daily::{self, DailyGame};

/// What the app needs of a kind of game, beyond its rules.
///
/// What `begin` and `conclude` write must follow from the record and `ended_at` alone, so that
/// a game brought from another device gets the same results.
pub trait AppGame: Game<View: Serialize, Event: Serialize> {
    /// The place that this game is saved in. Starting another there asks first.
    /// `None`, for a tutorial, is played in memory and never stored.
    fn mode(setup: &Self::Setup) -> Option<&'static str>;

    /// The words that it is played with, if it has any.
    fn lexicon(_setup: &Self::Setup) -> Option<Lexicon> {
        None
    }

    fn progress(&self) -> GameProgress;

    /// Which daily game this is. One that is must always [count](Self::counts), and give its outcome
    /// to `daily::conclude`.
    fn daily(_setup: &Self::Setup) -> Option<DailyGame> {
        None
    }

    /// Runs in the transaction that stores a new game.
    fn begin(db: Db<'_>, opening: &Opening<Self>) -> Result<(), StoreError> {
        daily::begin(db, opening)
    }

    /// Whether an ended game goes into the records. One that doesn't is deleted.
    fn counts(ended: &Playthrough<Self>) -> bool;

    /// Adds an ended game to the results, in the transaction that ends it.
    fn conclude(
        db: Db<'_>,
        key: GameKey<'_>,
        ended: &Playthrough<Self>,
        ended_at: i64,
    ) -> Result<(), StoreError>;

    /// If it is a computer's turn, how long to let the player take in `events` before it moves.
    fn computer_wait_ms(
        _db: Db<'_>,
        _game: &Playthrough<Self>,
        _events: &[Self::Event],
    ) -> Result<Option<u64>, StoreError> {
        Ok(None)
    }

    fn computer_move(_game: &Playthrough<Self>) -> Option<Self::Move> {
        None
    }
}

/// A game's mode, as it is stored. Each vocabulary but English has modes of its own: `hunt/fr`.
pub(crate) fn stored_mode<G: AppGame>(setup: &G::Setup) -> Option<String> {
    let mode = G::mode(setup)?;
    Some(match G::lexicon(setup).map(Vocabulary::of) {
        None | Some(Vocabulary::ENGLISH) => mode.into(),
        Some(vocabulary) => format!("{mode}/{vocabulary}"),
    })
}
