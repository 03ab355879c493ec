//! Destructo-Block, for a player: games, hints, the best line and local scores.

mod adventure;
mod dealer;
mod play;
mod preferences;
pub(crate) mod requests;
mod scores;
mod search;

pub use adventure::MapLevel;
pub(crate) use dealer::Dealer;
pub use play::{Act, Start};
pub use preferences::BlocksPreferences;
pub(crate) use scores::sign;
pub(crate) use search::Search;

use adjoin_blocks::{Blocks, BlocksError};

area!(BlocksApp, blocks, BlocksError, Blocks);
