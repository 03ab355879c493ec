//! What a board's words are like. The scorer is quicker, but sees neither a word's ending nor
//! which word it is.

use crate::{
    Board, WordList,
    board::MOST_TILES,
    trie::{self, IS_NEVER_SHOWN, IS_WORD, Node, members},
};

const S: u8 = b's' - b'a';

/// Each word that may be shown is counted once, however many paths spell it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Census {
    pub words: u32,
    /// Those with the fewest letters allowed.
    pub short: u32,
    /// Those that end in a single s, as plurals do.
    pub plurals: u32,
    /// The words besides the planted ones that are as long as any of those.
    pub rivals: u32,
    /// The tiles on no path of any word.
    pub idle: u32,
}

pub(super) struct Counter<'a> {
    nodes: &'a [Node],
    shortest: u8,
    planted: Vec<usize>,
    longest_planted: u8,
    /// The places of the words met on this board.
    met: Vec<usize>,
    codes: [u8; MOST_TILES],
    around: [u64; MOST_TILES],
    used: u64,
    census: Census,
}

impl<'a> Counter<'a> {
    pub fn new(list: &'a WordList, shortest: u8, planted: &[&str]) -> Self {
        let nodes = list.nodes();
        let places = planted.iter().filter_map(|word| trie::find(nodes, word));
        let planted: Vec<usize> = places.collect();
        let lengths = planted.iter().map(|&place| nodes[place].length());
        Self {
            nodes,
            shortest,
            longest_planted: lengths.max().unwrap_or(u8::MAX),
            planted,
            met: Vec::new(),
            codes: [0; _],
            around: [0; _],
            used: 0,
            census: Census::default(),
        }
    }

    pub fn count(&mut self, board: &Board) -> Census {
        let reach = board.reach();
        for (tile, &code) in board.codes().iter().enumerate() {
            (self.codes[tile], self.around[tile]) = (code, reach.around(1 << tile));
        }
        self.met.clear();
        (self.used, self.census) = (0, Census::default());
        self.walk(self.nodes[0], 0, reach.all(), 0);
        Census {
            idle: (reach.all() & !self.used).count_ones(),
            ..self.census
        }
    }

    fn walk(&mut self, node: Node, last: u8, next: u64, path: u64) {
        for tile in members(next).map(usize::from) {
            let code = self.codes[tile];
            if !node.has(1 << code) {
                continue;
            }
            let place = node.base() as usize + usize::from(code);
            let (child, path) = (self.nodes[place], path | 1 << tile);
            if child.has(IS_WORD) {
                self.note(place, path, code == S && last != S);
            }
            self.walk(child, code, self.around[tile] & !path, path);
        }
    }

    fn note(&mut self, place: usize, path: u64, is_plural: bool) {
        let word = self.nodes[place];
        if word.has(IS_NEVER_SHOWN) || word.length() < self.shortest {
            return;
        }
        self.used |= path;
        if self.met.contains(&place) {
            return;
        }
        self.met.push(place);
        let is_planted = self.planted.contains(&place);
        let census = &mut self.census;
        census.words += 1;
        census.short += u32::from(word.length() == self.shortest);
        census.plurals += u32::from(is_plural);
        census.rivals += u32::from(!is_planted && word.length() >= self.longest_planted);
    }
}
