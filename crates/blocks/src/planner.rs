//! The search for Adventure and Endless, whose blocks and goals don't fit the solver's bitboards.
//! It plays by the rules' own board: beam searches a tap at a time, each with a taste of its own.

use std::{cmp::Reverse, collections::BTreeSet};

use adjoin_game::{Rng, Seed};

use crate::{Board, Cell, Kind, Mission, Task, board::MAX_COLOURS, scoring::Scoring, steps::pause};

/// About 5 ms in a browser.
const STEP_NODES: u64 = 1_000;
const SCORING: Scoring = Scoring::Adventure;

/// What a pass gives for each feature of a board, in sixteenths of a point.
#[derive(Clone, Copy)]
struct Taste {
    /// For each point that the groups standing are worth.
    standing: i64,
    /// For each point that a colour would make as a single group.
    gathering: i64,
    /// Against each lone block.
    lone: i64,
    /// For each special kept.
    special: i64,
    /// Against each block in the way of the task.
    urgency: i64,
}

impl Taste {
    /// Until a line passes, the task counts for more than the score.
    fn new(rng: &mut Rng, has_passed: bool) -> Self {
        let mut between = |low: u32, high: u32| i64::from(low + rng.below(high - low + 1));
        let care = if has_passed {
            between(0, 3)
        } else {
            between(4, 30)
        };
        Self {
            standing: between(4, 12),
            gathering: between(2, 10),
            lone: between(10, 40) * (1 + care),
            special: between(40, 120) * (1 + care),
            urgency: 24 * care,
        }
    }

    /// How promising a board is, and whether it has a move.
    fn judge(self, board: &Board, score: u32, mission: Mission) -> (i64, bool) {
        let mut counts = [0_i64; MAX_COLOURS as usize];
        let mut factors = [1_i64; MAX_COLOURS as usize];
        let (mut rank, mut has_move) = (16 * i64::from(score), false);
        board.each_group(|kind, cells| {
            let is_wanted = match mission.task {
                Task::Colour { colour } => kind.colour() == Some(colour),
                Task::Quota { .. } => true,
                Task::Gems | Task::Score { .. } => false,
            };
            if let Some(colour) = kind.colour().map(usize::from) {
                counts[colour] += cells.len() as i64;
            }
            if cells.len() > 1 {
                let worth = SCORING.worth(board, cells);
                rank += self.standing * i64::from(worth);
                has_move = true;
            } else if kind.is_special() {
                rank += self.special;
                has_move = true;
            } else if kind == Kind::Gem {
                rank -= self.urgency * (6 + 2 * i64::from(cells[0].y));
            } else if kind == Kind::Wild {
                rank += self.special / 2;
            } else {
                rank -= if is_wanted { self.lone } else { self.lone / 4 };
            }
            // Against a count of taps, each group that must go costs one.
            if is_wanted && mission.taps.is_some() {
                rank -= self.urgency;
            }
        });
        for (_, block) in board.blocks() {
            if let Kind::Multiplier(colour) = block.kind {
                factors[usize::from(colour)] += 2;
            }
        }
        let gathered = counts
            .iter()
            .zip(factors)
            .map(|(n, factor)| n * (n - 1) * factor);
        rank += self.gathering * gathered.max().unwrap_or(0);
        (rank, has_move || board.has_move())
    }
}

struct Node {
    board: Board,
    score: u32,
    rank: i64,
    /// Its place in the trail.
    step: Option<usize>,
}

/// A line to the end of a level.
#[derive(Clone, Default)]
pub(crate) struct Plan {
    pub taps: Vec<Cell>,
    pub score: u32,
    /// See [`Task::wanted`].
    pub wanted: u32,
}

pub(crate) struct Planner {
    mission: Mission,
    budget: u64,
    nodes: u64,
    rng: Rng,
    best: Option<Plan>,
}

impl Planner {
    /// It judges about `budget` boards. Planners on different streams try different lines.
    pub(crate) fn new(mission: Mission, budget: u64, stream: u64) -> Self {
        Self {
            mission,
            budget,
            nodes: 0,
            rng: Rng::new(Seed(stream), [0; 3]),
            best: None,
        }
    }

