//! The seeds whose boards have been shown, whatever became of their games.

use adjoin_game::Seed;

use super::WordsDb;
use crate::StoreError;

impl WordsDb<'_> {
    pub fn add_seen(self, vocabulary: &str, seed: Seed) -> Result<(), StoreError> {
        let sql = "INSERT INTO words_seen VALUES (?1, ?2) ON CONFLICT DO NOTHING";
        self.0.execute(sql, [vocabulary, &String::from(seed)])
    }

    pub fn is_seen(self, vocabulary: &str, seed: Seed) -> Result<bool, StoreError> {
        let sql = "SELECT 1 FROM words_seen WHERE vocabulary = ?1 AND seed = ?2";
        Ok(self
            .0
            .row(sql, [vocabulary, &String::from(seed)], |_| Ok(()))?
            .is_some())
    }
}
