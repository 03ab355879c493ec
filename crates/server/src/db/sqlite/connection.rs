use std::{path::Path, time::Duration};

use anyhow::{Result, ensure};
use rusqlite::{Connection, ErrorCode, OpenFlags, types::ValueRef};
use serde_json::Value;

use crate::db::Sql;

pub const LOCK_WAIT: Duration = Duration::from_secs(5);

/// It never makes a file, which would pass for a database that has gone.
pub fn open(path: &Path) -> Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.busy_timeout(LOCK_WAIT)?;
    connection.set_prepared_statement_cache_capacity(32);
    // On Apple's systems, a plain `fsync` stops at the drive's cache.
    connection.pragma_update(None, "fullfsync", true)?;
    connection.pragma_update(None, "secure_delete", true)?;
    Ok(connection)
}

pub fn int(connection: &Connection, statement: &str) -> Result<i64> {
    Ok(connection.query_one(statement, [], |row| row.get(0))?)
}

/// Reads every page, and compares each index with its table.
pub fn check_integrity(connection: &Connection) -> Result<()> {
    let check = "PRAGMA integrity_check(1)";
    let finding: String = match connection.query_row(check, [], |row| row.get(0)) {
        Err(error) if is_damage(&error) => error.to_string(),
        finding => finding?,
    };
    let finding = finding.lines().last().unwrap_or_default();
    ensure!(finding == "ok", "it is damaged ({finding})");
    Ok(())
}

pub fn is_busy(error: &rusqlite::Error) -> bool {
    error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)
}

pub fn is_damage(error: &rusqlite::Error) -> bool {
    matches!(
        error.sqlite_error_code(),
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)
    )
}

impl Sql for Connection {
    fn query(&mut self, statement: &'static str, params: &[Value]) -> Result<Vec<Vec<Value>>> {
        // SQLite numbers `$2` by where it first appears, and `?2` by what it says.
        let mut statement = self.prepare_cached(&statement.replace('$', "?"))?;
        for (number, param) in (1_usize..).zip(params) {
            match param {
                Value::String(text) => statement.raw_bind_parameter(number, text)?,
                int => statement.raw_bind_parameter(number, int.as_i64())?,
            }
        }
        let width = statement.column_count();
        let rows = statement.raw_query().and_then(|row| {
            let value = |at| match row.get_ref(at)? {
                ValueRef::Integer(int) => Ok(int.into()),
                other => Ok(other.as_str()?.into()),
            };
            (0..width).map(value).collect()
        });
        rows.collect()
    }

    fn batch(&mut self, statements: &str) -> Result<()> {
        Ok(self.execute_batch(statements)?)
    }

    fn is_broken(&self) -> bool {
        !self.is_autocommit()
    }

    fn drop_cache(&mut self) -> Result<()> {
        self.batch("PRAGMA shrink_memory")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sync_goes_past_an_apple_drives_cache() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let connection = open(file.path()).unwrap();
        assert_eq!(int(&connection, "PRAGMA fullfsync").unwrap(), 1);
    }
}
