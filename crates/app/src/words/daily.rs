//! Today's board: whether it has been played, the streak, and keeping it unseen until then.

use adjoin_game::GameId;
use adjoin_letters::Board;
use adjoin_store::Standing;
use adjoin_words::{Words, WordsError, daily};
use jiff::civil::Date;
use serde::Serialize;
use ts_rs::TS;

use super::{Reply, WordsApp};
use crate::Fault;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Daily {
    #[ts(type = "string")]
    pub date: Date,
    pub state: DailyState,
    pub streak: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum DailyState {
    Unplayed,
    InProgress {
        id: GameId,
    },
    Played {
        id: GameId,
        score: i32,
    },
    /// It was tried, and its record is gone.
    Deleted,
}

impl WordsApp<'_> {
    pub fn daily(self) -> Result<Daily, Fault> {
        let date = self.app.clock.today();
        let days = self.app.read(|db| db.words().days())?;
        let played = days.iter().filter_map(|day| day.parse().ok()).collect();
        Ok(Daily {
            date,
            state: self.daily_state(date)?,
            streak: daily::streak(&played, date),
        })
    }

    pub(super) fn unplayed_today(self) -> Reply<Date> {
        let date = self.app.clock.today();
        match self.daily_state(date)? {
            DailyState::Unplayed => Ok(date),
            _ => Err(WordsError::DailyPlayed.into()),
        }
    }

    /// Refuses a daily board whose attempt is still to come or under way, re-rolls included.
    pub(super) fn guard_daily(self, board: &Board) -> Reply<()> {
        let mut secret = Vec::new();
        let today = self.app.clock.today();
        if self.daily_state(today)? == DailyState::Unplayed {
            let recipe = daily::setup(today).choice.rules()?.recipe;
            secret.extend(recipe.deal(daily::seed(today), 0));
        }
        // It may be yesterday's, paused over midnight.
        if let Some(saved) = self.table().saved("daily")?
            && let Ok(game) = self.table().replay(saved.id)
        {
            secret.extend(game.state().boards().cloned());
        }
        if secret.iter().any(|own| daily::is_same_board(own, board)) {
            return Err(WordsError::DailyFirst.into());
        }
        Ok(())
    }

    fn daily_state(self, date: Date) -> Result<DailyState, Fault> {
        Ok(self.app.read(|db| {
            let Some(id) = db.words().day(&date.to_string())? else {
                return Ok(DailyState::Unplayed);
            };
            let Some(stored) = db.find_game::<Words>(id)? else {
                return Ok(DailyState::Deleted);
            };
            if stored.standing == Standing::Saved {
                return Ok(DailyState::InProgress { id });
            }
            let result = db.words().result(stored.key)?;
            Ok(result.map_or(DailyState::Deleted, |result| {
                let score = result.outcome.score;
                DailyState::Played { id, score }
            }))
        })?)
    }
}
