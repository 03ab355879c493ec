//! One pass of beam search, from a board to the end of its game.
//!
//! Boards compete only with those that have as many blocks left, so they are easy to compare, and
//! every way to reach a board meets in one layer. A pass has two stages: it *gathers* one colour
//! by never tapping it, and once that group is broken it *finishes* with any tap.

use std::mem::take;

use super::{
    Goal, Line,
    bitboard::{Bitboard, first_cell, pack},
    budget::Meter,
    features::rank,
    layer::{Layer, Node, Seen},
    mask::Mask,
    specials::Specials,
    taps::{each_tap, leftmost},
    weights::{Stage, Table},
};
use crate::{Board, Cell, scoring::CLEAR_BONUS};

/// With more blocks than this in other colours, the saved colour is too scattered to break.
const BREAK_FROM: usize = 56;

/// How a pass goes about it.
#[derive(Clone, Copy)]
pub(super) struct Plan<'a> {
    /// The code of the colour to gather.
    pub saved: Option<usize>,
    /// How many boards each layer keeps.
    pub width: usize,
    pub weights: &'a Table,
    /// Points held against each block left at the end, to prefer a near miss of the bonus.
    pub fine: i32,
}

pub(super) struct Pass<'a, 'b> {
    goal: Goal,
    plan: Plan<'a>,
    meter: &'a mut Meter<'b>,
    specials: Specials,
    /// By stage, then by blocks in play: while gathering, the saved colour isn't counted.
    layers: [Vec<Layer>; 2],
    spare: Vec<Layer>,
    children: Vec<Child>,
    seen: Seen,
    /// The parent and tap of each board searched.
    trail: Vec<(u32, u8)>,
    best: Option<((bool, i32), Node)>,
    /// Whether every line of play has been tried.
    pub exhaustive: bool,
    pub is_done: bool,
}

/// A board that waits to be judged.
struct Child {
    node: Node,
    stage: Stage,
    blocks: u8,
    ended: bool,
    rank: i32,
}

impl<'a, 'b> Pass<'a, 'b> {
    pub(super) fn new(board: &Board, goal: Goal, plan: Plan<'a>, meter: &'a mut Meter<'b>) -> Self {
        let (planes, census) = pack(board);
        let specials = Specials::on(board);
        let root = Node {
            planes,
            census,
            parent: 0,
            score: 0,
            tap: 0,
            specials: specials.all(),
        };
        let blocks = board.count() as usize;
        let mut layers = [(); 2].map(|()| Vec::from_iter((0..=blocks).map(|_| Layer::default())));
        let (stage, in_play) = match plan.saved {
            Some(code) => (Stage::Gather, blocks - usize::from(census[code])),
            None => (Stage::Finish, blocks),
        };
        layers[stage as usize][in_play].add(0, &root, 1);
        Self {
            goal,
            plan,
            meter,
            specials,
            layers,
            spare: Vec::new(),
            children: Vec::new(),
            seen: Seen::for_width(plan.width),
            trail: Vec::new(),
            best: None,
            exhaustive: plan.saved.is_none(),
            is_done: false,
        }
    }

    /// Stops at the end of a step. A layer is empty once searched, so another call goes on from there.
    #[inline(always)]
    pub(super) fn run<M: Mask>(&mut self) {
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
                // In batches, so that the processor can overlap the work on many boards.
                for node in layer.nodes() {
                    self.branch::<M>(node, stage, blocks);
                    if self.children.len() >= 64 {
                        self.judge::<M>();
                        if self.meter.spent() >= 1.0 {
                            self.exhaustive = false;
                            break;
                        }
                    }
                }
                self.judge::<M>();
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
    fn branch<M: Mask>(&mut self, node: &Node, stage: Stage, blocks: usize) {
        let board = Bitboard::<M>::load(&node.planes);
        let parent = self.trail.len() as u32;
        self.trail.push((node.parent, node.tap));

        let mut open = board.tappable();
        let saved = self
            .plan
            .saved
            .filter(|_| stage == Stage::Gather)
            .unwrap_or(0)
            % 8;
        let saved_count = usize::from(node.census[saved]);
        // The least of the saved colour that may be broken.
        let mut least = 0;
        if stage == Stage::Gather {
            let colour = board.with_code(saved);
            let others = open.without(colour);
            if !others.is_empty() {
                least = saved_count - saved_count / 4;
                open = leftmost(others, self.plan.weights.reach(blocks));
                if blocks <= BREAK_FROM {
                    let bonds = board.bonds();
                    open = open | (colour & bonds.with_left & bonds.with_below);
                }
            }
        }
        let children = &mut self.children;
        each_tap(
            node,
            open,
            &self.specials,
            self.goal.scoring,
            #[inline(always)]
            |tap| {
                if tap.code == saved && tap.blocks < least {
                    return;
                }
                let (stage, blocks) = if tap.census[saved] == node.census[saved] {
                    (stage, blocks - tap.blocks)
                } else {
                    (Stage::Finish, blocks + saved_count - tap.blocks)
                };
                let Cell { x, y } = first_cell(tap.cell);
                let node = Node {
                    planes: board.destroy(tap.destroyed).planes(),
                    census: tap.census,
                    parent,
                    score: node.score + tap.points,
                    tap: 16 * x + y,
                    specials: tap.specials,
                };
                children.push(Child {
                    node,
                    stage,
                    blocks: blocks as u8,
                    ended: false,
                    rank: 0,
                });
            },
        );
    }

    /// Keeps each waiting board that is new, and among the best of its layer.
    #[inline(always)]
    fn judge<M: Mask>(&mut self) {
        let mut children = take(&mut self.children);
        self.meter.nodes += children.len() as u64;
        for child in &mut children {
            let board = Bitboard::<M>::load(&child.node.planes);
            let bonds = board.bonds();
            let saved = match (self.plan.saved, child.stage) {
                (Some(code), Stage::Gather) => board.with_code(code),
                _ => M::rows(0),
            };
            let weights = self.plan.weights.at(child.stage, child.blocks.into());
            child.rank = rank(
                child.node.score,
                board,
                bonds,
                saved,
                &child.node.census,
                weights,
            );
            child.ended = bonds.grouped.is_empty() & (child.node.specials == 0);
        }
        for child in &children {
            let layer = &mut self.layers[child.stage as usize][usize::from(child.blocks)];
            if child.ended {
                self.finish(child.node);
            } else if child.rank > layer.bar && self.seen.admit(&child.node) {
                if layer.is_unused() {
                    *layer = self.spare.pop().unwrap_or_default();
                }
                layer.add(child.rank, &child.node, self.plan.width);
            }
        }
        children.clear();
        self.children = children;
    }

    fn finish(&mut self, mut node: Node) {
        let left = node.left();
        if left == 0 {
            node.score += CLEAR_BONUS as u16;
        }
        let merit = self.goal.merit(node.score.into(), left, self.plan.fine);
        if self.best.is_none_or(|(best, _)| merit > best) {
            self.best = Some((merit, node));
        }
    }

    pub(super) fn best_line(&self) -> Option<Line> {
        let (_, node) = self.best?;
        let mut taps = Vec::new();
        let (mut parent, mut tap) = (node.parent, node.tap);
        loop {
            taps.push(Cell {
                x: tap / 16,
                y: tap % 16,
            });
            if parent == 0 {
                break;
            }
            (parent, tap) = self.trail[parent as usize];
        }
        taps.reverse();
        Some(Line {
            taps,
            score: node.score.into(),
            left: node.left(),
        })
    }
}
