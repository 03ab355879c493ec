//! The daily games: one try at each for each date, and one streak for them all.

mod clock;
pub(crate) mod requests;
mod streak;

pub use adjoin_store::daily::{DailyGame, DailyKind, DailyOutcome, Try};
pub(crate) use clock::dates_at;
pub use streak::Streak;

use adjoin_game::{GameId, Opening, Playthrough};
use adjoin_letters::Language;
use adjoin_store::{Db, GameKey, Standing, StoreError};
use jiff::civil::{Date, date};
use serde::Serialize;
use ts_rs::TS;

use crate::{App, AppError, AppGame, Error};

/// How far back the calendar goes.
const FIRST_DAY: Date = date(2026, 1, 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum DailyError {
    #[error("a day is written YYYY-MM-DD, and the first with daily games is {FIRST_DAY}")]
    NoSuchDay,
    #[error("that day hasn't come here yet")]
    ToCome,
    #[error("that daily game has had its one try")]
    Tried,
}

type Reply<T> = Result<T, Error<DailyError>>;

/// A date's daily games, as they stand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Dailies {
    #[ts(type = "string")]
    pub date: Date,
    #[ts(type = "string")]
    pub today: Date,
    /// That of the Hunt and the timed board.
    pub language: Language,
    #[serde(flatten)]
    pub streak: Streak,
    pub tries: Tries,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Tries {
    pub hunt: Daily,
    pub words: Daily,
    pub blocks: Daily,
    pub ice: Daily,
}

impl Tries {
    pub fn of(self, kind: DailyKind) -> Daily {
        match kind {
            DailyKind::Hunt => self.hunt,
            DailyKind::Words => self.words,
            DailyKind::Blocks => self.blocks,
            DailyKind::Ice => self.ice,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Daily {
    pub state: DailyState,
    /// Whether the board has been shown already, so that a game on it now would not be ranked.
    pub seen: bool,
    /// Another game in progress, such as yesterday's, that starting this one would end.
    pub unfinished: Option<Try>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum DailyState {
    Unplayed,
    InProgress {
        id: GameId,
    },
    Played(DailyResult),
    /// It was tried, and its record is gone.
    Deleted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct DailyResult {
    pub id: GameId,
    #[ts(type = "string")]
    pub date: Date,
    pub late: bool,
    pub language: Language,
    pub outcome: DailyOutcome,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Month {
    /// Whether the month before has daily games.
    pub earlier: bool,
    pub tries: Vec<Try>,
}

/// The daily part of the app.
#[derive(Clone, Copy)]
pub struct DailyApp<'a> {
    app: &'a App,
}

impl App {
    pub fn daily(&self) -> DailyApp<'_> {
        DailyApp { app: self }
    }
}

impl DailyApp<'_> {
    /// The games of `day`, or of today.
    pub fn day(self, day: Option<Date>) -> Reply<Dailies> {
        self.day_in(None, day)
    }

    /// The same, with Words' games in `language` if one is given, and not in the player's own.
    pub fn day_in(self, language: Option<Language>, day: Option<Date>) -> Reply<Dailies> {
        let language = match language {
            Some(language) => language,
            None => self.app.words().vocabulary(None)?.daily_language(),
        };
        let today = self.today();
        let date = day.unwrap_or(today);
        if date < FIRST_DAY.min(today) {
            return Err(Error::Rule(DailyError::NoSuchDay));
        }
        Ok(self.app.read(|db| {
            let (mut tried, mut unfinished) =
                (db.daily().between(date, date)?, db.daily().unfinished()?);
            for tries in [&mut tried, &mut unfinished] {
                tries.retain(|one| one.game.suits(language));
            }
            let daily = |kind| {
                let own = tried.iter().find(|one| one.game.kind == kind);
                let is_in_the_way = |other: &&Try| {
                    (other.game.kind, other.game.late) == (kind, date < today)
                        && Some(*other) != own
                };
                Ok::<_, StoreError>(Daily {
                    state: own.map_or(Ok(DailyState::Unplayed), |&own| state(db, own))?,
                    seen: is_seen(db, kind, date, kind.language(language))?,
                    unfinished: unfinished.iter().find(is_in_the_way).copied(),
                })
            };
            Ok(Dailies {
                date,
                today,
                language,
                streak: Streak::of(&db.daily().streak_days()?, today),
                tries: Tries {
                    hunt: daily(DailyKind::Hunt)?,
                    words: daily(DailyKind::Words)?,
                    blocks: daily(DailyKind::Blocks)?,
                    ice: daily(DailyKind::Ice)?,
                },
            })
        })?)
    }

    /// The tries in the month of `day`: one of each game for a date, whatever its language.
    pub fn month(self, day: Date) -> Result<Month, AppError> {
        let (first, last) = (day.first_of_month(), day.last_of_month());
        let mut tries = self.app.read(|db| db.daily().between(first, last))?;
        tries.dedup_by(|other, kept| {
            let is_same = (other.game.date, other.game.kind) == (kept.game.date, kept.game.kind);
            if is_same && kept.game.late {
                *kept = *other;
            }
            is_same
        });
        let earlier = first > FIRST_DAY;
        Ok(Month { earlier, tries })
    }

    /// How a game went, if it is an ended daily one.
    pub fn result(self, id: GameId) -> Result<Option<DailyResult>, AppError> {
        let found = |db: Db<'_>| db.daily().find(id)?.map(|one| state(db, one)).transpose();
        Ok(match self.app.read(found)? {
            Some(DailyState::Played(result)) => Some(result),
            _ => None,
        })
    }

    /// The game to start for `day`, or for today, if its try is there. The page offers no other, so
    /// the errors are plain ones.
    pub fn open(self, kind: DailyKind, day: Option<Date>) -> Result<DailyGame, AppError> {
        self.try_open(kind, Language::ENGLISH, day)
            .map_err(|error| match error {
                Error::App(error) => error,
                Error::Rule(DailyError::Tried) => AppError::Over,
                Error::Rule(error) => AppError::BadRequest {
                    detail: error.to_string(),
                },
            })
    }

    /// [`open`](Self::open), for a game that words the errors itself.
    pub(crate) fn try_open(
        self,
        kind: DailyKind,
        language: Language,
        day: Option<Date>,
    ) -> Reply<DailyGame> {
        let Dailies {
            date, today, tries, ..
        } = self.day_in(Some(language), day)?;
        if date > today {
            return Err(Error::Rule(DailyError::ToCome));
        } else if tries.of(kind).state != DailyState::Unplayed {
            return Err(Error::Rule(DailyError::Tried));
        }
        let late = date < today;
        Ok(DailyGame {
            kind,
            date,
            late,
            language,
        })
    }
}

/// Uses up a try, if this is a daily game.
pub(crate) fn begin<G: AppGame>(db: Db<'_>, opening: &Opening<G>) -> Result<(), StoreError> {
    let id = opening.id;
    G::daily(&opening.setup).map_or(Ok(()), |game| db.daily().add_try(Try { id, game }))
}

/// Notes how an ended game went, if it is a daily one.
pub(crate) fn conclude<G: AppGame>(
    db: Db<'_>,
    key: GameKey<'_>,
    ended: &Playthrough<G>,
    outcome: DailyOutcome,
) -> Result<(), StoreError> {
    let game = G::daily(&ended.record().opening.setup);
    game.map_or(Ok(()), |_| db.daily().add_outcome(key, outcome))
}

/// Whether a game's board has been shown, here or on a device whose data was imported.
pub(crate) fn is_seen(
    db: Db<'_>,
    kind: DailyKind,
    date: Date,
    language: Language,
) -> Result<bool, StoreError> {
    // Words' boards can be reached by a code too.
    let seed = match kind {
        DailyKind::Words => Some(adjoin_words::daily::seed(date)),
        DailyKind::Hunt => Some(adjoin_words::daily::hunt_seed(date)),
        DailyKind::Blocks | DailyKind::Ice => None,
    };
    let tried = db.daily().between(date, date)?;
    Ok(tried
        .iter()
        .any(|one| one.game.kind == kind && one.game.language == language)
        || db.daily().was_played_early(kind, date, language)?
        || seed.map_or(Ok(false), |seed| {
            db.words().is_seen(language.as_str(), seed)
        })?)
}

fn state(db: Db<'_>, Try { id, game }: Try) -> Result<DailyState, StoreError> {
    let Some((_, stored)) = db.find_any_game(id)? else {
        return Ok(DailyState::Deleted);
    };
    if stored.standing == Standing::Saved {
        return Ok(DailyState::InProgress { id });
    }
    let played = |outcome| {
        DailyState::Played(DailyResult {
            id,
            date: game.date,
            late: game.late,
            language: game.language,
            outcome,
        })
    };
    let outcome = db.daily().outcome(stored.key)?;
    Ok(outcome.map_or(DailyState::Deleted, played))
}
