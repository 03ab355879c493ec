//! From what the host chose to each game's own set-up.

use adjoin_letters::{Lexicon, Weights};
use adjoin_words::{Choice, Help, Occasion, Timing};

use crate::{Refusal, Seat, Settings, limits::MINUTES};

pub(crate) enum Setup {
    Words(adjoin_words::Setup),
    /// With its minutes.
    Blocks(adjoin_blocks::Setup, u8),
    Ice(adjoin_ice::Setup),
}

impl Default for Settings {
    fn default() -> Self {
        let minutes = 3;
        Self::Words {
            choice: Choice::Classic {
                size: 4,
                timing: Timing::Fixed { minutes },
                shortest: 3,
                weights: Weights::ENGLISH,
                arranged: true,
            },
            lexicon: Lexicon::LATEST,
            tabletop: false,
            minutes,
        }
    }
}

impl Settings {
    pub fn lexicon(&self) -> Option<Lexicon> {
        match self {
            Self::Words { lexicon, .. } => Some(*lexicon),
            Self::Blocks { .. } | Self::Ice { .. } => None,
        }
    }

    /// A race has none.
    pub(crate) fn seats(&self) -> &[Seat] {
        match self {
            Self::Ice { seats, .. } => seats,
            Self::Words { .. } | Self::Blocks { .. } => &[],
        }
    }

    /// Fails if the game's rules don't allow them.
    pub(crate) fn setup(&self) -> Result<Setup, Refusal> {
        match *self {
            Self::Words { minutes, .. } | Self::Blocks { minutes, .. }
                if !MINUTES.contains(&minutes) =>
            {
                Err(Refusal::BadSettings)
            }
            Self::Words {
                choice,
                lexicon,
                minutes,
                ..
            } => {
                let setup = adjoin_words::Setup {
                    // Not even a Hunt's hints.
                    help: Help::default(),
                    ..adjoin_words::Setup::new(choice, Occasion::Live { minutes }, Help::default())
                }
                .using(lexicon);
                setup.rules()?;
                Ok(Setup::Words(setup))
            }
            Self::Blocks {
                size,
                colours,
                minutes,
            } => {
                let setup = adjoin_blocks::Setup::Puzzle { size, colours };
                Ok(Setup::Blocks(setup.checked()?, minutes))
            }
            Self::Ice {
                difficulty,
                ref seats,
            } => {
                let team = seats.iter().map(|seat| (seat.role, seat.holder.is_some()));
                Ok(Setup::Ice(adjoin_ice::Setup::live(team, difficulty)?))
            }
        }
    }
}
