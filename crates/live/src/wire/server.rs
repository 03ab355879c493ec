use adjoin_game::{GameId, Status};
use adjoin_letters::Lexicon;
use adjoin_words::Grid;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{GameResult, MemberId, Reaction, Refusal, Role, Settings, Strength, TimedPlay};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ServerMessage {
    /// The answer to a hello. Standings, Ice Field's frame and any records follow it.
    Welcome {
        code: String,
        you: MemberId,
        lobby: Lobby,
        members: Vec<Member>,
        phase: Phase,
        /// The number of your last move in this game that the room has dealt with.
        answered: u32,
        /// Your moves in this race that count.
        moves: Vec<TimedPlay>,
    },
    Pong,
    Lobby {
        lobby: Lobby,
    },
    /// Those who are new or have changed, and those who have gone.
    Members {
        changed: Vec<Member>,
        gone: Vec<MemberId>,
    },
    Phase {
        phase: Phase,
    },
    /// The first twelve of a race, in order.
    Standings {
        leaders: Vec<Standing>,
    },
    /// Your own, while you aren't among the leaders.
    Place {
        standing: Standing,
    },
    Ice {
        frame: Box<IceFrame>,
    },
    Reactions {
        reactions: Vec<Reacted>,
    },
    /// The move is stored. In a race, it counts as made at `at`.
    Accepted {
        game: u32,
        number: u32,
        at: u64,
    },
    /// The move doesn't count. Its number is used up, unless it was out of order.
    Rejected {
        game: u32,
        number: u32,
        refusal: Refusal,
    },
    /// Your finished game. It is sent after each hello until you answer `kept`.
    Record {
        record: LiveRecord,
    },
    /// The connection stays open.
    Refused {
        refusal: Refusal,
    },
    /// The last message on a connection.
    Closed {
        refusal: Refusal,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Lobby {
    pub host: Option<MemberId>,
    pub locked: bool,
    pub settings: Settings,
    /// The host has started a game, and its board is being dealt.
    pub dealing: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Member {
    pub id: MemberId,
    /// Empty for a computer, a screen, or someone who gave none.
    pub name: String,
    pub role: Role,
    pub computer: Option<Strength>,
    pub present: bool,
    /// Whether they have what the chosen game needs.
    pub ready: bool,
    pub tally: Tally,
}

/// Over all of a room's games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Tally {
    pub games: u32,
    pub wins: u32,
    /// The sum of their scores in races.
    pub points: u32,
}

/// Who is in a game, as they were when it began. They may have left the room since.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Entrant {
    pub id: MemberId,
    pub name: String,
    pub computer: Option<Strength>,
}

/// Games are numbered from 1 in their room. Whoever isn't in one watches it.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(
    tag = "kind",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum Phase {
    Lobby,
    Countdown {
        game: u32,
        players: Vec<Entrant>,
        remaining_ms: u64,
    },
    Race {
        game: u32,
        players: Vec<Entrant>,
        elapsed_ms: u64,
        /// Before any seconds that a player gains.
        limit_ms: u64,
        board: RaceBoard,
    },
    Ice {
        game: u32,
        seats: Vec<IceSeat>,
    },
    Result {
        game: u32,
        players: Vec<Entrant>,
        result: GameResult,
    },
}

/// `opening` is for the player's own core. It holds no seed and no hidden word.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "game", rename_all = "camelCase")]
pub enum RaceBoard {
    Words {
        opening: String,
        #[ts(type = "import(\"./words\").Grid")]
        grid: Grid,
    },
    Blocks {
        opening: String,
        rows: Vec<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Standing {
    pub id: MemberId,
    /// From 1. Equal scores share one.
    pub place: u32,
    pub score: i32,
    /// Words found, or blocks left.
    pub count: u32,
    /// Whether their game has ended.
    pub done: bool,
    /// The board of blocks, for the first four.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub rows: Option<Vec<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct IceSeat {
    pub holder: Option<MemberId>,
    /// The computer is playing for a person who is away, or has left.
    pub stand_in: bool,
}

/// The same shape as a frame of a game played alone.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct IceFrame {
    pub id: GameId,
    pub number: u32,
    pub status: Status,
    pub elapsed_ms: u64,
    pub limit_ms: Option<u64>,
    #[ts(type = "import(\"./ice\").View")]
    pub view: adjoin_ice::View,
    #[ts(type = "Array<import(\"./ice\").IceEvent>")]
    pub events: Vec<adjoin_ice::Event>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Reacted {
    pub member: MemberId,
    pub reaction: Reaction,
}

/// A finished game, for the player's own records.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct LiveRecord {
    pub id: GameId,
    /// `words`, `blocks` or `ice`.
    pub game: String,
    #[ts(type = "string | null")]
    pub lexicon: Option<Lexicon>,
    /// The record's JSON.
    pub record: String,
}
