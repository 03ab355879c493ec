//! A count of the database's commits, kept beside it.
//!
//! A database that has lost its log is sound, only older, and a destroyed one can't say what it
//! held. This file tells both. It is written after each commit and never synced: it may be behind
//! the database, but not ahead.

use std::{
    io::{self, Seek, Write},
    path::Path,
};

use crate::{
    Db, StoreError,
    checksums::checksum,
    files::{self, File},
};

/// How far a database had come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    pub commits: i64,
    pub games: i64,
    /// The same for any two databases with the same games and moves.
    pub games_sum: i64,
}

impl Tally {
    pub const BYTES: u64 = 32;

    pub fn read(path: &Path) -> Option<Self> {
        let bytes = files::read(path).ok()?;
        let &[commits, games, games_sum, _] = bytes.as_chunks().0 else {
            return None;
        };
        let tally = Self {
            commits: i64::from_le_bytes(commits),
            games: i64::from_le_bytes(games),
            games_sum: i64::from_le_bytes(games_sum),
        };
        (tally.bytes() == bytes).then_some(tally)
    }

    pub fn write(self, mut file: &File) -> io::Result<()> {
        file.rewind()?;
        file.write_all(&self.bytes())
    }

    fn bytes(self) -> Vec<u8> {
        let values = [self.commits, self.games, self.games_sum];
        let check = checksum(values.map(rusqlite::types::ValueRef::Integer));
        (values.into_iter().chain([check]))
            .flat_map(i64::to_le_bytes)
            .collect()
    }
}

impl Db<'_> {
    /// How many transactions have changed the database.
    pub fn commits(self) -> Result<i64, StoreError> {
        if !self.has_checksums()? {
            return Ok(0);
        }
        Ok(self.stored_sum("commits")?.0)
    }

    pub(crate) fn tally(self) -> Result<Tally, StoreError> {
        let (games, games_sum) = self.stored_sum("games")?;
        Ok(Tally {
            commits: self.stored_sum("commits")?.0,
            games,
            games_sum,
        })
    }

    pub(crate) fn count_commits(self, more: i64) -> Result<(), StoreError> {
        let sql = "UPDATE checksums SET count = count + ?1 WHERE name = 'commits'";
        self.execute(sql, [more])
    }
}
