//! Replacing a damaged database with all that the device still has: its latest sound backup, and
//! whatever is sound in the other backups, the damaged file and its log.

use std::path::Path;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Db, Folder, Store, StoreError,
    backups::{Backup, stamp},
    commits::Tally,
    file_format,
    files::{self, copy},
    folder::{Draft, files_of},
};

const NOTE: &str = "recovery";
/// The new database, from when it is whole until it is in place.
const REPAIRED: &str = "adjoin.repaired";

/// What became of a damaged database. It is kept in the new one until the player has read it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Repair {
    /// The folder that it is now in. `None` if it had vanished.
    pub set_aside: Option<String>,
    /// When the backup that took its place was made. `None` if there was no sound one.
    pub backup_at: Option<i64>,
    #[serde(default)]
    pub loss: Loss,
}

/// How the games now differ from those at the last commit before the damage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Loss {
    Nothing,
    /// There are this many fewer.
    Games {
        count: u32,
    },
    /// There are no fewer, but the latest moves or deletions are missing.
    Changes,
    /// The count of commits is gone too.
    #[default]
    Unknown,
}

impl Loss {
    fn between(before: Option<Tally>, now: Tally) -> Self {
        match before {
            None => Self::Unknown,
            Some(before) if before.games_sum == now.games_sum => Self::Nothing,
            Some(before) => match u32::try_from(before.games - now.games) {
                Ok(count @ 1..) => Self::Games { count },
                _ => Self::Changes,
            },
        }
    }
}

impl Db<'_> {
    /// The latest repair, until it is [forgotten](Self::forget_repair).
    pub fn repair(self) -> Result<Option<Repair>, StoreError> {
        self.value(NOTE)
    }

    pub fn forget_repair(self) -> Result<(), StoreError> {
        self.delete_value(NOTE)
    }
}

/// How to read a damaged database's log. Each way can show what the others don't.
#[derive(Clone, Copy, PartialEq)]
enum Log {
    Ignored,
    AsItIs,
    Repaired,
}

impl Folder {
    /// Replaces a database that is damaged or missing, which at the first start it is.
    /// Nothing is moved until its successor is whole.
    pub(crate) fn replace_database(&self, now: i64) -> Result<(), StoreError> {
        let (backups, before) = (self.backups()?, self.last_tally());
        let has_remains = files_of(&self.database())
            .iter()
            .any(|file| files::exists(file).unwrap_or(false));
        let set_aside = (1..)
            .map(|number| format!("damaged/{number}-{}", stamp(now)))
            .find(|name| !Self::is_used(&self.path.join(name)))
            .filter(|_| has_remains);

        let draft = Draft::at(self.path.join("adjoin.draft"));
        let (mut store, base) = successor(&backups, &draft)?;
        if has_remains || !backups.is_empty() || before.is_some_and(|before| before.games > 0) {
            store.write(|db| {
                let newest = self.gather(db, &backups, base)?;
                let tally = db.tally()?;
                // The count goes on from the highest, or this would pass for an older copy.
                let highest = before.map_or(newest, |before| before.commits.max(newest));
                db.count_commits(highest - tally.commits)?;
                let repair = Repair {
                    set_aside,
                    backup_at: base.map(|base| backups[base].at),
                    loss: Loss::between(before, tally),
                };
                db.set_value(NOTE, &repair)
            })?;
        }
        store.seal()?;
        draft.publish(&self.path.join(REPAIRED))?;
        self.finish_repair()
    }

    /// Puts the new database in place, if there is one. A start does this too, in case of a kill.
    pub(crate) fn finish_repair(&self) -> Result<(), StoreError> {
        let repaired = self.path.join(REPAIRED);
        if !files::exists(&repaired)? {
            return Ok(());
        }
        let repair = match Store::peek(&repaired).and_then(|mut new| new.read(|db| db.repair())) {
            Err(error) if error.is_damage() => return Ok(files::remove(&repaired)?),
            repair => repair?,
        };
        if let Some(name) = repair.and_then(|repair| repair.set_aside) {
            let aside = self.path.join(name);
            files::create_folder(&aside)?;
            for file in files_of(&self.database()) {
                if files::exists(&file)? {
                    let name = aside.join(file.file_name().unwrap_or_default());
                    files::rename(&file, &name)?;
                }
            }
        }
        Ok(files::publish(&repaired, &self.database())?)
    }