    /// The highest score found among lines that pass, or else the nearest miss.
    pub(crate) async fn best(self, board: &Board) -> Plan {
        self.run(board, |_| false).await
    }

    /// Stops at a line that passes.
    pub(crate) async fn first_pass(self, board: &Board) -> Plan {
        self.run(board, |plan| plan.wanted == 0).await
    }

    async fn run(mut self, board: &Board, is_enough: fn(&Plan) -> bool) -> Plan {
        if !self.mission.allows(1) || !board.has_move() {
            let wanted = self.mission.task.wanted(board, 0);
            return Plan {
                wanted,
                ..Plan::default()
            };
        }
        for turn in 0.. {
            // Every other pass, once one has passed, replays the end of the best line.
            let head = match &self.best {
                Some(best) if best.wanted == 0 && turn % 2 == 1 => {
                    best.taps[..self.rng.index(best.taps.len())].to_vec()
                }
                _ => Vec::new(),
            };
            let is_exhaustive = self.pass(board, &head).await && head.is_empty();
            pause().await;
            if is_exhaustive
                || self.nodes >= self.budget
                || self.best.as_ref().is_some_and(is_enough)
            {
                break;
            }
        }
        self.best.unwrap_or_default()
    }

    /// Plays on from `head` to the end. Returns whether it tried every line.
    async fn pass(&mut self, board: &Board, head: &[Cell]) -> bool {
        let has_passed = self.best.as_ref().is_some_and(|best| best.wanted == 0);
        let taste = Taste::new(&mut self.rng, has_passed);
        let width = 2 + self.budget.isqrt() as usize / 24;
        let Ok((score, board)) = SCORING.play_out(board, head) else {
            return false;
        };
        let (mut trail, mut is_exhaustive) = (Vec::<(Option<usize>, Cell)>::new(), true);
        let mut beam = vec![Node {
            board,
            score,
            rank: 0,
            step: None,
        }];
        let mut taps = head.len();
        while !beam.is_empty() {
            taps += 1;
            let mut children = Vec::new();
            for node in &beam {
                for cell in node.board.taps() {
                    let Ok(hit) = SCORING.hit(&node.board, cell) else {
                        continue;
                    };
                    let mut board = node.board.clone();
                    let score = node
                        .score
                        .saturating_add(SCORING.strike(&mut board, &hit).0);
                    let (rank, has_move) = taste.judge(&board, score, self.mission);
                    let step = Some(trail.len());
                    trail.push((node.step, cell));
                    let child = Node {
                        board,
                        score,
                        rank,
                        step,
                    };
                    if has_move && self.mission.allows(taps + 1) {
                        children.push(child);
                    } else {
                        self.offer(&child, head, &trail);
                    }
                    self.nodes += 1;
                    if self.nodes.is_multiple_of(STEP_NODES) {
                        pause().await;
                    }
                }
            }
            children.sort_by_key(|child| Reverse(child.rank));
            let mut seen = BTreeSet::new();
            let mut different =
                (children.into_iter()).filter(|child| seen.insert(child.board.text()));
            beam = different.by_ref().take(width).collect();
            is_exhaustive &= different.next().is_none();
        }
        is_exhaustive
    }

    fn offer(&mut self, end: &Node, head: &[Cell], trail: &[(Option<usize>, Cell)]) {
        let wanted = self.mission.task.wanted(&end.board, end.score);
        let is_beaten =
            |best: &Plan| (wanted, Reverse(end.score)) < (best.wanted, Reverse(best.score));
        if self.best.as_ref().is_none_or(is_beaten) {
            let steps = std::iter::successors(end.step, |&step| trail[step].0);
            let mut taps: Vec<_> = steps.map(|step| trail[step].1).collect();
            taps.extend(head.iter().rev());
            taps.reverse();
            let score = end.score;
            self.best = Some(Plan {
                taps,
                score,
                wanted,
            });
        }
    }
}

impl Board {
    /// Equal for boards that play the same.
    pub(crate) fn text(&self) -> Vec<u8> {
        // The top bit marks the foot of a column.
        let symbols = self
            .blocks()
            .map(|(cell, block)| block.kind.symbol() | u8::from(cell.y == 0) << 7);
        symbols.collect()
    }
}
