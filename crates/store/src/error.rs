use rusqlite::ErrorCode;
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    #[error("the database was written by a newer version of Adjoin")]
    TooNew,
    #[error("another copy of Adjoin has changed this game")]
    Overtaken,
    #[error("a stored value can't be read: {0}")]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

/// What a player can be told about a failure, and might mend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum StorageProblem {
    DiskFull,
    ReadOnly,
    Busy,
    Damaged,
    TooNew,
    Other,
}

impl StoreError {
    pub fn problem(&self) -> StorageProblem {
        use std::io::ErrorKind;
        match self {
            Self::TooNew => StorageProblem::TooNew,
            Self::Overtaken => StorageProblem::Busy,
            Self::Json(_) => StorageProblem::Damaged,
            Self::Sqlite(error) => match error.sqlite_error_code() {
                Some(ErrorCode::DiskFull) => StorageProblem::DiskFull,
                Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
                    StorageProblem::ReadOnly
                }
                Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => StorageProblem::Busy,
                Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                    StorageProblem::Damaged
                }
                _ => StorageProblem::Other,
            },
            Self::Io(error) => match error.kind() {
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded => StorageProblem::DiskFull,
                ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                    StorageProblem::ReadOnly
                }
                _ => StorageProblem::Other,
            },
        }
    }
}
