//! Lists a board's words with their paths. To count them, `score` is many times quicker.

use crate::{
    Board, Lexicon, Tier, Tile, WordList,
    grid::{CODES, Grid},
    lists::Kept,
    path::{Effort, TooHard, path_through},
    reach::Reach,
    tree::{State, Tree},
    trie::members,
};

/// A word on a board, and one path that spells it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub word: String,
    pub path: Vec<Tile>,
}

/// Every word of at least `shortest` letters on the board, in the alphabet's order.
/// [Never-shown](Lexicon::is_never_shown) words are among them.
pub fn solve(board: &Board, lexicon: Lexicon, tier: Tier, shortest: u8) -> Vec<Found> {
    let mut effort = (lexicon.pack()).map_or_else(Effort::unlimited, |_| Effort::for_pack());
    find(&lexicon.list(tier), board, shortest, &mut effort)
}

impl WordList {
    /// As [`solve`], with this list.
    pub fn solve(&self, board: &Board, shortest: u8) -> Result<Vec<Found>, TooHard> {
        let mut effort = self.effort();
        let found = find(self, board, shortest, &mut effort);
        effort.check().map(|()| found)
    }

    /// What one board may take.
    pub(crate) fn effort(&self) -> Effort {
        match self.0 {
            Kept::Table(_) => Effort::limited(),
            Kept::Pack(..) => Effort::for_pack(),
        }
    }
}

fn find(list: &WordList, board: &Board, shortest: u8, effort: &mut Effort) -> Vec<Found> {
    let (alphabet, grid) = (list.alphabet(), list.grid(board));
    let mut found = Vec::new();
    each_word(list.tree(), &grid, effort, &mut |_, path| {
        let length = grid.length(path);
        if length >= shortest {
            let mut word = String::with_capacity(length.into());
            for tile in path {
                alphabet.push_letters(&mut word, grid.codes()[usize::from(tile.0)]);
            }
            found.push(Found {
                word,
                path: path.to_vec(),
            });
        }
    });
    found
}

/// The tiles that lie on no path of any of `words`, which [`solve`] found on this board.
pub fn unneeded_tiles(board: &Board, words: &[Found]) -> Vec<Tile> {
    let set_of = |path: &[Tile]| path.iter().fold(0, |set, tile| set | 1 << tile.0);
    let mut needed: u64 = words.iter().fold(0, |set, found| set | set_of(&found.path));
    let showing = Vec::from_iter(board.written().map(|letter| board.showing(letter)));
    let alike = |tile: &Tile| showing[usize::from(tile.0)];
    let reach = board.reach();
    // Far more than real words need, and a player's own may be anything.
    let mut effort = Effort::for_pack();
    // A word comes with one path, so a tile may yet be on another.
    for found in words {
        let mut choices: Vec<u64> = found.path.iter().map(alike).collect();
        for place in 0..choices.len() {
            let all = choices[place];
            for tile in members(all & !needed) {
                choices[place] = 1 << tile;
                let path = path_through(reach, &choices, &mut effort);
                needed |= path.map_or(0, |path| set_of(&path));
            }
            choices[place] = all;
        }
    }
    members(reach.all() & !needed).map(Tile).collect()
}

/// Visits each word on the board once, alphabetically, with a path.
///
/// It walks the list, not the board, keeping the set of tiles where each letter could stand, and
/// looks for a path only at the end of a word. So a prefix costs one visit however many paths
/// spell it.
pub(crate) fn each_word(
    tree: Tree,
    grid: &Grid,
    effort: &mut Effort,
    visit: &mut dyn FnMut(State, &[Tile]),
) {
    let showing = grid.showing();
    let mut walk = Walk {
        tree,
        reach: grid.reach(),
        showing,
        spare: showing.map(|tiles| tiles.count_ones() as u8),
        choices: Vec::new(),
        effort,
        visit,
    };
    walk.descend(tree.root(), grid.letters(), u64::MAX);
}

struct Walk<'a> {
    tree: Tree<'a>,
    reach: Reach,
    /// By letter: the tiles that show it, and how many of them the prefix leaves.
    showing: [u64; CODES],
    spare: [u8; CODES],
    /// For each letter of the prefix, the tiles where it could stand.
    choices: Vec<u64>,
    effort: &'a mut Effort,
    visit: &'a mut dyn FnMut(State, &[Tile]),
}

impl Walk<'_> {
    /// `letters` are those with a tile to spare.
    fn descend(&mut self, state: State, letters: u64, touching: u64) {
        for code in members(state.letters() & letters) {
            let place = usize::from(code);
            let tiles = self.showing[place] & touching;
            if tiles == 0 || !self.effort.take_steps(1) {
                continue;
            }
            let child = self.tree.child(state, code);
            self.spare[place] -= 1;
            self.choices.push(tiles);
            if child.is_word()
                && let Some(path) = path_through(self.reach, &self.choices, self.effort)
            {
                (self.visit)(child, &path);
            }
            let letters = letters & !(u64::from(self.spare[place] == 0) << code);
            self.descend(child, letters, self.reach.around(tiles));
            self.choices.pop();
            self.spare[place] += 1;
        }
    }
}
