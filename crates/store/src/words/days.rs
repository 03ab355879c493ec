//! The dates on which Today's board was tried.

use adjoin_game::GameId;

use super::WordsDb;
use crate::{StoreError, games::game_id};

impl WordsDb<'_> {
    /// Notes the attempt at a date's board. The first one stands.
    pub fn add_day(self, date: &str, id: GameId) -> Result<(), StoreError> {
        self.0.execute(
            "INSERT INTO words_days VALUES (?1, ?2) ON CONFLICT DO NOTHING",
            [date, &id.to_string()],
        )?;
        Ok(())
    }

    /// The game that was a date's attempt. It may since have been deleted.
    pub fn day(self, date: &str) -> Result<Option<GameId>, StoreError> {
        self.0.row(
            "SELECT game_id FROM words_days WHERE date = ?1",
            [date],
            |row| game_id(row, 0),
        )
    }

    /// Each date tried, with the game that was its attempt.
    pub fn attempts(self) -> Result<Vec<(String, GameId)>, StoreError> {
        let rows = self
            .0
            .rows("SELECT date, game_id FROM words_days", [], |row| {
                Ok(row.get(0).ok().zip(game_id(row, 1).ok()))
            })?;
        Ok(rows.into_iter().flatten().collect())
    }

    pub fn days(self) -> Result<Vec<String>, StoreError> {
        self.0
            .rows("SELECT date FROM words_days", [], |row| row.get(0))
    }
}
