//! What touches what, over whole sets of tiles at once. A set has a bit for each tile.

use bytemuck::Zeroable;

/// The shape of a board, without its letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub(crate) struct Reach {
    width: u8,
    all: u64,
    left_edge: u64,
}

impl Reach {
    pub fn new(width: u8, height: u8) -> Self {
        Self {
            width,
            all: u64::MAX >> (64 - width * height),
            left_edge: (0..height).fold(0, |edge, row| edge | 1 << (row * width)),
        }
    }

    pub fn all(self) -> u64 {
        self.all
    }

    /// The tiles that touch any of `tiles`.
    pub fn around(self, tiles: u64) -> u64 {
        let beside = (tiles << 1 & !self.left_edge | (tiles & !self.left_edge) >> 1) & self.all;
        let band = beside | tiles;
        (beside | band << self.width | band >> self.width) & self.all
    }

    /// The tiles that touch two or more of `tiles`.
    pub fn around_two(self, tiles: u64) -> u64 {
        let right = tiles << 1 & !self.left_edge & self.all;
        let left = (tiles & !self.left_edge) >> 1;
        let (mut once, mut twice) = (left | right, left & right);
        for row in [left, tiles, right] {
            for touched in [row << self.width, row >> self.width] {
                twice |= once & touched;
                once |= touched;
            }
        }
        twice & self.all
    }
}
