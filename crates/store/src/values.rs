//! Single values, as JSON, in the table `kept`.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{Db, StoreError};

impl Db<'_> {
    /// `None` also if it isn't a `T`.
    pub fn value<T: DeserializeOwned>(self, name: &str) -> Result<Option<T>, StoreError> {
        let sql = "SELECT value FROM kept WHERE name = ?1";
        let json: Option<String> = self.row(sql, [name], |row| row.get(0))?;
        Ok(json.and_then(|json| serde_json::from_str(&json).ok()))
    }

    /// Those whose names start with `prefix`, by the rest of their names.
    pub fn values_under(self, prefix: &str) -> Result<Vec<(String, Value)>, StoreError> {
        let sql = "SELECT substr(name, length(?1) + 1), value FROM kept WHERE name GLOB ?1 || '*'";
        let rows = self.rows(sql, [prefix], |row| <(String, String)>::try_from(row))?;
        let parsed = |(name, json): (_, String)| Some((name, serde_json::from_str(&json).ok()?));
        Ok(rows.into_iter().filter_map(parsed).collect())
    }

    pub fn set_value(self, name: &str, value: &impl Serialize) -> Result<(), StoreError> {
        let json = serde_json::to_string(value)?;
        self.execute("REPLACE INTO kept VALUES (?1, ?2)", [name, &json])
    }

    pub(crate) fn delete_value(self, name: &str) -> Result<(), StoreError> {
        self.execute("DELETE FROM kept WHERE name = ?1", [name])
    }
}
