use std::{path::Path, time::Duration};

use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

use crate::{Store, StoreError};

/// A database's `user_version` counts these. Only ever append, and never edit a released one.
const MIGRATIONS: &[M<'static>] = &[
    M::up(include_str!("../migrations/games.sql")),
    M::up(include_str!("../migrations/words.sql")),
    M::up(include_str!("../migrations/blocks.sql")),
    M::up(include_str!("../migrations/ice.sql")),
    M::up(include_str!("../migrations/online.sql")),
];

impl Store {
    /// Opens the database at `path`, making it or bringing it up to date as needed.
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder)?;
        }
        let mut connection = Connection::open(path)?;
        connection.busy_timeout(Duration::from_secs(3))?;
        connection.set_prepared_statement_cache_capacity(64);

        // Before any pragma that writes: a newer database is left as it was found.
        let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        if version as usize > MIGRATIONS.len() {
            return Err(StoreError::TooNew);
        }

        connection.pragma_update(None, "journal_mode", "WAL")?;
        connection.pragma_update(None, "synchronous", "FULL")?;
        connection.pragma_update(None, "foreign_keys", true)?;
        Migrations::from_slice(MIGRATIONS)
            .to_latest(&mut connection)
            .map_err(|error| match error {
                rusqlite_migration::Error::RusqliteError { err, .. } => StoreError::Sqlite(err),
                other => StoreError::Io(std::io::Error::other(other)),
            })?;
        Ok(Self { connection })
    }
}
