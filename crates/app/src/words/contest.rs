//! Which games' scores may be compared.

use adjoin_words::{Choice, Occasion, Words};

/// A ranking: games with the same settings. Help, or a board built for the player, makes another.
pub(super) struct Contest {
    pub choice: Choice,
    helped: bool,
    practice: bool,
}

impl Contest {
    pub fn of(game: &Words) -> Self {
        Self {
            choice: game.setup().choice,
            helped: game.helped(),
            practice: matches!(game.setup().occasion, Occasion::Practice { .. }),
        }
    }

    /// That of a game with these settings and no help.
    pub fn plain(choice: Choice) -> Self {
        Self {
            choice,
            helped: false,
            practice: false,
        }
    }

    /// As a result stores it.
    pub fn key(&self) -> serde_json::Result<String> {
        serde_json::to_string(&(self.choice, self.helped, self.practice))
    }

    pub fn from_key(key: &str) -> Option<Self> {
        let (choice, helped, practice) = serde_json::from_str(key).ok()?;
        Some(Self {
            choice,
            helped,
            practice,
        })
    }
}
