use adjoin_blocks::Cell;
use adjoin_game::GameId;
use adjoin_ice::{Act, CharacterId};
use adjoin_letters::{Lexicon, Tile};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{MemberId, Reaction, Role, Settings, Strength};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ClientMessage {
    /// The first message. A `secret` that the room knows takes its place back, with the role it had.
    Hello {
        version: u32,
        secret: String,
        name: String,
        role: Role,
    },
    Ping,
    /// Moves are numbered from 1 in each `game`. Sending one again only repeats its answer.
    Move {
        game: u32,
        number: u32,
        /// When it was made, by the race's clock. Ice Field ignores it.
        at: u64,
        play: Play,
    },
    React {
        reaction: Reaction,
    },
    /// This device has the pack.
    Ready {
        #[ts(type = "string")]
        lexicon: Lexicon,
    },
    /// Sits out the games to come, or plays in them again.
    Watch {
        watching: bool,
    },
    /// The player's own records have this game, so the room needn't offer it again.
    Kept {
        id: GameId,
    },
    Leave,

    /// This and the rest are the host's.
    Configure {
        settings: Settings,
    },
    /// From the lobby, or as a rematch.
    Start,
    /// Ends the game early, with its result as it stands.
    End,
    /// From a result.
    ToLobby,
    AddComputer {
        strength: Strength,
    },
    /// A person or a computer.
    Remove {
        member: MemberId,
    },
    Lock {
        locked: bool,
    },
    /// In a game of Ice Field, gives a player a character for whom the computer is standing in.
    Reseat {
        #[ts(type = "number")]
        who: CharacterId,
        holder: MemberId,
    },
}

/// What a player does. The room works out the move from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Play {
    Word {
        #[ts(type = "Array<number>")]
        path: Vec<Tile>,
        /// The keys that chose the path, where they may mean marked tiles instead.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional = nullable)]
        typed: Option<String>,
    },
    Tap {
        #[ts(type = "{ x: number, y: number }")]
        cell: Cell,
    },
    Undo,
    Redo,
    Restart,
    /// Accepts the score of a board of blocks that is stuck.
    Finish,
    /// Stops racing, with the score as it stands.
    Quit,
    Ice {
        /// The number of the frame that the player was looking at.
        frame: u32,
        #[ts(type = "number")]
        who: CharacterId,
        #[ts(type = "import(\"./ice\").Act")]
        act: Act,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct TimedPlay {
    pub at: u64,
    pub play: Play,
}
