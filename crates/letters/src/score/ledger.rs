//! Adds up the words that a kernel meets, each once however many paths spell it.

use std::hint::select_unpredictable;

use crate::trie::Node;

/// Past this many paths, many must be spelling the same few prefixes, as on a board of one
/// letter, and walking the list is quicker.
pub const MOST_PATHS: usize = 1 << 22;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// What the words are worth, each counted once.
    pub total: u64,
    /// The tiles on a path of any word that is worth something.
    pub covered: u64,
}

/// What has been counted on the current board.
pub struct Ledger<'a> {
    pub nodes: &'a [Node],
    /// For each node, the last `turn` that counted it, so that nothing is cleared between boards.
    counted: Vec<u8>,
    turn: u8,
    pub paths: usize,
    pub tally: Tally,
}

impl<'a> Ledger<'a> {
    pub fn new(nodes: &'a [Node]) -> Self {
        Self {
            nodes,
            counted: vec![0; nodes.len()],
            turn: 0,
            paths: 0,
            tally: Tally::default(),
        }
    }

    pub fn start_board(&mut self) {
        if self.turn == u8::MAX {
            self.counted.fill(0);
            self.turn = 0;
        }
        self.turn += 1;
        (self.paths, self.tally) = (0, Tally::default());
    }

    /// Whether the kernel should give the board up.
    pub fn is_swamped(&self) -> bool {
        self.paths > MOST_PATHS
    }

    /// Each of `words` is a node's place, and the tiles that its path leaves free.
    #[inline]
    pub fn count<const COVER: bool>(
        &mut self,
        words: impl Iterator<Item = (usize, u64)>,
        worth: &impl Fn(Node) -> u64,
    ) {
        let (nodes, turn, mut tally) = (self.nodes, self.turn, self.tally);
        let counted = &mut self.counted[..nodes.len()];
        for (place, free) in words {
            let worth = worth(nodes[place]);
            let is_new = std::mem::replace(&mut counted[place], turn) != turn;
            let gain = select_unpredictable(is_new, worth, 0);
            tally.total = tally.total.wrapping_add(gain);
            if COVER {
                tally.covered |= select_unpredictable(worth != 0, !free, 0);
            }
        }
        self.tally = tally;
    }
}
