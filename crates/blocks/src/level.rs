//! The levels' sizes, colours and quotas.

pub(crate) const WIDTH: u8 = 7;
pub(crate) const HEIGHT: u8 = 12;

/// Colours and quota, from level 1. The last holds for every level after it.
const LADDER: [(u8, u32); 10] = [
    (3, 60),
    (3, 70),
    (4, 74),
    (4, 78),
    (5, 72),
    (5, 76),
    (5, 78),
    (6, 74),
    (6, 76),
    (6, 78),
];

/// A level's number, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Level(pub u32);

impl Level {
    fn rung(self) -> (u8, u32) {
        LADDER[(self.0 as usize).clamp(1, LADDER.len()) - 1]
    }

    pub(crate) fn colours(self) -> u8 {
        self.rung().0
    }

    /// How many blocks a pass may leave.
    pub(crate) fn may_leave(self) -> u32 {
        u32::from(WIDTH * HEIGHT) - self.rung().1
    }
}
