//! What a page and a room say to each other, as JSON.
//!
//! A game's own types are named by `import(…)`, so that each stays in its game's bindings.

mod client;
mod refusal;
mod result;
mod server;

pub use client::*;
pub use refusal::*;
pub use result::*;
pub use server::*;

use adjoin_letters::Lexicon;
use adjoin_words::Choice;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Counts from 1 in order of arrival, and is never used again in its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct MemberId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MemberRole")]
pub enum Role {
    Player,
    /// Sits games out, but may host.
    Watcher,
    /// A television or a projector. It never plays or hosts.
    Screen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Strength {
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Reaction {
    Wave,
    Clap,
    Laugh,
    Wow,
    Think,
    Heart,
}

/// The game that the host has chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "game", rename_all = "camelCase")]
pub enum Settings {
    Words {
        #[ts(type = "import(\"./words\").Choice")]
        choice: Choice,
        /// The pack that every player needs before the start.
        #[ts(type = "string")]
        lexicon: Lexicon,
        /// The table-top rule: a word that two players find scores for neither.
        tabletop: bool,
        /// 1 to 5, for a rule set with no clock of its own.
        minutes: u8,
    },
    /// One puzzle, for 1 to 5 minutes.
    Blocks { size: u8, colours: u8, minutes: u8 },
    Ice {
        #[ts(type = "import(\"./ice\").Difficulty")]
        difficulty: adjoin_ice::Difficulty,
        /// 3 to 10, in turn order.
        seats: Vec<Seat>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Seat {
    #[ts(type = "import(\"./ice\").Role")]
    pub role: adjoin_ice::Role,
    /// `None` is the computer. A player may hold several.
    pub holder: Option<MemberId>,
}
