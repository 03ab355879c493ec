use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The body of every answer that isn't a success.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Problem))]
#[error("{message}")]
pub struct ServerError {
    pub code: ErrorCode,
    /// For a developer, in English.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Code))]
#[serde(rename_all = "camelCase")]
pub enum ErrorCode {
    Malformed,
    BadName,
    NoSecret,
    NotFound,
    WrongMethod,
    TooSlow,
    TooLarge,
    TooManyRequests,
    Unavailable,

    TooManyMoves,
    Illegal,
    Unfinished,
    Assisted,
    NotRanked,
    WrongDay,
    Duplicate,
    UnknownVersion,
    NoPack,

    /// How a client reads a code that is newer than itself.
    #[serde(other)]
    Other,
}

impl ErrorCode {
    /// The HTTP status that it is sent with.
    pub fn status(self) -> u16 {
        match self {
            Self::Malformed | Self::BadName => 400,
            Self::NoSecret => 401,
            Self::NotFound => 404,
            Self::WrongMethod => 405,
            Self::TooSlow => 408,
            Self::Duplicate => 409,
            Self::TooLarge => 413,
            Self::TooManyMoves
            | Self::Illegal
            | Self::Unfinished
            | Self::Assisted
            | Self::NotRanked
            | Self::WrongDay
            | Self::UnknownVersion
            | Self::NoPack => 422,
            Self::TooManyRequests => 429,
            Self::Other => 500,
            Self::Unavailable => 503,
        }
    }

    pub fn because(self, message: impl ToString) -> ServerError {
        ServerError {
            code: self,
            message: message.to_string(),
        }
    }
}
