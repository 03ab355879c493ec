use adjoin_game::{Game, Opening, Playthrough};
use adjoin_store::{Db, GameKey, Progress, StoreError};

/// How the app keeps one kind of game.
///
/// What `begin` and `conclude` write must follow from the record and `ended_at` alone, so that
/// a game brought from another device gets the same results.
pub trait Hosted: Game {
    /// The place that this game is saved in; each holds one game in progress.
    /// `None`, for a tutorial, is played in memory and never stored.
    fn mode(setup: &Self::Setup) -> Option<&'static str>;

    fn progress(&self) -> Progress;

    /// Runs in the transaction that stores a new game.
    fn begin(_db: Db<'_>, _opening: &Opening<Self>) -> Result<(), StoreError> {
        Ok(())
    }

    /// Whether an ended game goes into the records. One that doesn't is deleted.
    fn counts(ended: &Playthrough<Self>) -> bool;

    /// Adds an ended game to the results, in the transaction that ends it.
    fn conclude(
        db: Db<'_>,
        key: GameKey,
        ended: &Playthrough<Self>,
        ended_at: i64,
    ) -> Result<(), StoreError>;
}
