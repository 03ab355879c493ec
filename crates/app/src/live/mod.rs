//! The core's part in live play. The page holds the socket; the core judges a race's move at once,
//! keeps a finished game, and runs the room of a race with no network.

mod keep;
mod offline;
mod race;
pub(crate) mod requests;

use adjoin_letters::Lexicon;

use crate::{App, AppError};
pub(crate) use offline::OfflineRoom;

/// What a live game of any kind is stored under.
pub(crate) const MODE: &str = "live";

/// Only Words has one.
fn open_pack(app: &App, lexicon: Option<Lexicon>) -> Result<(), AppError> {
    lexicon.map_or(Ok(()), |lexicon| app.packs().open(lexicon))
}
