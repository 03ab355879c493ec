//! Lists a board's words with their paths. To count them, `score` is many times quicker.

use crate::{
    Board, Tier, Tile, WordList,
    board::push_letters,
    reach::Reach,
    trie::{IS_WORD, LONE_Q, Node},
};

/// A word on a board, and one path that spells it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub word: String,
    pub path: Vec<Tile>,
}

/// Every word of at least `shortest` letters on the board, in alphabetical order.
/// [Never-shown](crate::is_never_shown) words are among them.
pub fn solve(board: &Board, tier: Tier, shortest: u8) -> Vec<Found> {
    tier.list().solve(board, shortest)
}

impl WordList {
    /// As [`solve`], with this list.
    pub fn solve(&self, board: &Board, shortest: u8) -> Vec<Found> {
        let mut found = Vec::new();
        each_word(self.nodes(), board, &mut |node, path| {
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
}

/// Visits each word on the board once, alphabetically, with its first path in tile order.
///
/// It walks the list, not the board, keeping the set of tiles where each letter could stand, and
/// looks for a path only at the end of a word. So a prefix costs one visit however many paths
/// spell it.
pub(crate) fn each_word(nodes: &[Node], board: &Board, visit: &mut dyn FnMut(Node, &[Tile])) {
    let showing = std::array::from_fn(|code| board.showing(code as u8));
    let mut walk = Walk {
        nodes,
        reach: board.reach(),
        showing,
        spare: showing.map(u64::count_ones),
        choices: Vec::new(),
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
                && let Some(path) = self.reach.path_through(&self.choices, u64::MAX)
            {
                (self.visit)(child, &path);
            }
            self.descend(child, self.reach.around(tiles));
            self.choices.pop();
            self.spare[code] += 1;
        }
    }
}
