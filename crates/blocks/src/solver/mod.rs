//! The solver: repeated beam searches on bitboards, guided by weights tuned on random boards.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod beam;
mod bitboard;
mod budget;
mod features;
mod layer;
mod mask;
mod search;
mod specials;
mod taps;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tuning;
mod weights;

use beam::Pass;
pub use budget::Budget;
use search::Search;

use crate::{Board, Cell, Steps, scoring::Scoring, steps::pause};

/// Taps that play a board to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Each is on the board as it then stands.
    pub taps: Vec<Cell>,
    pub score: u32,
    /// How many blocks it leaves.
    pub left: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Goal {
    pub scoring: Scoring,
    /// A line passes if it leaves no more blocks than this.
    pub may_leave: u32,
}

impl Goal {
    pub(crate) fn is_met(self, left: u32) -> bool {
        left <= self.may_leave
    }

    /// Passing comes before any score.
    fn merit(self, score: u32, left: u32, fine: i32) -> (bool, i32) {
        (self.is_met(left), score as i32 - fine * left as i32)
    }

    pub(crate) fn prefers(self, line: &Line, to: &Line) -> bool {
        self.merit(line.score, line.left, 0) > self.merit(to.score, to.left, 0)
    }
}

/// A search for a high score on a Puzzle position.
///
/// ```
/// use adjoin_blocks::{Budget, Solver, read_positions};
///
/// let board = &read_positions("121\n121")?[0];
/// assert_eq!(Solver::new(Budget::Nodes(1_000)).solve(board).score, 1004);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Solver<'a> {
    budget: Budget<'a>,
    #[cfg_attr(not(target_arch = "x86_64"), expect(dead_code))]
    portable: bool,
    stream: u64,
}

impl<'a> Solver<'a> {
    pub fn new(budget: Budget<'a>) -> Self {
        Self {
            budget,
            portable: false,
            stream: 0,
        }
    }

    /// Keeps to the code that phones run, whatever this processor offers.
    pub fn portable(self) -> Self {
        Self {
            portable: true,
            ..self
        }
    }

    /// Solvers on different streams try different lines, so each thread takes its own.
    pub fn on_stream(self, stream: u64) -> Self {
        Self { stream, ..self }
    }

    /// The best line found. It stops short of its budget only on proving that none is better.
    pub fn solve(&self, board: &Board) -> Line {
        let goal = Goal {
            scoring: Scoring::Puzzle,
            may_leave: u32::MAX,
        };
        Steps::of(self.pursue(board, goal)).finish()
    }

    pub(crate) async fn pursue(&self, board: &Board, goal: Goal) -> Line {
        let line = Search::new(self, board, goal).run().await;
        // Many short searches in a row make a long one.
        pause().await;
        line
    }

    /// Takes the pass to its end, or to the end of a step.
    fn run(&self, pass: &mut Pass) {
        #[cfg(target_arch = "x86_64")]
        if !self.portable && avx2::run(pass) {
            return;
        }
        pass.run::<mask::Portable>();
    }
}
