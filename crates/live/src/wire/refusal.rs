use adjoin_blocks::BlocksError;
use adjoin_game::{MatchError, PlayError};
use adjoin_ice::IceError;
use adjoin_words::WordsError;
use serde::Serialize;
use ts_rs::TS;

/// Why a message changed nothing, or why a connection ends.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Refusal {
    NoSuchRoom,
    TooManyWrongCodes,
    TooManyRooms,
    TooManySockets,
    TooLarge,
    TooFast,
    /// No hello came in time, or the page doesn't read what it is sent.
    TooSlow,
    Malformed,
    Unavailable,

    /// The room speaks this version of the protocol, and no other.
    Version {
        version: u32,
    },
    BadName,
    Locked,
    Full {
        most: u32,
    },
    Removed,
    Left,
    /// The same secret has said hello on another connection.
    Replaced,

    NotHost,
    /// Not at this point: while a game is on, say, or when none is.
    NotNow,
    NoSuchMember,
    BadSettings,
    /// The server doesn't have that word list.
    NoPack,
    TooFewPlayers {
        least: u32,
    },
    TooManyComputers {
        most: u32,
    },

    /// A move was lost on the way. Send them again, from number `expected`.
    OutOfOrder {
        expected: u32,
    },
    NotYours,
    Stale,
    Over,
    TimeUp,
    TooManyMoves {
        most: u32,
    },
    Words {
        #[ts(type = "import(\"./words\").WordsError")]
        error: WordsError,
    },
    Blocks {
        #[ts(type = "import(\"./blocks\").BlocksError")]
        error: BlocksError,
    },
    Ice {
        #[ts(type = "import(\"./ice\").IceError")]
        error: IceError,
    },
}

impl From<WordsError> for Refusal {
    fn from(error: WordsError) -> Self {
        Self::Words { error }
    }
}

impl From<BlocksError> for Refusal {
    fn from(error: BlocksError) -> Self {
        Self::Blocks { error }
    }
}

impl From<IceError> for Refusal {
    fn from(error: IceError) -> Self {
        Self::Ice { error }
    }
}

impl<E: Into<Self>> From<MatchError<E>> for Refusal {
    fn from(error: MatchError<E>) -> Self {
        match error {
            MatchError::Stale => Self::Stale,
            MatchError::NotYours => Self::NotYours,
            MatchError::Play(PlayError::Rule(rule)) => rule.into(),
            MatchError::Play(PlayError::Over) => Self::Over,
            MatchError::Play(PlayError::TimeUp) => Self::TimeUp,
            MatchError::Play(PlayError::Paused | PlayError::NotPaused | PlayError::WrongTime) => {
                Self::NotNow
            }
        }
    }
}
