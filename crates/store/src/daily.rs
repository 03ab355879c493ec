//! The tries at each date's daily games, and how they ended. A try outlives its game, so deleting
//! one buys no second.

use adjoin_game::GameId;
use adjoin_letters::Language;
use jiff::civil::Date;
use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Db, GameKey, StoreError, games::game_id};

/// Stands for the game of a date that the player flew over, so that an export carries the date.
/// As the largest id, it gives way to any real try.
const FLOWN_OVER: GameId = GameId(u128::MAX);

const WITH_GAMES: &str = "words_days LEFT JOIN games ON id = game_id";
/// Of the games that share a kind, a date and a language, the one that counts as the try comes first.
const TRY_FIRST: &str = "late, started_at NULLS LAST, game_id";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum DailyKind {
    Hunt,
    /// The timed board.
    Words,
    Blocks,
    Ice,
}

impl DailyKind {
    pub const ALL: [Self; 4] = [Self::Hunt, Self::Words, Self::Blocks, Self::Ice];

    /// The language of this game, for someone whose words are in `words`.
    pub fn language(self, words: Language) -> Language {
        match self {
            Self::Hunt | Self::Words => words,
            Self::Blocks | Self::Ice => Language::ENGLISH,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Hunt => "hunt",
            Self::Words => "words",
            Self::Blocks => "blocks",
            Self::Ice => "ice",
        }
    }
}

/// Which daily game a record is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct DailyGame {
    pub kind: DailyKind,
    #[ts(type = "string")]
    pub date: Date,
    /// Whether it was begun after its date, and so counts for no streak or leaderboard.
    pub late: bool,
    /// Each language has its own Hunt and timed board. A game without words counts as English.
    #[serde(default = "english", skip_serializing_if = "is_english")]
    #[ts(as = "Option<Language>", optional)]
    pub language: Language,
}

impl DailyGame {
    /// In English, or without words.
    pub fn new(kind: DailyKind, date: Date, late: bool) -> Self {
        Self {
            kind,
            date,
            late,
            language: english(),
        }
    }

    /// Whether it is one of the games of someone whose words are in `words`.
    pub fn suits(&self, words: Language) -> bool {
        self.language == self.kind.language(words)
    }
}

fn english() -> Language {
    Language::ENGLISH
}

fn is_english(language: &Language) -> bool {
    *language == Language::ENGLISH
}

/// How a daily game went. It gives away nothing of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum DailyOutcome {
    Hunt {
        found: u32,
        total: u32,
        hints: u32,
    },
    Words {
        score: i32,
        /// Whether the player had seen the board before.
        replay: bool,
    },
    Blocks {
        score: i32,
        /// Blocks still on the board.
        left: u32,
        assisted: bool,
    },
    Ice {
        won: bool,
        rounds: u32,
        /// The whole team's.
        lives: u32,
        assisted: bool,
    },
}

/// A game that was begun as a daily one. It may since have been deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Try {
    pub id: GameId,
    #[serde(flatten)]
    pub game: DailyGame,
}

impl Try {
    /// At the timed board, on its date: the only kind that the first release had.
    pub fn timed(date: Date, id: GameId) -> Self {
        let game = DailyGame::new(DailyKind::Words, date, false);
        Self { id, game }
    }
}

/// A date that doesn't break a streak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StreakDay {
    pub date: Date,
    /// Otherwise it was flown over.
    pub played: bool,
    /// Whether its only games were played by a clock that proved to be ahead.
    pub early: bool,
}

/// The daily games' tables.
#[derive(Clone, Copy, Debug)]
pub struct DailyDb<'a>(Db<'a>);

impl<'a> Db<'a> {
    pub fn daily(self) -> DailyDb<'a> {
        DailyDb(self)
    }
}

