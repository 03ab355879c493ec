//! What a board's words are like. The scorer is quicker, but sees neither a word's ending nor
//! which word it is.

use crate::{
    board::MOST_TILES,
    grid::{FOREIGN, Grid},
    tree::{State, Tree},
    trie::members,
};

const S: u8 = b's' - b'a';
/// For all of one deal in a pack: many times what a language needs.
const MOST_STEPS: u64 = 40_000_000;

/// Each word that may be shown is counted once, however many paths spell it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Census {
    pub words: u32,
    /// Those with the fewest letters allowed.
    pub short: u32,
    /// Those that end in a single s, as plurals do. Only English's are known.
    pub plurals: u32,
    /// The words besides the planted one that are as long as it.
    pub rivals: u32,
    /// The tiles on no path of any word.
    pub idle: u32,
}

/// The letters along a path.
#[derive(Clone, Copy, Default)]
struct Prefix {
    /// A hash of them. A pack's words share their last states, so those can't tell them apart.
    key: u64,
    length: u8,
    last: u8,
}

impl Prefix {
    fn then(self, code: u8, qu: Option<u8>) -> Self {
        Self {
            key: (self.key.rotate_left(29) ^ u64::from(code + 1))
                .wrapping_mul(0x9e37_79b9_7f4a_7c15),
            length: self.length + 1 + u8::from(Some(code) == qu),
            last: code,
        }
    }
}

pub(super) struct Counter<'a> {
    tree: Tree<'a>,
    shortest: u8,
    /// Whether never-shown words are what it counts, and not what it skips.
    is_for_rude: bool,
    plural_ending: u8,
    planted: Option<Prefix>,
    steps_left: u64,
    /// The keys of the words met on this board.
    met: Vec<u64>,
    qu: Option<u8>,
    letters: u64,
    codes: [u8; MOST_TILES],
    around: [u64; MOST_TILES],
    used: u64,
    census: Census,
}

impl<'a> Counter<'a> {
    pub fn new(tree: Tree<'a>, shortest: u8) -> Self {
        let is_english = matches!(tree, Tree::Table(_));
        Self {
            tree,
            shortest,
            is_for_rude: false,
            plural_ending: if is_english { S } else { FOREIGN },
            planted: None,
            steps_left: if is_english { u64::MAX } else { MOST_STEPS },
            met: Vec::new(),
            qu: None,
            letters: 0,
            codes: [0; _],
            around: [0; _],
            used: 0,
            census: Census::default(),
        }
    }

    /// Counts every word of `tree`, never-shown or not.
    pub fn of_rude(tree: Tree<'a>, shortest: u8) -> Self {
        Self {
            is_for_rude: true,
            ..Self::new(tree, shortest)
        }
    }

    pub fn plant(&mut self, word: &[u8], qu: Option<u8>) {
        let then = |prefix: Prefix, &code| prefix.then(code, qu);
        self.planted = Some(word.iter().fold(Prefix::default(), then));
    }

    /// Whether a run of `word`'s tiles, either way, is a word of the list.
    pub fn is_within(&self, word: &[u8]) -> bool {
        let runs = (self.shortest.into()..=word.len()).flat_map(|length| word.windows(length));
        runs.map(|run| run.iter().copied()).any(|run| {
            self.tree
                .find(run.clone())
                .or(self.tree.find(run.rev()))
                .is_some()
        })
    }

    pub fn count(&mut self, grid: &Grid) -> Census {
        let reach = grid.reach();
        for (tile, &code) in grid.codes().iter().enumerate() {
            (self.codes[tile], self.around[tile]) = (code, reach.around(1 << tile));
        }
        (self.qu, self.letters) = (grid.qu(), grid.letters());
        self.met.clear();
        (self.used, self.census) = (0, Census::default());
        self.walk(self.tree.root(), Prefix::default(), reach.all(), 0);
        Census {
            idle: (reach.all() & !self.used).count_ones(),
            ..self.census
        }
    }

    fn walk(&mut self, state: State, prefix: Prefix, next: u64, path: u64) {
        if self.steps_left == 0 {
            return;
        }
        self.steps_left -= 1;
        // With no branch: which tiles lead on can't be predicted.
        let leads_on = |tile: u8| (state.bits >> self.codes[usize::from(tile)] & 1) << tile;
        let next = members(next).fold(0, |open, tile| open | leads_on(tile));
        for tile in members(next).map(usize::from) {
            let code = self.codes[tile];
            let (child, path) = (self.tree.child(state, code), path | 1 << tile);
            let longer = prefix.then(code, self.qu);
            if child.is_word() && (self.is_for_rude || !child.is_never_shown()) {
                let ending = self.plural_ending;
                self.note(longer, path, code == ending && prefix.last != ending);
            }
            if child.bits & self.letters != 0 {
                self.walk(child, longer, self.around[tile] & !path, path);
            }
        }
    }

    fn note(&mut self, word: Prefix, path: u64, is_plural: bool) {
        if word.length < self.shortest {
            return;
        }
        self.used |= path;
        self.steps_left = self.steps_left.saturating_sub(self.met.len() as u64 / 64);
        if self.met.contains(&word.key) {
            return;
        }
        self.met.push(word.key);
        let is_rival = |planted: Prefix| word.key != planted.key && word.length >= planted.length;
        let census = &mut self.census;
        census.words += 1;
        census.short += u32::from(word.length == self.shortest);
        census.plurals += u32::from(is_plural);
        census.rivals += u32::from(self.planted.is_some_and(is_rival));
    }
}
