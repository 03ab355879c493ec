//! Who did what, for the ending.

use serde::Serialize;
use ts_rs::TS;

use crate::{CharacterId, Event, IceField, field::Item};

/// One character's share of a whole game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub(crate) struct Deeds {
    /// The parts that they dug up.
    pub parts: Vec<Item>,
    /// Whom they pulled out, once for each time.
    pub rescued: Vec<CharacterId>,
    pub falls: u32,
    pub igloos: u32,
    pub surveys: u32,
    pub layers: u32,
    pub fired: bool,
}

/// In turn order. What was taken back doesn't count.
pub(crate) fn deeds(game: &IceField) -> Vec<Deeds> {
    let mut team = vec![Deeds::default(); game.world.scene.team.len()];
    for line in &game.log {
        match line.event {
            Event::Dug { who, item, .. } if item.is_part() => team[who.index()].parts.push(item),
            Event::Rescued { who, swimmer, .. } => team[who.index()].rescued.push(swimmer),
            Event::Fell { who, .. } => team[who.index()].falls += 1,
            Event::Built { who, .. } => team[who.index()].igloos += 1,
            Event::Surveyed { who, .. } | Event::SurveyedAround { who, .. } => {
                team[who.index()].surveys += 1;
            }
            Event::Cleared { who, layers, .. } => team[who.index()].layers += u32::from(layers),
            Event::Assembled { who, .. } => team[who.index()].fired = true,
            _ => {}
        }
    }
    team
}
