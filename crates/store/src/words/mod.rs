//! What is kept about Words beside its records.

mod played;
mod results;
mod seen;

pub use played::{LengthCount, WordCount};
pub use results::{Filter, Outcome, Summary};

use crate::{Db, StoreError, daily::DailyKind};

/// The Words tables.
#[derive(Clone, Copy, Debug)]
pub struct WordsDb<'a>(Db<'a>);

impl<'a> Db<'a> {
    pub fn words(self) -> WordsDb<'a> {
        WordsDb(self)
    }
}

impl WordsDb<'_> {
    /// Removes every ended game and all statistics. Games in progress stay, and so do the
    /// daily attempts from `today` on, which can't be had again. A board that was seen stays seen.
    pub fn reset(self, today: &str) -> Result<(), StoreError> {
        let db = self.0;
        db.execute(
            "DELETE FROM games WHERE key IN (SELECT game_key FROM words_results)",
            [],
        )?;
        db.execute("DELETE FROM words_played", [])?;
        db.execute("DELETE FROM words_lengths", [])?;
        db.daily().forget(DailyKind::Words, today)?;
        db.daily().forget(DailyKind::Hunt, today)
    }
}
