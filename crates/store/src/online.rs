//! The leaderboard's secrets, and the games submitted to it.

use adjoin_game::GameId;
use rusqlite::{Row, params};
use serde::de::IgnoredAny;

use crate::{Db, StoreError, games::game_id};

/// The leaderboard's tables.
#[derive(Clone, Copy, Debug)]
pub struct OnlineDb<'a>(Db<'a>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Submitted {
    pub id: GameId,
    pub board: String,
    pub score: i32,
    /// The server that answered. `None` while it waits.
    pub server: Option<String>,
    pub refusal: Option<String>,
}

impl<'a> Db<'a> {
    pub fn online(self) -> OnlineDb<'a> {
        OnlineDb(self)
    }
}

impl OnlineDb<'_> {
    pub fn secret(self, server: &str) -> Result<Option<String>, StoreError> {
        let sql = "SELECT secret FROM online_secrets WHERE server = ?1";
        self.0.row(sql, [server], |row| row.get(0))
    }

    /// The first secret for a server stands.
    pub fn add_secret(self, server: &str, secret: &str) -> Result<(), StoreError> {
        let sql = "INSERT INTO online_secrets VALUES (?1, ?2) ON CONFLICT DO NOTHING";
        self.0.execute(sql, [server, secret])
    }

    /// Makes a game wait to be sent, whatever became of it before.
    pub fn enqueue(
        self,
        id: GameId,
        board: &str,
        score: i32,
        record: &str,
    ) -> Result<(), StoreError> {
        let sql = "REPLACE INTO online_submissions (game_id, board, score, record)
                   VALUES (?1, ?2, ?3, ?4)";
        let row = params![id.to_string(), board, score, record];
        self.0.execute(sql, row)
    }

    pub fn submitted(self, id: GameId) -> Result<Option<Submitted>, StoreError> {
        let sql = "SELECT game_id, board, score, server, refusal FROM online_submissions
                   WHERE game_id = ?1";
        self.0.row(sql, [id.to_string()], submitted)
    }

    /// The games that wait, and those whose answer the player hasn't seen, oldest first.
    pub fn open(self) -> Result<Vec<Submitted>, StoreError> {
        let sql = "SELECT game_id, board, score, server, refusal FROM online_submissions
                   WHERE NOT told ORDER BY key";
        self.0.rows(sql, [], submitted)
    }

    /// A game's record, while it waits.
    pub fn waiting_record(self, id: GameId) -> Result<Option<String>, StoreError> {
        let sql = "SELECT record FROM online_submissions WHERE game_id = ?1 AND server IS NULL";
        self.0.row(sql, [id.to_string()], |row| row.get(0))
    }

    pub fn answer(self, id: GameId, server: &str, refusal: Option<&str>) -> Result<(), StoreError> {
        let sql = "UPDATE online_submissions SET record = NULL, server = ?2, refusal = ?3
                   WHERE game_id = ?1";
        let row = params![id.to_string(), server, refusal];
        self.0.execute(sql, row)
    }

    pub fn mark_told(self, id: GameId) -> Result<(), StoreError> {
        let sql =
            "UPDATE online_submissions SET told = 1 WHERE game_id = ?1 AND server IS NOT NULL";
        self.0.execute(sql, [id.to_string()])
    }

    /// Takes over the secrets and waiting games that can still be read in a damaged database.
    pub fn salvage(self, damaged: Db<'_>, is_board: fn(&str) -> bool) -> Result<(), StoreError> {
        let secrets = "SELECT server, secret FROM online_secrets ORDER BY server";
        let secrets = damaged.surviving_rows(secrets, |row| <(String, String)>::try_from(row));
        for (server, secret) in secrets {
            self.add_secret(&server, &secret)?;
        }
        let waiting =
            "SELECT key, game_id, board, score, record FROM online_submissions NOT INDEXED
                       WHERE server IS NULL ORDER BY key";
        let waiting = damaged.surviving_rows(waiting, |row| {
            let (board, record): (String, String) = (row.get(2)?, row.get(4)?);
            let game = (game_id(row, 1)?, board, row.get(3)?, record);
            Ok((row.get::<_, i64>(0)?, game))
        });
        for (id, board, score, record) in waiting.into_values() {
            if is_board(&board) && serde_json::from_str::<IgnoredAny>(&record).is_ok() {
                self.enqueue(id, &board, score, &record)?;
            }
        }
        Ok(())
    }

    /// Forgets the games that `server` has answered, and those that wait.
    pub fn forget(self, server: &str) -> Result<(), StoreError> {
        let sql = "DELETE FROM online_submissions WHERE server = ?1 OR server IS NULL";
        self.0.execute(sql, [server])
    }
}

fn submitted(row: &Row<'_>) -> rusqlite::Result<Submitted> {
    let read = columns! { Submitted: id by game_id, board, score, server, refusal };
    read(row)
}
