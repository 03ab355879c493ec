//! How a word list lies in memory. The build script shares this file.
//!
//! A node's child for a letter is at `base + code`, so a step down costs one addition and no bit
//! counting. The gaps between one node's children are filled with other nodes' children.

use bytemuck::{Pod, Zeroable};

/// Letters are coded from 0 for a to 25 for z, and this one spells "qu".
pub const QU: u8 = b'q' - b'a';
/// A q with no u after it, which no tile spells.
pub const LONE_Q: u8 = 26;

pub const IS_WORD: u32 = 1 << 31;
pub const IS_NEVER_SHOWN: u32 = 1 << 30;
/// A node's place fits in these bits, which leaves a byte beside it.
pub const PLACE: u32 = (1 << 24) - 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Node {
    /// A bit for each letter that may follow, and the flags.
    pub letters: u32,
    /// The children's base, under a byte with the number of letters so far.
    pub link: u32,
}

impl Node {
    pub fn base(self) -> u32 {
        self.link & PLACE
    }

    /// The letters from the root to here, with Qu as two.
    pub fn length(self) -> u8 {
        (self.link >> 24) as u8
    }

    pub fn has(self, flag: u32) -> bool {
        self.letters & flag != 0
    }
}

/// The positions of the bits that are set, lowest first.
pub fn members(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(member)
    })
}

/// One code a tile, or `None` unless `word` is all letters from a to z, in either case.
pub fn encode(word: &str) -> Option<impl Iterator<Item = u8>> {
    let mut codes = word
        .bytes()
        .map(|byte| byte.to_ascii_lowercase() - b'a')
        .peekable();
    let tiles = std::iter::from_fn(move || match codes.next()? {
        QU if codes.next_if_eq(&(b'u' - b'a')).is_none() => Some(LONE_Q),
        code => Some(code),
    });
    word.bytes()
        .all(|byte| byte.is_ascii_alphabetic())
        .then_some(tiles)
}

/// The place of the node that ends `word`.
pub fn find(nodes: &[Node], word: &str) -> Option<usize> {
    let place = encode(word)?.try_fold(0, |place, code| {
        let node = nodes[place];
        node.has(1 << code)
            .then(|| node.base() as usize + usize::from(code))
    })?;
    nodes[place].has(IS_WORD).then_some(place)
}

/// The trie of all the entries that are words of up to 128 letters, with its root at place 0, or
/// `None` if it outgrows [`PLACE`].
pub fn build<'a>(entries: impl Iterator<Item = &'a str>) -> Option<Vec<Node>> {
    let (mut codes, mut bounds) = (Vec::new(), vec![0]);
    for tiles in entries
        .filter(|entry| (1..=128).contains(&entry.len()))
        .filter_map(encode)
    {
        codes.extend(tiles);
        bounds.push(codes.len());
    }
    let mut words: Vec<&[u8]> = bounds
        .windows(2)
        .map(|ends| &codes[ends[0]..ends[1]])
        .collect();
    words.sort();
    words.dedup();

    lay_out(&words[..], Some(QU), |mut group, depth, children| {
        let is_word = group.first().is_some_and(|word| word.len() == depth);
        group = &group[usize::from(is_word)..];
        let groups = group.chunk_by(|a, b| a[depth] == b[depth]);
        children.extend(groups.map(|child| (child[0][depth].into(), child)));
        if is_word { IS_WORD } else { 0 }
    })
}

/// Lays out any tree of letters. Given a prefix and its number of tiles, `open` returns its flags
/// and appends its children, each after its code, in order. The code `qu` counts as two letters.
pub fn lay_out<Prefix>(
    root: Prefix,
    qu: Option<u8>,
    open: impl Fn(Prefix, usize, &mut Vec<(u32, Prefix)>) -> u32,
) -> Option<Vec<Node>> {
    // Level by level, so that the short prefixes, which every board visits, share the cache.
    let mut nodes = vec![Node::default()];
    let mut space = Space::new();
    let (mut level, mut next) = (vec![(0, root)], Vec::new());
    let mut depth = 0;
    while !level.is_empty() {
        for (place, prefix) in level.drain(..) {
            let place = place as usize;
            let first_child = next.len();
            let flags = open(prefix, depth, &mut next);
            let children = &mut next[first_child..];
            let letters = children.iter().fold(0, |set, (code, _)| set | 1 << code);
            let base = space.claim(letters)?;

            nodes[place].letters = flags | letters;
            nodes[place].link |= base as u32;
            nodes.resize(nodes.len().max(base + 32), Node::default());
            for (child, _) in children {
                let length =
                    nodes[place].length() + 1 + u8::from(Some(*child) == qu.map(u32::from));
                *child += base as u32;
                nodes[*child as usize].link = u32::from(length) << 24;
            }
        }
        std::mem::swap(&mut level, &mut next);
        depth += 1;
    }
    Some(nodes)
}

/// Finds room for each node's children.
struct Space {
    /// A bit for each place.
    taken: Vec<u64>,
    /// For each number of children, the block of 64 places where the last such search ended.
    /// Never looking further back wastes little, and keeps the build linear.
    resume: [usize; 32],
}

impl Space {
    fn new() -> Self {
        // The first block is the root's alone, so that no base is below 0.
        Self {
            taken: vec![u64::MAX],
            resume: [0; 32],
        }
    }

    /// Takes the places `base + code` for each code in `letters`, and returns `base`.
    fn claim(&mut self, letters: u32) -> Option<usize> {
        if letters == 0 {
            return Some(0);
        }
        let lowest = letters.trailing_zeros() as usize;
        let shape = u64::from(letters >> lowest);
        let block = &mut self.resume[letters.count_ones() as usize];
        loop {
            self.taken.resize(self.taken.len().max(*block + 2), 0);
            let window = u128::from(self.taken[*block + 1]) << 64 | u128::from(self.taken[*block]);
            let clashes = members(shape).fold(0, |set, offset| set | (window >> offset) as u64);
            if clashes != u64::MAX {
                let first = clashes.trailing_ones() as usize;
                let claimed = u128::from(shape) << first;
                self.taken[*block] |= claimed as u64;
                self.taken[*block + 1] |= (claimed >> 64) as u64;
                return Some(*block * 64 + first - lowest)
                    .filter(|base| base + 32 <= PLACE as usize);
            }
            *block += 1;
        }
    }
}
