//! A puzzle's medals. They go by the points from groups, so the last block decides none of them.

use serde::Serialize;
use ts_rs::TS;

use crate::scoring::CLEAR_BONUS;

/// Bronze, silver and gold, as percentages of par without its bonus.
const SHARES: [u64; 3] = [30, 55, 80];

/// Three marks to reach: a puzzle's medals, or a level's stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "BlocksAwards")]
pub struct Awards {
    /// The points that each takes.
    pub marks: [u32; 3],
    /// The player's, as they count towards those.
    pub points: u32,
    /// From 0 to 3.
    pub won: u8,
}

impl Awards {
    pub(crate) fn new(marks: [u32; 3], points: u32) -> Self {
        let won = marks.iter().filter(|&&mark| points >= mark).count() as u8;
        Self { marks, points, won }
    }

    pub(crate) fn medals(par: u32, points: u32) -> Self {
        // Only a made-up code names a board whose par is without the bonus.
        let par = u64::from(par.checked_sub(CLEAR_BONUS).unwrap_or(par));
        Self::new(
            SHARES.map(|share| (par * share).div_ceil(100) as u32),
            points,
        )
    }
}
