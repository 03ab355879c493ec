//! The room of the offline race.

use crate::{Db, GameKey, StoreError};

impl<'a> Db<'a> {
    pub fn live_entries(self) -> Result<Vec<String>, StoreError> {
        let sql = "SELECT entry FROM live_entries ORDER BY number";
        self.rows(sql, [], |row| row.get(0))
    }

    /// Adds them after the first `count`, if there are just so many. Says whether there were.
    pub fn add_live_entries(self, count: u32, entries: &[String]) -> Result<bool, StoreError> {
        if self.stored_sum("live_entries")?.0 != i64::from(count) {
            return Ok(false);
        }
        for (number, entry) in (count..).zip(entries) {
            self.execute("INSERT INTO live_entries VALUES (?1, ?2)", (number, entry))?;
        }
        Ok(true)
    }

    pub fn clear_live_entries(self) -> Result<(), StoreError> {
        self.execute("DELETE FROM live_entries", [])
    }

    /// Whether a game was played in a room, to its end.
    pub fn is_ended_live(self, key: GameKey<'a>) -> Result<bool, StoreError> {
        // Outside English, a mode names its language: `live/fr`.
        let sql = "SELECT 1 FROM games WHERE key = ?1 AND standing = 'ended'
                   AND (mode = 'live' OR mode GLOB 'live/*')";
        Ok(self.row(sql, [key.0], |_| Ok(()))?.is_some())
    }
}