impl DailyDb<'_> {
    pub fn add_try(self, Try { id, game }: Try) -> Result<(), StoreError> {
        let (date, id) = (game.date.to_string(), id.to_string());
        let sql = "INSERT INTO words_days (date, game_id, kind, late, language)
                   VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO NOTHING";
        let row = params![
            date,
            id,
            game.kind.name(),
            game.late,
            game.language.as_str()
        ];
        self.0.execute(sql, row)
    }

    /// Notes a date that the player never had.
    pub fn add_flown_over(self, date: Date) -> Result<(), StoreError> {
        self.add_try(Try::timed(date, FLOWN_OVER))
    }

    pub fn add_outcome(self, key: GameKey<'_>, outcome: DailyOutcome) -> Result<(), StoreError> {
        let row = params![key.0, serde_json::to_string(&outcome)?];
        let sql = "INSERT INTO daily_results VALUES (?1, ?2)";
        self.0.execute(sql, row)
    }

    pub fn outcome(self, key: GameKey<'_>) -> Result<Option<DailyOutcome>, StoreError> {
        let sql = "SELECT outcome FROM daily_results WHERE game_key = ?1";
        let json: Option<String> = self.0.row(sql, [key.0], |row| row.get(0))?;
        Ok(json.and_then(|json| serde_json::from_str(&json).ok()))
    }

    /// The games that used up the tries from `first` to `last`, in order of date.
    pub fn between(self, first: Date, last: Date) -> Result<Vec<Try>, StoreError> {
        let filter = "date BETWEEN ?1 AND ?2 AND game_id != ?3 AND NOT early";
        let values = [first.to_string(), last.to_string(), FLOWN_OVER.to_string()];
        self.firsts(filter, values)
    }

    /// For an export: one for each kind, date and language, with the early and the flown over.
    pub fn all(self) -> Result<Vec<Try>, StoreError> {
        self.firsts("true", [])
    }

    pub fn find(self, id: GameId) -> Result<Option<Try>, StoreError> {
        Ok(self.firsts("game_id = ?1", [id.to_string()])?.pop())
    }

    /// Whether this game was played by a clock that proved to be ahead.
    pub fn was_played_early(
        self,
        kind: DailyKind,
        date: Date,
        language: Language,
    ) -> Result<bool, StoreError> {
        let filter = "date = ?1 AND kind = ?2 AND language = ?3 AND game_id != ?4 AND early";
        let values = params![
            date.to_string(),
            kind.name(),
            language.as_str(),
            FLOWN_OVER.to_string()
        ];
        Ok(!self.firsts(filter, values)?.is_empty())
    }

    /// The daily games in progress, the last played first.
    pub fn unfinished(self) -> Result<Vec<Try>, StoreError> {
        // An imported file may name any game as a try.
        let sql = "SELECT date, kind, late, game_id, language
                   FROM games CROSS JOIN words_days ON id = game_id
                   WHERE standing = 'saved' AND game = iif(kind = 'hunt', 'words', kind)
                     AND (mode GLOB 'daily*' OR mode GLOB 'late*')
                   ORDER BY played_at DESC, game_id";
        self.tries(sql, [])
    }

    pub fn streak_days(self) -> Result<Vec<StreakDay>, StoreError> {
        let sql = "SELECT date, max(game_id != ?1), min(early) FROM words_days
                   WHERE NOT late GROUP BY date";
        let days = self.0.rows(sql, [FLOWN_OVER.to_string()], |row| {
            let (played, early) = (row.get(1)?, row.get(2)?);
            Ok(read_date(row).map(|date| StreakDay {
                date,
                played,
                early,
            }))
        })?;
        Ok(days.into_iter().flatten().collect())
    }

    /// Marks as early the games of dates after `today` that no time zone explains: their date is
    /// after `last_date`, or they were started after `last_ms`.
    pub fn mark_early(self, today: Date, last_date: Date, last_ms: i64) -> Result<(), StoreError> {
        self.0.execute(
            "UPDATE words_days SET early = 1 WHERE date > ?1 AND NOT early
             AND (date > ?2 OR (SELECT started_at FROM games WHERE id = game_id) > ?3)",
            params![today.to_string(), last_date.to_string(), last_ms],
        )
    }

    /// Forgets the tries of a kind before `today` whose games are gone.
    pub(crate) fn forget(self, kind: DailyKind, today: &str) -> Result<(), StoreError> {
        let sql = "DELETE FROM words_days WHERE kind = ?1 AND date < ?2
                   AND NOT EXISTS (SELECT 1 FROM games WHERE id = game_id)";
        self.0.execute(sql, [kind.name(), today])
    }

    /// Takes the tries that can be read in a database which has no checksums to vouch for them.
    pub(crate) fn salvage(self, old: Db<'_>) -> Result<(), StoreError> {
        let sql = "SELECT date, game_id FROM words_days ORDER BY date";
        let days = old.surviving_rows(sql, |row| Ok((read_date(row), game_id(row, 1)?)));
        (days.into_iter())
            .filter_map(|(date, id)| Some(Try::timed(date?, id)))
            .try_for_each(|one| self.add_try(one))
    }

    /// Of the rows that `filter` takes, the first of each date, kind and language.
    fn firsts(self, filter: &str, values: impl rusqlite::Params) -> Result<Vec<Try>, StoreError> {
        let sql = format!(
            "SELECT date, kind, late, game_id, language FROM {WITH_GAMES} WHERE {filter}
             ORDER BY date, kind, language, {TRY_FIRST}"
        );
        let mut tries = self.tries(&sql, values)?;
        tries.dedup_by_key(|one| (one.game.date, one.game.kind, one.game.language));
        Ok(tries)
    }

    /// A row that can't be read mustn't hide the rest.
    fn tries(self, sql: &str, values: impl rusqlite::Params) -> Result<Vec<Try>, StoreError> {
        let rows = self.0.rows(sql, values, |row| Ok(read_try(row)))?;
        Ok(rows.into_iter().flatten().collect())
    }
}

fn read_date(row: &Row<'_>) -> Option<Date> {
    row.get_ref(0).ok()?.as_str().ok()?.parse().ok()
}

fn read_try(row: &Row<'_>) -> Option<Try> {
    let name = row.get_ref(1).ok()?.as_str().ok()?;
    let game = DailyGame {
        kind: DailyKind::ALL
            .into_iter()
            .find(|kind| kind.name() == name)?,
        date: read_date(row)?,
        late: row.get(2).ok()?,
        language: row.get_ref(4).ok()?.as_str().ok()?.parse().ok()?,
    };
    let id = game_id(row, 3).ok()?;
    Some(Try { id, game })
}
