//! The lines that a search has found, and what it tries next.
//!
//! It explores and then refines, as the game's [search](crate::solver::search) does, but it only
//! gives out jobs and takes back their outcomes, so any number of threads can work for it.

use std::cmp::Reverse;

use adjoin_game::{Rng, Seed};

use super::job::{Approach, Guide, Job, Outcome, is_small};
use crate::{
    Position,
    solver::{Budget, Line, budget::Meter},
};

/// A position this small can be searched to the end with every tap open, or nearly.
const SMALL: usize = 36;
const MAX_WIDTH: usize = 20_000;
/// The share of the budget spent exploring.
const EXPLORING: f64 = 0.3;
/// How many lines refining begins with.
const CANDIDATES: f64 = 8.0;
/// Points held against each block left. It fades to nothing while refining.
const FINE: f64 = 25.0;
const PLAIN: Guide = Guide::Table { greed: 1 };

/// Why a job was given out.
pub(super) enum Purpose {
    Prove,
    Explore(Approach),
    /// The candidate with this number.
    Refine(usize),
}

/// A line worth refining.
struct Candidate {
    number: usize,
    line: Line,
    approach: Approach,
}

pub(super) struct Pool<'a> {
    blocks: usize,
    /// The colours worth gathering, commonest first.
    colours: Vec<u8>,
    guides: &'static [Guide],
    meter: Meter<'a>,
    rng: Rng,
    /// How many have been given out, and how many taken back.
    given: usize,
    taken: usize,
    /// What [`FINE`] is for this position, and what it has faded to.
    full_fine: f64,
    fine: i32,
    candidates: Vec<Candidate>,
    is_proved: bool,
    pub best: Line,
}

impl<'a> Pool<'a> {
    pub(super) fn new(position: &Position, budget: Budget<'a>) -> Self {
        let mut counts = [0; Position::MAX_COLOURS as usize];
        for (_, colour) in position.blocks() {
            counts[usize::from(colour)] += 1;
        }
        let count = |colour: u8| counts[usize::from(colour)];
        let mut colours = Vec::from_iter(0..Position::MAX_COLOURS);
        colours.sort_by_key(|&colour| Reverse(count(colour)));
        // The network knows boards like the standard one, and with the table does better than either
        // alone. With many colours, gathering seldom pays, and small groups make the score.
        let present = counts.iter().filter(|&&count| count > 0).count();
        let guides: &[_] = match present {
            ..=5 if is_small(position) => &[Guide::Network, PLAIN],
            ..=6 => &[PLAIN],
            _ => &[Guide::Table { greed: 8 }, PLAIN, Guide::Table { greed: 32 }],
        };
        // Nor is there then much hope of clearing the board.
        let full_fine = if present > 6 { 1.0 } else { FINE };
        // A colour with a few blocks fewer often lies better.
        let most = count(colours[0]);
        colours.retain(|&colour| count(colour) > 0 && count(colour) + 6 >= most);
        Self {
            blocks: position.count(),
            colours,
            guides,
            meter: Meter::new(budget),
            rng: Rng::new(Seed(0), [0; 3]),
            given: 0,
            taken: 0,
            full_fine,
            fine: full_fine as i32,
            candidates: Vec::new(),
            is_proved: !position.has_move(),
            best: Line::unplayed(position.count() as u32),
        }
    }

    /// A proof is one pass after another, each wider than the last.
    pub(super) fn is_proving(&self) -> bool {
        self.blocks <= SMALL
    }

    /// The next job, unless the search is over.
    pub(super) fn give(&mut self) -> Option<(Purpose, Job<'a>)> {
        let spent = self.meter.spent();
        if self.is_proved || (spent >= 1.0 && self.given > 0) {
            return None;
        }
        let mut job = Job {
            head: Vec::new(),
            approach: Approach {
                saved: None,
                mirrored: false,
                guide: PLAIN,
            },
            width: self.width(),
            fine: self.fine,
            seed: Seed(self.rng.next_u64()),
            budget: self.meter.rest(),
        };
        let purpose = if self.is_proving() {
            job.width = (32 * 6_usize.pow(self.given.min(4) as u32)).min(MAX_WIDTH);
            job.fine = 0;
            Purpose::Prove
        } else if spent < EXPLORING || self.candidates.is_empty() {
            job.approach = self.approach();
            Purpose::Explore(job.approach)
        } else {
            self.refine((spent - EXPLORING) / (1.0 - EXPLORING), &mut job)
        };
        self.given += 1;
        Some((purpose, job))
    }

    /// Takes back a job's outcome.
    pub(super) fn take(&mut self, purpose: Purpose, outcome: Outcome) {
        let line = outcome.line;
        self.meter.nodes += outcome.nodes;
        self.taken += 1;
        if self.best.taps.is_empty() || line.score > self.best.score {
            self.best = line.clone();
        }
        match purpose {
            Purpose::Prove => self.is_proved = outcome.exhaustive,
            Purpose::Explore(approach) => self.candidates.push(Candidate {
                number: self.taken,
                line,
                approach,
            }),
            Purpose::Refine(number) => {
                let mut candidates = self.candidates.iter_mut();
                if let Some(old) = candidates.find(|candidate| candidate.number == number)
                    && merit(&line, self.fine) >= merit(&old.line, self.fine)
                {
                    old.line = line;
                }
            }
        }
    }

    fn approach(&mut self) -> Approach {
        let turn = match self.given % 2 {
            0 => 0,
            _ => self.given / 2 + 1,
        };
        Approach {
            saved: Some(self.colours[turn % self.colours.len()]),
            mirrored: self.rng.below(2) == 1,
            guide: self.guide(),
        }
    }

    /// `along` goes from 0 to 1 over the rest of the budget.
    fn refine(&mut self, along: f64, job: &mut Job) -> Purpose {
        let ahead = 1.0 - along;
        self.fine = (self.full_fine * ahead) as i32;
        self.candidates
            .sort_by_key(|candidate| Reverse(merit(&candidate.line, self.fine)));
        self.candidates
            .truncate(1 + (CANDIDATES * ahead * ahead) as usize);

        let chosen = &self.candidates[self.rng.index(self.candidates.len())];
        let taps = &chosen.line.taps;
        job.head = taps[..self.rng.index(taps.len() * 3 / 4 + 1)].to_vec();
        job.approach = chosen.approach;
        // Another guide, or a sweep from the other side, finds quite different lines.
        let purpose = Purpose::Refine(chosen.number);
        job.approach.guide = self.guide();
        job.approach.mirrored ^= self.rng.below(3) == 0;
        purpose
    }

    fn guide(&mut self) -> Guide {
        self.guides[self.rng.index(self.guides.len())]
    }

    /// A longer search affords wider passes. Uneven widths vary them further.
    fn width(&mut self) -> usize {
        let least = (6 + self.meter.nodes.isqrt() as usize / 60).min(MAX_WIDTH);
        least + self.rng.index(least / 2)
    }
}

fn merit(line: &Line, fine: i32) -> i32 {
    line.score as i32 - fine * line.left as i32
}