    /// Salvages every copy but the backup that `db` began as, the oldest first. Gives the highest
    /// count of commits among them.
    fn gather(
        &self,
        db: Db<'_>,
        backups: &[Backup],
        base: Option<usize>,
    ) -> Result<i64, StoreError> {
        let database = self.database();
        let has_log = files::size(&files_of(&database)[1]).is_ok_and(|size| size > 0);
        let logs = [Log::Ignored, Log::AsItIs, Log::Repaired];
        let logs = &logs[..if has_log { 3 } else { 1 }];
        let backups = backups.iter().enumerate().rev();
        let sources = (backups.filter(|&(at, _)| Some(at) != base))
            .map(|(at, backup)| {
                (
                    &backup.path,
                    Log::Ignored,
                    base.is_some_and(|base| at > base),
                )
            })
            .chain(logs.iter().map(|&log| (&database, log, false)));

        let mut newest = db.commits()?;
        for (path, log, is_before_base) in sources {
            let scratch = Draft::at(self.path.join("adjoin.scratch"));
            let Some(old) = lenient_copy(path, log, &scratch.0)? else {
                continue;
            };
            let old = Db(&old.connection);
            // The first release remembered no deletions, so its older backups would undo them.
            if is_before_base && !old.has_checksums().unwrap_or(false) {
                continue;
            }
            let commits = old.stored_sum("commits").ok().map(|(count, _)| count);
            let is_newer = !is_before_base && commits.is_none_or(|commits| commits >= newest);
            newest = newest.max(commits.unwrap_or(0));
            db.salvage(old, is_newer, self.rules)?;
        }
        Ok(newest)
    }
}

/// The latest sound backup and its place among them, or else an empty database.
fn successor(backups: &[Backup], draft: &Draft) -> Result<(Store, Option<usize>), StoreError> {
    let restore = |backup: &Backup| {
        copy(&backup.path, &draft.0)?;
        let mut store = Store::examine(&draft.0)?;
        store.read(|db| db.check_fully())?;
        store.ready()
    };
    for (at, backup) in backups.iter().enumerate() {
        match restore(backup) {
            Err(error) if error.is_damage() => draft.clear(),
            restored => return Ok((restored?, Some(at))),
        }
    }
    Ok((Store::open(&draft.0)?, None))
}

/// Opens a copy of a database at `scratch`, with SQLite as forgiving as it can be.
fn lenient_copy(database: &Path, log: Log, scratch: &Path) -> Result<Option<Store>, StoreError> {
    let ([_, log_from, ..], [_, log_to, ..]) = (files_of(database), files_of(scratch));
    if files::exists(database)? {
        copy(database, scratch)?;
    }
    // The log may hold every page that matters, but SQLite reads none beside an empty file.
    files::open_to_write(scratch)?.set_len(files::size(scratch)?.max(4096))?;
    file_format::repair_header(scratch)?;
    if log != Log::Ignored {
        copy(&log_from, &log_to)?;
    }
    if log == Log::Repaired {
        file_format::repair_log(&log_to)?;
    }
    let store = Store::peek(scratch)?;
    // With this, SQLite reads a file that is cut short, or has a bad table in its schema.
    let lenient = "PRAGMA writable_schema = ON; PRAGMA temp_store = MEMORY;
                   SELECT 1 FROM games LIMIT 0";
    match store
        .connection
        .execute_batch(lenient)
        .map_err(StoreError::from)
    {
        Err(error) if error.is_damage() => Ok(None),
        opened => opened.map(|()| Some(store)),
    }
}
