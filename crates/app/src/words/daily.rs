//! Words' two daily games: the Hunt and the timed board.

use adjoin_game::Seed;
use adjoin_words::{
    Occasion, Setup, Words, WordsError,
    daily::{self, Wait},
};
use jiff::civil::Date;

use super::{Reply, WordsApp, secrecy};
use crate::{
    AppError, Error,
    daily::{DailyError, DailyGame, DailyKind, DailyOutcome},
};

impl WordsApp<'_> {
    /// The set-up and seed of a daily game, if its try is still there.
    pub(super) fn daily_try(self, hunt: bool, day: Option<Date>) -> Reply<(Setup, Seed)> {
        let kind = if hunt {
            DailyKind::Hunt
        } else {
            DailyKind::Words
        };
        let game = self.app.daily().try_open(kind, day).map_err(refusal)?;
        if hunt || game.late {
            return Err(refusal(Error::Rule(DailyError::NoSuchDay)));
        }
        let seed = secrecy::seed_of(game);
        let setup = Setup {
            replay: self.app.read(|db| secrecy::is_seen(db, seed))?,
            ..daily::setup(game.date)
        };
        Ok((setup, seed))
    }
}

pub(super) fn game(setup: &Setup) -> Option<DailyGame> {
    let Occasion::Daily { date } = setup.occasion else {
        return None;
    };
    let (kind, late) = (DailyKind::Words, false);
    Some(DailyGame { kind, date, late })
}

pub(super) fn outcome(game: &Words) -> DailyOutcome {
    DailyOutcome::Words {
        score: game.score(),
        replay: game.setup().replay,
    }
}

fn refusal(error: Error<DailyError>) -> Error<WordsError> {
    match error {
        Error::App(error) => error.into(),
        Error::Rule(DailyError::Tried) => WordsError::DailyPlayed.into(),
        Error::Rule(DailyError::ToCome) => WordsError::DailyFirst { wait: Wait::ToCome }.into(),
        Error::Rule(error @ DailyError::NoSuchDay) => {
            let detail = error.to_string();
            AppError::BadRequest { detail }.into()
        }
    }
}
