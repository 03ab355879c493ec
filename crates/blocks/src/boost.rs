//! Boosts: earned by a large group, and held for a later tap.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{BlocksError, Board, Cell, Kind, board::MAX_COLOURS, scoring::Hit};

/// The smallest group that earns each.
const DROP_FROM: usize = 12;
const BRUSH_FROM: usize = 18;
/// Of each kind.
const MOST_HELD: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "BlocksBoost")]
pub enum Boost {
    /// Takes one block out.
    Drop,
    /// Turns one block to another colour.
    Brush { colour: u8 },
}

impl Boost {
    /// Both work on blocks that have a colour, and on no others.
    pub(crate) fn hit(self, board: &Board, cell: Cell) -> Result<Hit, BlocksError> {
        let kind = board.kind(cell).ok_or(BlocksError::NoBlock)?;
        let hit = match self {
            Self::Drop => kind.colour().map(|_| Hit {
                cells: vec![cell],
                ..Hit::default()
            }),
            Self::Brush { colour } if colour >= MAX_COLOURS => None,
            Self::Brush { colour } => kind.painted(colour).map(|kind| Hit {
                changes: vec![(cell, kind)],
                ..Hit::default()
            }),
        };
        hit.ok_or(BlocksError::NoEffect)
    }
}

/// How many are held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "BlocksBoosts")]
pub struct Boosts {
    pub drop: u8,
    pub brush: u8,
}

impl Boosts {
    /// Adds what a group earns, if anything and if there is room, and returns that.
    pub(crate) fn earn(&mut self, group: usize) -> Option<Self> {
        let brush = u8::from(group >= BRUSH_FROM && self.brush < MOST_HELD);
        let drop = u8::from(brush == 0 && group >= DROP_FROM && self.drop < MOST_HELD);
        self.brush += brush;
        self.drop += drop;
        Some(Self { drop, brush }).filter(|&earned| earned != Self::default())
    }

    pub(crate) fn spend(&mut self, boost: Boost) -> Result<(), BlocksError> {
        let held = match boost {
            Boost::Drop => &mut self.drop,
            Boost::Brush { .. } => &mut self.brush,
        };
        *held = held.checked_sub(1).ok_or(BlocksError::NotOpen)?;
        Ok(())
    }

    pub(crate) fn is_any_for(self, board: &Board) -> bool {
        self != Self::default() && board.count_of(|kind: Kind| kind.colour().is_some()) > 0
    }
}
