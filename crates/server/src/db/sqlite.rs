use std::{path::PathBuf, time::Duration};

use anyhow::{Context, Result};
use rusqlite::{Connection, types::ValueRef};

use super::sql::{Backend, Param, Row, Sql, Value};

pub struct File(PathBuf);

impl File {
    pub fn new(path: &str) -> Result<Self> {
        // Made absolute, no name can mean one of SQLite's databases that vanish.
        let path = std::path::absolute(path).context("the database's path is not valid")?;
        Ok(Self(path))
    }
}

impl Backend for File {
    fn connect(&self) -> Result<Box<dyn Sql>> {
        let connection = Connection::open(&self.0)?;
        connection.busy_timeout(Duration::from_secs(5))?;
        connection.set_prepared_statement_cache_capacity(32);
        connection.pragma_update(None, "journal_mode", "WAL")?;
        connection.pragma_update(None, "synchronous", "FULL")?;
        Ok(Box::new(connection))
    }

    fn begin_read(&self) -> &'static str {
        "BEGIN"
    }

    fn begin_write(&self) -> &'static str {
        "BEGIN IMMEDIATE"
    }

    fn migrations(&self) -> &'static [&'static str] {
        &[include_str!("../../migrations/sqlite/1.sql")]
    }
}

impl Sql for Connection {
    fn rows(&mut self, statement: &'static str, params: &[Param<'_>]) -> Result<Vec<Row>> {
        // SQLite numbers `$2` by where it first appears, and `?2` by what it says.
        let mut statement = self.prepare_cached(&statement.replace('$', "?"))?;
        for (number, param) in (1_usize..).zip(params) {
            match param {
                Param::Int(int) => statement.raw_bind_parameter(number, int)?,
                Param::Text(text) => statement.raw_bind_parameter(number, text)?,
            }
        }
        let columns = statement.column_count();
        let rows = statement.raw_query().and_then(|row| {
            let values = (0..columns).map(|column| match row.get_ref(column)? {
                ValueRef::Integer(int) => Ok(Value::Int(int)),
                other => Ok(Value::Text(other.as_str()?.into())),
            });
            values.collect::<Result<_>>().map(Row)
        });
        rows.collect()
    }

    fn batch(&mut self, statements: &str) -> Result<()> {
        Ok(self.execute_batch(statements)?)
    }

    fn is_broken(&self) -> bool {
        !self.is_autocommit()
    }
}
