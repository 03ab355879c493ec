use serde::Serialize;
use ts_rs::TS;

use crate::{CharacterId, FloeId, computer::Reason, field::Item, scene::Footing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Outcome {
    Won,
    Drowned {
        who: CharacterId,
    },
    /// Nobody could have reached this swimmer in time.
    OutOfReach {
        who: CharacterId,
    },
    Froze {
        who: CharacterId,
    },
    PolarNight,
}

/// Something that happened: the page animates it, and the log tells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "IceEvent")]
#[rustfmt::skip]
pub enum Event {
    Moved { who: CharacterId, floe: FloeId },
    Climbed { who: CharacterId, floe: FloeId },
    Cleared { who: CharacterId, floe: FloeId, layers: u8 },
    Uncovered { floe: FloeId, item: Item },
    Dug { who: CharacterId, floe: FloeId, item: Item },
    Rescued { who: CharacterId, swimmer: CharacterId, from: FloeId, floe: FloeId },
    Built { who: CharacterId, floe: FloeId },
    Removed { who: CharacterId, floe: FloeId },
    Surveyed { who: CharacterId, floe: FloeId, footing: Footing },
    /// An Explorer's survey, with how many holes and unstable floes it found.
    SurveyedAround { who: CharacterId, floe: FloeId, holes: u8, unstable: u8 },
    Ate { who: CharacterId, floe: FloeId },
    Assembled { who: CharacterId, floe: FloeId },
    Passed { who: CharacterId },
    Marked { who: CharacterId, floe: FloeId },
    Unmarked,
    Undone,
    Capsized { floe: FloeId, holds: u8 },
    Fell { who: CharacterId, floe: FloeId },
    Skipped { who: CharacterId },
    Blizzard,
    Chilled { who: CharacterId, floe: FloeId, lives: u8 },
    IgloosCollapsed,
    RoundBegan { round: u32 },
    Ended { outcome: Outcome },
}

impl Event {
    /// How long these take to be taken in, beyond the usual pace.
    pub fn linger_ms(events: &[Self]) -> u64 {
        let linger = |event: &Self| match event {
            Self::Uncovered { .. } => 300,
            Self::Marked { .. } => 500,
            Self::Rescued { .. } => 600,
            Self::Fell { .. } => 1600,
            Self::Blizzard => 2100,
            _ => 0,
        };
        events.iter().map(linger).max().unwrap_or(0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub(crate) struct LogLine {
    /// Its place in the whole log, from 0.
    pub number: usize,
    pub event: Event,
    /// Why the computer did it.
    pub reason: Option<Reason>,
}
