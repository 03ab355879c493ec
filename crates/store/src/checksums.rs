//! Checksums, which show the damage that SQLite can't see: a value that is legal, but not the one
//! that was written.
//!
//! Each game has its own, so that the sound ones can be told apart in a damaged file. Each table has
//! a running sum, which triggers keep, so that no other code need think of it.

use rusqlite::{Connection, functions::FunctionFlags, types::ValueRef};

use crate::{Db, StoreError};

/// What `games.checksum` should be.
pub(crate) const GAME_CHECKSUM: &str = "checksum(id, game, mode, standing, started_at, played_at,
    elapsed_ms, score, stage, origin, depth, revision)";
/// What `games.revision` should be.
pub(crate) const GAME_REVISION: &str = "checksum(opening)
    + (SELECT coalesce(sum(checksum(number, entry)), 0) FROM entries WHERE game_key = key)";
/// Without the pages that tables start on, or SQLite's own tables, which a `VACUUM` may change.
const SCHEMA_SUM: &str = "SELECT sum(checksum(type, name, tbl_name, sql)) FROM main.sqlite_schema
                          WHERE tbl_name NOT GLOB 'sqlite_*'";

pub(crate) const PURE: FunctionFlags = FunctionFlags::SQLITE_UTF8
    .union(FunctionFlags::SQLITE_DETERMINISTIC)
    .union(FunctionFlags::SQLITE_INNOCUOUS);

/// A CRC-32, so billions of them can be added up. It is stored: never change it.
pub(crate) fn checksum<'a>(values: impl IntoIterator<Item = ValueRef<'a>>) -> i64 {
    let mut crc = crc32fast::Hasher::new();
    for value in values {
        let (kind, number, bytes): (u8, i64, &[u8]) = match value {
            ValueRef::Null => (0, 0, &[]),
            ValueRef::Integer(number) => (1, number, &[]),
            ValueRef::Real(number) => (2, number.to_bits().cast_signed(), &[]),
            ValueRef::Text(bytes) => (3, bytes.len() as i64, bytes),
            ValueRef::Blob(bytes) => (4, bytes.len() as i64, bytes),
        };
        let mut head = [kind; 9];
        head[1..].copy_from_slice(&number.to_le_bytes());
        crc.update(&head);
        crc.update(bytes);
    }
    crc.finalize().into()
}

pub(crate) fn add_function(connection: &Connection) -> rusqlite::Result<()> {
    connection.create_scalar_function("checksum", -1, PURE, |row| {
        Ok(checksum((0..row.len()).map(|column| row.get_raw(column))))
    })
}

/// A table that has a running sum.
pub(crate) struct Table {
    pub name: String,
    pub columns: Vec<String>,
}

impl Table {
    pub fn all(connection: &Connection) -> rusqlite::Result<Vec<Self>> {
        let sql = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'
                   AND name NOT IN ('checksums', 'entries') ORDER BY name";
        let mut statement = connection.prepare(sql)?;
        let tables = statement.query_map([], |row| Self::named(connection, row.get(0)?))?;
        tables.collect()
    }

    fn named(connection: &Connection, name: String) -> rusqlite::Result<Self> {
        let everything = connection.prepare(&format!("SELECT * FROM main.\"{name}\""))?;
        // A game's key is left out, so that its sum is the same in any database.
        let columns = everything
            .column_names()
            .filter(|&column| (name.as_str(), column) != ("games", "key"))
            .map(|column| format!("\"{column}\""))
            .collect();
        Ok(Self { name, columns })
    }

    fn checksum_of(&self, row: &str) -> String {
        let columns = self.columns.iter().map(|column| format!("{row}.{column}"));
        format!("checksum({})", columns.collect::<Vec<_>>().join(", "))
    }

    fn count_and_sum(&self) -> String {
        let (name, checksum) = (&self.name, self.checksum_of(&self.name));
        format!("SELECT count(*), coalesce(sum({checksum}), 0) FROM {name} NOT INDEXED")
    }
}

/// Keeps the sums from now on. The triggers are this connection's own, so other programs can still
/// use the file.
pub(crate) fn add_triggers(connection: &Connection) -> rusqlite::Result<()> {
    // Or the row that a REPLACE removes would stay in the sum.
    connection.pragma_update(None, "recursive_triggers", true)?;
    for table in Table::all(connection)? {
        let (name, old, new) = (
            &table.name,
            table.checksum_of("old"),
            table.checksum_of("new"),
        );
        for (event, change) in [
            ("INSERT", format!("count = count + 1, sum = sum + {new}")),
            ("DELETE", format!("count = count - 1, sum = sum - {old}")),
            ("UPDATE", format!("sum = sum - {old} + {new}")),
        ] {
            connection.execute_batch(&format!(
                "CREATE TEMP TRIGGER sum_{name}_on_{event} AFTER {event} ON main.{name}
                 BEGIN UPDATE checksums SET {change} WHERE name = '{name}'; END"
            ))?;
        }
    }
    Ok(())
}

/// Takes the database as it stands to be right, as it is after a check and a migration.
pub(crate) fn compute_all(connection: &Connection, version: usize) -> rusqlite::Result<()> {
    connection.execute_batch(&format!(
        "UPDATE games SET revision = {GAME_REVISION};
         UPDATE games SET checksum = {GAME_CHECKSUM};
         DELETE FROM checksums WHERE name <> 'commits';
         INSERT OR IGNORE INTO checksums VALUES ('commits', 0, 0);
         INSERT INTO checksums VALUES ('sqlite_schema', {version}, ({SCHEMA_SUM}))"
    ))?;
    for table in Table::all(connection)? {
        let sum = table.count_and_sum();
        let sql = format!("INSERT INTO checksums SELECT ?1, * FROM ({sum})");
        connection.execute(&sql, [&table.name])?;
    }
    Ok(())
}

impl Db<'_> {
    /// The first release had none.
    pub(crate) fn has_checksums(self) -> Result<bool, StoreError> {
        Ok(self.0.column_exists(Some("main"), "games", "revision")?)
    }

    pub(crate) fn stored_sum(self, name: &str) -> Result<(i64, i64), StoreError> {
        let sql = "SELECT count, sum FROM checksums WHERE name = ?1";
        let stored = self.row(sql, [name], |row| row.try_into())?;
        stored.ok_or_else(|| StoreError::Damaged(format!("{name} has no checksum")))
    }

    pub(crate) fn schema_sum(self) -> Result<Option<i64>, StoreError> {
        Ok(self.row(SCHEMA_SUM, [], |row| row.get(0))?.flatten())
    }

    pub(crate) fn check_table(self, table: &Table) -> Result<(), StoreError> {
        let actual = self.row(&table.count_and_sum(), [], |row| row.try_into())?;
        let is_sound = actual == Some(self.stored_sum(&table.name)?);
        StoreError::damaged_unless(is_sound, &table.name)
    }

    pub(crate) fn check_checksums(self) -> Result<(), StoreError> {
        for table in Table::all(self.0)? {
            self.check_table(&table)?;
        }
        let changed = format!(
            "SELECT 1 FROM games WHERE checksum IS NOT {GAME_CHECKSUM} OR revision <> {GAME_REVISION}"
        );
        StoreError::damaged_unless(self.row(&changed, [], |_| Ok(()))?.is_none(), "a game")
    }
}
