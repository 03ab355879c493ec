//! The core's part in live play. The page holds the socket; the core judges a race's move at once,
//! keeps a finished game, and runs the room of a race with no network.

mod keep;
mod offline;
mod race;
pub(crate) mod requests;

pub(crate) use offline::OfflineRoom;

/// What a live game of any kind is stored under.
pub(crate) const MODE: &str = "live";

fn open_pack(
    _app: &crate::App,
    _lexicon: Option<adjoin_letters::Lexicon>,
) -> Result<(), crate::AppError> {
    Ok(())
}
