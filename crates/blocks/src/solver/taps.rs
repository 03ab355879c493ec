//! The taps that are open on one of the solver's boards.

use super::{
    bitboard::{Bitboard, Census, SPECIAL, flood},
    layer::Node,
    mask::Mask,
    specials::{Remaining, Specials},
};
use crate::scoring::Scoring;

pub(super) struct Tap<M> {
    pub cell: M,
    /// The tapped block's code.
    pub code: usize,
    pub destroyed: M,
    pub blocks: usize,
    pub points: u16,
    /// What is left afterwards.
    pub census: Census,
    pub specials: Remaining,
}

/// Visits each special, and each group, that has a block in `open`.
#[inline(always)]
pub(super) fn each_tap<M: Mask>(
    node: &Node,
    open: M,
    specials: &Specials,
    scoring: Scoring,
    mut visit: impl FnMut(Tap<M>),
) {
    let board = Bitboard::<M>::load(&node.planes);
    for code in 1..=SPECIAL {
        let colour = board.with_code(code);
        let mut untried = colour & open;
        while !untried.is_empty() {
            let cell = untried.first();
            let (mut census, mut left) = (node.census, node.specials);
            let (destroyed, blocks, points);
            if code == SPECIAL {
                untried = untried.without(cell);
                (destroyed, left) = specials.blast(board, left, cell);
                for (code, count) in census.iter_mut().enumerate().skip(1) {
                    *count -= (destroyed & board.with_code(code)).count() as u8;
                }
                blocks = destroyed.count();
                points = blocks;
            } else {
                destroyed = flood(cell, colour);
                untried = untried.without(destroyed);
                blocks = destroyed.count();
                // One subtraction keeps the census in a register.
                let gone = u64::from(blocks) << (8 * code);
                census = (u64::from_le_bytes(census) - gone).to_le_bytes();
                points = scoring.group(blocks);
            }
            let (blocks, points) = (blocks as usize, points as u16);
            visit(Tap {
                cell,
                code,
                destroyed,
                blocks,
                points,
                census,
                specials: left,
            });
        }
    }
}

/// The cells in the fewest columns from the left that hold at least `count` of them.
#[inline(always)]
pub(super) fn leftmost<M: Mask>(cells: M, count: u16) -> M {
    let (mut columns, mut before) = (cells.count_each_column().columns(), 0);
    for column in &mut columns {
        (*column, before) = (if before < count { u16::MAX } else { 0 }, before + *column);
    }
    cells & M::load(&columns)
}
