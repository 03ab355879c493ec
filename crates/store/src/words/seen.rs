//! The seeds whose boards have been shown, whatever became of their games.

use adjoin_game::Seed;

use super::WordsDb;
use crate::StoreError;

impl WordsDb<'_> {
    pub fn add_seen(self, seed: Seed) -> Result<(), StoreError> {
        let sql = "INSERT INTO words_seen VALUES (?1) ON CONFLICT DO NOTHING";
        self.0.execute(sql, [String::from(seed)])
    }

    pub fn is_seen(self, seed: Seed) -> Result<bool, StoreError> {
        let sql = "SELECT 1 FROM words_seen WHERE seed = ?1";
        Ok(self.0.row(sql, [String::from(seed)], |_| Ok(()))?.is_some())
    }
}
