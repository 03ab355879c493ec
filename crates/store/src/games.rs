//! Records of every kind of game, saved and ended.

use std::marker::PhantomData;

use adjoin_game::{Entry, Game, GameId, Opening, Record};
use rusqlite::{
    Row, ToSql, params,
    types::{FromSql, FromSqlResult, ToSqlOutput, Type, ValueRef},
};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Db, StoreError,
    checksums::{GAME_CHECKSUM, checksum},
};

/// A game's row. Another game may have that row later, so a key can't outlive the transaction that
/// found it. Everywhere else a game goes by its [`GameId`], which no other game ever has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameKey<'a>(pub(crate) i64, PhantomData<&'a ()>);

impl GameKey<'_> {
    pub(crate) fn new(key: i64) -> Self {
        Self(key, PhantomData)
    }
}

/// The checksum of a record. A move is added only to the record that it was made on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision(pub(crate) i64);

impl Revision {
    pub(crate) fn after(self, number: u32, entry: &str) -> Self {
        Self(self.0 + checksum([ValueRef::Integer(number.into()), entry.into()]))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Saved,
    Ended,
    /// Saved, but it failed to replay when it was last tried, so it doesn't hold its mode's place.
    Unreadable,
}

impl ToSql for Standing {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(match self {
            Self::Saved => "saved".into(),
            Self::Ended => "ended".into(),
            Self::Unreadable => "unreadable".into(),
        })
    }
}

impl FromSql for Standing {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Ok(match value.as_str()? {
            "saved" => Self::Saved,
            "ended" => Self::Ended,
            _ => Self::Unreadable,
        })
    }
}

/// How far a game has come, for the home screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct GameProgress {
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
    pub progress: GameProgress,
}

/// A game's row, without its record.
#[derive(Clone, Copy, Debug)]
pub struct StoredGame<'a> {
    pub key: GameKey<'a>,
    pub standing: Standing,
    pub started_at: i64,
    pub played_at: i64,
    pub elapsed_ms: u64,
    pub revision: Revision,
}

