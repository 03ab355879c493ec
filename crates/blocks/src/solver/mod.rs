//! The solvers: repeated beam searches on bitboards.
//!
//! [`Solver`] is the game's. Deals and par are its exact answers, so nothing may change what it
//! finds in a given number of nodes. [`positions`] is the stronger search of the command line.

mod beam;
mod bitboard;
mod budget;
mod features;
mod kernel;
mod layer;
mod mask;
mod node;
mod positions;
mod search;
mod shape;
mod specials;
mod taps;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tuning;
mod weights;

use beam::Pass;
pub use budget::Budget;
use kernel::{Kernels, Plain};
pub use positions::SolveError;
use search::Search;
use shape::Small;
use weights::Table;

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

impl Line {
    fn unplayed(left: u32) -> Self {
        Self {
            taps: Vec::new(),
            score: 0,
            left,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Goal {
    pub scoring: Scoring,
    /// A line passes if it leaves no more blocks than this.
    pub may_leave: u32,
}

impl Goal {
    /// The highest score, whatever it leaves.
    const PUZZLE: Self = Self {
        scoring: Scoring::Puzzle,
        may_leave: u32::MAX,
    };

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

/// The search that deals, sets par and gives hints.
///
/// ```
/// use adjoin_blocks::{Board, Budget, Solver};
///
/// let board = Board::try_from(vec!["121".to_owned(); 2])?;
/// assert_eq!(Solver::new(Budget::Nodes(1_000)).solve(&board).score, 1004);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Solver<'a> {
    budget: Budget<'a>,
    /// Chosen when it is made, so that a program holds only the kernels that it asks for.
    run: fn(&mut Pass<Small, Table>),
}

impl<'a> Solver<'a> {
    pub fn new(budget: Budget<'a>) -> Self {
        Self {
            budget,
            run: |pass| Small::fastest(pass),
        }
    }

    /// Keeps to plain arrays, whatever vectors this processor offers. It is the kernels' baseline.
    pub fn portable(self) -> Self {
        Self {
            run: |pass| kernel::apart::<Plain<u16, 16>>(pass),
            ..self
        }
    }

    /// The best line found. It stops short of its budget only on proving that none is better.
    pub fn solve(&self, board: &Board) -> Line {
        Steps::of(self.pursue(board, Goal::PUZZLE)).finish()
    }

    pub(crate) async fn pursue(&self, board: &Board, goal: Goal) -> Line {
        let line = Search::new(self, board, goal).run().await;
        // Many short searches in a row make a long one.
        pause().await;
        line
    }

    /// Takes the pass to its end, or to the end of a step.
    fn run(&self, pass: &mut Pass<Small, Table>) {
        (self.run)(pass);
    }
}
