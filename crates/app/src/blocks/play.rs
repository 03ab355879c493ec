//! Starting a game, and its moves.

use adjoin_blocks::{Blocks, BlocksError, Boost, Cell, Move, Setup};
use adjoin_game::Opening;
use jiff::civil::Date;
use serde::Deserialize;
use ts_rs::TS;

use super::{BlocksApp, Reply};
use crate::{
    FrameOf, Player, Turn,
    daily::{self, DailyGame, DailyKind},
};

/// Which game to start.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Start {
    Fresh {
        setup: Setup,
    },
    /// A shared game.
    Code {
        code: String,
    },
    /// The board of `day`, or of today.
    Daily {
        #[ts(type = "string | null")]
        day: Option<Date>,
    },
}

/// A move that needs nothing more from the player.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Act {
    NextLevel,
    Undo,
    Redo,
    Restart,
    Finish,
}

impl BlocksApp<'_> {
    /// Starts a game. If one of its mode is in progress, `replace` quits that; without it the
    /// answer is [`AppError::SavedGame`](crate::AppError::SavedGame).
    pub async fn start(self, start: Start, replace: bool) -> Reply<FrameOf<Blocks>> {
        let named = |mut opening: Opening<Blocks>| -> Reply<_> {
            opening.setup.player = self.app.preferences::<Player>()?.name;
            Ok(opening)
        };
        let begin = |opening| self.games().start(named(opening)?, replace);
        match start {
            // It would get round the one try.
            Start::Fresh {
                setup: Setup::Daily { .. },
            } => Err(BlocksError::NotOpen.into()),
            Start::Fresh { setup } => self.deal(setup, begin).await,
            Start::Daily { day } => {
                // Another request may have taken the try during the deal.
                let begin = |opening| self.daily_setup(day).and_then(|_| begin(opening));
                self.deal(self.daily_setup(day)?, begin).await
            }
            Start::Code { code } => {
                let dealing = Blocks::dealing_code(self.app.new_id()?, &code);
                let opening = named(self.work_through(dealing).await?)?;
                self.games().start_shared(opening, replace, |one, other| {
                    Blocks::code(one) == Blocks::code(other)
                })
            }
        }
    }

    fn daily_setup(self, day: Option<Date>) -> Reply<Setup> {
        let DailyGame {
            kind,
            date,
            late,
            language,
        } = self.app.daily().open(DailyKind::Blocks, day)?;
        let replay = self
            .app
            .read(|db| daily::is_seen(db, kind, date, language))?;
        Ok(Setup::Daily { date, late, replay })
    }

    pub fn tap(self, turn: Turn, cell: Cell) -> Reply<FrameOf<Blocks>> {
        self.games().play(turn, |_| Ok(Move::Tap(cell)))
    }

    pub fn boost(self, turn: Turn, cell: Cell, boost: Boost) -> Reply<FrameOf<Blocks>> {
        self.games().play(turn, |_| Ok(Move::Boost { cell, boost }))
    }

    pub async fn act(self, turn: Turn, act: Act) -> Reply<FrameOf<Blocks>> {
        let mv = match act {
            Act::NextLevel => {
                let game = self.games().snapshot(turn)?;
                self.work_through(game.state().dealing_next_level()).await?
            }
            Act::Undo => Move::Undo,
            Act::Redo => Move::Redo,
            Act::Restart => Move::Restart,
            Act::Finish => Move::Finish,
        };
        self.games().play(turn, |_| Ok(mv.clone()))
    }
}
