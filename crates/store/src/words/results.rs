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
    /// The word list that it was played with, such as `en-2`, or a pack's id.
    pub list: String,
    /// What its records are kept by: a language's code, or the id of a player's own list.
    pub vocabulary: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Summary {
    pub id: GameId,
    #[serde(flatten)]
    pub outcome: Outcome,
}

/// Which of a vocabulary's games to list. What is left out matches all.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Filter {
    pub rule_set: Option<String>,
    pub size: Option<u8>,
    pub minutes: Option<u8>,
}

const MATCHES: &str = "vocabulary = ?1 AND (?2 IS NULL OR rule_set = ?2)
                       AND (?3 IS NULL OR size = ?3) AND (?4 IS NULL OR minutes = ?4)";
const RANKED: &str = "score DESC, ended_at, game_key";
const LATEST: &str = "ended_at DESC, game_key DESC";

impl WordsDb<'_> {
    /// Adds a game's result, and its words to the statistics. Each word has its key.
    pub fn add_result(
        self,
        key: GameKey,
        outcome: &Outcome,
        words: &[&str],
        keys: &[&str],
    ) -> Result<(), StoreError> {
        let (words, keys) = (words.join(" "), keys.join(" "));
        self.0.execute(
            "INSERT INTO words_results
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17,
                     ?18, nullif(?19, ?14))",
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
                outcome.list,
                outcome.vocabulary,
                keys
            ],
        )?;
        self.count(&outcome.vocabulary, &words, &keys, 1)
    }

    /// Deletes an ended game, and takes its words out of the statistics.
    /// Returns whether there was such a game.
    pub fn delete(self, key: GameKey) -> Result<bool, StoreError> {
        let played: Option<(String, String, String)> = self.0.row(
            "SELECT vocabulary, words, ifnull(keys, words) FROM words_results WHERE game_key = ?1",
            [key.0],
            |row| row.try_into(),
        )?;
        let Some((vocabulary, words, keys)) = played else {
            return Ok(false);
        };
        self.count(&vocabulary, &words, &keys, -1)?;
        self.0.delete_row(key)?;
        Ok(true)
    }

    pub fn result(self, key: GameKey) -> Result<Option<Summary>, StoreError> {
        self.0.row(&summaries("?1", RANKED), [key.0], summary)
    }

    /// Those that have a result, in order.
    pub fn vocabularies(self) -> Result<Vec<String>, StoreError> {
        self.0.rows(
            "WITH RECURSIVE used (name) AS (
                 SELECT min(vocabulary) FROM words_results
                 UNION ALL
                 SELECT (SELECT min(vocabulary) FROM words_results WHERE vocabulary > name)
                 FROM used WHERE name NOT NULL
             )
             SELECT name FROM used WHERE name NOT NULL",
            [],
            |row| row.get(0),
        )
    }

    /// Highest score first; of equal scores, the earlier game.
    pub fn ranked(
        self,
        vocabulary: &str,
        filter: &Filter,
        page: PageRequest,
    ) -> Result<Page<Summary>, StoreError> {
        self.list(vocabulary, filter, RANKED, page)
    }

    pub fn latest(
        self,
        vocabulary: &str,
        filter: &Filter,
        page: PageRequest,
    ) -> Result<Page<Summary>, StoreError> {
        self.list(vocabulary, filter, LATEST, page)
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
    pub fn bests(
        self,
        vocabulary: &str,
        filter: &Filter,
        limit: u32,
    ) -> Result<Vec<Summary>, StoreError> {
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
             WHERE {MATCHES} ORDER BY {RANKED} LIMIT ?5"
        );
        let params = params![
            vocabulary,
            filter.rule_set,
            filter.size,
            filter.minutes,
            limit
        ];
        self.0.rows(&summaries(&keys, RANKED), params, summary)
    }

    fn list(
        self,
        vocabulary: &str,
        filter: &Filter,
        order: &str,
        page: PageRequest,
    ) -> Result<Page<Summary>, StoreError> {
        let keys = format!(
            "SELECT game_key FROM words_results WHERE {MATCHES} ORDER BY {order} LIMIT ?5 OFFSET ?6"
        );
        let params = params![
            vocabulary,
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
                word_count, common_found, common_total, replay, rank, list, vocabulary,
                (SELECT id FROM games WHERE key = game_key)
         FROM words_results WHERE game_key IN ({keys}) ORDER BY {order}"
    )
}

fn summary(row: &Row<'_>) -> rusqlite::Result<Summary> {
    let outcome = columns! {
        Outcome: ended_at, setup, rule_set, size, minutes, occasion, helped, score, rerolls,
        word_count, common_found, common_total, replay, rank, list, vocabulary
    };
    Ok(Summary {
        outcome: outcome(row)?,
        id: game_id(row, 16)?,
    })
}
