//! Adjoin's SQLite database: every game's record, and the results and statistics drawn from them.
//!
//! It knows no game's rules and reads no clock. All access goes through [`Store::read`] and
//! [`Store::write`], each one transaction.

/// A function that reads a row into a struct, given its fields in the order of the columns.
/// `field by read` has `read` take a column that SQLite's own types don't cover.
macro_rules! columns {
    ($name:ident: $($field:ident $(by $read:ident)?),+) => {
        |row: &rusqlite::Row<'_>| -> rusqlite::Result<$name> {
            let [$($field),+] = std::array::from_fn(|column| column);
            Ok($name { $($field: columns!(@ $($read)?)(row, $field)?),+ })
        }
    };
    (@) => { rusqlite::Row::get };
    (@ $read:ident) => { $read };
}

mod backups;
pub mod blocks;
mod checks;
mod checksums;
mod commits;
mod copies;
pub mod daily;
mod error;
mod file_format;
pub mod files;
mod folder;
mod games;
pub mod ice;
mod live;
mod merge;
pub mod online;
mod open;
mod page;
mod paths;
mod repair;
mod salvage;
mod sheets;
mod values;
pub mod words;

pub use copies::{Fork, GameCopy, Times};
pub use error::{StorageReason, StoreError};
pub use folder::Folder;
pub use games::{GameKey, GameProgress, Revision, SavedGame, Standing, StoredGame};
pub use merge::{Deleted, MOST_FORKS, Merged};
pub use page::{Page, PageRequest};
pub use repair::{Loss, Repair};
pub use salvage::RepairRules;
pub use sheets::{Cell, Sheet};

use rusqlite::{Connection, TransactionBehavior};

/// An open database.
#[derive(Debug)]
pub struct Store {
    connection: Connection,
    /// Where each commit is counted a second time.
    commits_file: Option<files::File>,
}

/// The database, inside a transaction.
#[derive(Clone, Copy, Debug)]
pub struct Db<'a>(&'a Connection);

impl Store {
    /// Runs `work` on one consistent state of the database.
    pub fn read<T, E: From<StoreError>>(
        &mut self,
        work: impl FnOnce(Db<'_>) -> Result<T, E>,
    ) -> Result<T, E> {
        self.transact(TransactionBehavior::Deferred, work)
    }

    /// Runs `work`, and returns once all that it wrote is on disk. After an error, none of it is.
    pub fn write<T, E: From<StoreError>>(
        &mut self,
        work: impl FnOnce(Db<'_>) -> Result<T, E>,
    ) -> Result<T, E> {
        let (value, tally) = self.transact(TransactionBehavior::Immediate, |db| {
            let before = db.0.total_changes();
            let value = work(db)?;
            if db.0.total_changes() != before {
                db.count_commits(1)?;
            }
            Ok::<_, E>((value, db.tally()?))
        })?;
        if let Some(file) = &self.commits_file {
            // A count that is behind does no harm.
            let _ = tally.write(file);
        }
        Ok(value)
    }

    /// A number that changes when another connection commits.
    pub fn data_version(&self) -> Result<i64, StoreError> {
        Ok((self.connection).pragma_query_value(None, "data_version", |row| row.get(0))?)
    }

    fn transact<T, E: From<StoreError>>(
        &mut self,
        behaviour: TransactionBehavior,
        work: impl FnOnce(Db<'_>) -> Result<T, E>,
    ) -> Result<T, E> {
        let transaction = self
            .connection
            .transaction_with_behavior(behaviour)
            .map_err(StoreError::from)?;
        let value = work(Db(&transaction))?;
        transaction.commit().map_err(StoreError::from)?;
        Ok(value)
    }
}

impl Db<'_> {
    fn execute(self, sql: &str, params: impl rusqlite::Params) -> Result<(), StoreError> {
        Ok(self.0.prepare_cached(sql)?.execute(params).map(drop)?)
    }

    fn rows<T>(
        self,
        sql: &str,
        params: impl rusqlite::Params,
        read: impl FnMut(&rusqlite::Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, StoreError> {
        let mut statement = self.0.prepare_cached(sql)?;
        let rows = statement.query_map(params, read)?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    fn row<T>(
        self,
        sql: &str,
        params: impl rusqlite::Params,
        read: impl FnOnce(&rusqlite::Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Option<T>, StoreError> {
        use rusqlite::OptionalExtension;
        let mut statement = self.0.prepare_cached(sql)?;
        Ok(statement.query_row(params, read).optional()?)
    }
}
