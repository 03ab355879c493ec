//! How the words pack is coded. The build script, which writes it, shares this file.
//!
//! All versions and tiers are one minimal automaton, in which a word's last state has the word's
//! marks. It is written depth first, as yes-or-no decisions under an adaptive range coder:
//!
//! ```text
//! state   marks, then edges in the order of their letters, then END
//! edge    letter, then a new state, or else one that is complete already:
//!         by its rank among those that this letter has shared, or by its number
//! ```
//!
//! States are numbered as they are completed. Writing and reading go through the same [`Model`].

/// The lists of a version, in the order of their marks. The first three are the tiers.
pub const LISTS: [&str; 4] = ["full", "common", "everyday", "never-shown"];
pub const NEVER_SHOWN: usize = 3;

/// The bit that says that a word is in a list of a version, counting from 0.
pub fn mark(version: usize, list: usize) -> u16 {
    1 << (version * LISTS.len() + list)
}

/// In place of a letter: there are no more edges, or there was no earlier one.
pub const END: u8 = 27;

/// In hexadecimal. It is to notice accidents, as the files come from the app's own host, and it takes
/// eight bytes at a time, as every visit checks megabytes.
pub fn hash(bytes: &[u8]) -> String {
    let step =
        |hash: u64, word: u64| (hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let (words, rest) = bytes.as_chunks();
    let words = words.iter().map(|&word| u64::from_le_bytes(word));
    let hash = words.fold(bytes.len() as u64, step);
    let hash = rest.iter().map(|&byte| byte.into()).fold(hash, step);
    format!("{hash:016x}")
}

/// The chance of a no, out of 65,536, learned from the decisions so far.
#[derive(Clone, Copy)]
pub struct Odds {
    no: u16,
    /// How many it has seen, up to a limit. The first few count for more.
    seen: u8,
}

impl Odds {
    pub const EVEN: Self = Self {
        no: 1 << 15,
        seen: 0,
    };

    /// The part of `range` that stands for a no.
    pub fn split(self, range: u32) -> u32 {
        (range >> 16) * u32::from(self.no)
    }

    pub fn learn(&mut self, yes: bool) {
        let goal = if yes { 64 } else { 65_472 };
        let step = (goal - i32::from(self.no)) >> (self.seen + 3).ilog2();
        self.no = (i32::from(self.no) + step) as u16;
        self.seen += u8::from(self.seen < 64);
    }
}

/// Each method returns the value that was coded. A reader ignores the one that it is given.
pub trait Coder {
    fn decide(&mut self, odds: &mut Odds, yes: bool) -> bool;

    /// A value of up to 16 bits, all equally likely.
    fn plain(&mut self, bits: u32, value: u32) -> u32;

    /// A value below the length of `tree`, which is a power of two.
    fn choose(&mut self, tree: &mut [Odds], value: u32) -> u32 {
        let mut node = 1;
        for bit in (0..tree.len().ilog2()).rev() {
            node = 2 * node + usize::from(self.decide(&mut tree[node], value >> bit & 1 == 1));
        }
        (node - tree.len()) as u32
    }
}

/// Where an edge leads.
#[derive(Clone, Copy, Default)]
pub enum Target {
    #[default]
    New,
    Rank(u32),
    Number(u32),
}

/// The odds of every decision, by the letters around it.
pub struct Model<C> {
    pub coder: C,
    letters: Vec<ByLetter>,
    /// By the last letter.
    high_marks: Vec<[Odds; 32]>,
}

#[derive(Clone, Copy)]
struct ByLetter {
    /// Of a state that the letter leads to. All but `low_marks` also go by a second letter.
    is_word: [Odds; 28],
    low_marks: [Odds; 256],
    is_end: [[Odds; 2]; 28],
    first_edge: [[Odds; 32]; 28],
    later_edge: [[Odds; 32]; 28],
    /// Of an edge with the letter.
    is_new: [[Odds; 3]; 28],
    is_ranked: [Odds; 28],
    rank_bits: [[Odds; 16]; 28],
    rank_top: [[Odds; 32]; 16],
    number_top: [Odds; 32],
}

/// Where the coding of a state has got to.
#[derive(Clone, Copy)]
pub struct Place {
    /// The last two letters that led to the state, the last one first.
    pub path: [u8; 2],
    pub depth: u8,
    pub is_word: bool,
    /// The letter of its last edge so far.
    pub edge: u8,
}

impl Place {
    pub const ROOT: Self = Self {
        path: [END; 2],
        depth: 0,
        is_word: false,
        edge: END,
    };

    /// The start of the state that the last edge leads to.
    pub fn below(self) -> Self {
        Self {
            path: [self.edge, self.path[0]],
            depth: self.depth + 1,
            ..Self::ROOT
        }
    }
}

impl<C: Coder> Model<C> {
    pub fn new(coder: C) -> Self {
        // As data, since the code that would fill it is seven times the size.
        static EVEN: ByLetter = ByLetter {
            is_word: [Odds::EVEN; _],
            low_marks: [Odds::EVEN; _],
            is_end: [[Odds::EVEN; _]; _],
            first_edge: [[Odds::EVEN; _]; _],
            later_edge: [[Odds::EVEN; _]; _],
            is_new: [[Odds::EVEN; _]; _],
            is_ranked: [Odds::EVEN; _],
            rank_bits: [[Odds::EVEN; _]; _],
            rank_top: [[Odds::EVEN; _]; _],
            number_top: [Odds::EVEN; _],
        };
        Self {
            coder,
            letters: vec![EVEN; 28],
            high_marks: vec![[Odds::EVEN; _]; 28],
        }
    }

    pub fn marks(&mut self, place: &mut Place, marks: u16) -> u16 {
        let [last, before] = place.path.map(usize::from);
        let odds = &mut self.letters[last];
        place.is_word = self.coder.decide(&mut odds.is_word[before], marks != 0);
        if !place.is_word {
            return 0;
        }
        let [low, high] = marks.to_le_bytes().map(u32::from);
        let low = self.coder.choose(&mut odds.low_marks, low);
        (low | self.coder.choose(&mut self.high_marks[last], high) << 8) as u16
    }

    /// Codes the next edge's letter, which `place` takes. False at the [`END`].
    pub fn edge(&mut self, place: &mut Place, letter: u8) -> bool {
        let [last, before] = place.path.map(usize::from);
        let (odds, edge) = (&mut self.letters[last], usize::from(place.edge));
        let is_end = &mut odds.is_end[edge][usize::from(place.is_word)];
        if self.coder.decide(is_end, letter == END) {
            return false;
        }
        let tree = match place.edge {
            END => &mut odds.first_edge[before],
            _ => &mut odds.later_edge[edge],
        };
        place.edge = self.coder.choose(tree, letter.into()) as u8;
        true
    }

    /// Where the last edge leads, when `complete` states have numbers.
    pub fn target(&mut self, place: Place, complete: u32, target: Target) -> Target {
        let (odds, last) = (
            &mut self.letters[usize::from(place.edge)],
            usize::from(place.path[0]),
        );
        let coder = &mut self.coder;
        let depth = usize::from(place.depth > 3) + usize::from(place.depth > 6);
        if coder.decide(&mut odds.is_new[last][depth], matches!(target, Target::New)) {
            return Target::New;
        }
        let value = match target {
            Target::New => 0,
            Target::Rank(value) | Target::Number(value) => value,
        };
        if coder.decide(&mut odds.is_ranked[last], matches!(target, Target::Rank(_))) {
            let bits = coder.choose(&mut odds.rank_bits[last], (value + 1).ilog2());
            let below = (value + 1).wrapping_sub(1 << bits);
            let below = wide(coder, &mut odds.rank_top[bits as usize], bits, below);
            Target::Rank((1 << bits) + below - 1)
        } else {
            let back = wide(
                coder,
                &mut odds.number_top,
                complete.ilog2() + 1,
                complete - value,
            );
            Target::Number(complete - back)
        }
    }
}

/// A value of `bits` bits, of which `tree` learns the highest.
fn wide(coder: &mut impl Coder, tree: &mut [Odds], bits: u32, value: u32) -> u32 {
    let low = bits.saturating_sub(tree.len().ilog2());
    let high = coder.choose(&mut tree[..1 << (bits - low)], value >> low);
    high << low | coder.plain(low, value & ((1 << low) - 1))
}
