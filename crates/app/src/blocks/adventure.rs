//! Adventure's map.

use adjoin_blocks::Stage;
use adjoin_store::blocks::LevelBest;
use serde::Serialize;
use ts_rs::TS;

use super::{BlocksApp, Reply};

/// How many levels may wait unpassed behind the player, so that one hard level is no wall.
const SKIPS: usize = 1;

/// A level, as the map shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "BlocksMapLevel")]
pub struct MapLevel {
    pub level: u32,
    pub best: Option<LevelBest>,
    /// Whether the map leads to it. A code opens any level.
    pub open: bool,
}

impl BlocksApp<'_> {
    pub fn map(self) -> Reply<Vec<MapLevel>> {
        let bests = self.app.read(|db| db.blocks().level_bests())?;
        let mut unpassed = 0;
        let levels = (1..).zip(Stage::all()).map(|(level, _)| {
            let best = bests.iter().find(|best| best.level == level).copied();
            let open = best.is_some() || unpassed <= SKIPS;
            unpassed += usize::from(best.is_none());
            MapLevel { level, best, open }
        });
        Ok(levels.collect())
    }
}
