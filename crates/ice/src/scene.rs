//! All that the team knows. Nothing here is hidden from any player.

use std::sync::Arc;

use serde::Serialize;
use ts_rs::TS;

use crate::{
    CharacterId, Difficulty, FloeId, Outcome,
    character::Character,
    chart::Chart,
    field::{Field, Ice, Item},
};

pub(crate) const ACTION_POINTS: u8 = 4;

/// What is known of the weight that a floe bears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Footing {
    Unknown,
    /// It has no hole, and has held this many.
    Solid {
        held: u8,
    },
    Unstable {
        holds: u8,
    },
    Stable,
    Hole,
}

impl Footing {
    /// Whether a survey would add nothing.
    pub(crate) fn is_settled(self) -> bool {
        !matches!(self, Self::Unknown | Self::Solid { .. })
    }

    /// Whether it bears this many, if that is known.
    pub(crate) fn bears(self, weight: u8) -> Option<bool> {
        match self {
            Self::Unknown => None,
            // Even an unstable floe holds one.
            Self::Solid { held } => (weight <= held.max(1)).then_some(true),
            Self::Unstable { holds } => Some(weight <= holds),
            Self::Stable => Some(true),
            Self::Hole => Some(false),
        }
    }
}

impl From<Ice> for Footing {
    fn from(ice: Ice) -> Self {
        match ice {
            Ice::Stable => Self::Stable,
            Ice::Unstable(holds) => Self::Unstable { holds },
            Ice::Hole => Self::Hole,
        }
    }
}

/// A floe as the team knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub(crate) struct KnownFloe {
    pub snow: u8,
    pub igloo: bool,
    pub footing: Footing,
    /// It has been seen bare, so `item` is all that it holds.
    pub searched: bool,
    pub item: Option<Item>,
    #[serde(skip)]
    pub trodden: bool,
}

impl KnownFloe {
    pub fn may_hide_something(&self) -> bool {
        !self.searched && self.footing != Footing::Hole
    }
}

/// How much bad ice the field has, but not where: what a blind step's odds follow from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Hazards {
    pub holes: u8,
    pub unstable: u8,
    /// The most that any unstable floe holds.
    pub strongest: u8,
}

impl Hazards {
    pub fn of(field: &Field) -> Self {
        let ice = || field.floes.iter().map(|floe| floe.ice);
        let capacities = ice().filter_map(|ice| match ice {
            Ice::Unstable(holds) => Some(holds),
            Ice::Stable | Ice::Hole => None,
        });
        Self {
            holes: ice().filter(|&ice| ice == Ice::Hole).count() as u8,
            unstable: capacities.clone().count() as u8,
            strongest: capacities.max().unwrap_or(1),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Scene {
    pub chart: Arc<Chart>,
    pub difficulty: Difficulty,
    pub thin_walls: bool,
    /// The team loses when this round ends.
    pub polar_night: Option<u32>,
    /// The first version of the rules doesn't tell.
    pub hazards: Option<Hazards>,
    pub floes: Vec<KnownFloe>,
    pub team: Vec<Character>,
    pub round: u32,
    pub current: CharacterId,
    pub action_points: u8,
    /// At 1, a blizzard strikes when this round ends.
    pub blizzard: u8,
    pub meeting_place: Option<FloeId>,
    pub outcome: Option<Outcome>,
}

impl Scene {
    pub fn floe(&self, floe: FloeId) -> &KnownFloe {
        &self.floes[floe.index()]
    }

    pub fn floe_mut(&mut self, floe: FloeId) -> &mut KnownFloe {
        &mut self.floes[floe.index()]
    }

    pub fn character(&self, who: CharacterId) -> &Character {
        &self.team[who.index()]
    }

    pub fn character_mut(&mut self, who: CharacterId) -> &mut Character {
        &mut self.team[who.index()]
    }

    /// The character whose turn it is.
    pub fn actor(&self) -> &Character {
        self.character(self.current)
    }

    pub fn team_size(&self) -> u8 {
        self.team.len() as u8
    }

    /// How many turns came before this one, skipped ones included.
    pub fn turn(&self) -> u32 {
        (self.round - 1) * u32::from(self.team_size()) + u32::from(self.current.0)
    }

    /// Whose turn it is, or will be.
    pub fn character_at(&self, turn: u32) -> &Character {
        &self.team[turn as usize % self.team.len()]
    }

    /// How many stand on a floe. Swimmers weigh nothing.
    pub fn weight(&self, floe: FloeId) -> u8 {
        self.team.iter().filter(|c| c.stands_on(floe)).count() as u8
    }

    pub fn bears_one_more(&self, floe: FloeId) -> Option<bool> {
        self.floe(floe).footing.bears(self.weight(floe) + 1)
    }

    /// Whether the whole team might stand there.
    pub fn may_hold_everyone(&self, floe: FloeId) -> bool {
        self.floe(floe).footing.bears(self.team_size()) != Some(false)
    }

    pub fn is_sheltered(&self, character: &Character) -> bool {
        !character.swimming && self.floe(character.floe).igloo
    }

    pub fn carries(&self, item: Item) -> bool {
        self.team.iter().any(|character| character.has(item))
    }

    /// The steps from a floe to each other, going round the known holes.
    pub fn steps(&self, from: FloeId) -> Vec<u8> {
        self.chart
            .steps(from, |floe| self.floe(floe).footing != Footing::Hole)
    }
}
