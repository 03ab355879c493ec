use adjoin_letters::Lexicon;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Choice, Rules, Timing, WordsError};

/// Everything about a game that is settled before the deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Setup {
    pub choice: Choice,
    pub occasion: Occasion,
    pub help: Help,
    /// Whether the player had seen the board before.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub replay: bool,
    /// The word list that deals its boards and judges its words.
    #[serde(default, skip_serializing_if = "Lexicon::is_first")]
    #[ts(as = "Option<Lexicon>", optional)]
    pub lexicon: Lexicon,
}

impl Setup {
    /// For a new game, on the latest list. A Hunt has its own help, and Rush has none.
    pub fn new(choice: Choice, occasion: Occasion, help: Help) -> Self {
        let help = match choice {
            Choice::Classic { .. } | Choice::BigDice { .. } | Choice::WordCube { .. } => help,
            Choice::Hunt { .. } => Help {
                hints: true,
                ..Help::default()
            },
            Choice::Rush => Help::default(),
        };
        Self {
            choice,
            occasion,
            help,
            replay: false,
            lexicon: Lexicon::LATEST,
        }
    }

    /// The same, with other words.
    pub fn using(self, lexicon: Lexicon) -> Self {
        Self {
            choice: self.choice.suited_to(lexicon),
            lexicon,
            ..self
        }
    }

    pub fn rules(&self) -> Result<Rules, WordsError> {
        let mut rules = self.choice.rules(self.lexicon)?;
        // Another board wouldn't hold the words being practised.
        if let Occasion::Practice { .. } = self.occasion {
            rules.reroll_cost = None;
        }
        // A race has one board, and must end.
        if let Occasion::Live { minutes } = self.occasion {
            rules.reroll_cost = None;
            if rules.timing == Timing::Untimed {
                rules.timing = Timing::Fixed { minutes };
            }
        }
        Ok(rules)
    }
}

/// How a game came to be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Occasion {
    Ordinary,
    Daily {
        #[ts(type = "string")]
        date: Date,
    },
    /// A day's board, after its day.
    Late {
        #[ts(type = "string")]
        date: Date,
    },
    /// From a friend's code, with their score.
    Challenge {
        score: i32,
    },
    /// On a board built to hold these words, as tiles spell them.
    Practice {
        words: Vec<String>,
    },
    /// A race in a room. `minutes` is for a rule set with no clock of its own.
    Live {
        minutes: u8,
    },
}

impl Occasion {
    /// A daily game's, on time or late.
    pub fn date(&self) -> Option<Date> {
        match self {
            Self::Daily { date } | Self::Late { date } => Some(*date),
            Self::Ordinary | Self::Challenge { .. } | Self::Practice { .. } | Self::Live { .. } => {
                None
            }
        }
    }

    /// Its name, as it is stored.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Ordinary => "ordinary",
            Self::Daily { .. } => "daily",
            Self::Late { .. } => "late",
            Self::Challenge { .. } => "challenge",
            Self::Practice { .. } => "practice",
            Self::Live { .. } => "live",
        }
    }
}

/// The help on offer during play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
pub struct Help {
    /// Counts the common words left, by length.
    pub words_left: bool,
    /// Fades the tiles that no common word needs any more.
    pub fade: bool,
    pub hints: bool,
}
