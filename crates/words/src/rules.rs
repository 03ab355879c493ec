//! The rule sets, as data.

use adjoin_letters::{
    Board, Found, Lexicon, Recipe, Source, Tier, Weights, points_by_length, solve,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::WordsError;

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
}

/// All that the engine knows about a rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    pub recipe: Recipe,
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
        }
    }

    pub fn rules(&self) -> Result<Rules, WordsError> {
        let dice = |arranged| Recipe::new(Lexicon::English1, Source::Dice, arranged);
        let rules = match *self {
            Self::Classic {
                size,
                timing,
                shortest,
                weights,
                arranged,
            } => Rules {
                recipe: Recipe::new(Lexicon::English1, Source::Draw { size, weights }, arranged),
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
                recipe: dice(arranged),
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
                recipe: dice(arranged),
                timing: Timing::Fixed { minutes: 2 },
                shortest: 4,
                scoring: Scoring::ByLength,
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
            Self::Gaining { .. } => word.len() as u32,
            Self::Fixed { .. } | Self::Untimed => 0,
        }
    }
}

impl Rules {
    /// For a board from outside the game: every word of 3 letters or more, by length.
    pub const TABLETOP: Self = Self {
        recipe: Recipe::new(Lexicon::English1, Source::Dice, false),
        timing: Timing::Untimed,
        shortest: 3,
        scoring: Scoring::ByLength,
        list: Tier::Full,
        reroll_cost: None,
    };

    /// The length of the board's side.
    pub fn size(&self) -> u8 {
        match self.recipe.source {
            Source::Draw { size, .. } => size,
            Source::Dice => 5,
        }
    }

    pub fn points(&self, word: &str) -> u32 {
        match self.scoring {
            Scoring::PerLetter => word.len() as u32,
            Scoring::ByLength => points_by_length(word.len()),
        }
    }

    /// The words on `board` that these rules accept, less those that are never shown.
    pub(crate) fn targets(&self, board: &Board) -> Vec<Found> {
        let mut found = solve(board, self.recipe.lexicon, self.list, self.shortest);
        found.retain(|found| !self.recipe.lexicon.is_never_shown(&found.word));
        found
    }

    fn check(&self) -> Result<(), WordsError> {
        self.recipe.check()?;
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
