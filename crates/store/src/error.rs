use rusqlite::{ErrorCode, ffi};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the database was written by a newer version of Adjoin")]
    TooNew,
    #[error("another copy of Adjoin has the database open")]
    InUse,
    #[error("the database is damaged: {0}")]
    Damaged(String),
    #[error("a stored value can't be read: {0}")]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

/// What a player can be told about a failure, and might put right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum StorageReason {
    DiskFull,
    ReadOnly,
    Busy,
    Damaged,
    TooNew,
    Other,
}

impl StoreError {
    pub fn reason(&self) -> StorageReason {
        match self {
            Self::TooNew => StorageReason::TooNew,
            Self::InUse => StorageReason::Busy,
            Self::Damaged(_) | Self::Json(_) => StorageReason::Damaged,
            Self::Sqlite(error) => sqlite_reason(error),
            Self::Io(error) => error.into(),
        }
    }

    pub fn is_damage(&self) -> bool {
        self.reason() == StorageReason::Damaged
    }

    pub(crate) fn damaged_unless(is_sound: bool, what: &str) -> Result<(), Self> {
        let damaged = || Self::Damaged(format!("{what} has changed since it was written"));
        is_sound.then_some(()).ok_or_else(damaged)
    }

    /// Whether one stored value is wrong, in a database that may be sound.
    pub fn is_bad_value(&self) -> bool {
        match self {
            Self::Json(_) => true,
            Self::Sqlite(error) => is_bad_value(error),
            _ => false,
        }
    }
}

impl From<&std::io::Error> for StorageReason {
    fn from(error: &std::io::Error) -> Self {
        use std::io::ErrorKind::*;
        match error.kind() {
            StorageFull | QuotaExceeded | FileTooLarge => Self::DiskFull,
            PermissionDenied | ReadOnlyFilesystem => Self::ReadOnly,
            _ => Self::Other,
        }
    }
}

fn sqlite_reason(error: &rusqlite::Error) -> StorageReason {
    use ErrorCode::*;
    let Some(failure) = error.sqlite_error() else {
        return if is_bad_value(error) || matches!(error, rusqlite::Error::SqlInputError { .. }) {
            StorageReason::Damaged
        } else {
            StorageReason::Other
        };
    };
    match failure.code {
        DiskFull => StorageReason::DiskFull,
        _ if failure.extended_code == crate::files::NO_ROOM => StorageReason::DiskFull,
        ReadOnly | CannotOpen | PermissionDenied => StorageReason::ReadOnly,
        DatabaseBusy | DatabaseLocked => StorageReason::Busy,
        DatabaseCorrupt | NotADatabase => StorageReason::Damaged,
        // In a sound database, none of the app's statements ends in one of these.
        Unknown | TooBig | ConstraintViolation => StorageReason::Damaged,
        _ if failure.extended_code == ffi::SQLITE_IOERR_SHORT_READ => StorageReason::Damaged,
        _ => StorageReason::Other,
    }
}

fn is_bad_value(error: &rusqlite::Error) -> bool {
    use rusqlite::Error::*;
    matches!(
        error,
        FromSqlConversionFailure(..)
            | IntegralValueOutOfRange(..)
            | InvalidColumnType(..)
            | Utf8Error(..)
    )
}
