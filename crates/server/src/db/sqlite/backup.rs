//! Backing up and restoring. Each builds its file out of sight, checks it, and then renames it.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};

use super::{
    MIGRATIONS,
    connection::{self, check_integrity, is_busy, is_damage},
    files,
};
use crate::db::{Sql, schema};

const UNFINISHED: &str = ".adjoin-unfinished-";

/// Copies the database as it is at one moment, and gives the number of entries in the copy.
pub fn back_up(database: &Path, backup: &Path) -> Result<i64> {
    let (database, backup) = (files::resolve(database)?, files::resolve(backup)?);
    ensure!(!backup.exists(), "that file exists, and is left as it is");
    let copy = tempfile::Builder::new()
        .prefix(UNFINISHED)
        .tempfile_in(files::folder_of(&backup))?;
    let name = copy.path().to_str().context("its path is not Unicode")?;
    files::remove_foreign_log(&database)?;
    connection::open(&database)?.execute("VACUUM INTO ?1", [name])?;
    let entries = inspect(copy.path())?;
    copy.as_file().sync_all()?;
    copy.persist_noclobber(&backup)?;
    files::sync_folder(&backup)?;
    Ok(entries)
}

/// Puts a backup in the database's place. Gives its number of entries, and where the database that
/// it replaced is kept.
pub fn restore(database: &Path, backup: &Path) -> Result<(i64, Option<PathBuf>)> {
    let database = files::resolve(database)?;
    let folder = tempfile::Builder::new()
        .prefix(UNFINISHED)
        .tempdir_in(files::folder_of(&database))?;
    let copy = folder.path().join("restored");
    files::copy(&files::resolve(backup)?, &copy)?;
    files::remove_foreign_log(&copy)?;
    let entries = inspect(&copy)?;
    files::take_after(&copy, &database)?;

    let replaced = database
        .exists()
        .then(|| set_aside(&database))
        .transpose()?;
    files::remove_log(&database)?;
    fs::rename(&copy, &database)?;
    files::sync_folder(&database)?;
    Ok((entries, replaced))
}

/// Checks that a file is a sound leaderboard, takes in any log that it has, and counts its entries.
fn inspect(path: &Path) -> Result<i64> {
    let mut connection = connection::open(path)?;
    check_integrity(&connection)?;
    for table in ["migrations", "players", "games", "entries", "tallies"] {
        let has_table = connection.table_exists(None, table)?;
        ensure!(has_table, "it is not a leaderboard");
    }
    schema::version(&mut connection, MIGRATIONS)?;
    connection.batch("PRAGMA journal_mode = DELETE")?;
    connection::int(&connection, "SELECT count(*) FROM entries")
}

/// Copies a database that nothing has open to a name of its own, however damaged it is.
fn set_aside(database: &Path) -> Result<PathBuf> {
    files::remove_foreign_log(database)?;
    // Every server holds a shared lock for as long as it runs.
    let alone = "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT";
    match connection::open(database)?.execute_batch(alone) {
        Err(error) if is_busy(&error) => {
            bail!("{} is in use: stop the server first", database.display())
        }
        Err(error) if is_damage(&error) => {}
        locked => locked?,
    }
    let replaced = (1..=u32::MAX)
        .map(|number| files::beside(database, &format!(".replaced-{number}")))
        .find(|name| !name.exists())
        .context("no name is free")?;
    files::copy(database, &replaced)
        .with_context(|| format!("the database can't be kept as {}", replaced.display()))?;
    Ok(replaced)
}
