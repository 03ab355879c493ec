use adjoin_letters::{BoardError, PackId, PathError, RecipeError};
use serde::Serialize;
use ts_rs::TS;

use crate::{CodeError, daily::Wait};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum WordsError {
    #[error("\"{word}\" is refused: {reason}")]
    Refused { word: String, reason: RejectReason },
    #[error(transparent)]
    Path {
        #[from]
        cause: PathError,
    },
    #[error(transparent)]
    Recipe {
        #[from]
        cause: RecipeError,
    },
    #[error(transparent)]
    Board {
        #[from]
        cause: BoardError,
    },
    #[error(transparent)]
    Challenge {
        #[from]
        cause: CodeError,
    },
    #[error("the word pack {pack} is needed, and isn't here")]
    PackClosed { pack: PackId },
    #[error("there are no words in that language")]
    NoSuchLanguage,
    #[error("a game lasts 1 to 5 minutes, not {minutes}")]
    Minutes { minutes: u8 },
    #[error("the shortest word has 2 to 4 letters, not {shortest}")]
    Shortest { shortest: u8 },
    #[error("this rule set has no re-roll")]
    NoReroll,
    #[error("hints are off in this game")]
    HintsOff,
    #[error("no word is left to hint at")]
    NothingToHint,
    #[error("today's board has been played")]
    DailyPlayed,
    #[error("that is a daily board, and {wait}")]
    DailyFirst { wait: Wait },
    #[error("no missed words are there to practise yet")]
    NothingToPractise,
    #[error("a board is not the one that its set-up and seed deal")]
    WrongBoard,
    #[error("the set-up is from later rules than the game names")]
    WrongRules,
    #[error("a move is not the one that the rules give")]
    WrongMove,
}

/// Why a well-formed path scores nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum RejectReason {
    #[error("too short")]
    TooShort,
    #[error("already found")]
    AlreadyFound,
    #[error("not a word")]
    NotAWord,
    #[error("a real word, but outside this game's list")]
    OutsideList,
}
