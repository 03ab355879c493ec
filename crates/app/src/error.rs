use std::fmt::Display;

use adjoin_game::{MatchError, PlayError};
use adjoin_letters::PackId;
use adjoin_store::{StorageReason, StoreError};
use serde::Serialize;
use ts_rs::TS;

/// Why a request changed nothing: a [`AppError`], or one of the game's own rules, `R`.
/// Either is sent as an object with a `kind`, which the page words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(untagged)]
pub enum Error<R> {
    #[error(transparent)]
    App(#[from] AppError),
    #[error(transparent)]
    Rule(R),
}

/// What can go wrong in any game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum AppError {
    #[error("the game has moved on since that view")]
    Stale,
    #[error("the game is over")]
    Over,
    #[error("the game is paused")]
    Paused,
    #[error("time is up")]
    TimeUp,
    #[error("there is no such game")]
    NoSuchGame,
    #[error("a game of this kind is in progress")]
    SavedGame { mode: String },
    #[error("the game's record can't be read")]
    Unreadable,
    #[error("the game was saved by a newer version of Adjoin")]
    GameTooNew,
    #[error("that move is another's to make")]
    NotYours,
    #[error("a name is one line of at most 16 characters")]
    BadName,
    #[error("a setting is out of range")]
    InvalidPreference,
    #[error("a word list could not be fetched")]
    NotDownloaded,
    #[error("the language pack {id} is not on this device")]
    PackMissing { id: PackId },
    #[error("the request is malformed: {detail}")]
    BadRequest { detail: String },
    #[error("storage failed: {detail}")]
    Storage {
        reason: StorageReason,
        detail: String,
    },
    #[error("{detail}")]
    Internal { detail: String },
}

impl<R: Display> Error<R> {
    /// For what no rule of a game can refuse.
    pub(crate) fn into_app_error(self) -> AppError {
        match self {
            Self::App(error) => error,
            Self::Rule(rule) => AppError::internal(rule),
        }
    }
}

impl AppError {
    pub fn internal(cause: impl Display) -> Self {
        Self::Internal {
            detail: cause.to_string(),
        }
    }
}

/// An error that may be the storage's, which the app can sometimes put right.
pub(crate) trait MayBeStorage {
    fn storage_reason(&self) -> Option<StorageReason>;
}

impl MayBeStorage for StoreError {
    fn storage_reason(&self) -> Option<StorageReason> {
        Some(self.reason())
    }
}

impl MayBeStorage for AppError {
    fn storage_reason(&self) -> Option<StorageReason> {
        match self {
            Self::Storage { reason, .. } => Some(*reason),
            _ => None,
        }
    }
}

impl<R> MayBeStorage for Error<R> {
    fn storage_reason(&self) -> Option<StorageReason> {
        match self {
            Self::App(error) => error.storage_reason(),
            Self::Rule(_) => None,
        }
    }
}

impl From<StoreError> for AppError {
    fn from(error: StoreError) -> Self {
        Self::Storage {
            reason: error.reason(),
            detail: error.to_string(),
        }
    }
}

impl<R> From<StoreError> for Error<R> {
    fn from(error: StoreError) -> Self {
        Self::App(error.into())
    }
}

impl<R: Display> From<MatchError<R>> for Error<R> {
    fn from(error: MatchError<R>) -> Self {
        Self::App(match error {
            MatchError::Stale => AppError::Stale,
            MatchError::NotYours => AppError::NotYours,
            MatchError::Play(PlayError::Rule(rule)) => return Self::Rule(rule),
            MatchError::Play(PlayError::Over) => AppError::Over,
            MatchError::Play(PlayError::Paused) => AppError::Paused,
            MatchError::Play(PlayError::TimeUp) => AppError::TimeUp,
            MatchError::Play(error @ (PlayError::NotPaused | PlayError::WrongTime)) => {
                AppError::internal(error)
            }
        })
    }
}
