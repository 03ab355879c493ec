//! Hints and the best line. Both run the solver, on a fixed count of nodes.

use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;
use ts_rs::TS;

use crate::{
    Blocks, Budget, Cell, Error, Event, Line, Move, Phase, Setup, Solver, deal, round::Round,
    view::BoardView,
};

const HINT_NODES: u64 = 400_000;

/// The solver's play on the board that has just ended.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "BlocksBestLine")]
#[non_exhaustive]
pub struct BestLine {
    pub score: u32,
    /// The board as it was dealt.
    board: BoardView,
    pub frames: Vec<Frame>,
}

/// A tap, and how things stand after it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "BlocksFrame")]
#[non_exhaustive]
pub struct Frame {
    pub tap: Cell,
    pub events: Vec<Event>,
    pub score: u32,
    pub destroyed: u32,
    board: BoardView,
}

impl Blocks {
    /// Finds a hint. It is never worse than the line that the player has been following.
    ///
    /// Setting `cancel` ends the search with [`Error::Cancelled`].
    pub fn hint(&self, cancel: &AtomicBool) -> Result<Move, Error> {
        if self.phase != Phase::Playing {
            return Err(Error::NotOpen);
        }
        Ok(Move::Hint(self.best_from(&self.round, cancel)?.taps))
    }

    /// Plays the board that has just ended again, as the solver would. On a puzzle it scores par.
    ///
    /// Setting `cancel` ends the search with [`Error::Cancelled`].
    pub fn best_line(&self, cancel: &AtomicBool) -> Result<BestLine, Error> {
        if !matches!(self.phase, Phase::Passed | Phase::Over) {
            return Err(Error::NotOpen);
        }
        let mut round = Round::new(self.round.dealt.clone(), self.round.goal);
        let line = match self.setup {
            Setup::Puzzle { .. } => deal::par_line(self.setup, &round.dealt),
            _ => self.best_from(&round, cancel)?,
        };
        let board = BoardView::of(&round);
        let frames = line.taps.iter().map(|&tap| {
            let events = round.tap(tap)?;
            let (score, destroyed) = (round.score, round.destroyed());
            Ok(Frame {
                tap,
                events,
                score,
                destroyed,
                board: BoardView::of(&round),
            })
        });
        Ok(BestLine {
            score: line.score,
            board,
            frames: frames.collect::<Result<_, _>>()?,
        })
    }

    fn best_from(&self, round: &Round, cancel: &AtomicBool) -> Result<Line, Error> {
        let solver = Solver::new(Budget::Nodes(HINT_NODES)).cancelled_by(cancel);
        let found = solver.pursue(&round.board, round.goal);
        if cancel.load(Ordering::Relaxed) {
            return Err(Error::Cancelled);
        }
        // From the dealt board, the line that proved it is known to pass.
        let known = if round.taps.is_empty() && round.advice().is_empty() {
            deal::proof(&round.board, round.goal).taps
        } else {
            round.advice().to_vec()
        };
        let (score, left) = round.goal.scoring.play_out(&round.board, &known)?;
        let known = Line {
            taps: known,
            score,
            left: left.count(),
        };
        Ok(if left.has_move() || round.goal.prefers(&found, &known) {
            found
        } else {
            known
        })
    }
}
