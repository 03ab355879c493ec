//! Looking after a player's data: backups, recovery, export and import.
//!
//! The work takes readers and writers, and knows nothing of dialogs. `docs/data.md` has the formats.

mod care;
mod error;
mod export;
mod filed;
mod import;
mod job;
mod kinds;
mod limits;
mod read;
mod replay;
mod sheets;

pub use adjoin_store::Sheet;
pub use care::{Keeping, Notice};
pub use error::DataError;
pub use export::Exported;
pub use import::Imported;
pub use job::Headway;
pub use replay::{Replayed, replay};

pub(crate) use care::rescue;

use std::sync::Mutex;

use crate::{App, Error, Fault};

type Reply<T> = Result<T, Error<DataError>>;

/// What the app remembers about its data's care while it runs.
#[derive(Default)]
pub(crate) struct State {
    jobs: job::Jobs,
    /// Why the last backup failed, and when.
    backup_fault: Mutex<Option<(Fault, i64)>>,
}

/// The part of the app that looks after its data.
#[derive(Clone, Copy)]
pub struct DataApp<'a> {
    app: &'a App,
}

impl App {
    pub fn data(&self) -> DataApp<'_> {
        DataApp { app: self }
    }
}
