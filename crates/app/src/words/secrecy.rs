//! Which boards the player has seen, and which daily boards they may not see yet.

use std::{cmp::Ordering, iter::successors};

use adjoin_game::Seed;
use adjoin_letters::{Board, Language, Lexicon};
use adjoin_store::{Db, StoreError, daily::Try};
use adjoin_words::{
    Vocabulary, WordsError,
    daily::{self, Wait},
};
use jiff::{Zoned, civil::Date};

use super::{Reply, WordsApp};
use crate::daily::{DailyGame, DailyKind, dates_at};

/// Typed letters don't name their date, so they are compared with this many days' boards.
const COMPARED_DAYS: usize = 32;
/// And with this many re-rolls of each, beyond any that a game in progress has made.
const COMPARED_REROLLS: u32 = 40;
/// A Hunt must be dealt in full to be compared, so only those that someone can have today are.
const COMPARED_HUNTS: usize = 3;

impl WordsApp<'_> {
    /// What keeps the boards of `seed` out of sight, if it is a date's. That goes for any settings,
    /// since many deal the same letters.
    pub(super) fn wait_for(
        self,
        lexicon: Lexicon,
        seed: Seed,
    ) -> Result<Option<(Date, Wait)>, StoreError> {
        let Some(date) = date_of(lexicon, seed) else {
            return Ok(None);
        };
        let now = self.app.platform.now();
        let wait = self.app.read(|db| wait(db, lexicon, seed, date, &now))?;
        Ok(wait.map(|wait| (date, wait)))
    }

    /// The seeds of the daily games in progress in a language. An import can bring an ended game with
    /// one of them, whose words are then the answers.
    pub(super) fn unfinished_seeds(self, language: Language) -> Result<Vec<Seed>, StoreError> {
        let games = self.app.read(|db| unfinished(db, language))?.into_iter();
        Ok(games.map(|one| seed_of(one.game)).collect())
    }

    /// Refuses typed letters that give away a daily board which is still to be played.
    pub(super) fn guard_letters(self, board: &Board, lexicon: Lexicon) -> Reply<()> {
        if lexicon.is_own() {
            return Ok(());
        }
        let refuse = |wait| Err(WordsError::DailyFirst { wait }.into());
        for Try { id, game } in self.app.read(|db| unfinished(db, lexicon.language()))? {
            let is_shown = if game.kind == DailyKind::Hunt {
                daily::gives_away_hunt(board, lexicon, game.date)?
            } else {
                let played = self.games().replay(id);
                let rerolls = played.map_or(0, |played| played.state().rerolls());
                daily::gives_away(board, lexicon, game.date, rerolls + COMPARED_REROLLS)?
            };
            if is_shown {
                return refuse(Wait::Unfinished);
            }
        }
        let first = first_open(&self.app.platform.now());
        let dates = successors(Some(first), |date| date.tomorrow().ok());
        for date in dates.clone().take(COMPARED_HUNTS) {
            if let Some((_, wait)) = self.wait_for(lexicon, daily::hunt_seed(date))?
                && daily::gives_away_hunt(board, lexicon, date)?
            {
                return refuse(wait);
            }
        }
        for date in dates.take(COMPARED_DAYS) {
            if daily::gives_away(board, lexicon, date, COMPARED_REROLLS)?
                && let Some((_, wait)) = self.wait_for(lexicon, daily::seed(date))?
            {
                return refuse(wait);
            }
        }
        Ok(())
    }
}

/// The date whose board this is. A player's own list has no daily games.
fn date_of(lexicon: Lexicon, seed: Seed) -> Option<Date> {
    daily::date_of(seed).filter(|_| !lexicon.is_own())
}

/// Whether a game with these words and this seed has been played, here or on a device whose data was imported.
pub(super) fn is_seen(db: Db<'_>, lexicon: Lexicon, seed: Seed) -> Result<bool, StoreError> {
    let Some(date) = date_of(lexicon, seed) else {
        return db
            .words()
            .is_seen(&Vocabulary::of(lexicon).to_string(), seed);
    };
    let is_timed = seed == daily::seed(date);
    let kind = if is_timed {
        DailyKind::Words
    } else {
        DailyKind::Hunt
    };
    crate::daily::is_seen(db, kind, date, lexicon.language())
}

pub(super) fn seed_of(game: DailyGame) -> Seed {
    match game.kind {
        DailyKind::Hunt => daily::hunt_seed(game.date),
        _ => daily::seed(game.date),
    }
}

/// Words' daily games in progress in a language.
fn unfinished(db: Db<'_>, language: Language) -> Result<Vec<Try>, StoreError> {
    let mut tries = db.daily().unfinished()?;
    tries.retain(|one| matches!(one.game.kind, DailyKind::Hunt | DailyKind::Words));
    tries.retain(|one| one.game.language == language);
    Ok(tries)
}

fn wait(
    db: Db<'_>,
    lexicon: Lexicon,
    seed: Seed,
    date: Date,
    now: &Zoned,
) -> Result<Option<Wait>, StoreError> {
    if unfinished(db, lexicon.language())?
        .iter()
        .any(|one| seed_of(one.game) == seed)
    {
        return Ok(Some(Wait::Unfinished));
    }
    if date < first_open(now) || is_seen(db, lexicon, seed)? {
        return Ok(None);
    }
    Ok(Some(match date.cmp(&now.date()) {
        Ordering::Less => Wait::OpenElsewhere,
        Ordering::Equal => Wait::Today,
        Ordering::Greater => Wait::ToCome,
    }))
}

/// The earliest date that can still be the player's today, if they fly west.
fn first_open(now: &Zoned) -> Date {
    now.date().min(*dates_at(now.timestamp()).start())
}
