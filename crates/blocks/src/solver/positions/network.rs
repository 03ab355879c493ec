//! A small network that ranks boards, in integers. It looks at every column at once.

use adjoin_game::Rng;

use super::inputs::{Inputs, LOCAL, OVERALL, inputs};
use crate::solver::{
    beam::{BREAK_FROM, Child, Judge},
    bitboard::{Bitboard, Bonds},
    mask::{Mask, Repeated},
    shape::Small,
    weights::{Stage, vary},
};

/// The first counts as it is. Of the rest, which count only when positive, the odd ones are added
/// and the even ones taken away.
pub(super) const UNITS: usize = 13;
/// Boards are compared only within a layer, so each part of a game has weights of its own.
pub(super) const PHASES: usize = 6;
/// Overall inputs are weighed in such fractions.
pub(super) const FRACTION: i32 = 64;
/// What a point adds to a rank.
pub(super) const POINT: i32 = 8;

/// For each local input and then for a constant 1, its weight in each unit. Then those of the
/// overall inputs. `training` writes the file.
pub(super) type Weights = ([[i16; UNITS]; LOCAL + 1], [i16; OVERALL]);

pub(super) static TRAINED: [Weights; PHASES] = include!("network.weights");

#[inline(always)]
pub(super) fn phase(stage: Stage, blocks: usize) -> usize {
    let over = |least| usize::from(blocks > least);
    match stage {
        Stage::Finish => over(20),
        Stage::Gather => 2 + over(40) + over(70) + over(115),
    }
}

/// Whether the saved colour is broken, or soon will be.
#[inline(always)]
pub(super) fn is_late(phase: usize) -> bool {
    phase <= 3
}

struct Phase {
    local: [[Repeated; UNITS]; LOCAL + 1],
    overall: [i16; OVERALL],
}

pub(super) struct Network(Vec<Phase>);

impl Network {
    pub(super) fn new(weights: &[Weights; PHASES]) -> Self {
        let phase = |(local, overall): &Weights| Phase {
            local: local.map(|row| row.map(Repeated::new)),
            overall: *overall,
        };
        Self(weights.iter().map(phase).collect())
    }

    /// With each weight moved a little, to lead a pass down other lines.
    pub(super) fn varied(rng: &mut Rng) -> Self {
        let mut weights = TRAINED;
        for (local, overall) in &mut weights {
            for weight in local.as_flattened_mut().iter_mut().chain(overall) {
                vary(weight, rng);
            }
        }
        Self::new(&weights)
    }
}

impl Judge<Small> for Network {
    const IS_SLOW: bool = true;

    #[inline(always)]
    fn reach(&self, blocks: usize) -> u32 {
        if blocks > 60 { 11 } else { 28 }
    }

    #[inline(always)]
    fn may_break(&self, blocks: usize) -> bool {
        blocks <= BREAK_FROM
    }

    #[inline(always)]
    fn rank<M: Mask<Shape = Small>>(
        &self,
        child: &Child<Small>,
        board: Bitboard<M>,
        bonds: Bonds<M>,
        saved: Option<usize>,
    ) -> i32 {
        let phase = phase(child.stage, child.blocks.into());
        let Inputs { local, overall } = inputs(&child.node, board, bonds, saved, is_late(phase));
        let phase = &self.0[phase];
        let mut units = [M::each(0); UNITS];
        for (unit, constant) in units.iter_mut().zip(&phase.local[LOCAL]) {
            *unit = M::repeat(constant);
        }
        for (input, weights) in local.iter().zip(&phase.local) {
            for (unit, weight) in units.iter_mut().zip(weights) {
                *unit = unit.plus(input.times(M::repeat(weight)));
            }
        }
        let mut columns = units[0];
        for [added, taken] in units[1..].as_chunks().0 {
            columns = columns.plus(added.positive()).minus(taken.positive());
        }
        let mut fractions = 0;
        for (input, weight) in overall.into_iter().zip(phase.overall) {
            fractions += i64::from(input) * i64::from(weight);
        }
        POINT * child.node.score as i32 + columns.sum() + (fractions / i64::from(FRACTION)) as i32
    }
}
