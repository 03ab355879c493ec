//! Whether a database is sound, and which version it is.

use std::path::Path;

use rusqlite::Connection;

use crate::{
    Db, Store, StoreError, checksums, file_format, files,
    open::{FIRST_RELEASE, MIGRATIONS},
};

impl Store {
    /// Opens a database that no connection of this process has open, and checks it briefly.
    pub(crate) fn examine(path: &Path) -> Result<Self, StoreError> {
        if !files::exists(path)? {
            return Err(StoreError::Damaged("the file is missing".into()));
        }
        let has_sound_header = file_format::has_sound_header(path)?;
        let mut store = Self::peek(path)?;
        // This comes first, since a newer version's header may differ.
        store.read(|db| db.check_briefly())?;
        StoreError::damaged_unless(has_sound_header, "its header")?;
        Ok(store)
    }
}

impl Db<'_> {
    /// How many migrations have been applied.
    pub(crate) fn version(self) -> Result<usize, StoreError> {
        let header: i32 = (self.0).pragma_query_value(None, "user_version", |row| row.get(0))?;
        let header = header.cast_unsigned() as usize;
        let recorded = match self.has_checksums() {
            Ok(true) => self.stored_sum("sqlite_schema").map(|row| row.0 as usize),
            Ok(false) if header == 0 => Ok(0),
            Ok(false) => Ok(FIRST_RELEASE),
            Err(error) => Err(error),
        };
        // One flipped bit mustn't lock the player out until an update that will never come.
        let is_flipped = matches!(recorded, Ok(recorded) if (header ^ recorded).is_power_of_two());
        if header > MIGRATIONS.len() && !is_flipped {
            return Err(StoreError::TooNew);
        }
        StoreError::damaged_unless(header == recorded?, "its version")?;
        Ok(header)
    }

    /// Checks the schema and the first row of each table, which takes no longer in a large database.
    pub(crate) fn check_briefly(self) -> Result<(), StoreError> {
        let schema = match self.version()? {
            0 => return Err(StoreError::Damaged("it is not Adjoin's".into())),
            FIRST_RELEASE => first_release_schema()?,
            _ => Some(self.stored_sum("sqlite_schema")?.1),
        };
        StoreError::damaged_unless(self.schema_sum()? == schema, "its schema")?;
        let tables = "SELECT format('SELECT 1 FROM \"%w\" NOT INDEXED LIMIT 1', name)
                      FROM sqlite_schema WHERE type = 'table'";
        for first_row in self.rows(tables, [], |row| row.get::<_, String>(0))? {
            self.0.prepare(&first_row)?.exists([])?;
        }
        Ok(())
    }

    /// Reads every page, and checks every index against its table and every row against its checksum.
    pub fn check_fully(self) -> Result<(), StoreError> {
        self.check_briefly()?;
        let verdict: String =
            (self.0).query_row("PRAGMA main.integrity_check(1)", [], |row| row.get(0))?;
        if verdict != "ok" {
            return Err(StoreError::Damaged(verdict));
        }
        if self.has_checksums()? {
            self.check_checksums()?;
        }
        Ok(())
    }
}

fn first_release_schema() -> Result<Option<i64>, StoreError> {
    let model = Connection::open_in_memory()?;
    checksums::add_function(&model)?;
    model.execute_batch(&MIGRATIONS[..FIRST_RELEASE].concat())?;
    Db(&model).schema_sum()
}
