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
    /// The words that contain `search`, most played first, then alphabetically.
    pub fn played(self, search: &str, page: PageRequest) -> Result<Page<WordCount>, StoreError> {
        // `instr`, since LIKE would read % and _ in a search as wildcards.
        let rows = self.0.rows(
            "SELECT word, count FROM words_played WHERE instr(word, ?1)
             ORDER BY count DESC, word LIMIT ?2 OFFSET ?3",
            params![search, page.probe(), page.offset],
            columns! { WordCount: word, count },
        )?;
        Ok(page.page(rows))
    }

    /// Every length from the shortest word played to the longest, with a count that may be 0.
    pub fn lengths(self) -> Result<Vec<LengthCount>, StoreError> {
        // No board holds a word of over 128 letters.
        self.0.rows(
            "WITH RECURSIVE span (length, longest) AS (
                 SELECT min(length), max(length) FROM words_lengths WHERE count > 0
                 UNION ALL
                 SELECT length + 1, longest FROM span WHERE length < longest LIMIT 128
             )
             SELECT length, ifnull(count, 0) FROM span LEFT JOIN words_lengths USING (length)
             WHERE length NOT NULL ORDER BY length",
            [],
            columns! { LengthCount: length, count },
        )
    }

    /// Adds `change` to the count of each of `words`, which are separated by spaces.
    pub(super) fn count(self, words: &str, change: i32) -> Result<(), StoreError> {
        for word in words.split_whitespace() {
            self.0.execute(
                "INSERT INTO words_played VALUES (?1, ?2) ON CONFLICT DO UPDATE SET count = count + ?2",
                params![word, change],
            )?;
            self.0.execute(
                "INSERT INTO words_lengths VALUES (length(?1), ?2)
                 ON CONFLICT DO UPDATE SET count = count + ?2",
                params![word, change],
            )?;
        }
        self.0
            .execute("DELETE FROM words_played WHERE count <= 0", [])
    }
}
