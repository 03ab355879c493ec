//! Starting a game, and its moves.

use adjoin_blocks::{Blocks, Cell, Move, Setup};
use adjoin_game::GameId;
use serde::Deserialize;
use ts_rs::TS;

use super::{BlocksApp, BlocksPreferences, Reply};
use crate::{
    FrameOf, Turn,
    chance::{entropy, fresh_seed},
};

/// Which game to start.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Start {
    Fresh(Setup),
    /// A shared puzzle.
    Code(String),
}

/// A move that needs nothing more from the player.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Act {
    NextLevel,
    Undo,
    Redo,
    Restart,
    Finish,
}

impl BlocksApp<'_> {
    /// Starts a game. If one of its mode is in progress, `replace` quits that; without it the
    /// answer is [`Fault::SavedGame`](crate::Fault::SavedGame).
    pub fn start(self, start: Start, replace: bool) -> Reply<FrameOf<Blocks>> {
        let id = GameId(entropy()?);
        let mut opening = match start {
            Start::Fresh(setup) => Blocks::deal(id, setup, fresh_seed()?)?,
            Start::Code(code) => Blocks::deal_code(id, &code)?,
        };
        opening.setup.player = self.app.preferences::<BlocksPreferences>()?.name;
        self.table().start(opening, replace)
    }

    pub fn tap(self, turn: Turn, cell: Cell) -> Reply<FrameOf<Blocks>> {
        self.table().play(turn, |_| Ok(Move::Tap(cell)))
    }

    pub fn act(self, turn: Turn, act: Act) -> Reply<FrameOf<Blocks>> {
        self.table().play(turn, |game| match act {
            Act::NextLevel => game.state().next_level(),
            Act::Undo => Ok(Move::Undo),
            Act::Redo => Ok(Move::Redo),
            Act::Restart => Ok(Move::Restart),
            Act::Finish => Ok(Move::Finish),
        })
    }
}
