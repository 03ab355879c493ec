//! What touches what, over whole sets of tiles at once. A set has a bit for each tile.

use crate::{Tile, board::MOST_TILES, trie::members};

/// The shape of a board, without its letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

    /// The first path, in tile order, that takes one tile from each set in turn, if it is found
    /// within `steps`.
    pub fn path_through(self, choices: &[u64], mut steps: u64) -> Option<Vec<Tile>> {
        // Working backwards leaves only the tiles from which the rest is within reach.
        let mut narrowed = [0; MOST_TILES];
        let narrowed = narrowed
            .get_mut(..choices.len())
            .filter(|sets| !sets.is_empty())?;
        let mut touching = self.all;
        for (set, choice) in narrowed.iter_mut().zip(choices).rev() {
            *set = choice & touching;
            touching = self.around(*set);
        }
        let mut path = vec![Tile(0); choices.len()];
        self.follow(narrowed, self.all, 0, &mut path, &mut steps)
            .then_some(path)
    }

    fn follow(
        self,
        choices: &[u64],
        touching: u64,
        used: u64,
        path: &mut [Tile],
        steps: &mut u64,
    ) -> bool {
        let Some((choice, later)) = choices.split_first() else {
            return true;
        };
        members(choice & touching & !used).any(|tile| {
            *steps = steps.saturating_sub(1);
            path[0] = Tile(tile);
            *steps > 0
                && self.follow(
                    later,
                    self.around(1 << tile),
                    used | 1 << tile,
                    &mut path[1..],
                    steps,
                )
        })
    }
}
