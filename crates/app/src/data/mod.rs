//! Looking after a player's data: backups, repairs, export and import.
//!
//! The work takes readers and writers, and knows nothing of dialogs. `docs/data.md` has the formats.

mod backups;
mod error;
mod export;
pub(crate) mod games;
mod import;
mod job;
mod limits;
mod read;
mod replay;
pub(crate) mod requests;
mod sheets;

pub use adjoin_store::{Loss, Repair, Sheet};
pub use backups::DataStatus;
pub use error::DataError;
pub use export::Exported;
pub use import::Imported;
pub use job::Progress;
pub use replay::{Replayed, replay};

pub(crate) use error::brief;
pub(crate) use replay::verify;

use std::sync::{Mutex, atomic::AtomicBool};

use adjoin_store::files::File;

use crate::AppError;

area!(DataApp, data, DataError);

/// What the app remembers about its data while it runs.
#[derive(Default)]
pub(crate) struct State {
    /// The export or import under way, and whether it has been cancelled.
    job: Mutex<Option<bool>>,
    /// Why the last backup failed, and when.
    backup_error: Mutex<Option<(AppError, i64)>>,
    /// Whether the whole database has been checked since the start.
    checked: AtomicBool,
    /// The games that the last import left out, a line each.
    left_out: Mutex<Option<File>>,
}
