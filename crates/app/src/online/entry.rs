//! A stored game, as the leaderboard would take it.

use adjoin_blocks::Blocks;
use adjoin_game::{Game, GameId, Playthrough};
use adjoin_ice::IceField;
use adjoin_online::{ErrorCode, LeaderboardId, Ranked, rank};
use adjoin_store::Db;
use adjoin_words::Words;
use jiff::tz::TimeZone;

use super::{OnlineApp, OnlineError, Reply};
use crate::AppError;

pub(super) struct Entry {
    pub board: LeaderboardId,
    pub score: i32,
    pub record: String,
    /// What the server would say, known without asking it.
    pub barred: Option<ErrorCode>,
}

impl OnlineApp<'_> {
    pub(super) fn entry(self, id: GameId) -> Reply<Entry> {
        let kind = |db: Db<'_>| Ok(db.find_any_game(id)?.map(|(game, _)| game));
        match self.app.read(kind)?.as_deref() {
            Some(Words::NAME) => self.entry_for(&self.app.games::<Words>().replay(id)?),
            Some(IceField::NAME) => self.entry_for(&self.app.games::<IceField>().replay(id)?),
            _ => self.entry_for(&self.app.games::<Blocks>().replay(id)?),
        }
    }

    fn entry_for<G: Ranked>(self, game: &Playthrough<G>) -> Reply<Entry> {
        let today = self.app.platform.now().with_time_zone(TimeZone::UTC).date();
        let ranking = rank(game, today).map_err(|why| OnlineError::Barred { reason: why.code })?;
        Ok(Entry {
            board: ranking.board,
            score: ranking.score,
            record: serde_json::to_string(game.record()).map_err(AppError::internal)?,
            barred: ranking.barred.map(|why| why.code),
        })
    }
}
