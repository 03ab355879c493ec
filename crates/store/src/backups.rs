//! Automatic backups: checked copies of the database, taken while play goes on.

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
    sync::PoisonError,
};

use jiff::Timestamp;
use rusqlite::{
    OpenFlags,
    backup::{self, StepResult},
};

use crate::{
    Db, Folder, Store, StoreError,
    files::{self, Lock},
    folder::Draft,
    open::connect,
};

const KEPT: usize = 3;
const MINUTE_MS: u64 = 60_000;
/// A move's sync waits behind a backup's, so a backup goes to disk two mebibytes at a time.
const PAGES_A_SYNC: i32 = 512;

/// A file such as `backups/12-20261225T102049Z.sqlite`. The number orders them, since clocks jump.
pub(crate) struct Backup {
    number: u64,
    pub at: i64,
    pub path: PathBuf,
}

/// How an older backup's games stand in a new one.
enum Against {
    /// Each is there, or was deleted. A damaged backup has none to lose.
    Covered,
    Lost,
    /// Some are missing, but the backup is the first release's, which remembered no deletions.
    Unknown,
}

impl Backup {
    fn named(path: PathBuf) -> Option<Self> {
        let name = path.file_name()?.to_str()?.strip_suffix(".sqlite")?;
        let (number, stamp) = name.split_once('-')?;
        Some(Self {
            number: number.parse().ok()?,
            at: stamp.parse::<Timestamp>().ok()?.as_millisecond(),
            path,
        })
    }

    fn open_if_sound(&self) -> Result<Option<Store>, StoreError> {
        let checked = Store::examine(&self.path)
            .and_then(|mut store| store.read(|db| db.check_fully()).map(|()| store));
        match checked {
            Err(error) if error.is_damage() => Ok(None),
            checked => checked.map(Some),
        }
    }

    fn compare_with(&self, new: Db<'_>) -> Result<Against, StoreError> {
        let origins = Store::peek(&self.path).and_then(|mut store| {
            store.read(|db| {
                let sql = match db.has_checksums()? {
                    true => "SELECT coalesce(origin, id) FROM games",
                    false => "SELECT id FROM games WHERE standing = 'ended'",
                };
                db.rows(sql, [], |row| row.get::<_, String>(0))
            })
        });
        let origins = match origins {
            Err(error) if error.is_damage() => return Ok(Against::Covered),
            origins => origins?,
        };
        for origin in origins {
            if !new.knows_origin(&origin)? {
                // Unless it is the backup that is wrong.
                let Some(mut store) = self.open_if_sound()? else {
                    break;
                };
                return match store.read(|db| db.has_checksums())? {
                    true => Ok(Against::Lost),
                    false => Ok(Against::Unknown),
                };
            }
        }
        Ok(Against::Covered)
    }
}

impl Folder {
    /// When the latest backup was taken.
    pub fn backed_up_at(&self) -> Result<Option<i64>, StoreError> {
        Ok(self.backups()?.first().map(|backup| backup.at))
    }

    /// Whether the latest backup lacks some of the database's `commits`, and is old enough: a minute
    /// for each megabyte, and a day at most.
    pub fn is_backup_due(&self, commits: i64, now: i64) -> Result<bool, StoreError> {
        let Some(latest) = self.backups()?.into_iter().next() else {
            return Ok(true);
        };
        let wait_ms = (files::size(&latest.path)? >> 20).clamp(1, 24 * 60) * MINUTE_MS;
        Ok(now.abs_diff(latest.at) >= wait_ms && self.backed_up_commits()? != Some(commits))
    }

    /// Reads all of the latest backup.
    pub fn has_sound_backup(&self) -> Result<bool, StoreError> {
        let _turn = (self.backing_up.lock()).unwrap_or_else(PoisonError::into_inner);
        let Some(latest) = self.backups()?.into_iter().next() else {
            return Ok(false);
        };
        Ok(latest.open_if_sound()?.is_some())
    }

    /// Has `copy` [copy](Store::copy_to) the database, and checks the copy. It displaces an older backup only if it is sound,
    /// and has every game of that one which hasn't been deleted since.
    pub fn back_up(
        &self,
        now: i64,
        copy: impl FnOnce(&Path) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let _turn = (self.backing_up.lock()).unwrap_or_else(PoisonError::into_inner);
        let folder = self.path.join("backups");
        files::create_folder(&folder)?;
        let lock = Lock::at(&folder.join("lock"))?;
        if !lock.try_alone() {
            return Err(StoreError::InUse);
        }

        let (draft, older) = (Draft::at(folder.join("draft")), self.backups()?);
        copy(&draft.0)?;
        let mut new = Store::examine(&draft.0)?;
        let mut displaced = Vec::new();
        new.read(|db| {
            db.check_fully()?;
            for (at, backup) in older.iter().enumerate() {
                match backup.compare_with(db)? {
                    Against::Covered if at + 1 >= KEPT => displaced.push(&*backup.path),
                    Against::Covered | Against::Unknown => {}
                    Against::Lost => return Err(self.condemn("it lacks games that a backup has")),
                }
            }
            Ok::<_, StoreError>(())
        })?;
        new.seal()?;

        let number = older.first().map_or(0, |latest| latest.number);
        let number = number.saturating_add(1);
        draft.publish(&folder.join(format!("{number}-{}.sqlite", stamp(now))))?;
        Ok(displaced.into_iter().try_for_each(files::remove)?)
    }

    /// The latest backup's count of commits, if it can be read.
    pub(crate) fn backed_up_commits(&self) -> Result<Option<i64>, StoreError> {
        let commits = |latest: &Backup| Store::peek(&latest.path)?.read(|db| db.commits());
        Ok((self.backups()?.first()).and_then(|latest| commits(latest).ok()))
    }

    /// The latest first.
    pub(crate) fn backups(&self) -> Result<Vec<Backup>, StoreError> {
        let files = files::list(&self.path.join("backups"))?;
        let mut backups = Vec::from_iter(files.into_iter().filter_map(Backup::named));
        backups.sort_by_key(|backup| Reverse(backup.number));
        Ok(backups)
    }
}

impl Store {
    pub fn copy_to(&mut self, path: &Path) -> Result<(), StoreError> {
        let mut connection = connect(path, OpenFlags::default())?;
        // A draft is thrown away if anything fails.
        connection.pragma_update(None, "journal_mode", "OFF")?;
        connection.pragma_update(None, "synchronous", "OFF")?;
        let file = files::open_to_write(path)?;
        self.read(|db| {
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
        })
    }
}

/// A time as part of a file's name, in ISO 8601's basic form.
pub(crate) fn stamp(ms: i64) -> String {
    let time = Timestamp::from_millisecond(ms).unwrap_or_default();
    format!("{time:.0}").replace(['-', ':'], "")
}
