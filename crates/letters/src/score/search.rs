//! Feeds a kernel its batches, and adds up the words that it meets.

use std::hint::select_unpredictable;

#[cfg(target_arch = "x86_64")]
use super::avx2::Avx2;
use super::{
    batch::{BATCH, Batch, Kernel, Level},
    portable::Portable,
};
use crate::{
    board::MOST_TILES, grid::Grid, path::Effort, solve::each_word, tree::Tree, trie::Node,
};

/// Past this many paths, many must be spelling the same few prefixes, as on a board of one
/// letter, and walking the list is quicker.
const MOST_PATHS: usize = 1 << 22;

enum AnyKernel {
    Portable(Box<Portable>),
    #[cfg(target_arch = "x86_64")]
    Avx2(Box<Avx2>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// What the words are worth, each counted once.
    pub total: u64,
    /// The tiles on a path of any word that is worth something.
    pub covered: u64,
}

pub struct Search<'a> {
    kernel: AnyKernel,
    levels: Vec<Level>,
    ledger: Ledger<'a>,
}

/// What has been counted on the current board.
struct Ledger<'a> {
    nodes: &'a [Node],
    /// For each node, the last `turn` that counted it, so that nothing is cleared between boards.
    counted: Vec<u8>,
    turn: u8,
    words: [u8; BATCH],
    paths: usize,
    tally: Tally,
}

impl<'a> Search<'a> {
    pub fn new(nodes: &'a [Node]) -> Self {
        Self {
            kernel: AnyKernel::best(),
            // 1.7 MB, most of it never touched.
            levels: bytemuck::zeroed_vec(MOST_TILES + 1),
            ledger: Ledger {
                nodes,
                counted: vec![0; nodes.len()],
                turn: 0,
                words: [0; _],
                paths: 0,
                tally: Tally::default(),
            },
        }
    }

    pub fn keep_portable(&mut self) {
        self.kernel = AnyKernel::Portable(Box::default());
    }

    /// How many the last tally followed.
    pub fn paths(&self) -> usize {
        self.ledger.paths
    }

    /// Sums `worth` over the words of a board whose codes are below 28. [`Tally::covered`] is kept only if `COVER`.
    pub fn tally<const COVER: bool>(
        &mut self,
        board: &Grid,
        effort: &mut Effort,
        worth: impl Fn(Node) -> u64,
    ) -> Tally {
        let (ledger, levels) = (&mut self.ledger, &mut self.levels[..]);
        match &mut self.kernel {
            AnyKernel::Portable(kernel) => {
                ledger.search::<COVER>(&mut **kernel, levels, board, &worth)
            }
            #[cfg(target_arch = "x86_64")]
            AnyKernel::Avx2(kernel) => ledger.search::<COVER>(&mut **kernel, levels, board, &worth),
        }
        if ledger.paths <= MOST_PATHS {
            let covered = ledger.tally.covered & board.reach().all();
            return Tally {
                covered,
                ..ledger.tally
            };
        }
        let mut tally = Tally::default();
        each_word(
            Tree::Table(ledger.nodes),
            board,
            effort,
            &mut |state, path| {
                let node = state.word(board.length(path));
                tally.total = tally.total.wrapping_add(worth(node));
                if COVER && worth(node) != 0 {
                    tally.covered |= path.iter().fold(0, |set, tile| set | 1 << tile.0);
                }
            },
        );
        tally
    }
}

impl AnyKernel {
    fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(kernel) = Avx2::detect() {
            return Self::Avx2(kernel);
        }
        Self::Portable(Box::default())
    }
}

