//! Which words the player plays with, opening their pack, and looking one up.

use adjoin_game::Game;
use adjoin_letters::{Language, Lexicon};
use adjoin_words::{Vocabulary, Words, WordsError};
use serde::Serialize;
use ts_rs::TS;

use super::{Reply, WordsApp, WordsPreferences};
use crate::{AppError, Error};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Vocabularies {
    /// The one to play with while the player has chosen none.
    pub usual: Vocabulary,
    /// Those that have a game, ended or in progress.
    pub played: Vec<Vocabulary>,
}

impl WordsApp<'_> {
    /// The one `asked` for, or else the one that the player has chosen, or else English.
    pub fn vocabulary(self, asked: Option<Vocabulary>) -> Result<Vocabulary, AppError> {
        let chosen = match asked {
            Some(_) => asked,
            None => self.app.preferences::<WordsPreferences>()?.vocabulary,
        };
        // A later version's settings may name a language that this one lacks.
        let known = chosen.filter(|one| asked.is_some() || one.lexicon().is_ok());
        Ok(known.unwrap_or(Vocabulary::ENGLISH))
    }

    /// `screens` is the screens' language. Someone who has played in English keeps to it.
    pub fn vocabularies(self, screens: &str) -> Result<Vocabularies, AppError> {
        let mut names = self.app.read(|db| db.words().vocabularies())?;
        let saved = self.app.saved_games()?;
        names.extend(
            saved
                .iter()
                .filter(|one| one.game == Words::NAME)
                .map(|one| {
                    let named = one.mode.split_once('/').map(|(_, vocabulary)| vocabulary);
                    named.unwrap_or(Language::ENGLISH.as_str()).to_owned()
                }),
        );
        let mut played = Vec::new();
        for vocabulary in names.iter().filter_map(|name| name.parse().ok()) {
            if !played.contains(&vocabulary) {
                played.push(vocabulary);
            }
        }
        let screens = screens.parse().ok().map(Vocabulary::Language);
        let usual =
            screens.filter(|one| one.lexicon().is_ok() && !played.contains(&Vocabulary::ENGLISH));
        Ok(Vocabularies {
            usual: usual.unwrap_or(Vocabulary::ENGLISH),
            played,
        })
    }

    /// The list that a new game would have, ready to use.
    pub(super) fn opened(self, asked: Option<Vocabulary>) -> Reply<Lexicon> {
        let lexicon = self.vocabulary(asked)?.lexicon()?;
        self.app.packs().open(lexicon)?;
        Ok(lexicon)
    }

    /// Runs `work`, and again if it was only its game's pack that it lacked.
    pub(super) fn with_pack<T>(self, work: &dyn Fn() -> Reply<T>) -> Reply<T> {
        match work() {
            Err(Error::Rule(WordsError::PackClosed { pack })) => {
                self.app.packs().open(Lexicon::Pack(pack))?;
                work()
            }
            outcome => outcome,
        }
    }

    /// Opens a page of Wiktionary, and of no other site.
    pub fn look_up(self, address: &str) -> Result<(), AppError> {
        let host = address
            .strip_prefix("https://")
            .and_then(|rest| rest.split_once(".wiktionary.org/"));
        if !host.is_some_and(|(edition, _)| edition.bytes().all(|byte| byte.is_ascii_lowercase())) {
            let detail = "that is not an address at Wiktionary".into();
            return Err(AppError::BadRequest { detail });
        }
        (self.app.platform.open_link(address)).map_err(AppError::internal)
    }
}
