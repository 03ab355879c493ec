use std::io;

use adjoin_store::StorageReason;
use serde::Serialize;
use ts_rs::TS;

use crate::Error;

/// Why a file couldn't be written or read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum DataError {
    #[error("it is not a file that Adjoin exported")]
    NotAnExport,
    #[error("it is from a newer version of Adjoin")]
    ExportTooNew,
    #[error("it is larger than {gigabytes} GB")]
    TooLarge { gigabytes: u64 },
    #[error("it has a game or value larger than {megabytes} MB")]
    PartTooLarge { megabytes: u64 },
    #[error("its settings take more than {kilobytes} KB")]
    SettingsTooLarge { kilobytes: u32 },
    #[error("game {number} has been played on in more than {most} different ways")]
    TooManyForks { number: u32, most: u32 },
    #[error("it was saved in another encoding, such as ANSI: save it as UTF-8")]
    NotUtf8,
    #[error("it is cut short")]
    CutShort,
    #[error("it is damaged: {detail}")]
    Malformed { line: Option<u32>, detail: String },
    /// `number` counts the file's games from 1.
    #[error("game {number}: {detail}")]
    BadGame { number: u32, detail: String },
    #[error("{detail}")]
    File {
        reason: StorageReason,
        detail: String,
    },
    #[error("another export or import is under way")]
    Working,
    #[error("it was cancelled")]
    Cancelled,
}

impl From<io::Error> for DataError {
    fn from(error: io::Error) -> Self {
        // A reader can report a broken limit only as an I/O error.
        error.downcast().unwrap_or_else(|error| Self::File {
            reason: (&error).into(),
            detail: error.to_string(),
        })
    }
}

impl From<io::Error> for Error<DataError> {
    fn from(error: io::Error) -> Self {
        Self::Rule(error.into())
    }
}

/// An error's text, which may quote any amount of a file.
pub(crate) fn brief(error: impl ToString) -> String {
    let text = error.to_string();
    let printable = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let chars: Vec<char> = printable.collect();
    match chars.len() {
        ..=240 => chars.iter().collect(),
        length => (chars[..120].iter().chain(&['…']))
            .chain(&chars[length - 100..])
            .collect(),
    }
}
