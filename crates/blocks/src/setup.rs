use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    BlocksError, Lesson, Mission, Stage, endless, game::RulesVersion, level::Level,
    scoring::Scoring, solver::Goal,
};

pub(crate) const PUZZLE_SIZES: [u8; 3] = [5, 10, 15];
pub(crate) const PUZZLE_COLOURS: [u8; 3] = [3, 4, 5];

/// Which game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(tag = "mode", rename_all = "camelCase")]
#[ts(rename = "BlocksSetup")]
pub enum Setup {
    /// Classic.
    Levels,
    /// One square board of the standard SameGame: 5, 10 or 15 wide, with 3 to 5 colours.
    Puzzle {
        size: u8,
        colours: u8,
    },
    Tutorial,
    /// One level, from 1.
    Adventure {
        level: u32,
    },
    Endless,
    /// A date's puzzle, with no Undo.
    Daily {
        #[ts(type = "string")]
        date: Date,
        /// Whether it was begun after its date.
        late: bool,
        /// Whether the player had seen the board before.
        replay: bool,
    },
}

/// What is settled before the deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    #[serde(flatten)]
    pub setup: Setup,
    /// The name that the score is kept under.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    /// How long it lasts, if it is a race in a room.
    #[serde(
        rename = "raceMinutes",
        default,
        skip_serializing_if = "Option::is_none"
    )]
    pub race_minutes: Option<u8>,
}

impl Setup {
    pub fn checked(self) -> Result<Self, BlocksError> {
        match self {
            Self::Puzzle { size, colours }
                if !PUZZLE_SIZES.contains(&size) || !PUZZLE_COLOURS.contains(&colours) =>
            {
                Err(BlocksError::BadSetup)
            }
            Self::Adventure { .. } if self.stage().is_none() => Err(BlocksError::NoSuchLevel),
            _ => Ok(self),
        }
    }

    /// The first rules that have this mode. A record names them, so that an older app or server
    /// still takes every game that it can play.
    pub(crate) fn rules(self) -> RulesVersion {
        match self {
            Self::Levels | Self::Puzzle { .. } | Self::Tutorial => RulesVersion::V1,
            Self::Adventure { .. } | Self::Endless | Self::Daily { .. } => RulesVersion::V2,
        }
    }

    /// Whether one level follows another, with the score carried on.
    pub fn is_run(self) -> bool {
        matches!(self, Self::Levels | Self::Endless)
    }

    pub(crate) fn has_par(self) -> bool {
        matches!(self, Self::Puzzle { .. } | Self::Daily { .. })
    }

    pub(crate) fn first_level(self) -> u32 {
        match self {
            Self::Adventure { level } => level,
            _ => 1,
        }
    }

    pub(crate) fn lesson(self, level: u32) -> Option<Lesson> {
        Lesson::numbered(level).filter(|_| self == Self::Tutorial)
    }

    pub(crate) fn stage(self) -> Option<&'static Stage> {
        match self {
            Self::Adventure { level } => Stage::numbered(level),
            _ => None,
        }
    }

    pub(crate) fn mission(self, level: u32, attempt: u32) -> Option<Mission> {
        match self {
            Self::Endless => Some(endless::mission(level, attempt)),
            _ => self.stage().map(|stage| stage.mission),
        }
    }

    /// How a board is scored, and what it takes to pass one that has no mission. A puzzle is passed
    /// by clearing it.
    pub(crate) fn goal(self, level: u32) -> Goal {
        let (scoring, may_leave) = match self {
            Self::Levels => (Scoring::Levels, Level(level).may_leave()),
            Self::Puzzle { .. } | Self::Daily { .. } => (Scoring::Puzzle, 0),
            Self::Adventure { .. } | Self::Endless => (Scoring::Adventure, 0),
            Self::Tutorial => (
                Scoring::Levels,
                self.lesson(level).map_or(0, Lesson::may_leave),
            ),
        };
        Goal { scoring, may_leave }
    }
}
