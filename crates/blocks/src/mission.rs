//! What a level of Adventure or Endless asks for.

use serde::Serialize;
use ts_rs::TS;

use crate::{Board, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "BlocksTask")]
pub enum Task {
    /// Leave no more blocks than this.
    Quota {
        spare: u32,
    },
    Score {
        points: u32,
    },
    /// Leave no block of a colour.
    Colour {
        colour: u8,
    },
    /// Bring every gem to the floor.
    Gems,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "BlocksMission")]
pub struct Mission {
    pub task: Task,
    /// The level ends after this many. A boost takes one too.
    pub taps: Option<u32>,
}

impl Task {
    /// How many blocks, points or gems are still wanted.
    pub(crate) fn wanted(self, board: &Board, score: u32) -> u32 {
        match self {
            Self::Quota { spare } => board.count().saturating_sub(spare),
            Self::Score { points } => points.saturating_sub(score),
            Self::Colour { colour } => board.count_of(|kind| kind.colour() == Some(colour)),
            Self::Gems => board.count_of(|kind| kind == Kind::Gem),
        }
    }
}

impl Mission {
    pub(crate) fn allows(self, taps: usize) -> bool {
        self.taps.is_none_or(|most| taps <= most as usize)
    }

    /// What is left of it, part way through.
    pub(crate) fn after(self, taps: usize, score: u32) -> Self {
        let task = match self.task {
            Task::Score { points } => Task::Score {
                points: points.saturating_sub(score),
            },
            task => task,
        };
        let taps = self.taps.map(|most| most.saturating_sub(taps as u32));
        Self { task, taps }
    }
}
