//! A board as the search keeps it, and the memory of those already met.

use super::{
    bitboard::code,
    shape::{Census, Shape, Small},
    specials::{Remaining, Specials},
};
use crate::{Board, Cell};

/// A board, and how the search came to it.
#[derive(Clone, Copy)]
pub(super) struct Node<S: Shape> {
    pub planes: S::Planes,
    pub census: S::Census,
    /// Where the board before this one is in the trail.
    pub parent: u32,
    pub score: u32,
    /// The tap that led here.
    pub tap: Cell,
    pub specials: Remaining,
}

/// The board that a pass starts from.
#[derive(Clone, Copy)]
pub(super) struct Root<S: Shape> {
    pub node: Node<S>,
    pub specials: Specials,
    /// In columns.
    pub width: usize,
}

impl<S: Shape> Root<S> {
    /// From each block's place and code, which must fit the shape.
    pub(super) fn new(blocks: impl Iterator<Item = (Cell, usize)>, specials: Specials) -> Self {
        let mut node = Node::<S> {
            planes: Default::default(),
            census: Default::default(),
            parent: 0,
            score: 0,
            tap: Cell { x: 0, y: 0 },
            specials: specials.all(),
        };
        let mut width = 0;
        for (cell, code) in blocks {
            width = width.max(usize::from(cell.x) + 1);
            node.census.add_one(code);
            for (bit, plane) in node.planes.as_mut().iter_mut().enumerate() {
                let column = &mut plane.as_mut()[usize::from(cell.x)];
                let bits = (*column).into() | (code as u32 >> bit & 1) << cell.y;
                *column = bits.try_into().unwrap_or_default();
            }
        }
        Self {
            node,
            specials,
            width,
        }
    }
}

impl Root<Small> {
    pub(super) fn of(board: &Board) -> Self {
        let blocks = board.blocks().map(|(cell, block)| (cell, code(block.kind)));
        Self::new(blocks, Specials::on(board))
    }
}

/// The best score with which each board was lately met. Forgetting one only costs time.
pub(super) struct Seen(Vec<u64>);

impl Seen {
    pub(super) fn with_room(boards: usize) -> Self {
        Self(vec![0; boards.next_power_of_two()])
    }

    /// Notes the board, unless it has been met with as good a score.
    #[inline(always)]
    pub(super) fn admit<S: Shape>(&mut self, node: &Node<S>) -> bool {
        let (entry, mark) = self.entry(node);
        let fresh = (*entry ^ mark) >> S::SCORE_BITS != 0 || *entry < mark;
        if fresh {
            *entry = mark;
        }
        fresh
    }

    /// Whether the board has been met with a better score.
    #[inline(always)]
    pub(super) fn has_bettered<S: Shape>(&mut self, node: &Node<S>) -> bool {
        let (entry, mark) = self.entry(node);
        (*entry ^ mark) >> S::SCORE_BITS == 0 && *entry > mark
    }

    /// The board's place, and what stands for it there: its hash, above its score.
    #[inline(always)]
    fn entry<S: Shape>(&mut self, node: &Node<S>) -> (&mut u64, u64) {
        let hash = hash(node);
        let place = hash as usize & (self.0.len() - 1);
        let mark = hash >> S::SCORE_BITS << S::SCORE_BITS | u64::from(node.score);
        (&mut self.0[place], mark)
    }
}

#[inline(always)]
fn hash<S: Shape>(node: &Node<S>) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let (mut hash, mut salt) = (u64::from(node.specials), ODD);
    for &bytes in S::words(&node.planes) {
        let [first, second]: [u64; 2] = bytemuck::cast(bytes);
        let (a, b) = (
            salt.wrapping_mul(ODD),
            salt.wrapping_mul(ODD).wrapping_mul(ODD),
        );
        hash = hash.wrapping_add(folded_product(first ^ a, second ^ b));
        salt = b;
    }
    hash.wrapping_mul(ODD).rotate_left(32)
}

/// The halves of the whole product, one over the other.
#[inline(always)]
fn folded_product(a: u64, b: u64) -> u64 {
    if cfg!(target_pointer_width = "64") {
        let product = u128::from(a) * u128::from(b);
        return product as u64 ^ (product >> 64) as u64;
    }
    // In WebAssembly the product above is a call to a slow routine.
    let low = |word: u64| word & 0xffff_ffff;
    let inner = (a >> 32) * low(b) + ((low(a) * low(b)) >> 32);
    let outer = low(a) * (b >> 32) + low(inner);
    a.wrapping_mul(b) ^ ((a >> 32) * (b >> 32) + (inner >> 32) + (outer >> 32))
}
