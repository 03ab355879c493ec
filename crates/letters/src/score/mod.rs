//! Counts a board's words, as quickly as we know how. Arranging does so thousands of times a deal.
//!
//! A depth-first search spends its time on mispredicted branches and on waiting for one node after
//! another. This one goes level by level: a kernel takes a batch of paths and writes
//! out all of their extensions, with no branch that depends on the letters.

mod batch;
mod ledger;
mod portable;
mod search;
mod table;
#[cfg(test)]
mod tests;
#[cfg_attr(
    not(any(
        target_arch = "x86_64",
        all(
            target_arch = "aarch64",
            target_feature = "neon",
            target_endian = "little"
        ),
        all(target_arch = "wasm32", target_feature = "simd128"),
    )),
    path = "no_vector.rs"
)]
mod vector;

use crate::{
    Board, WordList, grid::Grid, lists::Kept, path::TooHard, solve::each_word, trie::Node,
};
pub(crate) use search::Search;
pub(crate) use table::{BLANK, Table};

/// Laying out this many of a pack's words for the kernels takes about as long as scoring one board
/// without them.
const WORDS_A_BOARD: u32 = 1000;

/// 0 points for up to two letters, 1 for three or four, then 2, 3, 5, and 11 from eight on.
pub fn points_by_length(letters: usize) -> u32 {
    [0, 0, 0, 1, 1, 2, 3, 5, 11][letters.min(8)]
}

/// All that a board holds, each word counted once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub points: u32,
    pub words: u32,
}

/// Scores one board after another. Each thread needs its own, and they can share the list.
///
/// ```
/// use adjoin_letters::{Scorer, WordList, points_by_length};
///
/// let list = WordList::new(["it", "tie", "quiet", "quilt"])?;
/// let score = Scorer::new(&list, 3, points_by_length).score(&"qi/te".parse()?)?;
/// assert_eq!((score.points, score.words), (3, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Scorer<'a> {
    list: &'a WordList,
    /// Made when the kernels are first used.
    search: Option<Search<'a>>,
    is_portable: bool,
    /// How many boards have been scored without them.
    walked: u32,
    /// By length: a word's points over a count of 1, so that one sum gives both totals.
    worth: [u64; 256],
}

impl<'a> Scorer<'a> {
    /// Counts the words of at least `shortest` letters. `points` is asked, once, what each length
    /// up to 255 is worth.
    pub fn new(list: &'a WordList, shortest: u8, points: impl Fn(usize) -> u32) -> Self {
        let mut worth = [0; 256];
        for (letters, worth) in worth.iter_mut().enumerate().skip(shortest.into()) {
            *worth = u64::from(points(letters)) << 32 | 1;
        }
        Self {
            list,
            search: None,
            is_portable: false,
            walked: 0,
            worth,
        }
    }

    /// Keeps to the code that runs on every processor. The answers are the same.
    #[must_use]
    pub fn portable(mut self) -> Self {
        (self.is_portable, self.search) = (true, None);
        self
    }

    pub fn score(&mut self, board: &Board) -> Result<Score, TooHard> {
        let (grid, mut effort) = (self.list.grid(board), self.list.effort());
        let worth = |node: Node| self.worth[usize::from(node.length())];
        let mut total = 0_u64;
        if let Some((nodes, grid)) = self.for_kernels(&grid) {
            let search = self.search.get_or_insert_with(|| {
                let mut search = Search::new(nodes);
                if self.is_portable {
                    search.keep_portable();
                }
                search
            });
            total = search.tally::<false>(&grid, &mut effort, worth).total;
        } else {
            self.walked = self.walked.saturating_add(1);
            each_word(self.list.tree(), &grid, &mut effort, &mut |state, path| {
                total = total.wrapping_add(worth(state.word(grid.length(path))));
            });
        }
        effort.check()?;
        Ok(Score {
            points: (total >> 32) as u32,
            words: total as u32,
        })
    }

    /// A table, and `grid` in its codes. A pack gets one when enough boards have come to pay for it,
    /// and a board with one of its rarest letters goes without.
    fn for_kernels(&self, grid: &Grid) -> Option<(&'a [Node], Grid)> {
        match &self.list.0 {
            Kept::Table(nodes) => Some((nodes, grid.clone())),
            Kept::Pack(pack, tier) if self.walked >= pack.words(*tier) / WORDS_A_BOARD => {
                let table = pack.table(*tier).filter(|table| table.covers(grid))?;
                Some((&table.nodes, table.renumber(grid)))
            }
            Kept::Pack(..) => None,
        }
    }
}
