//! Destructo-Block's local scores: a list for each mode, kind of puzzle and level of Adventure.

use adjoin_game::{Game, GameId, Opening};
use rusqlite::params;
use serde::Serialize;
use ts_rs::TS;

use crate::{Db, GameKey, Page, PageRequest, StoreError, games::game_id};

/// How a game went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Score {
    pub id: GameId,
    pub ended_at: i64,
    pub player: Option<String>,
    pub score: u32,
    pub level: u32,
    pub par: Option<u32>,
    /// For a level of Adventure.
    pub stars: Option<u8>,
    pub assisted: bool,
    /// Shares the game. It isn't stored here, since it follows from the game's opening.
    pub code: Option<String>,
    /// Whether it was a race in a room.
    pub live: bool,
}

/// Where a finished game stands in its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Place {
    /// From 1.
    pub rank: u32,
    pub of: u32,
    /// The list's top score.
    pub best: u32,
}

/// What the finished games add up to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "BlocksTotals")]
pub struct Totals {
    /// In the levels, like `furthest_level`, which may be another game's.
    pub best_score: Option<u32>,
    pub furthest_level: Option<u32>,
    pub puzzles: u32,
    /// Of those, the ones that scored par or more.
    pub puzzles_at_par: u32,
    /// The best of each level of Adventure, added up.
    pub stars: u32,
    pub best_endless: Option<u32>,
    pub furthest_endless: Option<u32>,
}

/// The best done at a level of Adventure. The stars may be another game's than the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "BlocksLevelBest")]
pub struct LevelBest {
    pub level: u32,
    pub stars: u8,
    pub score: u32,
}

/// The Destructo-Block part of the database.
#[derive(Clone, Copy, Debug)]
pub struct BlocksDb<'a>(Db<'a>);

impl<'a> Db<'a> {
    pub fn blocks(self) -> BlocksDb<'a> {
        BlocksDb(self)
    }
}

impl BlocksDb<'_> {
    pub fn add_score(self, key: GameKey, list: &str, game: &Score) -> Result<(), StoreError> {
        self.0.execute(
            "INSERT INTO blocks_scores VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)",
            params![
                key.0,
                game.ended_at,
                list,
                game.player,
                game.score,
                game.level,
                game.par,
                game.assisted,
                game.stars
            ],
        )
    }

    pub fn set_player(self, key: GameKey, player: &str) -> Result<(), StoreError> {
        let sql = "UPDATE blocks_scores SET player = ?2 WHERE game_key = ?1";
        self.0.execute(sql, params![key.0, player])
    }

    /// Highest first; of equal scores, the earlier.
    pub fn ranked(self, list: &str, page: PageRequest) -> Result<Page<Score>, StoreError> {
        // The index alone skips the rows before the page.
        let sql = "SELECT id, ended_at, player, blocks_scores.score, level, par, assisted, stars,
                          NULL AS code, mode = 'live'
                   FROM blocks_scores CROSS JOIN games ON key = game_key WHERE game_key IN (
                       SELECT game_key FROM blocks_scores WHERE list = ?1
                       ORDER BY score DESC, ended_at, game_key LIMIT ?2 OFFSET ?3
                   ) ORDER BY blocks_scores.score DESC, ended_at, game_key";
        let read = columns! {
            Score: id by game_id, ended_at, player, score, level, par, assisted, stars, code, live
        };
        let values = params![list, page.probe(), page.offset];
        Ok(page.page(self.0.rows(sql, values, read)?))
    }

    /// A game's opening, without its moves. `None` if that can't be read.
    pub fn opening<G: Game>(self, id: GameId) -> Result<Option<Opening<G>>, StoreError> {
        let sql = "SELECT opening FROM games WHERE id = ?1";
        let json: Option<String> = self.0.row(sql, [id.to_string()], |row| row.get(0))?;
        Ok(json.and_then(|json| serde_json::from_str(&json).ok()))
    }

    pub fn place(self, id: GameId) -> Result<Option<Place>, StoreError> {
        self.0.row(
            "SELECT
                 1 + (SELECT count(*) FROM blocks_scores WHERE list = own.list AND score > own.score)
                   + (SELECT count(*) FROM blocks_scores WHERE list = own.list AND score = own.score
                      AND (ended_at, game_key) < (own.ended_at, own.game_key)),
                 (SELECT count(*) FROM blocks_scores WHERE list = own.list),
                 (SELECT max(score) FROM blocks_scores WHERE list = own.list)
             FROM blocks_scores AS own WHERE game_key = (SELECT key FROM games WHERE id = ?1)",
            [id.to_string()],
            columns! { Place: rank, of, best },
        )
    }

    /// The levels of Adventure that have been passed, in order.
    pub fn level_bests(self) -> Result<Vec<LevelBest>, StoreError> {
        let sql = "SELECT level, max(stars), max(score) FROM blocks_scores
                   WHERE list GLOB 'adventure/*' GROUP BY level ORDER BY level";
        self.0
            .rows(sql, [], columns! { LevelBest: level, stars, score })
    }

    pub fn totals(self) -> Result<Totals, StoreError> {
        let stars = self
            .level_bests()?
            .iter()
            .map(|best| u32::from(best.stars))
            .sum();
        let totals = self.0.row(
            "SELECT max(score) FILTER (WHERE list = 'levels'), max(level) FILTER (WHERE list = 'levels'),
                    count(par), count(*) FILTER (WHERE score >= par),
                    max(score) FILTER (WHERE list = 'endless'), max(level) FILTER (WHERE list = 'endless')
             FROM blocks_scores",
            [],
            |row| {
                Ok(Totals {
                    best_score: row.get(0)?,
                    furthest_level: row.get(1)?,
                    puzzles: row.get(2)?,
                    puzzles_at_par: row.get(3)?,
stars,
best_endless: row.get(4)?,
furthest_endless: row.get(5)?,
                })
            },
        )?;
        Ok(totals.unwrap_or_default())
    }

    /// Deletes the finished games. Saved ones stay, and so do Adventure's stars and the daily boards.
    pub fn reset(self) -> Result<(), StoreError> {
        self.0.execute(
            "DELETE FROM games WHERE key IN (
                 SELECT game_key FROM blocks_scores WHERE stars IS NULL AND list <> 'daily'
             )",
            [],
        )
    }
}
