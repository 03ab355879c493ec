//! The kernel for any processor. Each loop always writes, and moves on only if the result counts.

use super::batch::{BATCH, Batch, Counts, Kernel, Level, ROOM};
use crate::{
    board::MOST_TILES,
    grid::Grid,
    reach::Reach,
    trie::{IS_WORD, Node},
};

/// A node's letters are looked up this many at a time.
const GROUP: usize = 7;

/// A path, and the tiles that it has yet to be extended to.
#[derive(Clone, Copy, Default)]
struct Open {
    options: u64,
    free: u64,
    base: u32,
}

pub struct Portable {
    reach: Reach,
    around: [u64; MOST_TILES],
    /// What a step to each tile adds to a node's base, to make a [`Level::ends`].
    step: [u32; MOST_TILES],
    /// For each group of letters and each subset of it, the tiles that show one of them.
    showing: [[u64; 1 << GROUP]; 4],
    open: [Open; BATCH],
}

impl Default for Portable {
    fn default() -> Self {
        Self {
            reach: Reach::default(),
            around: [0; _],
            step: [0; _],
            showing: [[0; _]; _],
            open: [Open::default(); _],
        }
    }
}

impl Kernel for Portable {
    fn load(&mut self, board: &Grid) {
        if self.reach != board.reach() {
            self.reach = board.reach();
            self.around = std::array::from_fn(|tile| self.reach.around(1 << tile));
        }
        let mut showing = [0; 4 * GROUP];
        for (tile, &code) in board.codes().iter().enumerate() {
            showing[usize::from(code)] |= 1 << tile;
            self.step[tile] = (tile as u32) << 24 | u32::from(code);
        }
        for (subsets, group) in self.showing.iter_mut().zip(showing.as_chunks::<GROUP>().0) {
            for (bit, tiles) in group.iter().enumerate() {
                let (without, with) = subsets.split_at_mut(1 << bit);
                for (with, without) in with.iter_mut().zip(without) {
                    *with = *without | tiles;
                }
            }
        }
    }

    fn extend<const WIDE: bool>(
        &mut self,
        nodes: &[Node],
        batch: Batch,
        next: &mut Level,
        words: &mut [u8; BATCH],
    ) -> Counts {
        let (mut open, mut word_count) = (0, 0);
        for index in batch.indices() {
            let path = batch.path(index);
            let node = nodes[path.place()];
            words[word_count % BATCH] = index as u8;
            word_count += usize::from(node.has(IS_WORD));

            let subset = |group: usize| (node.letters as usize >> (group * GROUP)) % (1 << GROUP);
            let wanted = (0..4).fold(0, |set, group| set | self.showing[group][subset(group)]);
            let free = path.untouched::<WIDE>();
            let options = wanted & self.around[path.tile()] & free;
            self.open[open % BATCH] = Open {
                options,
                free,
                base: node.base(),
            };
            open += usize::from(options != 0);
        }

        // Each round takes one option from every open path.
        let mut count = 0;
        while open > 0 {
            let round = std::mem::take(&mut open).min(BATCH);
            for index in 0..round {
                let Open {
                    options,
                    free,
                    base,
                } = self.open[index];
                let path = (count + index) % ROOM;
                next.ends[path] = base + self.step[options.trailing_zeros() as usize % MOST_TILES];
                next.free[0][path] = free as u32;
                if WIDE {
                    next.free[1][path] = (free >> 32) as u32;
                }
                let options = options & options.wrapping_sub(1);
                self.open[open % BATCH] = Open {
                    options,
                    free,
                    base,
                };
                open += usize::from(options != 0);
            }
            count += round;
        }
        Counts {
            extensions: count,
            words: word_count,
        }
    }
}