impl<'a> Db<'a> {
    pub fn find_game<G: Game>(self, id: GameId) -> Result<Option<StoredGame<'a>>, StoreError> {
        let found = self.find_any_game(id)?;
        Ok(found.and_then(|(game, stored)| (game == G::NAME).then_some(stored)))
    }

    /// With the name of its kind.
    pub fn find_any_game(self, id: GameId) -> Result<Option<(String, StoredGame<'a>)>, StoreError> {
        let sql = format!(
            "SELECT checksum IS {GAME_CHECKSUM}, game, key, standing, started_at, played_at,
                    elapsed_ms, revision
             FROM games WHERE id = ?1"
        );
        let found = self.row(&sql, [id.to_string()], |row| {
            let stored = StoredGame {
                key: GameKey::new(row.get(2)?),
                standing: row.get(3)?,
                started_at: row.get(4)?,
                played_at: row.get(5)?,
                elapsed_ms: row.get::<_, i64>(6)?.try_into().unwrap_or(0),
                revision: Revision(row.get(7)?),
            };
            Ok((row.get(0)?, (row.get(1)?, stored)))
        })?;
        found.map(sound).transpose()
    }

    pub fn record<G: Game>(self, key: GameKey<'a>) -> Result<Record<G>, StoreError> {
        self.game_copy(key)?.record()
    }

    /// Adds entry `number` to a saved game, and gives its new revision.
    pub fn add_entry<M: Serialize>(
        self,
        game: StoredGame<'a>,
        number: u32,
        entry: &Entry<M>,
        progress: GameProgress,
        now: i64,
    ) -> Result<Revision, StoreError> {
        let (key, json) = (game.key, serde_json::to_string(entry)?);
        let revision = game.revision.after(number, &json);
        let GameProgress { score, stage } = progress;
        self.change_game(
            key,
            "played_at = ?2, elapsed_ms = ?3, score = ?4, stage = ?5, revision = ?6",
            params![key.0, now, signed(entry.at), score, stage, revision.0],
        )?;
        let sql = "INSERT INTO entries VALUES (?1, ?2, ?3)";
        self.execute(sql, params![key.0, number, json])?;
        Ok(revision)
    }

    /// Notes how far a saved game's clock has run since its last entry.
    pub fn set_elapsed(self, key: GameKey<'a>, elapsed_ms: u64) -> Result<(), StoreError> {
        let values = params![key.0, signed(elapsed_ms)];
        self.change_game(key, "elapsed_ms = max(elapsed_ms, ?2)", values)
    }

    pub fn set_standing(self, key: GameKey<'a>, standing: Standing) -> Result<(), StoreError> {
        self.change_game(key, "standing = ?2", params![key.0, standing])
    }

    /// Replaces a game's opening, as when its player is named afterwards.
    pub fn set_opening<G: Game>(
        self,
        key: GameKey<'a>,
        opening: &Opening<G>,
    ) -> Result<(), StoreError> {
        self.set_opening_json(key, &serde_json::to_string(opening)?)
    }

    pub(crate) fn set_opening_json(self, key: GameKey<'a>, json: &str) -> Result<(), StoreError> {
        let change = "opening = ?2, revision = revision - checksum(opening) + checksum(?2)";
        self.change_game(key, change, params![key.0, json])
    }

    /// Removes a game, its entries and its result. An import then leaves it out.
    pub fn delete_game(self, key: GameKey<'a>) -> Result<(), StoreError> {
        if !self.words().delete(key)? {
            self.delete_row(key)?;
        }
        Ok(())
    }

    pub(crate) fn delete_row(self, key: GameKey<'_>) -> Result<(), StoreError> {
        let sql = "DELETE FROM games WHERE key = ?1";
        self.execute(sql, [key.0])
    }

    /// The games in progress, the last played first. An import may leave several in one mode.
    pub fn saved_games(self) -> Result<Vec<SavedGame>, StoreError> {
        self.games_standing("saved")
    }

    /// The games in progress that failed to open when they were last tried.
    pub fn unreadable_games(self) -> Result<Vec<SavedGame>, StoreError> {
        self.games_standing("unreadable")
    }

    fn games_standing(self, standing: &str) -> Result<Vec<SavedGame>, StoreError> {
        // Spelled out, since a partial index can't serve a parameter.
        let sql = format!(
            "SELECT checksum IS {GAME_CHECKSUM}, id, game, mode, played_at, score, stage FROM games
             WHERE standing = '{standing}' ORDER BY played_at DESC, id"
        );
        // A row that was bad before it had a checksum mustn't hide the rest.
        let rows = self.rows(&sql, [], |row| Ok((row.get(0)?, saved_game(row).ok())))?;
        let rows = rows.into_iter().map(sound);
        rows.filter_map(Result::transpose).collect()
    }

    /// Sets columns of the game whose key is `?1`. A damaged row doesn't get a fresh checksum.
    pub(crate) fn change_game(
        self,
        key: GameKey<'a>,
        columns: &str,
        values: &[&dyn ToSql],
    ) -> Result<(), StoreError> {
        let sql =
            format!("UPDATE games SET {columns} WHERE key = ?1 AND checksum = {GAME_CHECKSUM}");
        self.execute(&sql, values)?;
        sound((self.0.changes() == 1, ()))?;
        self.renew_checksum(key)
    }

    pub(crate) fn renew_checksum(self, key: GameKey<'a>) -> Result<(), StoreError> {
        let sql = format!("UPDATE games SET checksum = {GAME_CHECKSUM} WHERE key = ?1");
        self.execute(&sql, [key.0])
    }
}

fn sound<T>((is_sound, value): (bool, T)) -> Result<T, StoreError> {
    StoreError::damaged_unless(is_sound, "a game").map(|()| value)
}

fn saved_game(row: &Row<'_>) -> rusqlite::Result<SavedGame> {
    Ok(SavedGame {
        id: game_id(row, 1)?,
        game: row.get(2)?,
        mode: row.get(3)?,
        played_at: row.get(4)?,
        progress: GameProgress {
            score: row.get(5)?,
            stage: row.get(6)?,
        },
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
