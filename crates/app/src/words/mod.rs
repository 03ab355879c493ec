//! Words, for a player: games, Today's board, challenges, practice, records and statistics.

mod contest;
mod daily;
mod dealer;
mod history;
mod hosting;
mod play;
mod preferences;
pub(crate) mod requests;
mod secrecy;

pub(crate) use dealer::Dealer;
pub use history::{Detail, MissedWord, Recorded, Standing, Trends};
pub use play::{Admission, Invitation, Start};
pub use preferences::{ClockKind, Mouse, RuleSet, WordsPreferences};

use adjoin_words::{Words, WordsError};

use crate::{App, Error, Games};

type Reply<T> = Result<T, Error<WordsError>>;

impl From<WordsError> for Error<WordsError> {
    fn from(error: WordsError) -> Self {
        Self::Rule(error)
    }
}

/// The Words part of the app.
#[derive(Clone, Copy)]
pub struct WordsApp<'a> {
    app: &'a App,
}

impl App {
    pub fn words(&self) -> WordsApp<'_> {
        WordsApp { app: self }
    }
}

impl<'a> WordsApp<'a> {
    pub fn games(self) -> Games<'a, Words> {
        self.app.games()
    }
}
