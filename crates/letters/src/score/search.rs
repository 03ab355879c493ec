//! Gives a board to the best kernel that the processor has.

use super::{
    ledger::{Ledger, MOST_PATHS, Tally},
    portable::Portable,
    vector::Vectors,
};
use crate::{grid::Grid, path::Effort, solve::each_word, tree::Tree, trie::Node};

enum Kernel {
    Portable(Box<Portable>),
    Vectors(Vectors),
}

pub struct Search<'a> {
    kernel: Kernel,
    ledger: Ledger<'a>,
}

impl<'a> Search<'a> {
    pub fn new(nodes: &'a [Node]) -> Self {
        let portable = || Kernel::Portable(bytemuck::zeroed_box());
        Self {
            kernel: Vectors::detect().map_or_else(portable, Kernel::Vectors),
            ledger: Ledger::new(nodes),
        }
    }

    pub fn keep_portable(&mut self) {
        self.kernel = Kernel::Portable(bytemuck::zeroed_box());
    }

    #[cfg(test)]
    pub fn has_vectors(&self) -> bool {
        matches!(self.kernel, Kernel::Vectors(_))
    }

    /// How many the last tally followed. Deals rest on it, so it is the same for every kernel,
    /// wherever it gave up.
    pub fn paths(&self) -> usize {
        self.ledger.paths.min(MOST_PATHS + 1)
    }

    /// Sums `worth` over the words of a board whose codes are below 28. [`Tally::covered`] is kept only if `COVER`.
    pub fn tally<const COVER: bool>(
        &mut self,
        board: &Grid,
        effort: &mut Effort,
        worth: impl Fn(Node) -> u64,
    ) -> Tally {
        let ledger = &mut self.ledger;
        ledger.start_board();
        match &mut self.kernel {
            Kernel::Portable(kernel) => kernel.search::<COVER>(board, ledger, &worth),
            Kernel::Vectors(kernel) => kernel.search::<COVER>(board, ledger, &worth),
        }
        if !ledger.is_swamped() {
            return ledger.tally;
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
