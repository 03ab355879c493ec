//! One pass of beam search, from a board to the end of its game.
//!
//! Boards compete only with those that have as many blocks left, so they are easy to compare, and
//! every way to reach a board meets in one layer. A pass has two stages: it *gathers* one colour
//! by never tapping it, and once that group is broken it *finishes* with any tap.

use std::{iter::successors, mem::take};

use super::{
    Goal, Line,
    bitboard::{Bitboard, Bonds, first_cell},
    budget::Meter,
    kernel::Work,
    layer::Layer,
    mask::Mask,
    node::{Node, Root, Seen},
    shape::{Census, Shape},
    taps::{each_tap, leftmost},
    weights::Stage,
};
use crate::{Cell, scoring::CLEAR_BONUS};

/// Boards are judged so many at a time, so that the processor can overlap the work on them.
const BATCH: usize = 64;
/// With more blocks than this in other colours, the saved colour is too scattered to break.
pub(super) const BREAK_FROM: usize = 56;

/// What steers a pass. `blocks` is always those in play.
pub(super) trait Judge<S: Shape> {
    /// Whether ranking a board takes longer than looking it up among those already met.
    const IS_SLOW: bool;

    /// Gathering taps only among this many grouped blocks from the left.
    fn reach(&self, blocks: usize) -> u32;

    /// Whether it is late enough to try breaking the saved colour.
    fn may_break(&self, blocks: usize) -> bool;

    /// Higher is better, within a layer. `saved` is the code of the colour being gathered, if one is.
    fn rank<M: Mask<Shape = S>>(
        &self,
        child: &Child<S>,
        board: Bitboard<M>,
        bonds: Bonds<M>,
        saved: Option<usize>,
    ) -> i32;

    /// Told of each board as it joins the trail, for a judge that learns.
    #[inline(always)]
    fn note(&self, _node: &Node<S>, _stage: Stage, _blocks: usize) {}
}

/// How a pass goes about it.
pub(super) struct Plan<'a, J> {
    /// The code of the colour to gather.
    pub saved: Option<usize>,
    /// How many boards each layer keeps.
    pub width: usize,
    pub judge: &'a J,
    /// Points held against each block left at the end, to prefer a near miss of the bonus.
    pub fine: i32,
}

pub(super) struct Pass<'a, 'b, S: Shape, J> {
    goal: Goal,
    plan: Plan<'a, J>,
    meter: &'a mut Meter<'b>,
    root: Root<S>,
    /// By stage, then by blocks in play: while gathering, the saved colour isn't counted.
    layers: [Vec<Layer<S>>; 2],
    spare: Vec<Layer<S>>,
    children: Vec<Child<S>>,
    seen: Seen,
    /// The parent and tap of each board searched.
    trail: Vec<(u32, Cell)>,
    best: Option<((bool, i32), Node<S>)>,
    /// Whether every line of play has been tried.
    pub exhaustive: bool,
    pub is_done: bool,
}

/// A board that waits to be judged.
#[derive(Clone, Copy)]
pub(super) struct Child<S: Shape> {
    pub node: Node<S>,
    pub stage: Stage,
    pub blocks: u16,
    ended: bool,
    rank: i32,
}

impl<S: Shape, J: Judge<S>> Work<S> for Pass<'_, '_, S, J> {
    #[inline(always)]
    fn with<M: Mask<Shape = S>>(&mut self) {
        self.run::<M>();
    }

    fn width(&self) -> usize {
        self.root.width
    }
}

impl<'a, 'b, S: Shape, J: Judge<S>> Pass<'a, 'b, S, J> {
    pub(super) fn new(
        root: Root<S>,
        goal: Goal,
        plan: Plan<'a, J>,
        meter: &'a mut Meter<'b>,
    ) -> Self {
        let census = root.node.census;
        let blocks = census.total() as usize;
        let mut layers = [(); 2].map(|()| Vec::from_iter((0..=blocks).map(|_| Layer::default())));
        let (stage, in_play) = match plan.saved {
            Some(code) => (Stage::Gather, blocks - census.of(code) as usize),
            None => (Stage::Finish, blocks),
        };
        layers[stage as usize][in_play].add(0, &root.node, 1);
        Self {
            goal,
            meter,
            root,
            layers,
            spare: Vec::new(),
            children: Vec::new(),
            seen: Seen::with_room(plan.width * if J::IS_SLOW { 128 } else { 48 }),
            trail: Vec::new(),
            best: None,
            exhaustive: plan.saved.is_none(),
            is_done: false,
            plan,
        }
    }

    /// Stops at the end of a step. A layer is empty once searched, so another call goes on from there.
    #[inline(always)]
    fn run<M: Mask<Shape = S>>(&mut self) {
        for stage in [Stage::Gather, Stage::Finish] {
            for blocks in (0..self.layers[0].len()).rev() {
                if self.layers[stage as usize][blocks].is_empty() {
                    continue;
                }
                // Out of budget, the pass still has to reach the end of a game.
                if self.meter.spent() >= 1.0 {
                    self.plan.width = 1;
                }
                let mut layer = take(&mut self.layers[stage as usize][blocks]);
                layer.close(self.plan.width);
                self.exhaustive &= !layer.has_dropped_any();
                let mut nodes = layer.nodes();
                loop {
                    while self.children.len() < BATCH
                        && let Some(node) = nodes.next()
                    {
                        self.branch::<M>(node, stage, blocks);
                    }
                    let is_last = self.children.len() < BATCH;
                    self.judge::<M>();
                    if is_last {
                        break;
                    }
                    if self.meter.spent() >= 1.0 {
                        self.exhaustive = false;
                        break;
                    }
                }
                drop(nodes);
                self.spare.push(layer.recycled());
                if self.meter.ends_step() {
                    return;
                }
            }
        }
        self.is_done = true;
    }

