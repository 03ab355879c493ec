use adjoin_letters::{HuntSize, Lexicon, Weights};
use adjoin_words::{Choice, Help, Timing, Vocabulary};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Section;

/// The settings of Words. They are flat, so that a bad value resets nothing but itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
pub struct WordsPreferences {
    /// The words' language, or a player's own list. `None` until it is chosen, or a game is started.
    pub vocabulary: Option<Vocabulary>,
    /// The one that Play starts.
    pub rule_set: RuleSet,
    pub size: u8,
    pub minutes: u8,
    pub clock: ClockKind,
    pub shortest: u8,
    pub weights: Weights,
    pub classic_arranged: bool,
    pub classic_mouse: Mouse,
    pub big_dice_full_list: bool,
    pub big_dice_arranged: bool,
    pub big_dice_mouse: Mouse,
    pub word_cube_arranged: bool,
    pub word_cube_mouse: Mouse,
    pub hunt_size: HuntSize,
    pub hunt_mouse: Mouse,
    pub rush_mouse: Mouse,
    pub help_words_left: bool,
    pub help_fade: bool,
    pub help_hints: bool,
    /// Whether a review lists rare words too.
    pub rare_words: bool,
    /// Whether the player has been shown how to enter a word.
    pub introduced: bool,
    /// Whether a result has suggested the English weights.
    pub english_suggested: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum RuleSet {
    Classic,
    BigDice,
    WordCube,
    Hunt,
    Rush,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ClockKind {
    Fixed,
    Gaining,
    Untimed,
}

/// How a mouse enters a word, besides dragging.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Mouse {
    Click,
    Glide,
}

impl Default for WordsPreferences {
    fn default() -> Self {
        Self {
            vocabulary: None,
            rule_set: RuleSet::Hunt,
            size: 4,
            minutes: 3,
            clock: ClockKind::Fixed,
            shortest: 2,
            weights: Weights::EQUAL,
            classic_arranged: true,
            classic_mouse: Mouse::Click,
            big_dice_full_list: false,
            big_dice_arranged: false,
            big_dice_mouse: Mouse::Click,
            word_cube_arranged: false,
            word_cube_mouse: Mouse::Glide,
            hunt_size: HuntSize::Small,
            hunt_mouse: Mouse::Click,
            rush_mouse: Mouse::Click,
            help_words_left: false,
            help_fade: false,
            help_hints: false,
            rare_words: false,
            introduced: false,
            english_suggested: false,
        }
    }
}

impl WordsPreferences {
    /// A rule set as these settings have it.
    pub fn choice(&self, rule_set: RuleSet) -> Choice {
        let minutes = self.minutes;
        match rule_set {
            RuleSet::Classic => Choice::Classic {
                size: self.size,
                timing: match self.clock {
                    ClockKind::Fixed => Timing::Fixed { minutes },
                    ClockKind::Gaining => Timing::Gaining { minutes },
                    ClockKind::Untimed => Timing::Untimed,
                },
                shortest: self.shortest,
                weights: self.weights,
                arranged: self.classic_arranged,
            },
            RuleSet::BigDice => Choice::BigDice {
                full_list: self.big_dice_full_list,
                arranged: self.big_dice_arranged,
            },
            RuleSet::WordCube => Choice::WordCube {
                arranged: self.word_cube_arranged,
            },
            RuleSet::Hunt => Choice::Hunt {
                size: self.hunt_size,
            },
            RuleSet::Rush => Choice::Rush,
        }
    }

    pub fn help(&self) -> Help {
        Help {
            words_left: self.help_words_left,
            fade: self.help_fade,
            hints: self.help_hints,
        }
    }
}

impl Section for WordsPreferences {
    const NAME: &'static str = "words";

    fn is_valid(&self) -> bool {
        // With a clock, so that the minutes are checked while they aren't in use too.
        let timed = Self {
            clock: ClockKind::Fixed,
            ..self.clone()
        };
        timed
            .choice(RuleSet::Classic)
            .rules(Lexicon::LATEST)
            .is_ok()
    }
}
