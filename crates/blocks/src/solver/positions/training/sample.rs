//! The network in floating point, where it has slopes to follow.

use super::super::{
    inputs::{LOCAL, OVERALL, inputs},
    network::{FRACTION, POINT, UNITS, is_late},
};
use crate::solver::{
    bitboard::Bitboard,
    kernel::{Kernels, Work},
    mask::Mask,
    node::Node,
    shape::Small,
};

/// The weights of a phase are in one list: a row of units for each local input, and from here on
/// the overall ones.
pub(super) const OVERALLS: usize = (LOCAL + 1) * UNITS;
pub(super) const COUNT: usize = OVERALLS + OVERALL;

/// A number for each column.
pub(super) type Lanes = [f32; 16];

/// A board's inputs.
pub(super) struct Sample {
    node: Node<Small>,
    saved: Option<usize>,
    phase: usize,
    /// The last is the constant.
    pub local: [Lanes; LOCAL + 1],
    pub overall: [f32; OVERALL],
}

impl Work<Small> for Sample {
    #[inline(always)]
    fn with<M: Mask<Shape = Small>>(&mut self) {
        let board = Bitboard::<M>::load(&self.node.planes);
        let inputs = inputs(
            &self.node,
            board,
            board.bonds(),
            self.saved,
            is_late(self.phase),
        );
        for (lanes, input) in self.local.iter_mut().zip(inputs.local) {
            for (lane, count) in lanes.iter_mut().zip(input.columns()) {
                *lane = count.into();
            }
        }
        self.overall = inputs.overall.map(|input| input as f32 / FRACTION as f32);
    }

    fn width(&self) -> usize {
        16
    }
}

impl Sample {
    pub(super) fn new(node: Node<Small>, saved: Option<usize>, phase: usize) -> Self {
        let mut sample = Self {
            node,
            saved,
            phase,
            local: [[1.0; 16]; LOCAL + 1],
            overall: [0.0; OVERALL],
        };
        Small::fastest(&mut sample);
        sample
    }

    /// Its rank, and how that changes with each unit in each column.
    pub(super) fn rank(&self, weights: &[f32; COUNT]) -> (f32, [Lanes; UNITS]) {
        let mut units = [[0.0; 16]; UNITS];
        for (input, weights) in self.local.iter().zip(weights.as_chunks::<UNITS>().0) {
            for (sums, &weight) in units.iter_mut().zip(weights) {
                add_products(sums, input, &[weight; 16]);
            }
        }
        let (mut columns, mut slopes) = (units[0], [[1.0; 16]; UNITS]);
        for unit in 1..UNITS {
            let sign = [-1.0, 1.0][unit % 2];
            for (slope, &sum) in slopes[unit].iter_mut().zip(&units[unit]) {
                *slope = if sum > 0.0 { sign } else { 0.0 };
            }
            add_products(&mut columns, &units[unit], &slopes[unit]);
        }
        let overall = self.overall.iter().zip(&weights[OVERALLS..]);
        let overall: f32 = overall.map(|(input, weight)| input * weight).sum();
        let score = (POINT * self.node.score as i32) as f32;
        (score + columns.iter().sum::<f32>() + overall, slopes)
    }
}

#[inline(always)]
pub(super) fn add_products(sums: &mut Lanes, a: &Lanes, b: &Lanes) {
    for x in 0..16 {
        sums[x] += a[x] * b[x];
    }
}
