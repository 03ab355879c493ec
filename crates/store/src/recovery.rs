//! Setting a damaged database aside, and putting a backup in its place.

use std::{collections::BTreeMap, fs, path::Path};

use rusqlite::Row;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Db, Folder, StorageProblem, Store, StoreError,
    backups::stamp,
    folder::{DATABASE, Draft, files_of},
};

const NOTE: &str = "recovery";

/// What became of a damaged database. It is kept in the new one until the player has read it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Recovery {
    /// Where it now is, within the data folder. `None` if it had vanished.
    pub set_aside: Option<String>,
    /// When the backup that took its place was made. `None` if there was no sound one.
    pub backup_at: Option<i64>,
    /// How many games it yielded that the backup lacked. `None` until it has been searched.
    pub rescued: Option<u32>,
    /// The player has read it. It is then kept only for the search.
    pub dismissed: bool,
}

impl Db<'_> {
    pub fn recovery(self) -> Result<Option<Recovery>, StoreError> {
        let note = self.kept(NOTE)?;
        Ok(note.and_then(|note| serde_json::from_str(&note).ok()))
    }

    pub fn set_recovery(self, recovery: Option<&Recovery>) -> Result<(), StoreError> {
        match recovery {
            Some(recovery) => self.keep(NOTE, &serde_json::to_string(recovery)?),
            None => self.forget(NOTE),
        }
    }

    /// The sound rows of a damaged table, by key. `select` ends with `ORDER BY` that key: a bad
    /// page ends a scan, so the table is read from both ends.
    pub(crate) fn surviving_rows<K: Ord, V>(
        self,
        select: &str,
        read: impl Fn(&Row<'_>) -> rusqlite::Result<(K, V)>,
    ) -> BTreeMap<K, V> {
        let mut survivors = BTreeMap::new();
        for direction in ["ASC", "DESC"] {
            let Ok(mut statement) = self.0.prepare(&format!("{select} {direction}")) else {
                break;
            };
            let mut rows = statement.raw_query();
            while let Ok(Some(row)) = rows.next() {
                survivors.extend(read(row));
            }
        }
        survivors
    }
}

impl Folder {
    /// Opens a database that was set aside, to read what can still be read. It changes nothing.
    pub fn remains(&self, recovery: &Recovery) -> Option<Store> {
        let path = self.path.join(recovery.set_aside.as_ref()?).join(DATABASE);
        let store = Store::peek(&path).ok()?;
        // With this, SQLite reads a file that is shorter than its header says.
        let lenient = "PRAGMA writable_schema = ON; PRAGMA query_only = ON";
        store.connection.execute_batch(lenient).ok()?;
        Some(store)
    }

    /// Replaces a database that is damaged or missing, which at the first start it is.
    /// Nothing is moved until its successor is ready.
    pub(crate) fn replace_database(&self, now: i64) -> Result<(), StoreError> {
        let mut remains = files_of(&self.database()).to_vec();
        remains.retain(|file| file.exists());
        let set_aside = (1..)
            .map(|number| format!("damaged/{number}-{}", stamp(now)))
            .find(|name| !self.path.join(name).exists())
            .filter(|_| !remains.is_empty());

        let draft = Draft::at(self.path.join("adjoin.draft"));
        let (mut store, backup_at) = self.successor(&draft)?;
        if set_aside.is_some() || !self.backups()?.is_empty() {
            let recovery = Recovery {
                set_aside: set_aside.clone(),
                backup_at,
                rescued: None,
                dismissed: false,
            };
            store.write(|db| db.set_recovery(Some(&recovery)))?;
        }
        store.seal()?;

        if let Some(name) = set_aside {
            let aside = self.path.join(name);
            fs::create_dir_all(&aside)?;
            // The database goes first: without its log it might pass for a sound, older one.
            for file in remains {
                fs::rename(&file, aside.join(file.file_name().unwrap_or_default()))?;
            }
        }
        Ok(draft.publish(&self.database())?)
    }

    /// The latest sound backup and its time, or else an empty database.
    fn successor(&self, draft: &Draft) -> Result<(Store, Option<i64>), StoreError> {
        for backup in self.backups()? {
            match restore(&backup.path, &draft.0) {
                Err(error) if error.problem() == StorageProblem::Damaged => draft.clear(),
                restored => return Ok((restored?, Some(backup.at))),
            }
        }
        Ok((Store::open(&draft.0)?, None))
    }
}

fn restore(backup: &Path, path: &Path) -> Result<Store, StoreError> {
    // Not `fs::copy`, which would carry a read-only flag over.
    std::io::copy(&mut fs::File::open(backup)?, &mut fs::File::create(path)?)?;
    let store = Store::peek(path)?;
    store.check_fully()?;
    store.ready()
}
