//! The little that the two databases must have in common.

use anyhow::{Context, Result};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

pub trait Backend: Send + Sync {
    fn connect(&self) -> Result<Box<dyn Sql>>;
    fn begin_read(&self) -> &'static str;
    /// Begins a transaction once no other is writing.
    fn begin_write(&self) -> &'static str;
    /// Only ever append, and never edit a released one.
    fn migrations(&self) -> &'static [&'static str];

    // The rest is the care of a file, which a database server takes on itself.

    fn after_migrating(&self) -> Result<()> {
        Ok(())
    }

    /// Hears of every failure, since some mean damage.
    fn note(&self, _error: &anyhow::Error) {}

    /// Fails if what is written now would be lost.
    fn check(&self) -> Result<()> {
        Ok(())
    }

    /// Clears the disk of names that have been erased, or leaves that to a later call.
    fn scrub(&self) -> Result<()> {
        Ok(())
    }

    /// Called once every connection has closed.
    fn close(&self) -> Result<()> {
        Ok(())
    }
}

/// A connection. Statements are constants, so a player's text can only be a parameter.
pub trait Sql: Send {
    /// Parameters are written `$1`, `$2` and so on. Every value is an integer or text.
    fn query(&mut self, statement: &'static str, params: &[Value]) -> Result<Vec<Vec<Value>>>;
    fn batch(&mut self, statements: &str) -> Result<()>;
    fn is_broken(&self) -> bool;

    /// Makes the next statements read what is stored, and not what the connection remembers.
    fn drop_cache(&mut self) -> Result<()> {
        Ok(())
    }
}

/// Parameters are a tuple or an array, and a row is read as a tuple.
impl dyn Sql + '_ {
    pub fn rows<T: DeserializeOwned>(
        &mut self,
        statement: &'static str,
        params: impl Serialize,
    ) -> Result<Vec<T>> {
        let params = serde_json::to_value(params)?;
        let rows = self.query(statement, params.as_array().map_or(&[], Vec::as_slice))?;
        Ok(serde_json::from_value(rows.into())?)
    }

    pub fn row<T: DeserializeOwned>(
        &mut self,
        statement: &'static str,
        params: impl Serialize,
    ) -> Result<Option<T>> {
        Ok(self.rows(statement, params)?.pop())
    }

    pub fn int(&mut self, statement: &'static str, params: impl Serialize) -> Result<i64> {
        let (int,) = self.row(statement, params)?.context("a row is missing")?;
        Ok(int)
    }

    pub fn execute(&mut self, statement: &'static str, params: impl Serialize) -> Result<()> {
        self.rows::<Value>(statement, params).map(drop)
    }
}

pub fn transact<T>(
    sql: &mut dyn Sql,
    begin: &str,
    work: impl FnOnce(&mut dyn Sql) -> Result<T>,
) -> Result<T> {
    let done = sql.batch(begin).and_then(|()| {
        let value = work(sql)?;
        sql.batch("COMMIT")?;
        Ok(value)
    });
    if done.is_err() {
        // If this fails too, there is no transaction or no connection. The first error says why.
        let _ = sql.batch("ROLLBACK");
    }
    done
}
