//! The kernel for any processor. It takes a batch of paths of one length, and writes out all of
//! their extensions. Each loop always writes, and moves on only if the result counts.

use bytemuck::Zeroable;

use super::{
    batch::{BATCH, Batch, Level, ROOM},
    ledger::Ledger,
};
use crate::{
    board::MOST_TILES,
    grid::Grid,
    reach::Reach,
    trie::{IS_WORD, Node},
};

/// A node's letters are looked up this many at a time.
const GROUP: usize = 7;

/// 1.6 MB, most of it never touched.
#[derive(Zeroable)]
pub struct Portable {
    extender: Extender,
    levels: [Level; MOST_TILES + 1],
}

/// A path, and the tiles that it has yet to be extended to.
#[derive(Clone, Copy, Zeroable)]
struct Open {
    options: u64,
    free: u64,
    base: u32,
}

#[derive(Zeroable)]
struct Extender {
    reach: Reach,
    around: [u64; MOST_TILES],
    /// What a step to each tile adds to a node's base, to make a [`Level::ends`].
    step: [u32; MOST_TILES],
    /// For each group of letters and each subset of it, the tiles that show one of them.
    showing: [[u64; 1 << GROUP]; 4],
    open: [Open; BATCH],
    /// The indices of the batch's paths that spell words.
    words: [u8; BATCH],
}

impl Portable {
    pub fn search<const COVER: bool>(
        &mut self,
        board: &Grid,
        ledger: &mut Ledger,
        worth: &impl Fn(Node) -> u64,
    ) {
        let Self { extender, levels } = self;
        extender.load(board);

        let (root, first) = (ledger.nodes[0], &mut levels[0]);
        for half in &mut first.free {
            half[..MOST_TILES].fill(u32::MAX);
        }
        let mut count = 0;
        for (tile, &code) in (0..).zip(board.codes()) {
            first.ends[count] = tile << 24 | (root.base() + u32::from(code));
            count += usize::from(root.has(1 << code));
        }
        if board.codes().len() > 32 {
            extender.descend::<true, COVER>(levels, count, ledger, worth);
        } else {
            extender.descend::<false, COVER>(levels, count, ledger, worth);
        }
        ledger.tally.covered &= extender.reach.all();
    }
}

impl Extender {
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

    /// Follows the first `count` paths of `levels[0]` to their ends.
    fn descend<const WIDE: bool, const COVER: bool>(
        &mut self,
        levels: &mut [Level],
        count: usize,
        ledger: &mut Ledger,
        worth: &impl Fn(Node) -> u64,
    ) {
        let Some((level, deeper)) = levels.split_first_mut() else {
            return;
        };
        ledger.paths += count;
        for batch in level.batches(count) {
            if ledger.is_swamped() {
                return;
            }
            let (extensions, words) = self.extend::<WIDE>(ledger.nodes, batch, &mut deeper[0]);
            let paths = (self.words[..words].iter()).map(|&index| batch.path(index.into()));
            let words = paths.map(|path| (path.place(), path.untouched::<WIDE>()));
            ledger.count::<COVER>(words, worth);
            self.descend::<WIDE, COVER>(deeper, extensions, ledger, worth);
        }
    }

    /// Returns how many paths it wrote to `next`, and how many of the batch's are words.
    fn extend<const WIDE: bool>(
        &mut self,
        nodes: &[Node],
        batch: Batch,
        next: &mut Level,
    ) -> (usize, usize) {
        let (mut open, mut word_count) = (0, 0);
        for index in batch.indices() {
            let path = batch.path(index);
            let node = nodes[path.place()];
            self.words[word_count % BATCH] = index as u8;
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
        (count, word_count)
    }
}
