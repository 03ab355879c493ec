use crate::{Db, StoreError};

impl Db<'_> {
    /// The single value kept under `name`.
    pub fn kept(self, name: &str) -> Result<Option<String>, StoreError> {
        self.row("SELECT value FROM kept WHERE name = ?1", [name], |row| {
            row.get(0)
        })
    }

    pub fn keep(self, name: &str, value: &str) -> Result<(), StoreError> {
        self.execute("REPLACE INTO kept VALUES (?1, ?2)", [name, value])?;
        Ok(())
    }

    pub fn forget(self, name: &str) -> Result<(), StoreError> {
        self.execute("DELETE FROM kept WHERE name = ?1", [name])?;
        Ok(())
    }
}