    /// Makes each tap that is worth trying on one board.
    #[inline(always)]
    fn branch<M: Mask<Shape = S>>(&mut self, node: &Node<S>, stage: Stage, blocks: usize) {
        if J::IS_SLOW && self.seen.has_bettered(node) {
            return;
        }
        self.plan.judge.note(node, stage, blocks);
        let board = Bitboard::<M>::load(&node.planes);
        let parent = self.trail.len() as u32;
        self.trail.push((node.parent, node.tap));

        let mut open = board.tappable();
        let saved = self
            .plan
            .saved
            .filter(|_| stage == Stage::Gather)
            .unwrap_or(0);
        let saved_count = node.census.of(saved) as usize;
        // The least of the saved colour that may be broken.
        let mut least = 0;
        if stage == Stage::Gather {
            let colour = board.with_code(saved);
            let others = open.without(colour);
            if !others.is_empty() {
                least = saved_count - saved_count / 4;
                open = leftmost(others, self.plan.judge.reach(blocks));
                if self.plan.judge.may_break(blocks) {
                    let bonds = board.bonds();
                    open = open | (colour & bonds.with_left & bonds.with_below);
                }
            }
        }
        let children = &mut self.children;
        each_tap(
            node,
            open,
            &self.root.specials,
            self.goal.scoring,
            #[inline(always)]
            |tap| {
                if tap.code == saved && tap.blocks < least {
                    return;
                }
                let (stage, blocks) = if tap.census.of(saved) as usize == saved_count {
                    (stage, blocks - tap.blocks)
                } else {
                    (Stage::Finish, blocks + saved_count - tap.blocks)
                };
                let node = Node {
                    planes: board.destroy(tap.destroyed).planes(),
                    census: tap.census,
                    parent,
                    score: node.score + tap.points,
                    tap: first_cell(tap.cell),
                    specials: tap.specials,
                };
                children.push(Child {
                    node,
                    stage,
                    blocks: blocks as u16,
                    ended: false,
                    rank: i32::MIN,
                });
            },
        );
    }

    /// The boards that a pass would judge next after this one.
    #[cfg(test)]
    #[inline(always)]
    pub(super) fn children_of<M: Mask<Shape = S>>(
        &mut self,
        node: &Node<S>,
        stage: Stage,
        blocks: usize,
    ) -> &[Child<S>] {
        self.children.clear();
        self.branch::<M>(node, stage, blocks);
        &self.children
    }

    /// Keeps each waiting board that is new, and among the best of its layer.
    #[inline(always)]
    fn judge<M: Mask<Shape = S>>(&mut self) {
        let mut children = take(&mut self.children);
        self.meter.nodes += children.len() as u64;
        for child in &mut children {
            if J::IS_SLOW && !self.seen.admit(&child.node) {
                continue;
            }
            let board = Bitboard::<M>::load(&child.node.planes);
            let bonds = board.bonds();
            child.ended = bonds.grouped.is_empty() & (child.node.specials == 0);
            let saved = self.plan.saved.filter(|_| child.stage == Stage::Gather);
            child.rank = self.plan.judge.rank(child, board, bonds, saved);
        }
        for child in &children {
            let layer = &mut self.layers[child.stage as usize][usize::from(child.blocks)];
            if child.ended {
                self.finish(child.node);
            } else if child.rank > layer.bar && (J::IS_SLOW || self.seen.admit(&child.node)) {
                if layer.is_unused() {
                    *layer = self.spare.pop().unwrap_or_default();
                }
                layer.add(child.rank, &child.node, self.plan.width);
            }
        }
        children.clear();
        self.children = children;
    }

    fn finish(&mut self, mut node: Node<S>) {
        let left = node.census.total();
        if left == 0 {
            node.score += CLEAR_BONUS;
        }
        let merit = self.goal.merit(node.score, left, self.plan.fine);
        if self.best.is_none_or(|(best, _)| merit > best) {
            self.best = Some((merit, node));
        }
    }

    /// Where each board of the best line is in the trail, from the last to the first.
    pub(super) fn ancestry(&self) -> impl Iterator<Item = usize> {
        let last = self.best.map(|(_, node)| node.parent as usize);
        successors(last, |&at| (at > 0).then(|| self.trail[at].0 as usize))
    }

    pub(super) fn best_line(&self) -> Option<Line> {
        let (_, node) = self.best?;
        let earlier = self.ancestry().filter(|&at| at > 0);
        let mut taps = vec![node.tap];
        taps.extend(earlier.map(|at| self.trail[at].1));
        taps.reverse();
        Some(Line {
            taps,
            score: node.score,
            left: node.census.total(),
        })
    }
}
