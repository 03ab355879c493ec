//! Whole tables of results, as rows for a spreadsheet.

use rusqlite::types::ValueRef;
use serde::Deserialize;
use ts_rs::TS;

use crate::{Db, StoreError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Sheet {
    WordsRecords,
    WordStatistics,
    BlocksScores,
    IceResults,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Number(i64),
    /// Milliseconds since 1970, UTC.
    Time(i64),
    Text(String),
}

impl Sheet {
    /// For a file's name.
    pub fn name(self) -> &'static str {
        match self {
            Self::WordsRecords => "words-records",
            Self::WordStatistics => "word-statistics",
            Self::BlocksScores => "blocks-scores",
            Self::IceResults => "ice-results",
        }
    }

    /// Its table, its columns and their order. A column whose name ends in "(UTC)" holds times.
    fn query(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::WordsRecords => (
                "words_results",
                "ended_at AS 'Ended (UTC)', score AS Score,
                 CASE rule_set WHEN 'classic' THEN 'Classic' WHEN 'bigDice' THEN 'Big Dice'
                               WHEN 'wordCube' THEN 'WordCube' WHEN 'hunt' THEN 'Hunt'
                               WHEN 'rush' THEN 'Rush' END AS 'Rule set',
                 size AS Size, nullif(minutes, 0) AS Minutes,
                 upper(substr(occasion, 1, 1)) || substr(occasion, 2) AS Occasion,
                 iif(helped, 'yes', 'no') AS Helped, rerolls AS 'Re-rolls',
                 word_count AS 'Words found', common_found AS 'Common words found',
                 common_total AS 'Common words', words AS Words, iif(replay, 'yes', 'no') AS Replay,
                 upper(substr(rank, 1, 1)) || substr(rank, 2) AS Rank,
                 iif(list GLOB 'en-?', CAST(substr(list, 4) AS INTEGER), substr(list, instr(list, '-') + 1))
                     AS 'List version',
                 vocabulary AS Language",
                "score DESC, ended_at, game_key",
            ),
            Self::WordStatistics => (
                "words_played",
                "word AS Word, length(key) AS Letters, count AS 'Times played', vocabulary AS Language",
                "vocabulary, count DESC, key, word",
            ),
            // The name is first, where its quotes hold even if columns are split at semicolons.
            Self::BlocksScores => (
                "blocks_scores",
                "player AS Player, ended_at AS 'Ended (UTC)',
                 upper(substr(list, 1, 1)) || substr(rtrim(list, '/0123456789'), 2) AS List,
                 score AS Score, level AS Level,
                 par AS Par, iif(assisted, 'yes', 'no') AS Assisted,
                 iif(list GLOB 'puzzle/*', CAST(substr(list, 8) AS INTEGER)) AS Size,
                 iif(list GLOB 'puzzle/*', CAST(substr(list, -1) AS INTEGER)) AS Colours,
                 stars AS Stars,
                 (SELECT iif(mode = 'live', 'yes', 'no') FROM games WHERE key = game_key) AS Live",
                "list, score DESC, ended_at, game_key",
            ),
            Self::IceResults => (
                "ice_results",
                "ended_at AS 'Ended (UTC)',
                 upper(substr(difficulty, 1, 1)) || substr(difficulty, 2) AS Difficulty,
                 team_size AS Team, iif(watched, 'yes', 'no') AS 'Computers only',
                 CASE fate WHEN 'won' THEN 'Won' WHEN 'drowned' THEN 'Drowned' WHEN 'froze' THEN 'Froze'
                           WHEN 'polarNight' THEN 'Polar night' WHEN 'gaveUp' THEN 'Gave up' END AS Outcome,
                 rounds AS Rounds, rules AS Rules, expedition AS Expedition, day AS 'Daily field',
                 iif(assisted, 'yes', 'no') AS Assisted,
                 (SELECT iif(mode = 'live', 'yes', 'no') FROM games WHERE key = game_key) AS Live",
                "ended_at DESC, game_key DESC",
            ),
        }
    }
}

impl Db<'_> {
    pub fn sheet_length(self, sheet: Sheet) -> Result<u32, StoreError> {
        let sql = format!("SELECT count(*) FROM {}", sheet.query().0);
        Ok(self.row(&sql, [], |row| row.get(0))?.unwrap_or(0))
    }

    /// Visits a sheet's headings, then each of its rows.
    pub fn sheet<E: From<StoreError>>(
        self,
        sheet: Sheet,
        mut each: impl FnMut(&[Cell]) -> Result<(), E>,
    ) -> Result<(), E> {
        let (table, columns, order) = sheet.query();
        let sql = format!("SELECT {columns} FROM {table} ORDER BY {order}");
        let mut statement = self.0.prepare(&sql).map_err(StoreError::from)?;
        let names: Vec<_> = statement.column_names().collect();
        let is_time: Vec<_> = names.iter().map(|name| name.ends_with("(UTC)")).collect();
        let headings: Vec<_> = names.iter().map(|&name| Cell::Text(name.into())).collect();
        each(&headings)?;

        let mut rows = statement.query([]).map_err(StoreError::from)?;
        while let Some(row) = rows.next().map_err(StoreError::from)? {
            let cell = |(column, &is_time): (usize, &bool)| match row.get_ref(column) {
                Ok(ValueRef::Integer(ms)) if is_time => Cell::Time(ms),
                Ok(ValueRef::Integer(number)) => Cell::Number(number),
                Ok(ValueRef::Text(text)) => Cell::Text(String::from_utf8_lossy(text).into()),
                _ => Cell::Empty,
            };
            each(&is_time.iter().enumerate().map(cell).collect::<Vec<_>>())?;
        }
        Ok(())
    }
}
