//! What is kept about Ice Field beside its records.

use std::cmp::Reverse;

use adjoin_game::GameId;
use adjoin_ice::Difficulty;
use rusqlite::{Row, params, types::Type};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use ts_rs::TS;

use crate::{Db, GameKey, Page, PageRequest, StoreError, games::game_id};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Fate {
    Won,
    Drowned,
    Froze,
    PolarNight,
    GaveUp,
}

/// One finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct IceResult {
    pub id: GameId,
    pub ended_at: i64,
    pub difficulty: Difficulty,
    pub team_size: u32,
    /// Computers played every character, so it is in nobody's wins and losses.
    pub watched: bool,
    pub fate: Fate,
    pub rounds: u32,
    /// The version that it was played by.
    pub rules: u32,
    pub expedition: Option<u8>,
    /// A daily field's, as YYYY-MM-DD.
    pub day: Option<String>,
    pub assisted: bool,
    /// Whether it was played in a room.
    pub live: bool,
}

/// How the tries at one Expedition went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempts {
    pub expedition: u8,
    pub tries: u32,
    /// Of the tries won.
    pub fewest_rounds: Option<u32>,
}

/// Free play's wins and losses under one version of the rules, at one difficulty and team size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Standings {
    pub rules: u32,
    pub difficulty: Difficulty,
    pub team_size: u32,
    pub won: u32,
    pub lost: u32,
    /// Of the games won.
    pub fewest_rounds: Option<u32>,
}

/// The Ice Field tables.
#[derive(Clone, Copy, Debug)]
pub struct IceDb<'a>(Db<'a>);

impl<'a> Db<'a> {
    pub fn ice(self) -> IceDb<'a> {
        IceDb(self)
    }
}

impl IceDb<'_> {
    pub fn add_result(self, key: GameKey, game: &IceResult) -> Result<(), StoreError> {
        self.0.execute(
            "INSERT INTO ice_results VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)",
            params![
                key.0,
                game.ended_at,
                serde_json::to_value(game.difficulty)?.as_str(),
                game.team_size,
                game.watched,
                serde_json::to_value(game.fate)?.as_str(),
                game.rounds,
                game.rules,
                game.expedition,
                game.day,
                game.assisted
            ],
        )
    }

    /// The latest rules first, then from the easiest to the hardest, smaller teams first.
    pub fn standings(self) -> Result<Vec<Standings>, StoreError> {
        let mut standings = self.0.rows(
            "SELECT difficulty, team_size, sum(fate = 'won'), sum(fate <> 'won'),
                    min(rounds) FILTER (WHERE fate = 'won'), rules
             FROM ice_results WHERE watched = 0 AND expedition IS NULL AND day IS NULL
             GROUP BY rules, difficulty, team_size",
            [],
            columns! { Standings: difficulty by named, team_size, won, lost, fewest_rounds, rules },
        )?;
        standings.sort_by_key(|row| (Reverse(row.rules), row.difficulty, row.team_size));
        Ok(standings)
    }

    /// Only the Expeditions that have been tried.
    pub fn attempts(self) -> Result<Vec<Attempts>, StoreError> {
        self.0.rows(
            "SELECT expedition, count(*), min(rounds) FILTER (WHERE fate = 'won')
             FROM ice_results WHERE watched = 0 AND expedition > 0 GROUP BY expedition",
            [],
            columns! { Attempts: expedition, tries, fewest_rounds },
        )
    }

    pub fn watched(self) -> Result<u32, StoreError> {
        let sql = "SELECT count(*) FROM ice_results WHERE watched = 1";
        Ok(self.0.row(sql, [], |row| row.get(0))?.unwrap_or(0))
    }

    /// Finished games, the latest first.
    pub fn history(self, page: PageRequest) -> Result<Page<IceResult>, StoreError> {
        let rows = self.0.rows(
            "SELECT id, ended_at, difficulty, team_size, watched, fate, rounds,
                    rules, expedition, day, assisted, mode = 'live'
             FROM (SELECT * FROM ice_results ORDER BY ended_at DESC, game_key DESC LIMIT ?1 OFFSET ?2)
             JOIN games ON key = game_key ORDER BY ended_at DESC, game_key DESC",
            [page.probe(), page.offset],
            columns! {
                IceResult: id by game_id, ended_at, difficulty by named, team_size, watched,
                fate by named, rounds, rules, expedition, day, assisted, live
            },
        )?;
        Ok(page.page(rows))
    }

    /// Removes every finished game. One in progress stays.
    pub fn reset(self) -> Result<(), StoreError> {
        let finished = "DELETE FROM games WHERE key IN (SELECT game_key FROM ice_results)";
        self.0.execute(finished, [])
    }
}

/// An enum's value, from the name that it has in JSON.
fn named<T: DeserializeOwned>(row: &Row<'_>, column: usize) -> rusqlite::Result<T> {
    serde_json::from_value(row.get::<_, String>(column)?.into()).map_err(|error| {
        rusqlite::Error::FromSqlConversionFailure(column, Type::Text, Box::new(error))
    })
}
