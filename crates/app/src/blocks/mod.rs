//! Destructo-Block, for a player: games, hints, the best line and local scores.

mod adventure;
mod play;
mod preferences;
pub(crate) mod requests;
mod scores;
mod search;

pub use adventure::MapLevel;
pub use play::{Act, Start};
pub use preferences::BlocksPreferences;
pub(crate) use scores::sign;
pub(crate) use search::Search;

use adjoin_blocks::{Blocks, BlocksError};

use crate::{App, Error, Games};

type Reply<T> = Result<T, Error<BlocksError>>;

impl From<BlocksError> for Error<BlocksError> {
    fn from(error: BlocksError) -> Self {
        Self::Rule(error)
    }
}

/// The Destructo-Block part of the app.
#[derive(Clone, Copy)]
pub struct BlocksApp<'a> {
    app: &'a App,
}

impl App {
    pub fn blocks(&self) -> BlocksApp<'_> {
        BlocksApp { app: self }
    }
}

impl<'a> BlocksApp<'a> {
    pub fn games(self) -> Games<'a, Blocks> {
        self.app.games()
    }
}
