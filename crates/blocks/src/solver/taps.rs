//! The taps that are open on one of the solver's boards.

use super::{
    bitboard::{Bitboard, SPECIAL, flood},
    mask::Mask,
    node::Node,
    shape::{Census, Shape},
    specials::{Remaining, Specials},
};
use crate::scoring::Scoring;

pub(super) struct Tap<M: Mask> {
    pub cell: M,
    /// The tapped block's code.
    pub code: usize,
    pub destroyed: M,
    pub blocks: usize,
    pub points: u32,
    /// What is left afterwards.
    pub census: <M::Shape as Shape>::Census,
    pub specials: Remaining,
}

/// Visits each special, and each group, that has a block in `open`.
#[inline(always)]
pub(super) fn each_tap<M: Mask>(
    node: &Node<M::Shape>,
    open: M,
    specials: &Specials,
    scoring: Scoring,
    mut visit: impl FnMut(Tap<M>),
) {
    let board = Bitboard::<M>::load(&node.planes);
    for code in 1..1 + M::Shape::COLOURS + usize::from(M::Shape::HAS_SPECIALS) {
        if node.census.of(code) == 0 {
            continue;
        }
        let colour = board.with_code(code);
        let mut untried = colour & open;
        while !untried.is_empty() {
            let cell = untried.first();
            let (mut census, mut left) = (node.census, node.specials);
            let (destroyed, blocks, points);
            if M::Shape::HAS_SPECIALS && code == SPECIAL {
                untried = untried.without(cell);
                (destroyed, left) = specials.blast(board, left, cell);
                for code in 1..=SPECIAL {
                    census = census.less(code, (destroyed & board.with_code(code)).count());
                }
                blocks = destroyed.count();
                points = blocks;
            } else {
                destroyed = flood(cell, colour);
                untried = untried.without(destroyed);
                blocks = destroyed.count();
                census = census.less(code, blocks);
                points = scoring.group(blocks);
            }
            visit(Tap {
                cell,
                code,
                destroyed,
                blocks: blocks as usize,
                points,
                census,
                specials: left,
            });
        }
    }
}

/// The cells in the fewest columns from the left that hold at least `count` of them.
#[inline(always)]
pub(super) fn leftmost<M: Mask>(cells: M, count: u32) -> M {
    let (mut columns, mut before) = (0, 0);
    // No board reaches the last column.
    if let [counts @ .., _] = cells.count_each_column().columns().as_ref() {
        for &column in counts {
            columns += usize::from(before < count);
            before += column.into();
        }
    }
    cells.without(M::load(M::Shape::onwards(columns)))
}
