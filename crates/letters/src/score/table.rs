//! Part of a pack's list, laid out for the kernels. They know 28 letters, and an alphabet may have
//! 48, so the letters that matter are numbered afresh.

use std::cmp::Reverse;

use crate::{
    LanguagePack, Tier,
    grid::{CODES, Grid},
    trie::{self, Node, members},
};

/// The kernels' last code, for the letters that have none of their own. No word has it.
pub(crate) const BLANK: u8 = 27;

pub(crate) struct Table {
    pub nodes: Vec<Node>,
    /// By the alphabet's code, the table's.
    numbers: [u8; CODES],
    /// The alphabet's codes that have a number.
    letters: u64,
}

impl Table {
    /// The words that have only the language's commonest letters.
    pub fn of_commonest_letters(pack: &LanguagePack, tier: Tier) -> Option<Self> {
        Self::new(pack, tier, pack.alphabet().all_codes(), |_| u8::MAX)
    }

    /// The words that `grid`'s tiles could spell in some order. On a small board they are few, so
    /// the table stays in the cache. A board with more than 27 different letters loses the rarest.
    pub fn for_tiles(pack: &LanguagePack, tier: Tier, grid: &Grid) -> Option<Self> {
        let showing = grid.showing();
        let copies = |code: u8| showing[usize::from(code)].count_ones() as u8;
        Self::new(pack, tier, grid.letters(), copies)
    }

    /// Whether every word on `grid` that was meant to be here is.
    pub fn covers(&self, grid: &Grid) -> bool {
        grid.letters() & !self.letters == 0
    }

    pub fn renumber(&self, grid: &Grid) -> Grid {
        grid.renumbered(|code| self.numbers[usize::from(code)])
    }

    fn new(
        pack: &LanguagePack,
        tier: Tier,
        wanted: u64,
        copies: impl Fn(u8) -> u8,
    ) -> Option<Self> {
        let mut letters = wanted;
        while letters.count_ones() > BLANK.into() {
            let share = |&code: &u8| (pack.shares()[usize::from(code)], Reverse(code));
            letters ^= 1 << members(letters).min_by_key(share)?;
        }
        let (mut numbers, mut spare) = ([BLANK; CODES], [0; BLANK as usize]);
        for (number, code) in (0..).zip(members(letters)) {
            numbers[usize::from(code)] = number;
            spare[usize::from(number)] = copies(code);
        }

        let tree = pack.tree(tier.into());
        let qu = (pack.alphabet().qu_code()).map(|code| numbers[usize::from(code)]);
        let nodes = trie::lay_out((tree.root(), spare), qu, |(state, spare), _, children| {
            for code in members(state.letters() & letters) {
                let (number, mut spare) = (numbers[usize::from(code)], spare);
                if let Some(fewer) = spare[usize::from(number)].checked_sub(1) {
                    spare[usize::from(number)] = fewer;
                    children.push((number.into(), (tree.child(state, code), spare)));
                }
            }
            state.flags()
        })?;
        Some(Self {
            nodes,
            numbers,
            letters,
        })
    }
}
