//! The boards that wait to be searched, and the memory of those already met.

use super::{bitboard::Census, mask::Columns, specials::Remaining};

/// A board, and how the search came to it.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub planes: [Columns; 3],
    pub census: Census,
    /// Where the board before this one is in the trail.
    pub parent: u32,
    pub score: u16,
    /// The tap that led here, as `16 * x + y`.
    pub tap: u8,
    pub specials: Remaining,
}

impl Node {
    pub(super) fn left(&self) -> u32 {
        self.census.iter().copied().map(u32::from).sum()
    }
}

/// The best boards found so far with one number of blocks.
pub(super) struct Layer {
    nodes: Vec<Node>,
    /// A rank above a place in `nodes`, best first once sorted. Past `live`, the places are free.
    keys: Vec<u64>,
    live: usize,
    /// A board must rank above this to be worth adding.
    pub bar: i32,
}

impl Default for Layer {
    fn default() -> Self {
        Self {
            nodes: Vec::new(),
            keys: Vec::new(),
            live: 0,
            bar: i32::MIN,
        }
    }
}

impl Layer {
    pub(super) fn is_empty(&self) -> bool {
        self.live == 0
    }

    pub(super) fn is_unused(&self) -> bool {
        self.nodes.capacity() == 0
    }

    pub(super) fn has_dropped_any(&self) -> bool {
        self.bar != i32::MIN
    }

    #[inline(always)]
    pub(super) fn add(&mut self, rank: i32, &node: &Node, width: usize) {
        let order = u64::from(i32::MAX.abs_diff(rank)) << 32;
        if let Some(key) = self.keys.get_mut(self.live) {
            *key = order | u64::from(*key as u32);
            self.nodes[*key as u32 as usize] = node;
        } else {
            self.keys.push(order | self.nodes.len() as u64);
            self.nodes.push(node);
        }
        self.live += 1;
        if self.live > width + width / 2 {
            self.narrow(width);
        }
    }

    fn narrow(&mut self, width: usize) {
        if self.live > width {
            let (_, best_dropped, _) = self.keys[..self.live].select_nth_unstable(width);
            self.bar = i32::MAX.wrapping_sub_unsigned((*best_dropped >> 32) as u32);
            self.live = width;
        }
    }

    /// Keeps the best `width` boards, and puts them in order.
    pub(super) fn close(&mut self, width: usize) {
        self.narrow(width);
        self.keys[..self.live].sort_unstable();
    }

    pub(super) fn nodes(&self) -> impl Iterator<Item = &Node> {
        self.keys[..self.live]
            .iter()
            .map(|&key| &self.nodes[key as u32 as usize])
    }

    /// Empties the layer, keeping its memory for another.
    pub(super) fn recycled(mut self) -> Self {
        self.nodes.clear();
        self.keys.clear();
        Self {
            nodes: self.nodes,
            keys: self.keys,
            ..Self::default()
        }
    }
}

/// The best score with which each board was lately met. Forgetting one only costs time.
pub(super) struct Seen(Vec<u64>);

impl Seen {
    pub(super) fn for_width(width: usize) -> Self {
        Self(vec![0; (width * 48).next_power_of_two()])
    }

    /// Notes the board, unless it has been met with as good a score.
    #[inline(always)]
    pub(super) fn admit(&mut self, node: &Node) -> bool {
        let hash = hash(node);
        let place = hash as usize & (self.0.len() - 1);
        let (entry, mark) = (&mut self.0[place], hash & !0xffff | u64::from(node.score));
        let fresh = (*entry ^ mark) >> 16 != 0 || *entry < mark;
        if fresh {
            *entry = mark;
        }
        fresh
    }
}

#[inline(always)]
fn hash(node: &Node) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let word = |columns: &[u16]| {
        columns
            .iter()
            .rev()
            .fold(0, |word, &c| word << 16 | u64::from(c))
    };
    let (mut hash, mut salt) = (u64::from(node.specials), ODD);
    for half in node.planes.as_flattened().chunks_exact(8) {
        let (a, b) = (
            salt.wrapping_mul(ODD),
            salt.wrapping_mul(ODD).wrapping_mul(ODD),
        );
        let product = u128::from(word(&half[..4]) ^ a) * u128::from(word(&half[4..]) ^ b);
        hash = hash.wrapping_add(product as u64 ^ (product >> 64) as u64);
        salt = b;
    }
    hash.wrapping_mul(ODD).rotate_left(32)
}
