//! Whole games, on their way out of the database or into it.

use adjoin_game::{Game, Record};
use rusqlite::params;

use crate::{
    Db, GameKey, Progress, Store, StoreError, StoredGame,
    games::{signed, stored_game},
};

/// The times in a game's row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Times {
    pub started_at: i64,
    pub played_at: i64,
    pub elapsed_ms: u64,
}

impl Db<'_> {
    pub fn game_count(self) -> Result<u32, StoreError> {
        let count = self.row("SELECT count(*) FROM games", [], |row| row.get(0))?;
        Ok(count.unwrap_or(0))
    }

    /// Visits every game in the order that they were added, with the name of its kind.
    /// A row with a bad value is `None`.
    pub fn each_game<E: From<StoreError>>(
        self,
        mut visit: impl FnMut(Option<(String, StoredGame)>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut after = 0;
        while let Some((key, game)) = self.game_after(after)? {
            after = key;
            visit(game)?;
        }
        Ok(())
    }

    /// Visits the games that can be reached in a damaged database, stepping over its holes.
    pub fn each_surviving_game<E>(
        self,
        mut visit: impl FnMut(String, StoredGame) -> Result<(), E>,
    ) -> Result<(), E> {
        const WIDEST_HOLE: i64 = 10_000_000;
        let (mut after, mut hole) = (0, 0);
        while hole < WIDEST_HOLE {
            match self.game_after(after) {
                Ok(None) => break,
                Ok(Some((key, game))) if key > after => {
                    (after, hole) = (key, 0);
                    game.map_or(Ok(()), |(name, game)| visit(name, game))?;
                }
                _ => {
                    // Longer strides in a wide hole, since one at the end has no far side.
                    let stride = 1 + hole / 64;
                    (after, hole) = (after.saturating_add(stride), hole + stride);
                }
            }
        }
        Ok(())
    }

    /// Stores a whole record as a game in progress: as a new row, or in place of the one at `key`.
    pub fn put_game<G: Game>(
        self,
        key: Option<GameKey>,
        record: &Record<G>,
        mode: &str,
        progress: Progress,
        times: Times,
    ) -> Result<GameKey, StoreError> {
        let opening = &record.opening;
        let key = match key {
            Some(key) => key,
            None => self.add_game(opening, mode, progress, times.started_at)?,
        };
        self.execute(
            "UPDATE games SET mode = ?2, standing = 'saved', opening = ?3, started_at = ?4,
                              played_at = ?5, elapsed_ms = ?6, score = ?7, stage = ?8
             WHERE key = ?1",
            params![
                key.0,
                mode,
                serde_json::to_string(opening)?,
                times.started_at,
                times.played_at,
                signed(times.elapsed_ms),
                progress.score,
                progress.stage
            ],
        )?;
        self.execute("DELETE FROM entries WHERE game_key = ?1", [key.0])?;
        for (number, entry) in (0u32..).zip(&record.entries) {
            self.execute(
                "INSERT INTO entries VALUES (?1, ?2, ?3)",
                params![key.0, number, serde_json::to_string(entry)?],
            )?;
        }
        Ok(key)
    }

    /// Whether a game of any kind has this id.
    pub fn has_game(self, id: adjoin_game::GameId) -> Result<bool, StoreError> {
        let sql = "SELECT 1 FROM games WHERE id = ?1";
        Ok(self.row(sql, [id.to_string()], |_| Ok(()))?.is_some())
    }

    fn game_after(self, key: i64) -> Result<Option<(i64, Option<Named>)>, StoreError> {
        self.row(
            "SELECT key, standing, started_at, played_at, elapsed_ms, game FROM games
             WHERE key > ?1 ORDER BY key LIMIT 1",
            [key],
            |row| Ok((row.get(0)?, row.get(5).ok().zip(stored_game(row).ok()))),
        )
    }
}

type Named = (String, StoredGame);

impl Store {
    /// Empties the log after a large write, or a start after a kill would have to read it all.
    pub fn tidy(&mut self) -> Result<(), StoreError> {
        let checkpoint = "PRAGMA wal_checkpoint(TRUNCATE)";
        Ok(self.connection.query_row(checkpoint, [], |_| Ok(()))?)
    }
}
