//! Records of every kind of game, saved and ended.

use std::collections::HashSet;

use adjoin_game::{Entry, Game, GameId, Opening, Record};
use rusqlite::{Row, params, types::Type};
use serde::Serialize;
use ts_rs::TS;

use crate::{Db, StoreError};

/// A game's row in this database. Between devices it goes by its [`GameId`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameKey(pub(crate) i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Saved,
    Ended,
    /// It failed to replay. It is kept, but no longer holds its mode's place.
    Unreadable,
}

/// How far a game has come, for the home screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Progress {
    pub score: Option<i64>,
    /// A level or a round.
    pub stage: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SavedGame {
    pub id: GameId,
    pub game: String,
    pub mode: String,
    pub played_at: i64,
    pub progress: Progress,
}

/// A game's row, without its record.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct StoredGame {
    pub key: GameKey,
    pub standing: Standing,
    pub started_at: i64,
    pub played_at: i64,
    pub elapsed_ms: u64,
}

impl Db<'_> {
    /// Adds a game in progress to `mode`.
    pub fn add_game<G: Game>(
        self,
        opening: &Opening<G>,
        mode: &str,
        progress: Progress,
        now: i64,
    ) -> Result<GameKey, StoreError> {
        self.execute(
            "INSERT INTO games (id, game, mode, standing, opening, started_at, played_at,
                                elapsed_ms, score, stage)
             VALUES (?1, ?2, ?3, 'saved', ?4, ?5, ?5, 0, ?6, ?7)",
            params![
                opening.id.to_string(),
                G::NAME,
                mode,
                serde_json::to_string(opening)?,
                now,
                progress.score,
                progress.stage
            ],
        )?;
        Ok(GameKey(self.0.last_insert_rowid()))
    }

    /// Adds entry `number` to a saved game, unless another copy of the app got there first.
    pub fn add_entry<M: Serialize>(
        self,
        key: GameKey,
        number: u32,
        entry: &Entry<M>,
        progress: Progress,
        now: i64,
    ) -> Result<(), StoreError> {
        let updated = self.execute(
            "UPDATE games SET played_at = ?2, elapsed_ms = ?3, score = ?4, stage = ?5
             WHERE key = ?1 AND standing = 'saved'",
            params![key.0, now, signed(entry.at), progress.score, progress.stage],
        )?;
        let added = updated == 1
            && self.execute(
                "INSERT INTO entries VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING",
                params![key.0, number, serde_json::to_string(entry)?],
            )? == 1;
        added.then_some(()).ok_or(StoreError::Overtaken)
    }

    /// Notes how far a saved game's clock has run since its last entry.
    pub fn set_elapsed(self, key: GameKey, elapsed_ms: u64) -> Result<(), StoreError> {
        self.execute(
            "UPDATE games SET elapsed_ms = max(elapsed_ms, ?2) WHERE key = ?1 AND standing = 'saved'",
            params![key.0, signed(elapsed_ms)],
        )?;
        Ok(())
    }

    pub fn set_standing(self, key: GameKey, standing: Standing) -> Result<(), StoreError> {
        let standing = match standing {
            Standing::Saved => "saved",
            Standing::Ended => "ended",
            Standing::Unreadable => "unreadable",
        };
        self.execute(
            "UPDATE games SET standing = ?2 WHERE key = ?1",
            params![key.0, standing],
        )?;
        Ok(())
    }

    /// Removes a game, its entries and its result.
    pub fn delete_game(self, key: GameKey) -> Result<(), StoreError> {
        self.execute("DELETE FROM games WHERE key = ?1", [key.0])?;
        Ok(())
    }

    pub fn find_game<G: Game>(self, id: GameId) -> Result<Option<StoredGame>, StoreError> {
        self.row(
            "SELECT key, standing, started_at, played_at, elapsed_ms FROM games
             WHERE id = ?1 AND game = ?2",
            params![id.to_string(), G::NAME],
            stored_game,
        )
    }

    pub fn record<G: Game>(self, key: GameKey) -> Result<Record<G>, StoreError> {
        let text = |row: &Row<'_>| row.get::<_, String>(0);
        let opening = self
            .row("SELECT opening FROM games WHERE key = ?1", [key.0], text)?
            .ok_or(StoreError::Overtaken)?;
        let entries = self.rows(
            "SELECT entry FROM entries WHERE game_key = ?1 ORDER BY number",
            [key.0],
            text,
        )?;
        Ok(Record {
            opening: serde_json::from_str(&opening)?,
            entries: entries
                .iter()
                .map(|entry| serde_json::from_str(entry))
                .collect::<Result<_, _>>()?,
        })
    }

    /// The game in progress in each mode, the last played first. Where an import has left a mode
    /// with several, the others wait until that one ends.
    pub fn saved_games(self) -> Result<Vec<SavedGame>, StoreError> {
        let rows = self.rows(
            "SELECT id, game, mode, played_at, score, stage FROM games
             WHERE standing = 'saved' ORDER BY played_at DESC, key DESC",
            [],
            // One bad row mustn't hide the rest.
            |row| Ok(saved_game(row).ok()),
        )?;
        let mut modes = HashSet::new();
        let saved = rows.into_iter().flatten();
        Ok(saved
            .filter(|saved| modes.insert((saved.game.clone(), saved.mode.clone())))
            .collect())
    }
}

fn saved_game(row: &Row<'_>) -> rusqlite::Result<SavedGame> {
    Ok(SavedGame {
        id: game_id(row, 0)?,
        game: row.get(1)?,
        mode: row.get(2)?,
        played_at: row.get(3)?,
        progress: Progress {
            score: row.get(4)?,
            stage: row.get(5)?,
        },
    })
}

pub(crate) fn stored_game(row: &Row<'_>) -> rusqlite::Result<StoredGame> {
    Ok(StoredGame {
        key: GameKey(row.get(0)?),
        standing: match row.get_ref(1)?.as_str()? {
            "saved" => Standing::Saved,
            "ended" => Standing::Ended,
            _ => Standing::Unreadable,
        },
        started_at: row.get(2)?,
        played_at: row.get(3)?,
        elapsed_ms: row.get::<_, i64>(4)?.try_into().unwrap_or(0),
    })
}

pub(crate) fn game_id(row: &Row<'_>, column: usize) -> rusqlite::Result<GameId> {
    row.get_ref(column)?.as_str()?.parse().map_err(|error| {
        rusqlite::Error::FromSqlConversionFailure(column, Type::Text, Box::new(error))
    })
}

pub(crate) fn signed(ms: u64) -> i64 {
    ms.try_into().unwrap_or(i64::MAX)
}
