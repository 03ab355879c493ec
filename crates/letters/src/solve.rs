//! Lists a board's words with their paths. To count them, `score` is many times quicker.

use crate::{
    Board, Lexicon, Tier, Tile, WordList,
    board::push_letters,
    path::{Effort, TooHard, path_through},
    reach::Reach,
    trie::{IS_WORD, LONE_Q, Node, members},
};

/// A word on a board, and one path that spells it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub word: String,
    pub path: Vec<Tile>,
}

/// Every word of at least `shortest` letters on the board, in alphabetical order.
/// [Never-shown](Lexicon::is_never_shown) words are among them.
pub fn solve(board: &Board, lexicon: Lexicon, tier: Tier, shortest: u8) -> Vec<Found> {
    find(
        &lexicon.list(tier),
        board,
        shortest,
        &mut Effort::unlimited(),
    )
}

impl WordList {
    /// As [`solve`], with this list.
    pub fn solve(&self, board: &Board, shortest: u8) -> Result<Vec<Found>, TooHard> {
        let mut effort = Effort::limited();
        let found = find(self, board, shortest, &mut effort);
        effort.check().map(|()| found)
    }
}

fn find(list: &WordList, board: &Board, shortest: u8, effort: &mut Effort) -> Vec<Found> {
    let mut found = Vec::new();
    each_word(list.nodes(), board, effort, &mut |node, path| {
        if node.length() >= shortest {
            let mut word = String::with_capacity(node.length().into());
            for tile in path {
                push_letters(&mut word, board.codes()[usize::from(tile.0)]);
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
    let showing: [u64; 26] = std::array::from_fn(|code| board.showing(code as u8));
    let alike = |tile: &Tile| showing[usize::from(board.codes()[usize::from(tile.0)])];
    let reach = board.reach();
    // A word comes with one path, so a tile may yet be on another.
    for found in words {
        let mut choices: Vec<u64> = found.path.iter().map(alike).collect();
        for place in 0..choices.len() {
            let all = choices[place];
            for tile in members(all & !needed) {
                choices[place] = 1 << tile;
                let path = path_through(reach, &choices, &mut Effort::unlimited());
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
    nodes: &[Node],
    board: &Board,
    effort: &mut Effort,
    visit: &mut dyn FnMut(Node, &[Tile]),
) {
    let showing = std::array::from_fn(|code| board.showing(code as u8));
    let mut walk = Walk {
        nodes,
        reach: board.reach(),
        showing,
        spare: showing.map(u64::count_ones),
        choices: Vec::new(),
        effort,
        visit,
    };
    walk.descend(nodes[0], u64::MAX);
}

struct Walk<'a> {
    nodes: &'a [Node],
    reach: Reach,
    /// By letter: the tiles that show it, and how many of them the prefix leaves.
    showing: [u64; LONE_Q as usize + 1],
    spare: [u32; LONE_Q as usize + 1],
    /// For each letter of the prefix, the tiles where it could stand.
    choices: Vec<u64>,
    effort: &'a mut Effort,
    visit: &'a mut dyn FnMut(Node, &[Tile]),
}

impl Walk<'_> {
    fn descend(&mut self, node: Node, touching: u64) {
        for (code, place) in node.children() {
            let code = usize::from(code);
            let tiles = self.showing[code] & touching;
            if tiles == 0 || self.spare[code] == 0 {
                continue;
            }
            let child = self.nodes[place];
            self.spare[code] -= 1;
            self.choices.push(tiles);
            if child.has(IS_WORD)
                && let Some(path) = path_through(self.reach, &self.choices, self.effort)
            {
                (self.visit)(child, &path);
            }
            self.descend(child, self.reach.around(tiles));
            self.choices.pop();
            self.spare[code] += 1;
        }
    }
}
