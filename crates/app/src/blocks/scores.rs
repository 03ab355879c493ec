//! How a game is saved, and the local scores that its end adds to.

use adjoin_blocks::{Blocks, Setup, Terms};
use adjoin_game::{Ending, GameId, Playthrough, Status};
use adjoin_store::{Db, GameKey, Page, PageRequest, Progress, StoreError, blocks::Score};
use serde::Serialize;
use ts_rs::TS;

use super::{BlocksApp, Reply};
use crate::{Fault, Hosted};

/// Where a finished game stands among the local scores of its set-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Place {
    /// From 1.
    pub rank: u32,
    pub of: u32,
}

/// The name that a set-up's scores are stored under.
fn list(setup: Setup) -> String {
    match setup {
        Setup::Levels => "levels".into(),
        Setup::Puzzle { size, colours } => format!("puzzle/{size}/{colours}"),
        _ => String::new(),
    }
}

impl Hosted for Blocks {
    fn mode(terms: &Terms) -> Option<&'static str> {
        match terms.setup {
            Setup::Levels => Some("levels"),
            Setup::Puzzle { .. } => Some("puzzle"),
            _ => None,
        }
    }

    fn progress(&self) -> Progress {
        Progress {
            score: Some(self.score().into()),
            stage: (self.setup() == Setup::Levels).then(|| self.level()),
        }
    }

    fn counts(ended: &Playthrough<Self>) -> bool {
        ended.status() == Status::Ended(Ending::Finished)
    }

    fn conclude(
        db: Db<'_>,
        key: GameKey,
        ended: &Playthrough<Self>,
        ended_at: i64,
    ) -> Result<(), StoreError> {
        let (opening, view) = (&ended.record().opening, ended.view());
        let score = Score {
            id: opening.id,
            ended_at,
            player: opening.setup.player.clone(),
            score: view.score,
            level: view.level,
            par: view.par,
            assisted: view.assisted,
        };
        db.blocks().add_score(key, &list(view.setup), &score)
    }
}

impl BlocksApp<'_> {
    /// Highest first; of equal scores, the earlier.
    pub fn scores(self, setup: Setup, page: PageRequest) -> Reply<Page<Score>> {
        Ok(self.app.read(|db| db.blocks().ranked(&list(setup), page))?)
    }

    pub fn place(self, id: GameId) -> Reply<Place> {
        let key = self.table().key(id)?;
        let (rank, of) = self
            .app
            .read(|db| db.blocks().place(key))?
            .ok_or(Fault::NoSuchGame)?;
        Ok(Place { rank, of })
    }

    /// Clears the local scores, and nothing else.
    pub fn reset(self) -> Reply<()> {
        Ok(self.app.write(|db| db.blocks().reset())?)
    }
}
