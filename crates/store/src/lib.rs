//! Adjoin's SQLite database: every game's record, and the results and statistics drawn from them.
//!
//! It knows no game's rules and reads no clock. All access goes through [`Store::read`] and
//! [`Store::write`], each one transaction.

mod backups;
pub mod blocks;
mod error;
mod folder;
mod games;
pub mod ice;
mod kept;
mod lock;
pub mod online;
mod open;
mod page;
mod recovery;
mod sheets;
mod transfer;
pub mod words;

pub use error::{StorageProblem, StoreError};
pub use folder::Folder;
pub use games::{GameKey, Progress, SavedGame, Standing, StoredGame};
pub use page::{Page, PageRequest};
pub use recovery::Recovery;
pub use sheets::{Cell, Sheet};
pub use transfer::Times;

use rusqlite::{Connection, TransactionBehavior};

/// An open database.
#[derive(Debug)]
pub struct Store {
    connection: Connection,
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
        self.transact(TransactionBehavior::Immediate, work)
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
    fn execute(self, sql: &str, params: impl rusqlite::Params) -> Result<usize, StoreError> {
        Ok(self.0.prepare_cached(sql)?.execute(params)?)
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