impl Ledger<'_> {
    fn search<const COVER: bool>(
        &mut self,
        kernel: &mut impl Kernel,
        levels: &mut [Level],
        board: &Grid,
        worth: &impl Fn(Node) -> u64,
    ) {
        if self.turn == u8::MAX {
            self.counted.fill(0);
            self.turn = 0;
        }
        self.turn += 1;
        (self.paths, self.tally) = (0, Tally::default());
        kernel.load(board);

        let (root, first) = (self.nodes[0], &mut levels[0]);
        for half in &mut first.free {
            half[..MOST_TILES].fill(u32::MAX);
        }
        let mut count = 0;
        for (tile, &code) in (0..).zip(board.codes()) {
            first.ends[count] = tile << 24 | (root.base() + u32::from(code));
            count += usize::from(root.has(1 << code));
        }
        if board.codes().len() > 32 {
            self.descend::<true, COVER>(kernel, levels, count, worth);
        } else {
            self.descend::<false, COVER>(kernel, levels, count, worth);
        }
    }

    /// Follows the first `count` paths of `levels[0]` to their ends.
    fn descend<const WIDE: bool, const COVER: bool>(
        &mut self,
        kernel: &mut impl Kernel,
        levels: &mut [Level],
        count: usize,
        worth: &impl Fn(Node) -> u64,
    ) {
        let Some((level, deeper)) = levels.split_first_mut() else {
            return;
        };
        self.paths += count;
        for batch in level.batches(count) {
            if self.paths > MOST_PATHS {
                return;
            }
            let counts = kernel.extend::<WIDE>(self.nodes, batch, &mut deeper[0], &mut self.words);
            self.count::<WIDE, COVER>(batch, counts.words, worth);
            self.descend::<WIDE, COVER>(kernel, deeper, counts.extensions, worth);
        }
    }

    fn count<const WIDE: bool, const COVER: bool>(
        &mut self,
        batch: Batch,
        words: usize,
        worth: &impl Fn(Node) -> u64,
    ) {
        let (nodes, turn, mut tally) = (self.nodes, self.turn, self.tally);
        let counted = &mut self.counted[..nodes.len()];
        for &index in &self.words[..words] {
            let path = batch.path(index.into());
            let worth = worth(nodes[path.place()]);
            let is_new = std::mem::replace(&mut counted[path.place()], turn) != turn;
            let gain = select_unpredictable(is_new, worth, 0);
            tally.total = tally.total.wrapping_add(gain);
            if COVER {
                tally.covered |= select_unpredictable(worth != 0, !path.untouched::<WIDE>(), 0);
            }
        }
        self.tally = tally;
    }
}

#[cfg(test)]
mod tests {
    use adjoin_game::Seed;

    use super::*;
    use crate::{Board, Lexicon, Recipe, Source, Tier, Tile, Weights};

    /// The model: the tiles of every path that spells `word`.
    fn covered(board: &Board, word: &str, path: &mut Vec<Tile>) -> u64 {
        match board.spell(path) {
            Ok(spelled) if spelled == word => path.iter().map(|tile| 1 << tile.0).sum(),
            Ok(spelled) if word.starts_with(&spelled) => board.tiles().fold(0, |set, tile| {
                path.push(tile);
                let further = covered(board, word, path);
                path.pop();
                set | further
            }),
            _ => 0,
        }
    }

    /// Arranging goes by these tallies, so a phone must reach the same ones as a desktop.
    #[test]
    fn each_kernel_covers_the_tiles_of_every_path_of_every_word_that_counts() {
        let list = Lexicon::English1.list(Tier::Common);
        let mut searches =
            [(); 2].map(|()| Search::new(crate::pack::table(Lexicon::English1, Tier::Common)));
        searches[1].keep_portable();
        for (seed, size) in (0..30).zip((4..=8).cycle()) {
            let source = Source::Draw {
                size,
                weights: Weights::ENGLISH,
            };
            let board = Recipe::new(Lexicon::English1, source, false)
                .deal(Seed(seed), 0)
                .unwrap();
            let found = list.solve(&board, 4).unwrap();
            let paths = found
                .iter()
                .map(|found| covered(&board, &found.word, &mut Vec::new()));
            let expected = Tally {
                total: found.len() as u64,
                covered: paths.fold(0, |all, set| all | set),
            };
            for search in &mut searches {
                assert_eq!(
                    search.tally::<true>(&list.grid(&board), &mut Effort::unlimited(), |word| {
                        (word.length() >= 4).into()
                    }),
                    expected,
                    "{board}"
                );
            }
        }
    }
}
