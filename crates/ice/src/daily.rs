//! The daily field: one game for everyone on a calendar date. A date's field never changes.

use std::ops::RangeInclusive;

use adjoin_game::{GameId, Opening, Seed};
use jiff::civil::Date;

use crate::{
    Difficulty, IceError, IceField, RulesVersion, Setup, deal_under,
    field::{Field, Ice, Item},
    setup::Occasion,
};

/// Far more than it takes to find a fair one.
const CANDIDATES: u64 = 256;
/// Nearer parts are found by luck, and further ones not at all.
const STEPS_TO_A_PART: RangeInclusive<u8> = 3..=5;

/// The player has all three characters, so that the result is theirs alone.
pub(crate) fn setup(date: Date, late: bool) -> Setup {
    Setup {
        occasion: Some(Occasion::Daily { date, late }),
        ..Setup::mixed(3, 3, Difficulty::Normal)
    }
}

/// The day of a daily field, and whether it was begun late.
pub fn day(setup: &Setup) -> Option<(Date, bool)> {
    match setup.occasion? {
        Occasion::Daily { date, late } => Some((date, late)),
        Occasion::Expedition { .. } => None,
    }
}

/// The first of the day's fields that is fair.
pub fn opening(id: GameId, date: Date, late: bool) -> Result<Opening<IceField>, IceError> {
    let number =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    for candidate in 0..CANDIDATES {
        // A code's seed has 32 bits, so none can name this.
        let seed = Seed(1 << 63 | number.unsigned_abs() << 32 | candidate);
        let opening = deal_under(RulesVersion::V2, id, setup(date, late), seed)?;
        if is_fair(&opening.board) {
            return Ok(opening);
        }
    }
    Err(IceError::BrokenField)
}

fn is_fair(field: &Field) -> bool {
    let chart = &field.chart;
    let steps = chart.steps(chart.start, |floe| field.floe(floe).ice != Ice::Hole);
    (field.floes.iter().zip(&steps))
        .filter(|(floe, _)| floe.item.is_some_and(Item::is_part))
        .all(|(_, steps)| STEPS_TO_A_PART.contains(steps))
}
