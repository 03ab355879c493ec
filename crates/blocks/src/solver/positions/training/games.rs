//! The games that the network learns from.

use std::cell::RefCell;

use adjoin_game::Rng;

use super::{
    super::{
        job::root,
        network::{Network, PHASES, POINT, phase},
    },
    learner::Learner,
    sample::Sample,
};
use crate::{
    Position,
    solver::{
        Budget, Goal,
        beam::{Child, Judge, Pass, Plan},
        bitboard::{Bitboard, Bonds},
        budget::Meter,
        kernel::{Kernels, Work},
        mask::Mask,
        node::{Node, Root},
        shape::{Census, Shape, Small},
        weights::Stage,
    },
};

/// Most of the bonus is traded for a fine on each block left, which is less noisy.
const BONUS: i32 = 300;
const FINE: i32 = 50;
/// After so many taps, a greedy game takes the network's word for the rest.
const GREEDY_TAPS: usize = 8;
/// How much of a board's worth comes from later play, and not from the next board's rank.
const HINDSIGHT: f32 = 0.7;

/// Ranks as the network does, and keeps each board that is searched, with its layer.
struct Recorder<'a> {
    network: &'a Network,
    trail: RefCell<Vec<(Node<Small>, Stage, usize)>>,
}

impl Judge<Small> for Recorder<'_> {
    const IS_SLOW: bool = true;

    fn reach(&self, blocks: usize) -> u32 {
        self.network.reach(blocks)
    }

    fn may_break(&self, blocks: usize) -> bool {
        self.network.may_break(blocks)
    }

    #[inline(always)]
    fn rank<M: Mask<Shape = Small>>(
        &self,
        child: &Child<Small>,
        board: Bitboard<M>,
        bonds: Bonds<M>,
        saved: Option<usize>,
    ) -> i32 {
        self.network.rank(child, board, bonds, saved)
    }

    fn note(&self, node: &Node<Small>, stage: Stage, blocks: usize) {
        self.trail.borrow_mut().push((*node, stage, blocks));
    }
}

/// A game with a random first tap, and then those that the network ranks highest.
struct Greedy<'a> {
    network: &'a Network,
    root: Root<Small>,
    saved: Option<usize>,
    /// Picks the first tap.
    luck: usize,
    /// The board after each tap, and the code that it still saves.
    boards: Vec<(Child<Small>, Option<usize>)>,
    /// What the last is worth.
    result: i32,
}

impl Work<Small> for Greedy<'_> {
    #[inline(always)]
    fn with<M: Mask<Shape = Small>>(&mut self) {
        let (mut node, saved) = (self.root.node, self.saved);
        let mut stage = saved.map_or(Stage::Finish, |_| Stage::Gather);
        let mut blocks = (node.census.total() - node.census.of(saved.unwrap_or(0))) as usize;
        let plan = Plan {
            saved,
            width: 1,
            judge: self.network,
            fine: 0,
        };
        let mut meter = Meter::new(Budget::Nodes(0));
        let mut pass = Pass::new(self.root, Goal::PUZZLE, plan, &mut meter);
        while self.boards.len() <= GREEDY_TAPS {
            let mut children = pass.children_of::<M>(&node, stage, blocks);
            if self.boards.is_empty() && !children.is_empty() {
                children = &children[self.luck % children.len()..][..1];
            }
            let mut best = None;
            for child in children {
                let board = Bitboard::<M>::load(&child.node.planes);
                let (bonds, score) = (board.bonds(), child.node.score as i32);
                let saved = saved.filter(|_| child.stage == Stage::Gather);
                let rank = match (bonds.grouped.is_empty(), child.node.census.total() as i32) {
                    (false, _) => self.network.rank(child, board, bonds, saved),
                    (true, 0) => POINT * (score + BONUS),
                    (true, left) => POINT * (score - FINE * left),
                };
                if best.is_none() || rank > self.result {
                    (best, self.result) = (Some((*child, saved)), rank);
                }
            }
            let Some((child, saved)) = best else { return };
            self.boards.push((child, saved));
            (node, stage, blocks) = (child.node, child.stage, child.blocks.into());
        }
    }

    fn width(&self) -> usize {
        self.root.width
    }
}

impl Greedy<'_> {
    fn study(mut self, learners: &mut [Learner; PHASES], rng: &mut Rng) {
        Small::fastest(&mut self);
        let mut worth = self.result as f32;
        for &(child, saved) in self.boards.iter().rev().skip(1) {
            let phase = phase(child.stage, child.blocks.into());
            let rank = learners[phase].value(&Sample::new(child.node, saved, phase), worth, rng);
            worth = rank + HINDSIGHT * (worth - rank);
        }
    }
}

/// Makes a pass and learns from it. Returns its score.
pub(super) fn study(
    learners: &mut [Learner; PHASES],
    network: &Network,
    position: &Position,
    width: usize,
    rng: &mut Rng,
) -> u32 {
    let start = root::<Small>(position);
    let census = start.node.census;
    let codes = (1..=Small::COLOURS).filter(|&code| census[code] > 0);
    let code = codes
        .max_by_key(|&code| census.of(code) + rng.below(8))
        .unwrap();
    let judge = &Recorder {
        network,
        trail: RefCell::default(),
    };
    let plan = Plan {
        saved: Some(code),
        width,
        judge,
        fine: FINE,
    };
    let mut meter = Meter::new(Budget::Nodes(u64::MAX));
    let mut pass = Pass::new(start, Goal::PUZZLE, plan, &mut meter);
    while !pass.is_done {
        Small::fastest(&mut pass);
    }

    let (ancestry, mut from) = (Vec::from_iter(pass.ancestry()), 0);
    for layer in judge.trail.take().chunk_by(|a, b| (a.1, a.2) == (b.1, b.2)) {
        let places = from..from + layer.len();
        from = places.end;
        let Some(best) = ancestry.iter().find(|at| places.contains(at)) else {
            continue;
        };
        let best = best - places.start;
        let (node, stage, blocks) = layer[best];
        let saved = (stage == Stage::Gather).then_some(code);
        let phase = phase(stage, blocks);
        let samples = layer
            .iter()
            .map(|&(node, ..)| Sample::new(node, saved, phase));
        learners[phase].choose(&Vec::from_iter(samples), best, rng);
        if rng.below(10) < 3 {
            let greedy = Greedy {
                network,
                root: Root { node, ..start },
                saved,
                luck: rng.index(5040),
                boards: Vec::new(),
                result: 0,
            };
            greedy.study(learners, rng);
        }
    }
    pass.best_line().map_or(0, |line| line.score)
}
