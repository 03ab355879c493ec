//! A row for each ended game, in the orders that Records and Progress read them.

use adjoin_game::GameId;
use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::WordsDb;
use crate::{GameKey, Page, PageRequest, StoreError, games::game_id};

/// How a game went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    pub ended_at: i64,
    /// Equal for games whose scores may be compared.
    pub setup: String,
    pub rule_set: String,
    pub size: u8,
    /// 0 with no clock.
    pub minutes: u8,
    pub occasion: String,
    pub helped: bool,
    pub score: i32,
    pub rerolls: u32,
    pub word_count: u32,
    pub common_found: u32,
    pub common_total: u32,
    /// Its board had been seen before, so it is nobody's best.
    pub replay: bool,
    /// `None` for a game that ended before there were ranks.
    #[ts(type = "Rank | null")]
    pub rank: Option<String>,
    /// The word list that it was played with, such as `en-2`.
    pub list: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Summary {
    pub id: GameId,
    #[serde(flatten)]
    pub outcome: Outcome,
}

/// Which games to list. What is left out matches all.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Filter {
    pub rule_set: Option<String>,
    pub size: Option<u8>,
    pub minutes: Option<u8>,
}

const MATCHES: &str = "(?1 IS NULL OR rule_set = ?1) AND (?2 IS NULL OR size = ?2)
                       AND (?3 IS NULL OR minutes = ?3)";
const RANKED: &str = "score DESC, ended_at, game_key";
const LATEST: &str = "ended_at DESC, game_key DESC";

impl WordsDb<'_> {
    /// Adds a game's result, and its words to the statistics.
    pub fn add_result(
        self,
        key: GameKey,
        outcome: &Outcome,
        words: &[&str],
    ) -> Result<(), StoreError> {
        let words = words.join(" ");
        self.0.execute(
            "INSERT INTO words_results
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17)",
            params![
                key.0,
                outcome.ended_at,
                outcome.setup,
                outcome.rule_set,
                outcome.size,
                outcome.minutes,
                outcome.occasion,
                outcome.helped,
                outcome.score,
                outcome.rerolls,
                outcome.word_count,
                outcome.common_found,
                outcome.common_total,
                words,
                outcome.replay,
                outcome.rank,
                outcome.list
            ],
        )?;
        self.count(&words, 1)
    }

    /// Deletes an ended game, and takes its words out of the statistics.
    /// Returns whether there was such a game.
    pub fn delete(self, key: GameKey) -> Result<bool, StoreError> {
        let words: Option<String> = self.0.row(
            "SELECT words FROM words_results WHERE game_key = ?1",
            [key.0],
            |row| row.get(0),
        )?;
        let Some(words) = words else { return Ok(false) };
        self.count(&words, -1)?;
        self.0.delete_row(key)?;
        Ok(true)
    }

    pub fn result(self, key: GameKey) -> Result<Option<Summary>, StoreError> {
        self.0.row(&summaries("?1", RANKED), [key.0], summary)
    }

    /// Highest score first; of equal scores, the earlier game.
    pub fn ranked(self, filter: &Filter, page: PageRequest) -> Result<Page<Summary>, StoreError> {
        self.list(filter, RANKED, page)
    }

    pub fn latest(self, filter: &Filter, page: PageRequest) -> Result<Page<Summary>, StoreError> {
        self.list(filter, LATEST, page)
    }

    /// The top two games of a set-up: enough to tell a first game, a new best and a tie apart.
    pub fn leaders(self, setup: &str) -> Result<Vec<Summary>, StoreError> {
        let keys = format!(
            "SELECT game_key FROM words_results WHERE setup = ?1 AND NOT replay
             ORDER BY {RANKED} LIMIT 2"
        );
        self.0.rows(&summaries(&keys, RANKED), [setup], summary)
    }

    /// The best game of each set-up, highest first.
    pub fn bests(self, filter: &Filter, limit: u32) -> Result<Vec<Summary>, StoreError> {
        // Hops from one set-up to the next in the index, in place of reading every game.
        let keys = format!(
            "WITH RECURSIVE setups (name) AS (
                 SELECT min(setup) FROM words_results
                 UNION ALL
                 SELECT (SELECT min(setup) FROM words_results WHERE setup > name)
                 FROM setups WHERE name NOT NULL
             )
             SELECT game_key FROM setups CROSS JOIN words_results ON game_key =
                 (SELECT game_key FROM words_results WHERE setup = name AND NOT replay
                  ORDER BY {RANKED} LIMIT 1)
             WHERE {MATCHES} ORDER BY {RANKED} LIMIT ?4"
        );
        let params = params![filter.rule_set, filter.size, filter.minutes, limit];
        self.0.rows(&summaries(&keys, RANKED), params, summary)
    }

    fn list(
        self,
        filter: &Filter,
        order: &str,
        page: PageRequest,
    ) -> Result<Page<Summary>, StoreError> {
        let keys = format!(
            "SELECT game_key FROM words_results WHERE {MATCHES} ORDER BY {order} LIMIT ?4 OFFSET ?5"
        );
        let params = params![
            filter.rule_set,
            filter.size,
            filter.minutes,
            page.probe(),
            page.offset
        ];
        Ok(page.page(self.0.rows(&summaries(&keys, order), params, summary)?))
    }
}

/// Picking the keys first lets that step run on an index alone.
fn summaries(keys: &str, order: &str) -> String {
    format!(
        "SELECT ended_at, setup, rule_set, size, minutes, occasion, helped, score, rerolls,
                word_count, common_found, common_total, replay, rank, list,
                (SELECT id FROM games WHERE key = game_key)
         FROM words_results WHERE game_key IN ({keys}) ORDER BY {order}"
    )
}

fn summary(row: &Row<'_>) -> rusqlite::Result<Summary> {
    let outcome = columns! {
        Outcome: ended_at, setup, rule_set, size, minutes, occasion, helped, score, rerolls,
        word_count, common_found, common_total, replay, rank, list
    };
    Ok(Summary {
        outcome: outcome(row)?,
        id: game_id(row, 15)?,
    })
}
