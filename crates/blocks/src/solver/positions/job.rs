//! One pass, with all that a thread needs to make it alone.

use adjoin_game::{Rng, Seed};

use super::network::Network;
use crate::{
    BlocksError, Cell, Position,
    board::MAX_SIDE,
    scoring::Scoring,
    solver::{
        Budget, Goal, Line,
        beam::{Judge, Pass, Plan},
        budget::Meter,
        kernel::Kernels,
        node::Root,
        shape::{Large, Shape, Small},
        specials::Specials,
        weights::{Feature, Table, varied},
    },
};

/// What ranks a pass's boards.
#[derive(Clone, Copy)]
pub(super) enum Guide {
    /// Only for a position that [`is_small`].
    Network,
    /// The game's weights, with the score counted so many times over.
    Table { greed: i16 },
}

/// How a line goes about the position.
#[derive(Clone, Copy)]
pub(super) struct Approach {
    /// The colour that it gathers.
    pub saved: Option<u8>,
    /// Whether it sweeps from the right, which a pass does on the mirrored position.
    pub mirrored: bool,
    pub guide: Guide,
}

pub(super) struct Job<'a> {
    /// The taps to start with.
    pub head: Vec<Cell>,
    pub approach: Approach,
    pub width: usize,
    /// See [`Plan::fine`].
    pub fine: i32,
    /// Varies the weights.
    pub seed: Seed,
    pub budget: Budget<'a>,
}

pub(super) struct Outcome {
    /// The whole game.
    pub line: Line,
    pub nodes: u64,
    /// Whether every line after the head was tried.
    pub exhaustive: bool,
}

/// Whether it fits the small shape.
pub(super) fn is_small(position: &Position) -> bool {
    position.blocks().all(|(Cell { x, y }, colour)| {
        usize::from(x.max(y)) < MAX_SIDE && usize::from(colour) < Small::COLOURS
    })
}

pub(super) fn root<S: Shape>(position: &Position) -> Root<S> {
    let code = |(cell, colour)| (cell, usize::from(colour) + 1);
    Root::new(position.blocks().map(code), Specials::default())
}

impl Job<'_> {
    /// An error is a fault in the solver, whose taps the plain rules have refused.
    pub(super) fn run(&self, position: &Position) -> Result<Outcome, BlocksError> {
        let (score, rest) = position.play_out(&self.head)?;
        let Approach {
            saved,
            mirrored,
            guide,
        } = self.approach;
        let count = |position: &Position, colour| {
            let blocks = position.blocks();
            blocks.filter(|&(_, other)| other == colour).count()
        };
        let unbroken = |&colour: &u8| count(&rest, colour) > count(position, colour) / 2;
        let saved = saved.filter(unbroken).map(|colour| usize::from(colour) + 1);
        let turned = mirrored.then(|| rest.mirrored());
        let start = turned.as_ref().unwrap_or(&rest);
        let rng = &mut Rng::new(self.seed, [0; 3]);
        let mut outcome = match guide {
            Guide::Network => self.pass::<Small>(start, saved, &Network::varied(rng)),
            Guide::Table { greed } => {
                let mut knots = varied(Scoring::Puzzle, true, rng);
                for weight in &mut knots[Feature::Score as usize] {
                    *weight *= greed;
                }
                let table = &Table::new(&knots, position.count());
                match is_small(start) {
                    true => self.pass::<Small>(start, saved, table),
                    false => self.pass::<Large>(start, saved, table),
                }
            }
        };
        let line = &mut outcome.line;
        if mirrored {
            rest.mirror(&mut line.taps)?;
        }
        line.taps.splice(..0, self.head.iter().copied());
        line.score += score;
        Ok(outcome)
    }

    fn pass<S: Kernels>(
        &self,
        start: &Position,
        saved: Option<usize>,
        judge: &impl Judge<S>,
    ) -> Outcome {
        let plan = Plan {
            saved,
            width: self.width,
            judge,
            fine: self.fine,
        };
        let mut meter = Meter::new(self.budget);
        let mut pass = Pass::new(root::<S>(start), Goal::PUZZLE, plan, &mut meter);
        while !pass.is_done {
            S::fastest(&mut pass);
        }
        let unplayed = || Line::unplayed(start.count() as u32);
        Outcome {
            line: pass.best_line().unwrap_or_else(unplayed),
            exhaustive: pass.exhaustive,
            nodes: meter.nodes,
        }
    }
}
