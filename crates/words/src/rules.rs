//! The rule sets, as data.

use adjoin_game::Seed;
use adjoin_letters::{
    Board, Found, HuntSize, Lexicon, Recipe, RecipeError, Source, Tier, Weights, length,
    points_by_length, solve,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Boards, Deal, WordsError};

/// A rule set, with what its set-up screen lets the player choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(
    tag = "ruleSet",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum Choice {
    Classic {
        size: u8,
        timing: Timing,
        shortest: u8,
        /// Outside English they are always [`Weights::ENGLISH`], which stands for the language's own.
        weights: Weights,
        arranged: bool,
    },
    BigDice {
        full_list: bool,
        arranged: bool,
    },
    WordCube {
        arranged: bool,
    },
    Hunt {
        size: HuntSize,
    },
    Rush,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Timing {
    Fixed {
        minutes: u8,
    },
    /// Each word adds a second a letter.
    Gaining {
        minutes: u8,
    },
    Untimed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Scoring {
    PerLetter,
    ByLength,
    /// By the tiles that a word is played on.
    ByValue,
}

/// All that the engine knows about a rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    #[serde(skip)]
    pub lexicon: Lexicon,
    #[serde(skip)]
    pub boards: Boards,
    pub timing: Timing,
    pub shortest: u8,
    pub scoring: Scoring,
    pub list: Tier,
    /// `None` where there is no re-roll.
    pub reroll_cost: Option<u8>,
}

impl Choice {
    /// The rule set's name, as it is stored.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Classic { .. } => "classic",
            Self::BigDice { .. } => "bigDice",
            Self::WordCube { .. } => "wordCube",
            Self::Hunt { .. } => "hunt",
            Self::Rush => "rush",
        }
    }

    /// Weights for a to z mean nothing in another alphabet.
    pub fn suited_to(mut self, lexicon: Lexicon) -> Self {
        if let (Self::Classic { weights, .. }, Some(_)) = (&mut self, lexicon.pack()) {
            *weights = Weights::ENGLISH;
        }
        self
    }

    pub fn rules(&self, lexicon: Lexicon) -> Result<Rules, WordsError> {
        let rolled = |source, arranged| Boards::rolled(lexicon, source, arranged);
        let rules = match self.suited_to(lexicon) {
            Self::Classic {
                size,
                timing,
                shortest,
                weights,
                arranged,
            } => Rules {
                lexicon,
                boards: rolled(Source::Draw { size, weights }, arranged),
                timing,
                shortest,
                scoring: Scoring::PerLetter,
                list: Tier::Full,
                reroll_cost: Some(5),
            },
            Self::BigDice {
                full_list,
                arranged,
            } => Rules {
                lexicon,
                boards: rolled(Source::Dice, arranged),
                timing: Timing::Untimed,
                shortest: 2,
                scoring: Scoring::ByLength,
                list: if full_list {
                    Tier::Full
                } else {
                    Tier::Everyday
                },
                reroll_cost: None,
            },
            Self::WordCube { arranged } => Rules {
                lexicon,
                boards: rolled(Source::Dice, arranged),
                timing: Timing::Fixed { minutes: 2 },
                shortest: 4,
                scoring: Scoring::ByLength,
                list: Tier::Full,
                reroll_cost: None,
            },
            Self::Hunt { size } => Rules {
                lexicon,
                boards: Boards::Hunt(lexicon, size),
                timing: Timing::Untimed,
                shortest: HuntSize::shortest(lexicon),
                scoring: Scoring::PerLetter,
                list: Tier::Full,
                reroll_cost: None,
            },
            Self::Rush => Rules {
                lexicon,
                boards: Boards::Rush(lexicon),
                timing: Timing::Fixed { minutes: 2 },
                shortest: 3,
                scoring: Scoring::ByValue,
                list: Tier::Full,
                reroll_cost: None,
            },
        };
        rules.check()?;
        Ok(rules)
    }
}

impl Timing {
    /// The time at the start; `None` with no clock.
    pub fn minutes(self) -> Option<u8> {
        match self {
            Self::Fixed { minutes } | Self::Gaining { minutes } => Some(minutes),
            Self::Untimed => None,
        }
    }

    pub(crate) fn seconds_gained(self, word: &str) -> u32 {
        match self {
            Self::Gaining { .. } => length(word) as u32,
            Self::Fixed { .. } | Self::Untimed => 0,
        }
    }
}

impl Rules {
    /// For a board from outside the game: every word of 3 letters or more, by length.
    pub const fn tabletop(lexicon: Lexicon) -> Self {
        Self {
            lexicon,
            boards: Boards::rolled(lexicon, Source::Dice, false),
            timing: Timing::Untimed,
            shortest: 3,
            scoring: Scoring::ByLength,
            list: Tier::Full,
            reroll_cost: None,
        }
    }

    /// The length of the board's side.
    pub fn size(&self) -> u8 {
        self.boards.side()
    }

    /// How its letters are rolled. Hunt and Rush build their boards, and have none.
    pub fn recipe(&self) -> Option<Recipe> {
        match self.boards {
            Boards::Rolled(recipe) => Some(recipe),
            Boards::Hunt(..) | Boards::Rush(_) => None,
        }
    }

    /// A game's first board at `index` 0, its first re-roll at 1, and so on.
    pub fn deal(&self, seed: Seed, index: u32) -> Result<Deal, RecipeError> {
        self.boards.deal(seed, index)
    }

    /// What a word scores on plain tiles.
    pub fn points(&self, word: &str) -> u32 {
        match self.scoring {
            Scoring::PerLetter => length(word) as u32,
            Scoring::ByLength => points_by_length(length(word)),
            Scoring::ByValue => crate::rush::plain_points(self.lexicon, word),
        }
    }

    /// The words on `board` that these rules accept, less those that are never shown.
    pub(crate) fn targets(&self, board: &Board) -> Vec<Found> {
        let mut found = solve(board, self.lexicon, self.list, self.shortest);
        found.retain(|found| !self.lexicon.is_never_shown(&found.word));
        found
    }

    fn check(&self) -> Result<(), WordsError> {
        self.recipe().as_ref().map_or(Ok(()), Recipe::check)?;
        if let Some(minutes) = self.timing.minutes()
            && !(1..=5).contains(&minutes)
        {
            return Err(WordsError::Minutes { minutes });
        }
        match self.shortest {
            2..=4 => Ok(()),
            shortest => Err(WordsError::Shortest { shortest }),
        }
    }
}
