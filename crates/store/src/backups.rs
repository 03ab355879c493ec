//! Automatic backups: checked copies of the database, taken while play goes on.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
    sync::PoisonError,
    time::SystemTime,
};

use jiff::{Timestamp, civil::DateTime, tz::TimeZone};
use rusqlite::{
    Connection,
    backup::{self, StepResult},
};

use crate::{
    Folder, StorageProblem, Store, StoreError,
    folder::{Draft, files_of},
    lock::Lock,
};

const KEPT: usize = 3;
const MINUTE_MS: u64 = 60_000;
/// A move's sync waits behind a backup's, so a backup goes to disk two mebibytes at a time.
const PAGES_A_SYNC: i32 = 512;
const STAMP: &str = "%Y%m%dT%H%M%SZ";

/// A file such as `backups/12-20261225T102049Z.sqlite`. The number orders them, since clocks jump.
pub(crate) struct Backup {
    number: u64,
    pub at: i64,
    pub path: PathBuf,
}

impl Backup {
    fn named(path: PathBuf) -> Option<Self> {
        let name = path.file_name()?.to_str()?.strip_suffix(".sqlite")?;
        let (number, stamp) = name.split_once('-')?;
        let at = TimeZone::UTC.to_timestamp(DateTime::strptime(STAMP, stamp).ok()?);
        Some(Self {
            number: number.parse().ok()?,
            at: at.ok()?.as_millisecond(),
            path,
        })
    }
}

impl Folder {
    /// When the latest backup was taken.
    pub fn backed_up_at(&self) -> Result<Option<i64>, StoreError> {
        Ok(self.backups()?.first().map(|backup| backup.at))
    }

    /// Whether the database has changed since its latest backup, and that is old enough: a minute
    /// for each megabyte, and a day at most.
    pub fn is_backup_due(&self, now: i64) -> Result<bool, StoreError> {
        let Some(latest) = self.backups()?.into_iter().next() else {
            return Ok(true);
        };
        let file = latest.path.metadata()?;
        let wait_ms = (file.len() >> 20).clamp(1, 24 * 60) * MINUTE_MS;
        Ok(now.abs_diff(latest.at) >= wait_ms && file.modified().ok() != self.changed_at())
    }

    /// Copies the database and checks the copy. Only a sound one displaces an older backup.
    pub fn back_up(&self, now: i64) -> Result<(), StoreError> {
        let _turn = (self.backing_up.lock()).unwrap_or_else(PoisonError::into_inner);
        let folder = self.path.join("backups");
        if !folder.is_dir() {
            fs::create_dir(&folder)?;
        }
        let lock = Lock::at(&folder.join("lock"))?;
        if !lock.try_alone() {
            return Err(StoreError::InUse);
        }

        let changed_at = self.changed_at();
        let draft = Draft::at(folder.join("draft"));
        self.visit(|store| copy(store, &draft.0))
            .inspect_err(|error| {
                if error.problem() == StorageProblem::Damaged {
                    self.suspect();
                }
            })?;
        // The copy bears the database's own time, which is how a change shows.
        if let Some(time) = changed_at {
            let file = fs::File::options().write(true).open(&draft.0)?;
            let _ = file.set_modified(time);
        }

        let older = self.backups()?;
        let number = older.first().map_or(0, |latest| latest.number);
        let number = number.saturating_add(1);
        draft.publish(&folder.join(format!("{number}-{}.sqlite", stamp(now))))?;
        for backup in older.iter().skip(KEPT - 1) {
            fs::remove_file(&backup.path)?;
        }
        Ok(())
    }

    /// The latest first.
    pub(crate) fn backups(&self) -> Result<Vec<Backup>, StoreError> {
        let folder = self.path.join("backups");
        let mut backups = Vec::new();
        if folder.is_dir() {
            for file in folder.read_dir()? {
                backups.extend(Backup::named(file?.path()));
            }
        }
        backups.sort_by_key(|backup| Reverse(backup.number));
        Ok(backups)
    }

    fn changed_at(&self) -> Option<SystemTime> {
        let [database, log, ..] = files_of(&self.database());
        // Merely opening the database makes an empty log.
        let log = log.metadata().ok().filter(|log| log.len() > 0);
        log.or(database.metadata().ok())?.modified().ok()
    }
}

fn copy(store: &mut Store, path: &Path) -> Result<(), StoreError> {
    let mut connection = Connection::open(path)?;
    // A draft is thrown away if anything fails.
    connection.pragma_update(None, "journal_mode", "OFF")?;
    connection.pragma_update(None, "synchronous", "OFF")?;
    let file = fs::File::options().write(true).open(path)?;
    store.read(|db| {
        // A first read fixes the state. Otherwise each move would start the copy over.
        db.row("SELECT 1 FROM sqlite_schema", [], |_| Ok(()))?;
        let backup = backup::Backup::new(db.0, &mut connection)?;
        loop {
            match backup.step(PAGES_A_SYNC)? {
                StepResult::Done => return Ok(()),
                StepResult::More => file.sync_data()?,
                _ => return Err(StoreError::InUse),
            }
        }
    })?;
    drop((connection, file));
    let copy = Store::peek(path)?;
    copy.check_fully()?;
    copy.seal()
}

/// A time as part of a file's name.
pub(crate) fn stamp(ms: i64) -> String {
    let time = Timestamp::from_millisecond(ms).unwrap_or_default();
    time.strftime(STAMP).to_string()
}
