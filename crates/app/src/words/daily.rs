//! Words' two daily games: the Hunt and the timed board.

use adjoin_game::Seed;
use adjoin_letters::Lexicon;
use adjoin_words::{
    Choice, Occasion, Setup, Words, WordsError,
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
    pub(super) fn daily_try(
        self,
        lexicon: Lexicon,
        hunt: bool,
        day: Option<Date>,
    ) -> Reply<(Setup, Seed)> {
        let kind = if hunt {
            DailyKind::Hunt
        } else {
            DailyKind::Words
        };
        let game = self
            .app
            .daily()
            .try_open(kind, lexicon.language(), day)
            .map_err(refusal)?;
        let (date, seed) = (game.date, secrecy::seed_of(game));
        let mut setup = daily::setup_in(lexicon, date, hunt);
        if game.late {
            setup.occasion = Occasion::Late { date };
        }
        setup.replay = self.app.read(|db| secrecy::is_seen(db, lexicon, seed))?;
        Ok((setup, seed))
    }
}

pub(super) fn game(setup: &Setup) -> Option<DailyGame> {
    Some(DailyGame {
        kind: match setup.choice {
            Choice::Hunt { .. } => DailyKind::Hunt,
            _ => DailyKind::Words,
        },
        date: setup.occasion.date()?,
        late: matches!(setup.occasion, Occasion::Late { .. }),
        language: setup.lexicon.language(),
    })
}

pub(super) fn outcome(game: &Words) -> DailyOutcome {
    match game.hunted() {
        Some((found, total)) => DailyOutcome::Hunt {
            found,
            total,
            hints: game.hinted_tiles(),
        },
        None => DailyOutcome::Words {
            score: game.score(),
            replay: game.setup().replay,
        },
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
