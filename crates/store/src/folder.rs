//! The data folder, which several copies of the app may have open at once.
//!
//! SQLite keeps their transactions apart. What it can't guard is the file itself being made,
//! migrated or replaced, so a copy does those only while it is alone in the folder.

use std::{
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError, RwLock},
};

use rusqlite::Connection;

use crate::{
    RepairRules, Store, StoreError,
    commits::Tally,
    files::{self, File, Lock},
};

const DATABASE: &str = "adjoin.sqlite";
const COMMITS: &str = "adjoin.commits";
/// Present from when damage is suspected until the whole database has been checked. With a reason
/// in it, the damage is known.
const SUSPECT: &str = "adjoin.suspect";

/// The folder that holds the database, its backups, and any damaged ones set aside.
#[derive(Debug)]
pub struct Folder {
    pub(crate) path: PathBuf,
    lock: Lock,
    /// Read-locked while this copy has a second connection open.
    connections: RwLock<()>,
    pub(crate) backing_up: Mutex<()>,
    pub(crate) rules: RepairRules,
}

impl Folder {
    /// Opens the database in `path`. A damaged one is set aside for a repaired one, and
    /// [`Db::repair`](crate::Db::repair) then says so.
    pub fn open(path: &Path, now: i64, rules: RepairRules) -> Result<(Self, Store), StoreError> {
        files::create_folder(path)?;
        let folder = Self {
            path: path.into(),
            lock: Lock::at(&path.join("adjoin.lock"))?,
            connections: RwLock::default(),
            backing_up: Mutex::default(),
            rules,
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

    /// Whether there is a database in `path` already.
    pub fn is_used(path: &Path) -> bool {
        files::list(path).is_ok_and(|files| !files.is_empty())
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Runs long `work` on a connection of its own. Reading there never holds up a move.
    /// Not for where [`files::HAS_ONE_CONNECTION`].
    pub fn with_connection<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce(&mut Store) -> Result<T, E>,
    ) -> Result<T, E> {
        let _open = self
            .connections
            .read()
            .unwrap_or_else(PoisonError::into_inner);
        let mut store = self.ready(Store::peek(&self.database())?)?;
        // In kibibytes. An import touches its indexes all over.
        let cache = store.connection.pragma_update(None, "cache_size", -32_768);
        cache.map_err(StoreError::from)?;
        work(&mut store)
    }

    /// A file with no name, which goes when it is closed.
    pub fn temporary_file(&self) -> std::io::Result<File> {
        files::temporary(&self.path)
    }

    /// Has the next check find the database damaged, for a reason that the file itself doesn't show.
    pub(crate) fn condemn(&self, reason: &str) -> StoreError {
        // Failing that, the damage will be met again.
        let _ = files::write(&self.path.join(SUSPECT), reason.as_bytes());
        StoreError::Damaged(reason.into())
    }

    /// Checks the whole database now, and repairs it as a start would if it is damaged.
    /// Whatever was read from `store` before may no longer hold.
    pub fn repair(&self, store: &mut Store, now: i64) -> Result<(), StoreError> {
        // If it can't be done now, the next start does it.
        let _ = files::open_to_write(&self.path.join(SUSPECT));
        let _no_connections = self
            .connections
            .try_write()
            .map_err(|_| StoreError::InUse)?;
        let reopen = |store: &mut Store| {
            store.leave_log_on_close(true)?;
            store.connection = Connection::open_in_memory()?;
            self.open_alone(now)
                .map(|opened| *store = opened)
                // Say the disk is too full to repair it. What can be read is better than nothing.
                .inspect_err(|_| drop(self.join().map(|joined| *store = joined)))
        };
        let repaired = if self.lock.try_alone() {
            reopen(store)
        } else {
            Err(StoreError::InUse)
        };
        self.lock.share().and(repaired)
    }

    pub(crate) fn database(&self) -> PathBuf {
        self.path.join(DATABASE)
    }

    /// How far the database had come when it was last written.
    pub(crate) fn last_tally(&self) -> Option<Tally> {
        Tally::read(&self.path.join(COMMITS))
    }

    fn join(&self) -> Result<Store, StoreError> {
        if !files::exists(&self.database())? {
            return Err(StoreError::InUse);
        }
        let checked = Store::peek(&self.database())
            .and_then(|mut store| store.read(|db| db.check_briefly()).map(|()| store));
        match checked {
            Ok(store) if store.is_current()? => self.ready(store),
            Err(error) if !error.is_damage() => Err(error),
            _ => Err(StoreError::InUse),
        }
    }

    fn open_alone(&self, now: i64) -> Result<Store, StoreError> {
        self.finish_repair()?;
        let suspect = self.path.join(SUSPECT);
        let examined = match files::read(&suspect) {
            Ok(reason) if !reason.is_empty() => {
                Err(StoreError::Damaged(String::from_utf8_lossy(&reason).into()))
            }
            read => self.examine(read.is_ok()),
        };
        let store = match examined {
            Err(error) if error.is_damage() => {
                self.replace_database(now)?;
                Store::peek(&self.database())?
            }
            examined => examined?,
        };
        let _ = files::remove(&suspect);
        let mut store = self.ready(store)?;
        // The count may be missing, or be that of the database which was replaced.
        let tally = store.read(|db| db.tally())?;
        if let Some(file) = &store.commits_file {
            let _ = file.set_len(Tally::BYTES).and_then(|()| tally.write(file));
        }
        Ok(store)
    }

    fn examine(&self, is_suspect: bool) -> Result<Store, StoreError> {
        let mut store = Store::examine(&self.database())?;
        let size = files::size(&self.database())?;
        let is_small = files::QUICK_CHECK_BYTES.is_some_and(|most| size <= most);
        // A migration would give damaged rows sound checksums.
        if is_suspect || is_small || !store.is_current()? {
            store.read(|db| db.check_fully())?;
        }
        let known = match self.last_tally() {
            Some(tally) => Some(tally.commits),
            None => self.backed_up_commits()?,
        };
        if known > Some(store.read(|db| db.commits())?) {
            return Err(StoreError::Damaged("its latest changes are gone".into()));
        }
        Ok(store)
    }

    fn ready(&self, store: Store) -> Result<Store, StoreError> {
        let mut store = store.ready()?;
        store.commits_file = files::open_to_write(&self.path.join(COMMITS)).ok();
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
        files::publish(&self.0, path)
    }

    pub fn clear(&self) {
        for file in files_of(&self.0) {
            let _ = files::remove(&file);
        }
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        self.clear();
    }
}
