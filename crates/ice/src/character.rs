use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    FloeId,
    field::Item,
    setup::{Control, Role},
};

/// A character's place in the turn order, from 0. Players see it counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct CharacterId(pub u8);

impl CharacterId {
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Character {
    pub id: CharacterId,
    pub role: Role,
    pub control: Control,
    pub lives: u8,
    pub full_lives: u8,
    pub bag: Vec<Item>,
    /// Where they stand, or where they fell in.
    pub floe: FloeId,
    pub swimming: bool,
    /// The turn, counted from the game's first, that a swimmer without a wetsuit won't outlast.
    #[serde(skip)]
    pub deadline: Option<u32>,
}

impl Character {
    pub fn has(&self, item: Item) -> bool {
        self.bag.contains(&item)
    }

    pub fn stands_on(&self, floe: FloeId) -> bool {
        self.floe == floe && !self.swimming
    }

    /// In the water without a wetsuit.
    pub fn is_drowning(&self) -> bool {
        self.deadline.is_some()
    }

    /// The layers that one Clear snow takes off.
    pub fn clears(&self) -> u8 {
        1 + u8::from(self.has(Item::Shovel))
    }
}
