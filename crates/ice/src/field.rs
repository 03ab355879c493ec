//! A field as dealt, secrets included.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{FloeId, IceError, chart::Chart};

pub(crate) const MAX_SNOW: u8 = 5;
/// The computer player keeps sets of floes in 128 bits.
const MAX_FLOES: usize = 128;
/// Bounds the computer player's search on a field that came from a file.
const MAX_SIDES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Item {
    Shovel,
    Rope,
    Wetsuit,
    Food,
    Pistol,
    Flare,
    Cartridge,
}

impl Item {
    pub(crate) const PARTS: [Self; 3] = [Self::Pistol, Self::Flare, Self::Cartridge];

    pub(crate) fn is_part(self) -> bool {
        Self::PARTS.contains(&self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Ice {
    Stable,
    /// Holds this many.
    Unstable(u8),
    Hole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Floe {
    pub ice: Ice,
    pub snow: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub item: Option<Item>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    pub(crate) chart: Arc<Chart>,
    pub(crate) floes: Vec<Floe>,
    /// What the blizzard counter starts at.
    pub(crate) blizzard: u8,
}

impl Field {
    pub(crate) fn floe(&self, floe: FloeId) -> Floe {
        self.floes[floe.index()]
    }

    /// Refuses a field that the rules couldn't be played on.
    pub(crate) fn check(&self, team: usize) -> Result<(), IceError> {
        let sound = self.chart_is_sound()
            && self.blizzard > 0
            && self.floe(self.chart.start).ice == Ice::Stable
            && self.floes.iter().all(|floe| floe.is_sound(team))
            && Item::PARTS.into_iter().all(|part| self.count(part) == 1)
            && self.chart.connects(|floe| self.floe(floe).ice != Ice::Hole);
        sound.then_some(()).ok_or(IceError::BrokenField)
    }

    pub(crate) fn count(&self, item: Item) -> usize {
        let holds = |floe: &&Floe| floe.item == Some(item);
        self.floes.iter().filter(holds).count()
    }

    fn chart_is_sound(&self) -> bool {
        let (chart, floes) = (&self.chart, self.floes.len());
        floes <= MAX_FLOES
            && chart.shapes.len() == floes
            && chart.start.index() < floes
            && chart.floes().all(|floe| {
                let neighbours = chart.neighbours(floe);
                let mutual = |&other: &FloeId| {
                    other != floe && other.index() < floes && chart.adjacent(other, floe)
                };
                neighbours.len() <= MAX_SIDES && neighbours.iter().all(mutual)
            })
    }
}

impl Floe {
    fn is_sound(&self, team: usize) -> bool {
        self.snow <= MAX_SNOW
            && match self.ice {
                Ice::Stable => true,
                Ice::Unstable(holds) => (1..team).contains(&usize::from(holds)),
                Ice::Hole => self.item.is_none(),
            }
    }
}
