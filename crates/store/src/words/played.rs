//! How often each word has been played, across all ended games.

use rusqlite::params;
use serde::Serialize;
use ts_rs::TS;

use super::WordsDb;
use crate::{Page, PageRequest, StoreError};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct WordCount {
    pub word: String,
    pub count: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct LengthCount {
    pub length: u32,
    pub count: u32,
}

impl WordsDb<'_> {
    /// The words whose keys contain `search`, most played first, then by key.
    pub fn played(
        self,
        vocabulary: &str,
        search: &str,
        page: PageRequest,
    ) -> Result<Page<WordCount>, StoreError> {
        // `instr`, since LIKE would read % and _ in a search as wildcards.
        let rows = self.0.rows(
            "SELECT word, count FROM words_played WHERE vocabulary = ?1 AND instr(key, ?2)
             ORDER BY count DESC, key, word LIMIT ?3 OFFSET ?4",
            params![vocabulary, search, page.probe(), page.offset],
            columns! { WordCount: word, count },
        )?;
        Ok(page.page(rows))
    }

    /// Every length from the shortest word played to the longest, with a count that may be 0.
    pub fn lengths(self, vocabulary: &str) -> Result<Vec<LengthCount>, StoreError> {
        // No board holds a word of over 128 letters.
        self.0.rows(
            "WITH RECURSIVE span (length, longest) AS (
                 SELECT min(length), max(length) FROM words_lengths
                 WHERE vocabulary = ?1 AND count > 0
                 UNION ALL
                 SELECT length + 1, longest FROM span WHERE length < longest LIMIT 128
             )
             SELECT span.length, ifnull(count, 0)
             FROM span LEFT JOIN words_lengths AS own ON vocabulary = ?1 AND own.length = span.length
             WHERE span.length NOT NULL ORDER BY span.length",
            [vocabulary],
            columns! { LengthCount: length, count },
        )
    }

    /// Adds `change` to the count of each of `words`. They and their `keys` are separated by spaces.
    pub(super) fn count(
        self,
        vocabulary: &str,
        words: &str,
        keys: &str,
        change: i32,
    ) -> Result<(), StoreError> {
        for (word, key) in words.split_whitespace().zip(keys.split_whitespace()) {
            self.0.execute(
                "INSERT INTO words_played VALUES (?1, ?2, ?3, ?4)
                 ON CONFLICT DO UPDATE SET count = count + ?4",
                params![vocabulary, key, word, change],
            )?;
            self.0.execute(
                "INSERT INTO words_lengths VALUES (?1, length(?2), ?3)
                 ON CONFLICT DO UPDATE SET count = count + ?3",
                params![vocabulary, key, change],
            )?;
        }
        let unplayed = "DELETE FROM words_played WHERE vocabulary = ?1 AND count <= 0";
        self.0.execute(unplayed, [vocabulary])
    }
}
