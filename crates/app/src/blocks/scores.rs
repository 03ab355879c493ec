//! How a game is saved, and the local scores that its end adds to.

use adjoin_blocks::{Blocks, Setup, Terms};
use adjoin_game::{Ending, GameId, Playthrough, Status};
use adjoin_store::{
    Db, GameKey, GameProgress, Page, PageRequest, StoreError,
    blocks::{Place, Score, Totals},
};

use super::{BlocksApp, Reply};
use crate::{
    AppError, AppGame,
    daily::{self, DailyGame, DailyKind, DailyOutcome},
    live,
};

/// The name that a set-up's scores are stored under.
fn list(setup: Setup) -> String {
    match setup {
        Setup::Levels => "levels".into(),
        Setup::Puzzle { size, colours } => format!("puzzle/{size}/{colours}"),
        Setup::Adventure { level } => format!("adventure/{level}"),
        Setup::Endless => "endless".into(),
        Setup::Daily { .. } => "daily".into(),
        Setup::Tutorial => String::new(),
    }
}

impl AppGame for Blocks {
    fn mode(terms: &Terms) -> Option<&'static str> {
        match terms.setup {
            Setup::Levels => Some("levels"),
            Setup::Puzzle { .. } if terms.race_minutes.is_some() => Some(live::MODE),
            Setup::Puzzle { .. } => Some("puzzle"),
            Setup::Adventure { .. } => Some("adventure"),
            Setup::Endless => Some("endless"),
            Setup::Daily { late: false, .. } => Some("daily"),
            Setup::Daily { late: true, .. } => Some("late"),
            Setup::Tutorial => None,
        }
    }

    fn progress(&self) -> GameProgress {
        GameProgress {
            score: Some(self.score().into()),
            stage: match self.setup() {
                Setup::Levels | Setup::Adventure { .. } | Setup::Endless => Some(self.level()),
                _ => None,
            },
        }
    }

    fn daily(terms: &Terms) -> Option<DailyGame> {
        let Setup::Daily { date, late, .. } = terms.setup else {
            return None;
        };
        let kind = DailyKind::Blocks;
        Some(DailyGame::new(kind, date, late))
    }

    /// A day's one try stands however it ends, and so do stars that were won before a level was quit.
    /// A race stands as the clock found it.
    fn counts(ended: &Playthrough<Self>) -> bool {
        let game = ended.state();
        match game.setup() {
            Setup::Daily { .. } => true,
            Setup::Adventure { .. } => game.awards().is_some_and(|stars| stars.won > 0),
            _ if ended.record().opening.setup.race_minutes.is_some() => {
                ended.record().moves().next().is_some()
            }
            _ => ended.status() == Status::Ended(Ending::Finished),
        }
    }

    fn conclude(
        db: Db<'_>,
        key: GameKey,
        ended: &Playthrough<Self>,
        ended_at: i64,
    ) -> Result<(), StoreError> {
        let (opening, view) = (&ended.record().opening, ended.view());
        let outcome = DailyOutcome::Blocks {
            score: view.score.try_into().unwrap_or(i32::MAX),
            left: ended.state().blocks_left(),
            assisted: view.assisted,
        };
        daily::conclude(db, key, ended, outcome)?;
        let score = Score {
            id: opening.id,
            ended_at,
            player: opening.setup.player.clone(),
            score: view.score,
            level: view.level,
            par: view.par,
            stars: view
                .awards
                .filter(|_| view.par.is_none())
                .map(|stars| stars.won),
            assisted: view.assisted,
            code: view.code,
            live: opening.setup.race_minutes.is_some(),
        };
        db.blocks().add_score(key, &list(view.setup), &score)
    }
}

/// Gives an anonymous game of Destructo-Block a name. It goes in the record too, since repair and
/// import work the score out again from that.
pub(crate) fn sign(db: Db<'_>, id: GameId, name: &str) -> Result<(), StoreError> {
    let Some(stored) = db.find_game::<Blocks>(id)? else {
        return Ok(());
    };
    let mut opening = db.record::<Blocks>(stored.key)?.opening;
    if opening.setup.player.is_none() {
        opening.setup.player = Some(name.into());
        db.set_opening(stored.key, &opening)?;
        db.blocks().set_player(stored.key, name)?;
    }
    Ok(())
}

impl BlocksApp<'_> {
    /// Highest first; of equal scores, the earlier.
    pub fn scores(self, setup: Setup, page: PageRequest) -> Reply<Page<Score>> {
        Ok(self.app.read(|db| {
            let mut scores = db.blocks().ranked(&list(setup), page)?;
            for row in scores.rows.iter_mut().filter(|_| setup != Setup::Levels) {
                let opening = db.blocks().opening(row.id)?;
                row.code = opening.as_ref().and_then(Blocks::code);
            }
            Ok(scores)
        })?)
    }

    pub fn place(self, id: GameId) -> Reply<Place> {
        let place = self.app.read(|db| db.blocks().place(id))?;
        Ok(place.ok_or(AppError::NoSuchGame)?)
    }

    pub fn totals(self) -> Reply<Totals> {
        Ok(self.app.read(|db| db.blocks().totals())?)
    }

    /// Clears the local scores. Adventure's stars and the daily boards stay.
    pub fn reset(self) -> Reply<()> {
        Ok(self.app.write(|db| db.blocks().reset())?)
    }
}
