//! A turn being imagined.

use crate::{FloeId, field::Item, scene::Scene};

#[derive(Clone, Copy, Default)]
pub(super) struct Floes(u128);

impl Floes {
    pub fn has(self, floe: FloeId) -> bool {
        self.0 >> floe.0 & 1 == 1
    }

    pub fn toggled(self, floe: FloeId) -> Self {
        Self(self.0 ^ 1 << floe.0)
    }
}

/// Where a plan has got to, as its differences from the scene.
#[derive(Clone, Copy)]
pub(super) struct Sketch {
    pub floe: FloeId,
    /// Where I just came from, if I have done nothing since.
    pub came_from: Option<FloeId>,
    pub action_points: u8,
    pub swimming: bool,
    /// The layers that I have cleared from this floe, if some are left.
    pub cleared: u8,
    /// The swimmers that I have pulled onto this floe.
    pub passengers: u8,
    /// A bit for each character.
    pub rescued: u16,
    pub meals: u8,
    pub has_rope: bool,
    pub bared: Floes,
    pub dug: Floes,
    pub surveyed: Floes,
    /// Where I have built or removed an igloo.
    pub altered: Floes,
}

impl Sketch {
    pub fn of(scene: &Scene) -> Self {
        let me = scene.actor();
        Self {
            floe: me.floe,
            came_from: None,
            action_points: scene.action_points,
            swimming: me.swimming,
            cleared: 0,
            passengers: 0,
            rescued: 0,
            meals: 0,
            has_rope: me.has(Item::Rope),
            bared: Floes::default(),
            dug: Floes::default(),
            surveyed: Floes::default(),
            altered: Floes::default(),
        }
    }

    /// After one action that isn't a step.
    pub fn next(self) -> Self {
        Self {
            action_points: self.action_points - 1,
            came_from: None,
            ..self
        }
    }

    pub fn stepped(self, floe: FloeId) -> Self {
        Self {
            floe,
            came_from: Some(self.floe),
            swimming: false,
            cleared: 0,
            passengers: 0,
            ..self.next()
        }
    }

    pub fn with_survey_of(self, floe: FloeId) -> Self {
        Self {
            surveyed: Floes(self.surveyed.0 | 1 << floe.0),
            ..self
        }
    }
}
