//! Spends a budget on many narrow passes, which together beat one wide one: a wide beam fills with
//! variations of a single opening, and only playing an opening out shows what it is worth.
//!
//! First it *explores*, with whole games. Then it *refines* the best of them, by playing each
//! again from a random point, and drops the weaker ones until one is left.

use std::cmp::Reverse;

use adjoin_game::{Rng, Seed};

use super::{
    Goal, Line, Solver,
    beam::{Pass, Plan},
    bitboard::SPECIAL,
    budget::Meter,
    node::Root,
    weights::{Table, varied},
};
use crate::{Board, steps::pause};

/// A board this small can be searched to the end with every tap open, or nearly.
const SMALL_BOARD: u32 = 36;
const MAX_WIDTH: usize = 20_000;
/// How many variations of the weights the passes draw from.
const VARIATIONS: usize = 32;
/// The share of the budget spent exploring.
const EXPLORING: f64 = 0.3;
/// How many lines refining begins with.
const POOL: f64 = 8.0;
/// See [`Plan::fine`]. It fades to nothing while refining.
const FINE: f64 = 20.0;

/// How a line goes about the board.
#[derive(Clone, Copy, Default)]
struct Approach {
    /// The code of the colour that it gathers.
    saved: Option<usize>,
    /// Whether it sweeps from the right, which a pass does on the mirrored board.
    mirrored: bool,
}

/// A line worth refining.
struct Candidate {
    line: Line,
    approach: Approach,
}

pub(super) struct Search<'a> {
    solver: &'a Solver<'a>,
    board: &'a Board,
    goal: Goal,
    meter: Meter<'a>,
    rng: Rng,
    tables: Vec<Table>,
    pool: Vec<Candidate>,
    best: Line,
}

fn census(board: &Board) -> [u8; 8] {
    Root::of(board).node.census
}

impl<'a> Search<'a> {
    pub(super) fn new(solver: &'a Solver<'a>, board: &'a Board, goal: Goal) -> Self {
        Self {
            solver,
            board,
            goal,
            meter: Meter::new(solver.budget),
            rng: Rng::new(Seed(0), [0; 3]),
            tables: Vec::new(),
            pool: Vec::new(),
            best: Line::unplayed(board.count()),
        }
    }

    pub(super) async fn run(mut self) -> Line {
        if !self.board.has_move() {
            return self.best;
        }
        if self.board.count() <= SMALL_BOARD {
            self.exhaust().await;
            return self.best;
        }
        for turn in 0.. {
            match self.meter.spent() {
                spent if turn == 0 || spent < EXPLORING => self.explore(turn).await,
                spent if spent < 1.0 => self.refine((spent - EXPLORING) / (1.0 - EXPLORING)).await,
                _ => break,
            }
        }
        self.best
    }

    /// Widens the beam until it drops nothing, which proves its line the best.
    async fn exhaust(&mut self) {
        let mut width = 32;
        loop {
            let (line, exhaustive) = self.pass(self.board, Approach::default(), width, 0).await;
            self.offer(&line);
            if exhaustive || self.meter.spent() >= 1.0 {
                return;
            }
            width = (width * 6).min(MAX_WIDTH);
        }
    }

    async fn explore(&mut self, turn: usize) {
        let census = census(self.board);
        let mut codes = Vec::from_iter(1..SPECIAL);
        codes.sort_by_key(|&code| Reverse(census[code]));
        // A colour with a few blocks fewer often lies better.
        codes.retain({
            let most = census[codes[0]];
            move |&code| census[code] + 6 >= most
        });
        let saved = match turn % 2 {
            0 => Some(codes[0]),
            _ if !self.goal.is_met(self.best.left) => None,
            _ => Some(codes[(turn / 2 + 1) % codes.len()]),
        };
        let (width, mirrored) = (self.width(), self.rng.below(2) == 1);
        let approach = Approach { saved, mirrored };
        let (line, _) = self.pass(self.board, approach, width, FINE as i32).await;
        self.offer(&line);
        self.pool.push(Candidate { line, approach });
    }

    /// `along` goes from 0 to 1 over the rest of the budget.
    async fn refine(&mut self, along: f64) {
        let (goal, fine) = (self.goal, (FINE * (1.0 - along)) as i32);
        let merit = |line: &Line| goal.merit(line.score, line.left, fine);
        self.pool
            .sort_by_key(|candidate| Reverse(merit(&candidate.line)));
        self.pool
            .truncate(1 + (POOL * (1.0 - along) * (1.0 - along)) as usize);

        let chosen = self.rng.index(self.pool.len());
        let Candidate { line, approach } = &self.pool[chosen];
        let head = &line.taps[..self.rng.index(line.taps.len() * 7 / 8 + 1)];
        let Ok((score, rest)) = goal.scoring.play_out(self.board, head) else {
            return;
        };
        let unbroken = |&code: &usize| census(&rest)[code] > census(self.board)[code] / 2;
        let saved = approach.saved.filter(unbroken);
        let (approach, head) = (Approach { saved, ..*approach }, head.to_vec());
        let width = self.width();
        let (tail, _) = self.pass(&rest, approach, width, fine).await;
        let line = Line {
            taps: [head, tail.taps].concat(),
            score: score + tail.score,
            left: tail.left,
        };
        self.offer(&line);
        if merit(&line) >= merit(&self.pool[chosen].line) {
            self.pool[chosen].line = line;
        }
    }

    /// A longer search affords wider passes. Uneven widths vary them further.
    fn width(&mut self) -> usize {
        let least = (6 + self.meter.nodes.isqrt() as usize / 60).min(MAX_WIDTH);
        least + self.rng.index(least / 2)
    }

    /// The pass's best line, and whether it tried them all.
    async fn pass(
        &mut self,
        board: &Board,
        Approach { saved, mirrored }: Approach,
        width: usize,
        fine: i32,
    ) -> (Line, bool) {
        let variation = if self.tables.len() < VARIATIONS {
            let knots = varied(self.goal.scoring, !self.tables.is_empty(), &mut self.rng);
            self.tables
                .push(Table::new(&knots, self.board.count() as usize));
            self.tables.len() - 1
        } else {
            self.rng.index(VARIATIONS)
        };
        let plan = Plan {
            saved,
            width,
            judge: &self.tables[variation],
            fine,
        };
        let turned = mirrored.then(|| board.mirrored());
        let mut pass = Pass::new(
            Root::of(turned.as_ref().unwrap_or(board)),
            self.goal,
            plan,
            &mut self.meter,
        );
        self.solver.run(&mut pass);
        while !pass.is_done {
            pause().await;
            self.solver.run(&mut pass);
        }
        let unplayed = || Line::unplayed(board.count());
        let mut line = pass.best_line().unwrap_or_else(unplayed);
        if mirrored {
            let mut board = board.clone();
            for tap in &mut line.taps {
                *tap = board.mirror(*tap);
                board.destroy(&board.reach(*tap));
            }
        }
        (line, pass.exhaustive)
    }

    fn offer(&mut self, line: &Line) {
        if self.best.taps.is_empty() || self.goal.prefers(line, &self.best) {
            self.best = line.clone();
        }
    }
}
