//! Which games' scores may be compared.

use adjoin_words::{Choice, Occasion, Vocabulary, Words};

/// A ranking: games with the same words and settings. Help, or a board built for the player, makes
/// another.
pub(super) struct Contest {
    choice: Choice,
    helped: bool,
    practice: bool,
    vocabulary: Vocabulary,
}

impl Contest {
    pub fn of(game: &Words) -> Self {
        Self {
            choice: game.setup().choice,
            helped: game.helped(),
            practice: matches!(game.setup().occasion, Occasion::Practice { .. }),
            vocabulary: Vocabulary::of(game.setup().lexicon),
        }
    }

    /// That of an English game with these settings and no help.
    pub fn plain(choice: Choice) -> Self {
        Self {
            choice,
            helped: false,
            practice: false,
            vocabulary: Vocabulary::ENGLISH,
        }
    }

    /// As a result stores it: JSON, and then any vocabulary but English.
    pub fn key(&self) -> serde_json::Result<String> {
        let json = serde_json::to_string(&(self.choice, self.helped, self.practice))?;
        Ok(match self.vocabulary {
            Vocabulary::ENGLISH => json,
            vocabulary => format!("{json} {vocabulary}"),
        })
    }

    pub fn choice_in(key: &str) -> Option<Choice> {
        let (choice, _, _): (_, bool, bool) = serde_json::from_str(key.split(' ').next()?).ok()?;
        Some(choice)
    }
}
