//! The data folder, which several copies of the app may have open at once.
//!
//! SQLite keeps their transactions apart. What it can't guard is the file itself being made,
//! migrated or replaced, so a copy does those only while it is alone in the folder.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError, RwLock},
};

use rusqlite::Connection;

use crate::{StorageProblem, Store, StoreError, lock::Lock};

pub(crate) const DATABASE: &str = "adjoin.sqlite";
/// Present from when damage is suspected until the whole database has been checked.
const SUSPECT: &str = "adjoin.suspect";
/// Checking all of a database this small takes a few milliseconds, so every start does.
const SMALL_BYTES: u64 = 1 << 20;

/// The folder that holds the database, its backups, and any damaged ones set aside.
#[derive(Debug)]
pub struct Folder {
    pub(crate) path: PathBuf,
    lock: Lock,
    /// Read-locked while this copy has a second connection open.
    visits: RwLock<()>,
    pub(crate) backing_up: Mutex<()>,
}

impl Folder {
    /// Opens the database in `path`. A damaged one is set aside for the latest sound backup, and
    /// [`Db::recovery`](crate::Db::recovery) then says so.
    pub fn open(path: &Path, now: i64) -> Result<(Self, Store), StoreError> {
        fs::create_dir_all(path)?;
        let folder = Self {
            path: path.into(),
            lock: Lock::at(&path.join("adjoin.lock"))?,
            visits: RwLock::default(),
            backing_up: Mutex::default(),
        };
        if !folder.lock.try_alone() {
            folder.lock.share()?;
            let store = folder.join()?;
            return Ok((folder, store));
        }
        let store = folder.open_alone(now)?;
        folder.lock.share()?;
        Ok((folder, store))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Runs long `work` on a connection of its own. Reading there never holds up a move.
    pub fn visit<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce(&mut Store) -> Result<T, E>,
    ) -> Result<T, E> {
        let _visit = self.visits.read().unwrap_or_else(PoisonError::into_inner);
        let mut store = Store::peek(&self.database())?.ready()?;
        // In kibibytes. An import touches its indexes all over.
        let cache = store.connection.pragma_update(None, "cache_size", -32_768);
        cache.map_err(StoreError::from)?;
        work(&mut store)
    }

    /// Has the next start check the whole database.
    pub fn suspect(&self) {
        // Failing that, the damage will be met again.
        let _ = fs::write(self.path.join(SUSPECT), "");
    }

    /// Checks the whole database now, and recovers as a start would if it is damaged.
    /// Whatever was read from `store` before may no longer hold.
    pub fn mend(&self, store: &mut Store, now: i64) -> Result<(), StoreError> {
        self.suspect();
        let _no_visits = self.visits.try_write().map_err(|_| StoreError::InUse)?;
        let reopen = |store: &mut Store| {
            store.leave_log_on_close(true)?;
            store.connection = Connection::open_in_memory()?;
            self.open_alone(now)
                .map(|opened| *store = opened)
                // Say the disk is too full to recover. What can be read is better than nothing.
                .inspect_err(|_| drop(self.join().map(|joined| *store = joined)))
        };
        let mended = if self.lock.try_alone() {
            reopen(store)
        } else {
            Err(StoreError::InUse)
        };
        self.lock.share().and(mended)
    }

    pub(crate) fn database(&self) -> PathBuf {
        self.path.join(DATABASE)
    }

    fn join(&self) -> Result<Store, StoreError> {
        match self.examine(false) {
            Ok(store) if store.is_current()? => store.ready(),
            Err(error) if error.problem() != StorageProblem::Damaged => Err(error),
            _ => Err(StoreError::InUse),
        }
    }

    fn open_alone(&self, now: i64) -> Result<Store, StoreError> {
        let suspect = self.path.join(SUSPECT);
        let size = self.database().metadata().map_or(0, |file| file.len());
        let store = match self.examine(size <= SMALL_BYTES || suspect.exists()) {
            Err(error) if error.problem() == StorageProblem::Damaged => {
                self.replace_database(now)?;
                Store::peek(&self.database())?
            }
            examined => examined?,
        };
        let _ = fs::remove_file(suspect);
        store.ready()
    }

    fn examine(&self, fully: bool) -> Result<Store, StoreError> {
        if !self.database().try_exists()? {
            return Err(StoreError::Damaged("the file is missing".into()));
        }
        let store = Store::peek(&self.database())?;
        if fully {
            store.check_fully()?;
        } else {
            store.check_briefly()?;
        }
        Ok(store)
    }
}

/// A database's file, its log, the log's index, and its journal.
pub(crate) fn files_of(database: &Path) -> [PathBuf; 4] {
    ["", "-wal", "-shm", "-journal"].map(|suffix| {
        let mut name = database.as_os_str().to_owned();
        name.push(suffix);
        name.into()
    })
}

/// A database being made under another name, so that a half-made one is never taken for whole.
pub(crate) struct Draft(pub PathBuf);

impl Draft {
    /// Clears away what an interrupted attempt left.
    pub fn at(path: PathBuf) -> Self {
        let draft = Self(path);
        draft.clear();
        draft
    }

    pub fn publish(self, path: &Path) -> std::io::Result<()> {
        fs::File::options().write(true).open(&self.0)?.sync_all()?;
        fs::rename(&self.0, path)?;
        // Windows can't open a folder, and needn't.
        if let Some(Ok(folder)) = path.parent().map(fs::File::open) {
            let _ = folder.sync_all();
        }
        Ok(())
    }

    pub fn clear(&self) {
        for file in files_of(&self.0) {
            let _ = fs::remove_file(file);
        }
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        self.clear();
    }
}
