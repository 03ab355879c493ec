use serde::Serialize;
use ts_rs::TS;

/// The rule that a set-up, board, move or code broke.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum BlocksError {
    #[error("there is no block there")]
    NoBlock,
    #[error("a lone block can't be broken")]
    LoneBlock,
    #[error("that can't be done at this point in the game")]
    NotOpen,
    #[error("a puzzle is 5, 10 or 15 blocks wide, with 3 to 5 colours")]
    BadSetup,
    #[error("Adventure has no such level")]
    NoSuchLevel,
    #[error("that boost would do nothing to that block")]
    NoEffect,
    #[error("the board of level {level} is not the one that the game deals")]
    WrongBoard { level: u32 },
    #[error("the search was cancelled")]
    Cancelled,
    #[error("that is not a puzzle code")]
    BadCode,
    #[error("the puzzle code is from a newer version")]
    NewerCode,
}
